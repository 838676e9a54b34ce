import type { CrapsWords } from "../en/craps.ts";
import { person } from "./grammar.ts";

export const craps: CrapsWords = {
  moments: { pointMade: "ポイント達成", sevenOut: "セブンアウト" },
  rolled: (thrower, dice, total) => `${person(thrower)}の出目は ${dice.join(" + ")} = ${total}。`,
  wins: (owner) => `${person(owner)}の勝ち！`,
  loses: (owner) => `${person(owner)}の負け。`,
  pointIs: (point) => `ポイントは${point}。`,
  rollsOn: (point) => `ポイントは${point}のまま。`,
  natural: "1投目の7と11は勝ちです。",
  craps: "1投目の2・3・12は負けです。",
  madePoint: (point) => `7より先に${point}が出ました。`,
  sevenOut: (point) => `${point}より先に7が出ました。`,
  congratulations: (name) => `${name}さん、おめでとう！`,
  commiserations: (name) => `${name}さん、残念。`,

  greeting: (name) => `${name}さん、ようこそ！ 始めますか？`,
  comeOut: "7・11で勝ち、2・3・12で負け",
  target: (point) => `7より先に${point}を出そう`,
  verdicts: { win: "勝ち", lose: "負け" },
  examples: {
    win: (totals, isBet) => `1投目の${totals.join("・")}で${isBet ? "パスの" : ""}勝ち`,
    lose: (totals, isBet) => `1投目の${totals.join("・")}で${isBet ? "パスの" : ""}負け`,
    point: () => "ほかは、7より先に同じ合計を",
  },
  howToPlay: "遊び方",
  stillCounts: (point) => `ポイントは${point}です。このゲームは退席後も続き、勝っても負けてもあなたの記録になります。`,
  waits: (point) =>
    `ポイントは${point}です。ほかに振る人がいないので勝負は止まり、誰が終わらせてもあなたの成績になります。`,
  shooter: "シューター",
  play: "始める",
  playAgain: "もう一度",
  roll: "振る",
  rollOn: "自動で振り続ける",

  guide: [
    "サイコロを2つ振ります。1投目（カムアウト）は7か11で勝ち、2・3・12で負けです。",
    "それ以外の合計はポイントになります。続けて振り、ポイントが出れば勝ち、7が出れば負けです。",
    "1ゲームごとにサイコロは次の席へ回ります。勝敗はカムアウトを振った人につきます。",
  ],
  chance: (exact, percent) => `勝つ確率は ${exact}（${percent}）です。`,
};
