import { type Reasons, refuser } from "../../refusal.ts";

export const BOWL_REASONS = {
  badAnte: ["invalid", "The ante is a whole number of chips, from 1 to the starting {chips}."],
  noStake: ["bets-open", "Nobody has staked yet."],
  needsTwoStakes: ["bets-open", "The pot needs two stakes."],
  awaitingStakes: ["bets-open", "Waiting for {names} to stake or sit out."],
  needsStake: ["not-your-turn", "Only a player with a stake can ask for the house's throws."],
  betsClosed: ["bet-refused", "The bets are closed until this round is over."],
  bankerStakes: ["bet-refused", "You are the banker this round: the others stake against you."],
  notTheAnte: ["bet-refused", "Every stake here is the ante, {ante}."],
  stakeAlwaysWorks: ["bet-refused", "A stake cannot be called on or off."],
} as const satisfies Reasons;

export const refuseAtBowl = refuser(BOWL_REASONS);
