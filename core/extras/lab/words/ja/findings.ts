import { count } from "../../../../words/numbers.ts";
import { problemText } from "../../problem.ts";
import type { FindingWords, Range } from "../en/findings.ts";
import { problems } from "./problems.ts";

const whose = ({ names }: Range["low"]): string =>
  names.length > 2 ? `${names[0]}ほか${names.length - 1}件` : names.join("、");

function ranging({ low, high }: Range): string {
  if (high) return `${low.figure}（${whose(low)}）から${high.figure}（${whose(high)}）まで`;
  return low.names.length > 1 ? `どれもおよそ${low.figure}` : `${whose(low)}で${low.figure}`;
}

const REFUSED_FOR = {
  notHere: "扱いなし",
  belowMinimum: "ミニマム未満",
  aboveMaximum: "マキシマム超過",
  closed: "賭けられない時にだけ指示",
  needsFlat: "元の賭けがない",
};

export const labFindings: FindingWords = {
  time: (hours) => (hours < 1 ? `${Math.max(1, Math.round(hours * 60))}分` : `${count(Number(hours.toFixed(1)))}時間`),
  timed: (time, throws) => `${time}（${count(throws)}投）`,
  shooters: (many) => `シューター${count(many)}人分`,
  multiple: (multiple) => (multiple === 0 ? "オッズなし" : `オッズ${multiple}倍`),
  risks: { short: "資金が足りなくなる", shortOrBehind: "資金が足りなくなるか、負けて切り上げる" },
  answers: {
    lasts: (chips, length, risk, range) =>
      `${count(chips)}チップで${length}遊ぶと、${risk}確率は${ranging(range)}です。`,
    goal: (chips, goal, length, range) =>
      `最長${length}で${count(chips)}が${count(goal)}になる確率は、${ranging(range)}です。`,
    shooters: (shooters, throws, range) =>
      `シューター${count(shooters)}人は平均${throws}投で、最悪だった1人分の負けは${ranging(range)}です。`,
    odds: (hourly, chips, length, risk, [none, most], limit) =>
      `${hourly ? `1時間のコストは何倍でも${hourly}` : "オッズに控除率はありません"}。耐えられる範囲で選びましょう。${count(chips)}チップで${length}遊ぶと、${risk}確率はオッズなしで${none}、${limit}で${most}です。`,
  },
  noAnswer: "この卓とこの戦略では、この質問に答えられません。",
  refused: (bets, reason) => `この卓は、${bets.join("、")}を受け付けません（${REFUSED_FOR[reason]}）。`,
  notRanked: "比較からは外しています。",
  capped: (share) => `${share}の試行で、賭け金がマキシマムに抑えられました。`,
  cappedOnce: "賭け金がマキシマムに抑えられました。",
  noBets: "決着した賭けがありません。元手が足りないか、時間が短すぎます。",
  noNeeds: "手持ちの額で賭け方が変わるので、必要な元手は決まりません。",
  noHourly: {
    unsteady: "途中でやめるか、収支で賭け方が変わるので、1時間のコストは一定しません。",
    rareHands: "コストの多くが、試行では捉えきれないまれな展開から生じるので、1時間のコストは示せません。",
    noBets: "やがて賭けなくなるので、1時間のコストは一定しません。",
  },

  read: (throws, as, columns, first) =>
    `${columns.length > 0 ? `「${columns.join("」「")}」の列から` : ""}${count(throws)}投を、${as === "faces" ? "2つの目" : "合計"}として読みました：${first}`,
  skipped: (line, text) => `${line}行目で読み飛ばし：${text}`,
  moreSkipped: (lines) => `ほか${count(lines)}行でも、メモを読み飛ばしました。`,

  problem: (problem, field) => problemText(problems, problem, field),
};
