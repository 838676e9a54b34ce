import { counted, listed } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { Ask } from "../../plan/requests.ts";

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

const spoken = (text: string): string => `“${text.charAt(0).toUpperCase()}${text.slice(1)}.”`;

export const plan = {
  title: "Your plan",
  practice,
  cannotOpen: "This link cannot be used",
  toLab: "Open it in the lab",
  change: "Change it",
  table: (min: number, odds: string, max?: number) =>
    `Minimum ${count(min)}, ${max ? `maximum ${count(max)}, ` : ""}${odds} odds`,
  noPlan: "It cannot be played here as it is written, so there is no plan. Change the table or the strategy.",

  bring: "Bring",
  cost: "Average loss",
  counting: "Playing it through…",
  needs: (chips: number) => `To make every bet in 9 sessions of 10 takes ${count(chips)}.`,
  planFor: (chips: number) => `Plan for ${count(chips)} instead`,
  hourly: (chips: string) => `Until it runs short, an hour costs ${chips}.`,
  reached: (share: string) => `It reaches the goal in ${share}.`,
  noSystem: "No system beats the house.",

  about: "How it goes",
  arrive: "On arriving",
  bets: "What to bet and say",
  buyIn: "Lay your cash on the felt: “Change, please.”",
  selfService: (bets: readonly string[]) => `You set down ${listed(bets)} yourself.`,
  requests: {
    bet: (bets) => spoken(`${bets}, please`),
    odds: (bets) => spoken(`${bets}, please`),
    press: (bets) => spoken(`Press it up: ${bets}`),
    lower: (bets) => spoken(`Take me down: ${bets}`),
    down: (bets) => spoken(`Take down ${bets}, please`),
    on: (bets) => spoken(`I'm working on ${bets}`),
    off: (bets) => spoken(`I'm off on ${bets}`),
  } satisfies Record<Ask, (bets: string) => string>,
  oddsOn: (chips: number, number: number) => `${count(chips)} in odds on my ${number}`,
  buy: (chips: number, number: number) => `buy the ${number} for ${count(chips)}`,
  lay: (chips: number, number: number) => `lay the ${number} for ${count(chips)}`,
  colourUp: "On leaving: “Colour me up, please.”",

  wins: (stake: number, wins: number) => `${count(stake)}\u00a0wins\u00a0${count(wins)}`,
  afterCommission: "Wins on a buy or a lay are after its commission.",
  firePoints: (bet: string, points: string) => `${bet}, ${points} points`,

  leave: "When to leave",
  atGoal: (chips: number) => `Leave on reaching ${count(chips)}.`,
  after: (length: string) => `Leave after ${length}.`,
  whenSpent: (chips: number) => `Skip any bet that the rack cannot pay for. Buy no more than the ${count(chips)}.`,

  print: "Print",
  link: "This plan's link",
  copy: "Copy link",
};

export type PlanWords = typeof plan;
