import type { Topic } from "../../games/casino-craps/coach.ts";
import type { Faces } from "../../maths/dice.ts";
import type { Who } from "../call.ts";
import { count, percent } from "../numbers.ts";
import { betName } from "./bets.ts";
import { counted, listed, subject } from "./grammar.ts";

const NUMBERS = "Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" ");

const ways = (number: number): string => `${NUMBERS[number]} way${number === 1 ? "" : "s"}`;
const aTotal = (total: number): string => `${total === 8 || total === 11 ? "an" : "a"} ${total}`;

const PARTS = ["", "all", "half", "a third", "a quarter", "a fifth"];

/** "a quarter of what you have", or in per cent where no such word is exact. */
function shareOf(chips: number, worth: number): string {
  const share = chips * 100 < worth ? "under 1%" : percent(chips / worth, 0);
  return `${PARTS[worth / chips] ?? share} of what you have`;
}

/** A hint's bet by name and number, its stake and the amount to make it, the chips at risk, and all that the player has. */
interface Advice {
  readonly name: string;
  readonly number: number;
  readonly stake: number;
  readonly amount: number;
  readonly risk: number;
  readonly worth: number;
}

const atRisk = ({ risk, worth }: Advice): string => `${count(risk)}, ${shareOf(risk, worth)}`;

export const casino = {
  bet: betName,
  moments: { pointMade: "Point made", sevenOut: "Seven out" },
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
  allReceipts: (receipts: number): string => (receipts === 1 ? "The receipt" : `All ${receipts} receipts`),

  welcome: "Pick a chip, then tap a spot.",
  ifItRolls: "If it rolls",
  outlook: (total: number, net: string) => `If it rolls ${total}: ${net}`,
  range: (least: string, most: string) => `${least} to ${most}`,
  felt: "Bets",
  pointOn: (point: number) => `The point is ${point}`,
  comeOutRoll: "Come-out roll",
  odds: "Odds",
  tags: { come: "Come", "dont-come": "Don't" },
  centre: { hard: "Hardways", once: "One throw" },
  bar: (total: number) => `bar ${total}`,
  yourBet: (amount: number, off: boolean): string => `your bet ${count(amount)}${off ? ", off" : ""}`,
  allBets: (amount: number) => `bets of ${count(amount)}`,
  settled: (net: string) => `last throw ${net}`,
  betsOf: (name: string) => `${name}'s bets`,
  proposed: (amount: number): string => (amount ? `proposed ${count(amount)}` : "proposed to come down"),
  handLength: (throws: number, orMore: boolean) =>
    `Shooter: ${orMore ? `${throws}+ throws` : counted(throws, "throw")}`,
  limits: { min: "Min", max: "Max" },
  shooter: "shooter",
  stance: { you: { with: "with you", against: "against you" }, dice: { with: "with dice", against: "against dice" } },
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
  stillBetting: (who: string | number) => `${who} ${typeof who === "number" && who > 1 ? "are" : "is"} still betting`,
  throwOver: (names: readonly string[]) => `Not ready yet: ${listed(names)}. Tap again to roll anyway.`,
  rollAnyway: "Roll anyway",
  ready: "Ready",
  sitOut: "Sit out",
  sittingOut: "Sitting out until you bet",
  notReady: "Not ready",
  staysBehind: (bets: readonly string[]) => `What cannot come down stays until it is settled: ${listed(bets)}.`,
  press: "Press",
  fullOdds: "Full odds",
  clear: "Clear",
  diceAreOut: "No more bets: the dice are out. Tap again when they have landed.",
  flatFirst: (flat: string) => `Odds go behind a bet: bet ${flat} first.`,
  snapped: (name: string, amount: number) => `${name} goes to ${count(amount)}, which loses nothing to rounding.`,
  nothing: {
    undo: "No change since the last throw is left to undo.",
    repeat: "There are no earlier bets that can go up again now.",
    press: "Press doubles a bet that has just won and stayed up.",
    fullOdds: "Odds go behind a line or come bet, once it has a number.",
    clear: "Nothing to clear. A bet that cannot go up again comes down only with −.",
    across: "Those numbers are placed already, or your rack is short.",
    inside: "Those numbers are placed already, or your rack is short.",
  },
  coach: {
    off: "Turn the coach off",
    tools: { down: "Tap a bet to take it down.", info: "Tap any spot to see what it needs, pays and costs." },
    hints: {
      rebuy: () => "You cannot cover a bet. Take fresh chips to play on: they are free.",
      rounding: ({ name, stake, amount }) =>
        `${name} at ${count(stake)} loses chips to rounding. Make it ${count(amount)}.`,
      heavy: ({ risk, worth }) => `${count(risk)} is ${shareOf(risk, worth)}. That much can go in a throw or two.`,
      start: ({ amount, worth }) => `Start on the Pass Line. A tap bets ${count(amount)}, ${shareOf(amount, worth)}.`,
      newGame: ({ name, amount }) => `A new game starts. To be in it, tap ${name}: that bets ${count(amount)}.`,
      comeOut: () => "Your line bet wins on 7 or 11, and loses on 2, 3 or 12.",
      comeOutCrapless: () => "Your line bet wins on 7. Any other total is the point.",
      odds: (advice) => `Add odds: no house edge, but bigger swings. In full you would risk ${atRisk(advice)}.`,
      comeOdds: (advice) =>
        `Your come bet on the ${advice.number} takes odds: tap it. In full you would risk ${atRisk(advice)}.`,
      dontComeOdds: (advice) =>
        `You can lay odds on your Don't Come ${advice.number}: tap it. In full you would risk ${atRisk(advice)}.`,
      comeTravels: () => "The next throw is your come bet's own come-out: a number becomes its point.",
      come: (advice) => `Come is a line bet that starts on the next throw. In all you would risk ${atRisk(advice)}.`,
      place: (advice) => `Tap the 6 or 8, the best numbers to place. In all you would risk ${atRisk(advice)}.`,
      riding: ({ risk, worth }) => `${count(risk)} is on the table, ${shareOf(risk, worth)}.`,
      ask: () => "Hold any spot, or pick ? and tap it, to learn about it.",
    } as Record<Topic, (advice: Advice) => string>,
  },
};

export type CasinoWords = typeof casino;
