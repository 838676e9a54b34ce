import { listed } from "../../../words/ja/grammar.ts";
import type { WhoLosesWords } from "./en.ts";

export const whoLoses: WhoLosesWords = {
  title: "負けは誰？",
  howMany: "何人で？",
  names: "名前",
  done: "完了",
  numbered: (place) => `${place}番`,
  howTo: "スマホを回して、目が出るまで振ります。一番弱い人の負け。",
  order: "強い順に、4-5-6、ゾロ目、2つ揃って残りの目が大きい順、1-2-3。",
  throwAs: (name) => `${name}が振る`,
  blank: (faces) => `${faces} 目なし。もう一度…`,
  threw: (name, hand) => `${name}は${hand}。`,
  lowestSoFar: (hand) => `いまの最下位は${hand}`,
  passTo: (name) => `スマホを${name}に渡してください。`,
  tied: (names) => `${listed(names)}が最下位で同点。振り直します。`,
  tieBreak: "同点決勝",
  loses: (name) => `${name}の負け`,
  lowestWas: (name, hand) => `一番弱いのは${name}の${hand}です。`,
  marks: { lowest: "最下位", safe: "セーフ", loser: "負け" },
  again: "もう一回",
  restart: "やり直す",
  restartWhy: "ここまでの目をすべて消して、全員が振り直します。",
};
