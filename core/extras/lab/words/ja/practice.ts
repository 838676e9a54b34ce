import { count } from "../../../../words/numbers.ts";
import type { PracticeWords } from "../en/practice.ts";

export const practice: PracticeWords = {
  title: "練習する",
  ask: "ここで何を賭ける？",
  score: (right, of) => `${count(of)}問中${count(right)}問正解`,
  rack: (chips, net) => `手持ち ${count(chips)}（${net}）`,
  arrived: "テーブルに着いたところです。",
  rolled: (total) => `出目は${total}。`,
  pointOn: (point) => `ポイントは${point}です。`,
  comeOut: "次はカムアウトです。",
  newShooter: "新しいシューターのカムアウトです。",
  earlier: (totals) => `その前：${totals}`,
  check: "これで賭ける",
  noChange: "このまま",
  leave: "席を立つ",
  next: "次へ",

  right: "正解です。",
  shouldBe: (bets) => `正しくは、${bets}。`,
  nothingOn: (bets) => `${bets}はなし`,
  shouldLeave: "ここで席を立ちます。",
  shouldStay: "まだ席を立つときではありません。",
  noStep: "ここで賭けを変えるステップはありません。",

  over: "このセッションは終わりです",
  again: "別のセッションへ",
  plan: "プランを見る",
};
