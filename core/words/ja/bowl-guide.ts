import type { BowlGuideWords } from "../en/bowl-guide.ts";

export const bowlGuide: BowlGuideWords = {
  sets: {
    "cee-lo": "シーロー：配当は等倍",
    japanese: "日本式：3投まで、倍づけあり",
    kaiji: "カイジ式：親の即勝ちなし",
    suikoden: "幻想水滸伝式：ピンゾロは負け",
    street: "ストリート：親なしの総取り",
  },

  scoring: "サイコロを3つ振ります。2つ揃えば、残りの1つが目です。揃った2つの数は関係ありません。",
  untilScored: "目なしは、目が出るまで振り直します。",
  tries: (tries) => `目なしは振り直しで、${tries}投までです。`,
  againstBank: "子が張り、親が先に振ります。続いて子が振り、強い目が勝ちます。",
  ties: { push: "同じ目は引き分けです。", banker: "同じ目は親の勝ち（等倍）です。" },
  withHouseRules: (set) => `${set}（ハウスルールあり）`,
  prospects: (win, push, lose) => `子の勝ちは${win}、引き分けは${push}、負けは${lose}です。`,
  edge: {
    banker: (share) => `親が${share}有利です。`,
    player: (share) => `子が${share}有利です。`,
    none: "親も子も互角です。",
  },
  outright: "親が即勝ち・即負けの目を出すと、その場で全員と精算します。",
  multiplied: (lowRun) => `勝った側の倍率で払います。${lowRun > 1 ? `相手がヒフミならさらに${lowRun}倍です。` : ""}`,
  forPot: (ante) => `全員が${ante}を出して振り、一番強い目が総取りします。同点なら振り直しです。`,
  bankRules: {
    house: "親はいつも胴元です。",
    rotating: "親は1回ごとに回ります。1人のときは胴元が親になります。",
    "until-beaten": "親は、収支がプラスだった回のあとも続けます。1人のときは胴元が親になります。",
  },
  rise: (rounds) => `ミニマムは${rounds}回戦ごとに2倍になります。`,
  rising: "張りは1試合に2回まで2倍になります。回り親では、親が全員に同じだけ回るように回数を合わせます。",
  hand: "役（強い順）",
  effect: "配当",
  chance: "手番での確率",
  wins: (multiple) => `${multiple}倍づけ`,
  threeAlike: "3つ同じ目",
  triples: "ゾロ目",
};
