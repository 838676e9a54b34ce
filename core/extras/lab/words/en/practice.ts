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

  over: "The session is over",
  again: "Another session",
  plan: "See the plan",
};

export type PracticeWords = typeof practice;
