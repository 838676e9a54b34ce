import type { Faces } from "../../../worker/rules/dice.ts";
import { labelOf } from "../../../worker/rules/games/casino-craps/reasons.ts";
import type { Who } from "../../stage/call.ts";
import { subject } from "../../words/english.ts";
import { count } from "../../words/numbers.ts";

const NUMBERS = "Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" ");
const NAMES: Record<string, string> = { pass: "Pass Line" };

const ways = (number: number): string => `${NUMBERS[number]} way${number === 1 ? "" : "s"}`;
const aTotal = (total: number): string => `${total === 8 || total === 11 ? "an" : "a"} ${total}`;

const en = {
  bet: (id: string) => NAMES[id] ?? labelOf(id),
  rolled: (thrower: Who, dice: Faces, total: number) => `${subject(thrower)} rolled ${dice.join(" + ")} = ${total}.`,
  stick: {
    natural: (total: number): string => (total === 11 ? "Yo eleven, line wins!" : "Seven, line wins!"),
    craps: () => "Craps, line away.",
    point: (total: number) => `The point is ${total}.`,
    made: (total: number) => `Winner ${total}!`,
    sevenOut: () => "Seven out.",
    hard: (total: number) => `Hard ${total}.`,
    easy: (total: number) => `Easy ${total}.`,
    other: (total: number) => (total === 11 ? "Yo eleven." : `${NUMBERS[total]}.`),
  },
  youWin: (chips: number) => `You win ${count(chips)}!`,
  youLose: (chips: number) => `You lose ${count(chips)}.`,
  youBreakEven: "You break even.",

  receipt: (name: string, sum: string, why: string) => `${name}: ${sum}. ${why}`,
  whose: (player: string, bet: string) => `${player}, ${bet}`,
  roundedDown: " (rounded down)",
  lessCommission: (commission: number, net: string) => `, less ${count(commission)} commission = ${net}`,
  withCommission: (commission: number) => `, with its ${count(commission)} commission`,
  returned: (stake: number) => `${count(stake)} returned`,
  why: {
    trueOdds: (number: number, waysToRoll: number) => `${ways(waysToRoll)} to roll ${aTotal(number)}, six to roll a 7.`,
    numberFirst: (number: number) => `The ${number} came before a 7.`,
    sevenFirst: (number: number) => `A 7 came before the ${number}.`,
    hard: (number: number) => `The ${number} came as a pair.`,
    easy: (number: number) => `The ${number} came the easy way.`,
    firstThrow: (total: number) => `Its first throw was ${aTotal(total)}.`,
    barred: (total: number) => `The ${total} is barred: a push.`,
    oddsOff: "They were off when their flat bet was settled.",
    covers: "This throw is one of its winners.",
    misses: "It lasts one throw, and this one missed.",
    shares: (shares: number) => `Of its ${shares} shares, what won pays for the rest.`,
    points: (made: number) => `Different points made: ${made}.`,
    swept: "Every total came before a 7.",
    notSwept: "A 7 came first.",
  },
  staysUp: " It stays up.",
  travels: (name: string, stake: number, number: number) => `${name}: ${count(stake)} travels to the ${number}.`,
  offOnComeOut: (name: string) => `${name} is off on the come-out.`,
  calledOff: (name: string) => `${name} is called off.`,
  receipts: "Receipts",
  allReceipts: (receipts: number) => `All ${receipts} receipts`,

  welcome: "Pick a chip, tap a spot, then roll.",
  ifItRolls: "If it rolls",
  outlook: (total: number, net: string) => `If it rolls ${total}: ${net}`,
  range: (least: string, most: string) => `${least} to ${most}`,
  felt: "Bets",
  puck: { on: "ON", off: "OFF" },
  pointOn: (point: number) => `The point is ${point}`,
  comeOutRoll: "Come-out roll",
  odds: "Odds",
  bar: (total: number) => `bar ${total}`,
  yourBet: (amount: number, off: boolean): string => `your bet ${count(amount)}${off ? ", off" : ""}`,
  shooter: "shooter",
  rack: (chips: string) => `rack ${chips}`,
  chip: (value: number) => `Chip of ${count(value)}`,
  takeDown: "Take down",
  explain: "Explain a bet",
  undo: "Undo",
  repeat: "Repeat",
  more: "More",
  betsUp: (bets: number) => `${bets} up`,
  roll: "Roll",
  rollIn: (seconds: number) => `Bets open: ${seconds} s`,
  ready: "Ready",
  press: "Press",
  fullOdds: "Full odds",
  clear: "Clear",
  rebuy: "Rebuy",
  diceAreOut: "No more bets: the dice are out. Tap again when they have landed.",
  flatFirst: (flat: string) => `Odds go behind a bet: bet ${flat} first.`,
  snapped: (name: string, amount: number) => `${name} goes to ${count(amount)}, which loses nothing to rounding.`,
  nothing: {
    undo: "No bet has been made since the last throw.",
    repeat: "There are no earlier bets that can go up again now.",
    press: "Press doubles a bet that has just won and stayed up.",
    fullOdds: "Odds go behind a line or come bet, once it has a number.",
    clear: "Nothing to clear. A bet that cannot go up again comes down only with −.",
    across: "Those numbers are placed already, or your rack is short.",
    inside: "Those numbers are placed already, or your rack is short.",
  },
  groups: {
    numbers: "On the numbers",
    hard: "Hardways and Big 6 and 8",
    once: "One throw",
    hops: "Hops",
    bonus: "Bonus bets",
  },
  families: { lay: "Lay", lose: "Lose", buy: "Buy", come: "Put" },
  marked: (totals: string) => `Totals since the last 7: ${totals || "none"}`,
  made: (points: string) => `Points made: ${points || "none"}`,
  coach: {
    off: "Turn the coach off",
    tools: { down: "Tap a bet to take it down.", info: "Tap any spot to see what it needs, pays and costs." },
    rounding: (name: string, amount: number, better: number) =>
      `${name} at ${amount} loses chips to rounding. Make it ${better}.`,
    start: "Start on the Pass Line: it is among the best bets here.",
    takeOdds: "Take odds now: the Odds spot has no house edge.",
    comeOdds: (number: number) => `Tap your chip above the ${number} to give it odds.`,
    comeOut: "Your line bet wins on 7 or 11, and loses on 2, 3 or 12.",
    craplessComeOut: "Your line bet wins on 7. Any other total is the point.",
    place: "The 6 and the 8 are the best numbers to place.",
    ask: "Pick ? and tap any spot to learn about it.",
  },
};

export default en;

export type CasinoWords = typeof en;
