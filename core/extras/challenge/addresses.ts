import type { Previews } from "../../words/en/previews.ts";

export const HALL_PATH = "/challenge";
export const BOUT_PATH = "/challenge/bout";

export const previews: Previews = {
  "/challenge": {
    title: "The chinchirorin challenge",
    description: "Three dice, a bowl and five rivals to beat, one after another. No real money.",
  },
  "/challenge/bout": {
    title: "A bout of chinchirorin",
    description: "Take on your next rival at the bowl, until one of you has nothing left to stake.",
  },
};
