import { betName } from "../../../../words/ja/bets.ts";
import { count } from "../../../../words/numbers.ts";
import type { RuleWords } from "../en/rules.ts";

const move: RuleWords["move"] = (rungs) => {
  if (rungs === "reset") return "最初に戻る";
  return rungs === 0 ? "そのまま" : `${count(Math.abs(rungs))}段${rungs > 0 ? "上がる" : "下がる"}`;
};

export const rules: RuleWords = {
  rule: (when, deed) => (when.length > 0 ? `${when.join("、かつ")}とき、${deed}。` : `毎回、${deed}。`),
  sentences: (sentences) => sentences.join(""),
  tests: {
    "come-out": ["カムアウトである", "カムアウトでない"],
    "point-on": ["ポイントがある", "ポイントがない"],
    point: ["ポイントが{in}である", "ポイントが{in}でない"],
    "new-shooter": ["シューターの1投目である", "シューターの1投目でない"],
    "point-made": ["直前の1投でポイントが成立した", "直前の1投でポイントが成立しなかった"],
    "seven-out": ["直前の1投がセブンアウトだった", "直前の1投がセブンアウトでなかった"],
    won: ["直前の1投で{on}が勝った", "直前の1投で{on}の勝ちがなかった"],
    lost: ["直前の1投で{on}が負けた", "直前の1投で{on}の負けがなかった"],
    hits: [
      "このシューターでの{on}の当たりが{value}回{is}である",
      "このシューターでの{on}の当たりが{value}回{is}でない",
    ],
    throws: ["このシューターの投数が{value}回{is}である", "このシューターの投数が{value}回{is}でない"],
    "shooter-net": ["このシューターでの収支が{value}{is}である", "このシューターでの収支が{value}{is}でない"],
    fall: ["最高額からの減りが{value}{is}である", "最高額からの減りが{value}{is}でない"],
    total: ["直前の出目が{in}だった", "直前の出目が{in}でなかった"],
    amount: ["{bet}の額が{value}{is}である", "{bet}の額が{value}{is}でない"],
    result: ["{bet}の前回の結果が{as}だった", "{bet}の前回の結果が{as}でなかった"],
    settled: ["直前の1投で{bet}が{as}になった", "直前の1投で{bet}が{as}にならなかった"],
    up: ["{family}の賭けが{value}件{is}である", "{family}の賭けが{value}件{is}でない"],
    covered: ["{number}をパスかカムで押さえている", "{number}をパスでもカムでも押さえていない"],
    rack: ["手持ちが{value}{is}である", "手持ちが{value}{is}でない"],
    net: ["収支が{value}{is}である", "収支が{value}{is}でない"],
    streak: ["連敗が{value}回{is}である", "連敗が{value}回{is}でない"],
    counter: ["カウンター{counter}が{value}{is}である", "カウンター{counter}が{value}{is}でない"],
    any: ["{of}のどれかに当てはまる", "{of}のどれにも当てはまらない"],
    all: ["{of}のすべてに当てはまる", "{of}に当てはまらないものがある"],
  },
  actions: {
    "take-down": "{on}を下げる",
    move: "{on}の階段で{by}",
    call: "{on}を{working}にする",
    add: "カウンター{counter}に{value}を足す",
    set: "カウンター{counter}を{value}にする",
    stop: "遊ぶのをやめる",
  },
  bet: betName,
  listed: (items) => items.join("、"),
  either: (items) => items.join("か"),
  group: (clauses) => `（${clauses.join("／")}）`,
  quoted: (name) => `「${name}」`,
  stakes: (stakes) => `${stakes.map(([amount, bets]) => `${bets}に${amount}`).join("、")}で賭ける`,
  back: (bets, multiple) => `${bets}に${multiple}のオッズを付ける`,
  multiple: (odds) => (odds === "full" ? "上限まで" : `${odds}倍`),
  terms: { stake: "賭け額", win: "直前の配当", fall: "最高額からの減り" },
  times: (factor, term) => (factor === "1" ? term : `${term}の${factor}倍`),
  sum: (terms) => terms.map(([term, isTaken], place) => `${isTaken ? "−" : place > 0 ? "＋" : ""}${term}`).join(""),
  most: (sum) => `上限は${sum}`,
  round: { up: "切り上げ", nearest: "いちばん近い適正額", down: "切り捨て", none: "1チップ単位" },
  presses: {
    same: "同じ額",
    press: "プレス",
    "half-press": "ハーフプレス",
    "power-press": "パワープレス",
    "press-6-8": "配当の半分を上乗せ",
  },
  onlyWon: "その賭けが勝ったときだけ変える",
  provided: (sum, provisos) => (provisos.length > 0 ? `${sum}（${provisos.join("、")}）` : sum),
  rungs: (rungs) => rungs.join("→"),
  ladder: (win, lose, top) => `勝ったら${win}、負けたら${lose}、最上段を越えたら${top}。`,
  move,
  top(top) {
    if (top === "rise") return "同じ幅で増やし続ける";
    return typeof top === "number" ? `${count(top)}段目に戻る` : move(top === "stay" ? 0 : top);
  },
  follows: (bets) => `勝ち負けは、${bets}で見る。`,
  first: (many) => `（先頭の${count(many)}件だけ）`,
  uncovered: "（パスやカムで押さえた数字は除く）",
  is: { "<": "未満", "<=": "以下", "=": "ちょうど", ">=": "以上", ">": "より上" },
  as: { win: "勝ち", lose: "負け", push: "引き分け" },
  working: { on: "オン", off: "オフ", usual: "通常どおり" },
  families: { hard: "ハードウェイ", prop: "1投勝負", sweep: "スモール・トール・オール" },
  every: (family) => `すべての${family}`,
};
