import { count } from "../../../../words/numbers.ts";
import type { DrillWords } from "../en/drills.ts";

const SECONDS = new Intl.NumberFormat("ja", { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const drills: DrillWords = {
  title: "配当ドリル",
  intro: (questions) => `当たった賭けを${questions}問、タイムを計って解きます。賭け金を除いた配当を答えてください。`,
  families: "賭けの種類",
  family: {
    place: "プレース",
    odds: "オッズ",
    "dont-odds": "ドントオッズ",
    field: "フィールド",
    buy: "バイ",
    lay: "レイ・ルーズ",
    hard: "ハードウェイ",
    "one-roll": "1投勝負",
    horn: "ホーン・C&E",
    hop: "ホップ",
  },
  keepOne: "賭けを1種類は残してください。",
  minimum: "テーブルの最低額",
  houseRules: "フィールドの2と12は2倍、手数料は5%とします。",
  start: "スタート",
  goOn: (done, of) => `前回のドリルの続き（${done} / ${of}）`,
  streak: "連続正解",
  longest: "最高記録",
  bestTime: "最速タイム",
  time: "タイム",
  timesWhy: "最速タイムは全問正解のときだけ、賭けと最低額の組み合わせごとに記録します。",
  seconds: (ms) => `${SECONDS.format(ms / 1000)}秒`,
  lessons: "はじめての方はクラップス入門へ",

  done: (right, of) => `${right} / ${of}`,
  asks: {
    place: (stake, number) => `${number}のプレースに${count(stake)}。${number}が出ました。`,
    odds: (stake, point) => `パスのオッズに${count(stake)}。ポイントの${point}が出ました。`,
    dontOdds: (stake, point) => `ポイントは${point}、ドントのオッズに${count(stake)}。7が出ました。`,
    itRolls: (stake, bet) => `${bet}に${count(stake)}。当たりました。`,
    totalRolls: (stake, bet, total) => `${bet}に${count(stake)}。${total}が出ました。`,
  },
  pays: "配当は？",
  paysLessCommission: "手数料を引いた配当は？",
  paysLessShares: "外れの口を引いた配当は？",
  answer: "あなたの答え",
  erase: "1字消す",
  pay: "払う",
  right: (chips) => `正解：${count(chips)}`,
  wrong: (pays, answer) => `${count(answer)}ではなく、${count(pays)}です。`,
  method: (stake, lots, lot, pays) => `${lot}につき${pays}の配当で、${count(stake)}は${lot}の${count(lots)}倍です。`,
  working: ({ shares, share, won, rate, lost, net }) =>
    `${count(share)}ずつの${shares}口です。当たりの ${count(won)} × ${rate} から外れの${count(lost)}を引いて、${count(net)}。`,
  comesBack: "この問題はもう一度出ます。",
  next: "次へ",

  clean: "全問正解",
  finished: (first, of) => `${of}問中${first}問を一度で正解`,
  newBest: "最速記録！",
  misses: "まちがえた問題",
  again: "もう一度",
  change: "賭けを選び直す",
};
