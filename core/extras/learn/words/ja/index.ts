import { count } from "../../../../words/numbers.ts";
import type { LearnWords } from "../en/index.ts";
import { lessons } from "./lessons.ts";
import { plainGames } from "./plain-games.ts";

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
