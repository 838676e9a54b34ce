import { count } from "../../../../words/numbers.ts";
import type { DrillFamily } from "../../drills/questions.ts";

/** A bet in `shares` of `share` chips: those that `won` at `rate` to 1, and those that `lost`. */
type Shared = Readonly<Record<"shares" | "share" | "won" | "rate" | "lost" | "net", number>>;

const SECONDS = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const drills = {
  title: "Payout drills",
  intro: (questions: number) => `${questions} winning bets, timed. Say what each pays, without its stake.`,
  families: "Bets",
  family: {
    place: "Place",
    odds: "Odds",
    "dont-odds": "Don't odds",
    field: "Field",
    buy: "Buy",
    lay: "Lay and lose",
    hard: "Hardways",
    "one-roll": "One roll",
    horn: "Horn, C and E",
    hop: "Hops",
  } satisfies Record<DrillFamily, string>,
  keepOne: "Keep at least one kind of bet.",
  minimum: "Table minimum",
  houseRules: "Here the Field pays double on 2 and 12, and commission is 5%.",
  start: "Start",
  goOn: (done: number, of: number) => `Go on with the last drill: ${done} of ${of}`,
  streak: "Streak",
  longest: "Best streak",
  bestTime: "Best time",
  time: "Time",
  timesWhy: "A best time needs a drill with no miss. Each choice of bets and minimum has its own.",
  seconds: (ms: number) => `${SECONDS.format(ms / 1000)} s`,
  lessons: "New to these bets? Learn craps",

  done: (right: number, of: number) => `${right} of ${of}`,
  asks: {
    place: (stake: number, number: number) => `${count(stake)} on the ${number}, and it rolls.`,
    odds: (stake: number, point: number) => `${count(stake)} in odds behind the line, and the point of ${point} rolls.`,
    dontOdds: (stake: number, point: number) => `${count(stake)} in odds against a point of ${point}, and a 7 rolls.`,
    itRolls: (stake: number, bet: string) => `${count(stake)} on ${bet}, and it rolls.`,
    totalRolls: (stake: number, bet: string, total: number) => `${count(stake)} on ${bet}, and the roll is ${total}.`,
  },
  pays: "What does it pay?",
  paysLessCommission: "What does it pay, less commission?",
  paysLessShares: "What does it pay, less its losing shares?",
  answer: "Your answer",
  erase: "Erase",
  pay: "Pay",
  right: (chips: number) => `Right: ${count(chips)}`,
  wrong: (pays: number, answer: number) => `It pays ${count(pays)}, not ${count(answer)}.`,
  method: (stake: number, lots: number, lot: number, pays: number) =>
    `Every ${lot} wins ${pays}, and ${count(stake)} is ${count(lots)} × ${lot}.`,
  working: ({ shares, share, won, rate, lost, net }: Shared) =>
    `It is ${shares} shares of ${count(share)}. Pay ${count(won)} × ${rate}, less ${count(lost)} that lost: ${count(net)}.`,
  comesBack: "This one will come back.",
  next: "Next",

  clean: "Every one right",
  finished: (first: number, of: number) => `${first} of ${of} right first time`,
  newBest: "A best time!",
  misses: "What you missed",
  again: "Go again",
  change: "Change the bets",
};

export type DrillWords = typeof drills;
