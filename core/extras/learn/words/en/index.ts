import { counted } from "../../../../words/en/grammar.ts";
import { setup } from "../../../../words/en/setup.ts";
import { count } from "../../../../words/numbers.ts";
import { lessons } from "./lessons.ts";

const plainGames = {
  title: "Plain games",
  about: "How often do I win, and how soon?",
  sets: setup.sets,
  line: "These games leave no choices, so each has one exact chance. Watch the dice find it.",
  game: "Game",
  play: (many: number) => `Play ${counted(many, "game")}`,
  games: (many: number) => counted(many, "game"),
  rate: (rate: string, error: string) => `Won ${rate} ±${error}`,
  score: (wins: number, pushes: number, losses: number) =>
    `${count(wins)} won, ${pushes ? `${count(pushes)} tied, ` : ""}${count(losses)} lost`,
  chart: (exact: string) => `The win rate so far, closing on ${exact}.`,
  legend: { line: "Win rate so far", level: "Exact", outer: "Where luck leaves 19 runs in 20" },
  why: (exact: string) => `Why ${exact}`,
  derivations: {
    craps:
      "A game opens with one of these totals. A point wins if it comes before a 7: a 4 has 3 ways against the 7's 6, so it wins 3 times in 9. Multiply each row, and add.",
    bank: "The banker's turn ends in one of these hands. You win with any higher hand. Multiply each row, and add.",
    outright:
      "The banker's turn ends in one of these hands. Some settle the round at once. Against the rest, you win with any higher hand. Multiply each row, and add.",
    pot: "Against one other player, who ends with one of these hands, you win with any higher one. A tie is thrown again, so ties are left out. Multiply each row, and add.",
  },
  opening: "Opens with",
  chance: "Chance",
  wins: "Then wins",
  product: "Product",
  sum: "Sum",
  lengths: "How long a game lasts",
  meanLength: (played: string, exact: string) => `${played} throws on average. The exact mean is ${exact}.`,
  countsBoth: "The throws of both sides count.",
  besideExact: (many: number) => `Each count is of ${counted(many, "game")}, beside what its exact chance would give.`,
  endsOn: "Ends on throw",
  later: (throws: number) => `${throws} or later`,
  ends: { wins: "Won", pushes: "Tied", losses: "Lost" },
  exact: "exact",
};

export type PlainGameWords = typeof plainGames;

export const learn = {
  title: "Learn craps",
  intro: "Six lessons of two or three minutes, on the real felt. Nothing to know beforehand.",
  lessons,
  plainGames,
  all: "The lessons",
  begin: (number: number) => `Go to lesson ${number}`,
  finished: "Finished",
  drills: "Payout drills",
  drillsLine: "18 on the 6: what does it pay?",

  progress: "This lesson so far",
  rack: (chips: number) => `Rack ${count(chips)}`,
  next: "Next",
  tapSpot: "Tap the lit spot",
  tapLit: "In this lesson, pick any chip and tap the lit spot.",
  takeDownLit: "Pick − beside the chips, then tap the lit spot.",
  noBet: "The lesson needs no bet just now. The large button goes on.",

  check: "One question",
  question: (number: number, of: number) => `Question ${number} of ${of}`,
  isRight: (why: string) => `Right. ${why}`,
  isWrong: (whyNot: string) => `Not that one. ${whyNot}`,
  again: "Take this lesson again",
  onTo: (lesson: string) => `Next: ${lesson}`,

  toPlan: "A plan to take along",
  costs: "What 100 in bets costs, on average",
};

export type LearnWords = typeof learn;
