import type { HereWords } from "../en/here.ts";

export const here: HereWords = {
  howMany: "何人で遊ぶ？",
  numbered: (seat) => `プレイヤー${seat}`,
  names: ["キツネ", "ツル", "タヌキ", "トラ", "ウサギ", "ネコ", "クマ", "サル"],
  carryOn: (people) => `${people}の続きから`,
  start: "始める",
  kept: "このスマホにある卓",
  howManyKept: (evenings) =>
    `みんなで遊んだ卓は、削除するまで残ります。それ以外は新しい順に${evenings}回分を保存します。`,
  delete: (people) => `${people}の卓を削除`,
  deleteWhy: "試合と通算成績をこのスマホから削除します。元には戻せません。",
  deleteYes: "削除",
  notKept: "この卓はこのスマホにありません",
  notKeptWhy:
    "この種類の卓は、遊んだブラウザにだけ保存されます。削除したときや、新しい卓に押し出されたときは消えます。",
};
