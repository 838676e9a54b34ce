import type { BOWL_REASONS } from "../../../worker/rules/games/chinchirorin/reasons.ts";

export const REFUSALS: Record<keyof typeof BOWL_REASONS, string> = {
  badAnte: "参加料は1から{chips}までの整数です。",
  noStake: "まだ誰も張っていません。",
  needsTwoStakes: "2人以上の参加が必要です。",
  awaitingStakes: "{names}が張るか見送るのを待っています。",
  needsStake: "胴元に振らせられるのは、張った人だけです。",
  betsClosed: "この勝負が終わるまで張れません。",
  bankerStakes: "今回はあなたが親です。張るのは子です。",
  notTheAnte: "この卓では全員が参加料{ante}を出します。",
  stakeAlwaysWorks: "この賭けにオン・オフはありません。",
};
