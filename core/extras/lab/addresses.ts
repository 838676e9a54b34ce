import type { Previews } from "../../words/en/previews.ts";

export const LAB_PATH = "/lab";
export const BUILD_PATH = "/lab/build";
export const PLAN_PATH = "/plan";
export const PRACTICE_PATH = "/practise";

export const previews: Previews = {
  "/lab": {
    title: "Test a craps strategy",
    description: "How long will your money last, how much should you bring, and what does an hour cost?",
  },
  "/lab/build": {
    title: "Build a craps system",
    description: "Put chips on the felt, say what happens after a hit, and see what it costs.",
  },
  "/plan": {
    title: "A plan for the craps table",
    description: "What to bring, what to bet, what to say and when to leave, and plainly what it costs.",
  },
  "/practise": {
    title: "What do you bet now?",
    description: "Practise a craps strategy on the felt, one moment at a time.",
  },
};
