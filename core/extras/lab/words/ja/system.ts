import { count } from "../../../../words/numbers.ts";
import type { SystemWords } from "../en/system.ts";

export const HITS = { hit: "当たり", win: "勝ち" };

export const system: SystemWords = {
  spread: {
    across: (chips) => `アクロス${count(chips)}`,
    inside: (chips) => `インサイド${count(chips)}`,
    outside: (chips) => `アウトサイド${count(chips)}`,
  },
  numbers: (numbers) => numbers.join("・"),
  anyNumber: (numbers) => `${numbers.join("・")}のどれか`,
  on: (chips, bets, many) => `${bets}に${chips}${many > 1 ? "ずつ" : ""}`,
  together: (parts) => parts.join("、"),
  span: (least, most) => `${count(least)}〜${count(most)}`,
  outlay: (chips) => `必要なチップは${chips}。`,
  outlaySoFar: (chips) => `必要なチップは、カムが数字に移る前で${chips}。`,
  pays: (wins) => `配当は、${wins}。`,

  sentence: (when, what) => `${when}、${what}。`,
  timing: {
    "come-out": "カムアウトのたびに",
    "point-on": "ポイントが決まったら",
    "new-shooter": "シューターが替わるたびに",
    always: "毎回",
  },
  afterPoint: (throws) => `ポイントが決まってから${count(throws)}投のあいだ`,
  afterRun: (throws, totals, timing) =>
    `${timing && `${timing}、`}直前の${count(throws)}投に${totals.join("・")}が出ていなければ`,
  otherwiseDown: (bets) => `それ以外のときは、${bets}を下げる。`,
  group: (place, bets) => `グループ${place}：${bets}。`,
  whenDue: (bets) => `${bets}にステップどおりの額`,
  bet: (bets) => `${bets}で賭ける`,
  comeBet: (bets, most) => `${most}つが数字に移るまで${bets}で賭ける`,
  nothing: "最初は何も賭けない。",
  notYet: "その賭けは、最初のステップにはない。",
  working: "数字の賭けは、カムアウトでもオンにする。",
  uncovered: "パスやカムで押さえている数字には置かない。",
  odds: (_, multiple, bet) => `${bet}には、${multiple}のオッズを付ける。`,
  hitsOn: (hit, bets) => `数えるのは、${bets}の${HITS[hit]}だけ。`,
  each: "ステップは、賭けごとに別々に進む。",
  unmoved: (bets) => `${bets}のステップは、勝ち負けでは動かない。`,
  pairTogether: "6と8は、一緒にステップを進む。",
  whichPressed: "勝ち負けで進むときは、その賭けだけをプレスする。それ以外で進むときは、数える賭けをすべてプレスする。",
  stepDown: "ステップを戻すと、そのステップでの額に戻る。",
  leftToSettle: (bets) => `置いたあとの${bets}は、ステップが変わっても決着まで残す。`,

  afterHit: (hit, place, own) => `${own ? "その賭けの" : ""}${place}回目の${HITS[hit]}で`,
  fromHit: (hit, place, own) =>
    place === 1 ? `${HITS[hit]}のたびに` : `${own ? "その賭けの" : ""}${place}回目の${HITS[hit]}からは毎回`,
  atStep: (step) => `ステップ${step}では`,
  fromStep: (step) => `ステップ${step}からは、1つ進むたびに`,
  change: (bets, by) => `${bets}${by === 0 ? "へ変える" : by > 0 ? "へ増やす" : "へ減らす"}`,
  takeDown: (bets) => `${bets}を下げる`,
  takeAllDown: (own) => (own ? "その賭けを下げる" : "すべて下げる"),
  presses: {
    same: () => "同じ額で続ける",
    press: (bet) => `${bet}を倍にする`,
    "half-press": (bet) => `${bet}にその配当の半分を足す`,
    "power-press": (bet) => `${bet}にその配当をすべて足す`,
    "press-6-8": () => "6と8に、それぞれの配当のおよそ半分を足す",
  },
  thatHit: "当たった賭け",
  theBet: "賭け",
  growing: (press, stakes, bet) =>
    `${press}（${bet}なら${stakes.map(count).join("→")}${stakes.length > 2 ? "…" : ""}）`,
  rise: (next) => `最後のステップを越えたら、${next.join("、次は")}と、上限なく続ける。`,
  pastTheEnd: "最後のステップを越えたら",
  backTo: (step) => `ステップ${step}に戻る`,
  backToHit: (hit, place) => `${place}回目の${HITS[hit]}のところから繰り返す`,

  causes: {
    hit: (hit) => (hit === "hit" ? "当たったら" : "勝ったら"),
    loss: () => "負けたら",
    "seven-out": () => "セブンアウトしたら",
    "point-made": () => "ポイントが成立したら",
    hits: (hit, many) => `同じシューターの${count(many)}回目の${HITS[hit]}で`,
    throws: (_, many) => `シューターが${count(many)}回振ったら`,
  },
  go(go) {
    if (go === "again") return "最初に戻る";
    if (go === "sit-out") return "このシューターは見送る";
    return go === 0 ? "そのまま続ける" : `ステップを${Math.abs(go)}つ${go > 0 ? "進める" : "戻す"}`;
  },
  sitNextOut: "次のシューターは見送る",
  eachShooter: "シューターが替わるたびに、最初に戻る。",
  leave: {
    profit: (chips) => `${count(chips)}勝ったら席を立つ。`,
    loss: (chips) => `${count(chips)}負けたら席を立つ。`,
    fall: (chips) => `最高額から${count(chips)}減ったら席を立つ。`,
  },
};
