import type { ProblemWords } from "../en/problems.ts";

export const problems: ProblemWords = {
  sentences: {
    number: "{field}は、{least}から{most}までの整数で入力してください。",
    choice: "{field}は、{values}のどれかにしてください。",
    pace: "ペースは、1時間の投数（{most}以下）か、{values}のどれかにしてください。",
    hours: "時間は、2や1.5のような{most}以下の数で入力してください。",

    tooLarge: "大きすぎます。上限は{kilobytes} kBです。",
    notJson: "正しいJSONではありません（{text}）。",
    cutShort: "リンクが途中で切れているか、書き換わっています。リンク全体か、戦略のファイルを送ってもらってください。",
    noStrategy: "ラボのリンクでも、戦略のテキストでもありません。",
    unknownPreset: "「{text}」というプリセットはありません。",
    tooManyStrategies: "一度に試せる戦略は{most}件までです。",
    oddsOfOne: "オッズを比べるには、ラインかカムに賭ける戦略を1つ選んでください。",

    missing: "この項目がありません。",
    empty: "空にはできません。",
    unexpected: "{forms}にしてください。",
    notPositive: "0より大きい数にしてください。",
    tooLow: "{least}以上にしてください。",
    tooHigh: "{most}以下にしてください。",
    tooMany: "リストは{most}件までです。",
    tooLong: "{most}文字までです。",
    unknownField: "「{text}」は、ここでは使えません。",
    unknownBet: "「{text}」という賭けはありません。",
    notOdds: "{text}はオッズの賭けではないので、額を倍率では指定できません。",
    noTerm: "額には、chips、units、stake、win、fallのどれかが必要です。",
    rulesOrSteps: "戦略には、「name」と、「steps」「groups」「rules」のどれか1つが必要です。",
    firstStep: "最初のステップは、賭けの配置にしてください。",
    noBets: "どのステップにも賭けがありません。",
    sharedBet: "{text}は前のグループにあります。同じ賭けは、1つのグループにしか置けません。",
    notFixed: "プレスのある階段は、額で始め、額はすべて固定にしてください。",
    cannotRise: "「rise」には固定の額が2つ以上必要で、プレスとは一緒に使えません。",
    tooManyBets: "ステップに置ける賭けは、{most}種類までです。",

    noRolls: "出目が見つかりません。7のような合計か、3+4のような目を、テキストで書いてください。",
    tooManyRolls: "上限の{most}投を超えています。",
    needsFaces: "ハードウェイやホップには3+4のような目が必要ですが、{line}行目は合計の{text}です。",
    notRoll: "{line}行目の「{text}」は出目ではありません。2から12の合計か、3+4のような目で書いてください。",
    notPair: "1投につき1から6の目が2つ必要ですが、{line}行目は「{text}」です。",
    isDate: "{line}行目の「{text}」は日付です。表計算ソフトは3-4を日付に変えるので、3+4と書いてください。",
    wrongTotal: "{line}行目の目と合計が合いません（{text}）。",
    noColumns: "{line}行目の見出しでは、出目の列がわかりません。「合計」か、「出目1」と「出目2」にしてください。",
    isTally: "{line}行目からは、合計ごとの回数の集計です。再現するには、投げた順の出目が必要です。",
    openQuote: "{line}行目の引用符が閉じていません。",
  },
  types: {
    number: "引用符のない数",
    int: "整数",
    string: "引用符で囲んだ文字列",
    boolean: "trueかfalse",
    array: "[ ]で囲んだリスト",
    object: "{ }で囲んだ項目",
  },
  either(types, words) {
    const forms = [...types, ...words.map((word) => `「${word}」`)];
    return `${forms.join("、")}${forms.length > 1 ? "のどれか" : ""}`;
  },
  at: (path, sentence) => `${path}：${sentence}`,
};
