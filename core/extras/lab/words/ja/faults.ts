import { count } from "../../../../words/numbers.ts";
import type { StrategyFault, ValueType } from "../../strategy/faults.ts";

const TYPES: Readonly<Record<ValueType, string>> = {
  number: "引用符のない数",
  int: "整数",
  string: "引用符で囲んだ文字列",
  boolean: "trueかfalse",
  array: "[ ]で囲んだリスト",
  object: "{ }で囲んだ項目",
};

export function faultText(fault: StrategyFault): string {
  switch (fault.is) {
    case "missing":
      return "この項目がありません。";
    case "empty":
      return "空にはできません。";
    case "unexpected": {
      const forms = [...fault.types.map((type) => TYPES[type]), ...fault.values.map((value) => `「${value}」`)];
      return `${forms.join("、")}${forms.length > 1 ? "のどれか" : ""}にしてください。`;
    }
    case "notPositive":
      return "0より大きい数にしてください。";
    case "tooLow":
      return `${count(fault.limit)}以上にしてください。`;
    case "tooHigh":
      return `${count(fault.limit)}以下にしてください。`;
    case "tooMany":
      return `リストは${count(fault.limit)}件までです。`;
    case "tooManyBets":
      return `ステップに置ける賭けは、${count(fault.limit)}種類までです。`;
    case "tooLong":
      return `${count(fault.limit)}文字までです。`;
    case "unknownField":
      return `「${fault.text}」は、ここでは使えません。`;
    case "unknownBet":
      return `「${fault.text}」という賭けはありません。`;
    case "notOdds":
      return `${fault.text}はオッズの賭けではないので、額を倍率では指定できません。`;
    case "noTerm":
      return "額には、chips、units、stake、win、fallのどれかが必要です。";
    case "rulesOrSteps":
      return "戦略には、「name」と、「steps」か「rules」のどちらか一方が必要です。";
    case "firstStep":
      return "最初のステップは、賭けの配置にしてください。";
    case "noBets":
      return "どのステップにも賭けがありません。";
  }
}
