import { counted } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";

export const play = {
  choose: "Choose a strategy",
  unit: (chips: number) => `At this table a unit is ${counted(chips, "chip")}.`,
  place: "Bet",
  auto: "Auto",
  stop: "Stop",
  close: "Put the strategy away",
  proposed: (bet: string, amount: number) => `${count(amount)} on ${bet}`,
  changes: (many: number) => `${counted(many, "bet")} proposed`,
  playing: "Playing by itself",
  ready: "Bets are set",
  stopped: "It has reached its limit",
  goal: "It has reached the goal",
  refused: "The table refuses its bets. Tap to see why",
  lacking: "Some of its bets are refused. Tap to see why",
  short: "Too few chips to go on",
};

export type PlayWords = typeof play;
