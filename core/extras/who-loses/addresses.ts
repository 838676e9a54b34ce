import type { Previews } from "../../words/en/previews.ts";

export const WHO_LOSES_PATH = "/who-loses";

export const previews: Previews = {
  "/who-loses": {
    title: "Who loses?",
    description: "Settle who pays or who washes up. Pass the phone, throw three dice, and the lowest hand loses.",
  },
};
