import type { Previews } from "../../words/en/previews.ts";

export const LEARN_PATH = "/learn";
export const PLAIN_GAMES_PATH = "/learn/games";
export const DRILLS_PATH = "/drills";
export const DRILL_PATH = "/drills/go";

export const lessonPath = (lesson: string): string => `${LEARN_PATH}/${lesson}`;

export const previews: Previews = {
  "/learn": {
    title: "Learn craps",
    description: "Short lessons on a real layout, from the Pass Line to what to say at a casino's table.",
  },
  "/learn/games": {
    title: "How often does craps win?",
    description: "Play many plain games of craps at once, and see the results beside the exact chances.",
  },
  "/drills": {
    title: "Craps payout drills",
    description: "What does it pay? Learn the payouts as a dealer does, with the working for each miss.",
  },
  "/drills/go": {
    title: "What does it pay?",
    description: "A quick drill of craps payouts: see the bet and the throw, and name the win.",
  },
};
