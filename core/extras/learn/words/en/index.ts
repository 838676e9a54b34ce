import { count } from "../../../../words/numbers.ts";
import { lessons } from "./lessons.ts";
import { plainGames } from "./plain-games.ts";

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
