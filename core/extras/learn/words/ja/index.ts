import { setup } from "../../../../words/ja/setup.ts";
import { count } from "../../../../words/numbers.ts";
import type { LearnWords, PlainGameWords } from "../en/index.ts";
import { lessons } from "./lessons.ts";

const plainGames: PlainGameWords = {
  title: "勝率の実験",
  about: "勝率は？ 何投で決まる？",
  sets: setup.sets,
  line: "選択の余地がないゲームなので、勝率は1つに決まります。実際に振って、その値に近づく様子を見ましょう。",
  game: "ゲーム",
  play: (many) => `${count(many)}回遊ぶ`,
  games: (many) => `${count(many)}回`,
  rate: (rate, error) => `勝率 ${rate} ±${error}`,
  score: (wins, pushes, losses) => `${count(wins)}勝 ${count(losses)}敗${pushes ? ` ${count(pushes)}分` : ""}`,
  chart: (exact) => `ここまでの勝率。${exact}に近づいていきます。`,
  legend: { line: "ここまでの勝率", level: "正確な値", outer: "20回中19回が収まる範囲" },
  why: (exact) => `${exact}になる理由`,
  derivations: {
    craps:
      "1投目は次のどれかです。ポイントは7より先に出れば勝ちです。4の出方は3通り、7は6通りなので、9回に3回勝ちます。各行を掛けて、足し合わせます。",
    bank: "親の手は次のどれかになります。親より強い手を出せば勝ちです。各行を掛けて、足し合わせます。",
    outright:
      "親の手は次のどれかになります。その場で決まる手のほかは、親より強い手を出せば勝ちです。各行を掛けて、足し合わせます。",
    pot: "相手は1人で、その手は次のどれかです。それより強い手を出せば勝ちです。引き分けは振り直すので数えません。各行を掛けて、足し合わせます。",
  },
  opening: "最初の目",
  chance: "確率",
  wins: "その後の勝率",
  product: "積",
  sum: "合計",
  lengths: "何投で決まるか",
  meanLength: (played, exact) => `平均${played}投でした。正確な平均は ${exact} です。`,
  countsBoth: "相手が振った回数も数えます。",
  besideExact: (many) => `${count(many)}回のうちの回数です。隣は、正確な確率から求めた理論値です。`,
  endsOn: "何投目",
  later: (throws) => `${throws}以降`,
  ends: { wins: "勝ち", pushes: "引き分け", losses: "負け" },
  exact: "理論値",
};

export const learn: LearnWords = {
  title: "クラップス入門",
  intro: "本物のレイアウトで学ぶ、2、3分のレッスンが6つ。予備知識はいりません。",
  lessons,
  plainGames,
  all: "レッスン一覧",
  begin: (number) => `レッスン${number}へ`,
  finished: "修了",
  drills: "配当ドリル",
  drillsLine: "6に18を賭けて当たったら、配当は？",

  progress: "レッスンの進み具合",
  rack: (chips) => `手持ち ${count(chips)}`,
  next: "次へ",
  tapSpot: "光る場所をタップ",
  tapLit: "レッスン中は、チップを選んで光っている場所をタップしてください。",
  takeDownLit: "チップの横の「−」を選んで、光っている場所をタップしてください。",
  noBet: "今は賭けなくて大丈夫です。下の大きなボタンで進みます。",

  check: "確認クイズ",
  question: (number, of) => `第${number}問（全${of}問）`,
  isRight: (why) => `正解です。${why}`,
  isWrong: (whyNot) => `ちがいます。${whyNot}`,
  again: "このレッスンをもう一度",
  onTo: (lesson) => `次は「${lesson}」`,

  toPlan: "持っていけるプラン",
  costs: "100賭けるごとの平均の損",
};
