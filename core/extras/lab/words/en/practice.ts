import { counted } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";

export const practice = {
  title: "Practise it",
  ask: "What do you bet now?",
  score: (right: number, of: number) => `${count(right)} of ${count(of)} right`,
  rack: (chips: number, net: string) => `Rack ${count(chips)} (${net})`,
  arrived: "You have just come to the table.",
  rolled: (total: number) => `The roll is ${total}.`,
  pointOn: (point: number) => `The point is ${point}.`,
  comeOut: "A come-out is next.",
  newShooter: "A new shooter is coming out.",
  earlier: (totals: string) => `Before it: ${totals}`,
  check: "That's my bet",
  noChange: "No change",
  leave: "Leave",
  next: "Next",

  right: "Right.",
  shouldBe: (bets: string) => `It should be ${bets}.`,
  nothingOn: (bets: string) => `nothing on ${bets}`,
  shouldLeave: "It is time to leave.",
  shouldStay: "It is not time to leave.",
  noStep: "Nothing calls for a change now.",
  early: "These bets are off for the come-out, so the change can also wait for the point, as it does here.",

  showMe: "Show me",
  askMe: "Ask me",
  session: (number: number) => `Session ${count(number)}`,
  ownRolls: "Your rolls",
  at: (thrown: number, all: number) => `${count(thrown)} of ${counted(all, "throw")}`,
  previous: "Previous",
  did: (what: string) => `${what}.`,
  bet: (bet: string, amount: number) => `${count(amount)} on ${bet}`,
  tookDown: (bet: string) => `${bet} comes down`,
  passedOver: (bet: string, why: string) => `Passed over: ${bet}. ${why}`,
  capped: (bet: string, asked: number) => `${bet}, the most that the table takes of ${count(asked)}`,
  called: (bet: string, working: boolean | null) =>
    `${bet} is ${working === null ? "as usual" : working ? "working" : "off"}`,
  counted: (counter: string, value: number) => `“${counter}” is now ${count(value)}`,
  moved: "The progression moves.",
  stopped: "The strategy stops.",

  over: "The session is over.",
  played: (throws: number) => `It has played its ${counted(throws, "throw")}.`,
  tooLong: (most: number) => `This screen plays at most ${count(most)} throws.`,
  reached: "You have reached your goal.",
  left: (net: string) => `You have left the table, at ${net}.`,
  short: "The session has run short.",
  cannotPay: (thrown: number, bet: string) => `At throw ${count(thrown)} the rack cannot pay for ${bet}.`,
  again: "Another session",
  fromStart: "From the start",
};

export type PracticeWords = typeof practice;
