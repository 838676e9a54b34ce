// What a public address unfurls to in a chat. A chat names no language when it asks, so these are in English alone.

export interface Preview {
  readonly title: string;
  readonly description: string;
}

/** By path. An address that is not listed has the preview of its first word. */
export type Previews = Readonly<Record<string, Preview>>;

export const previews: Previews = {
  "/": {
    title: "Dicehall: craps and chinchirorin with friends",
    description: "Play dice with friends on your phones. No account, no install, no real money.",
  },
  "/here": {
    title: "Dice on one phone",
    description: "Craps or chinchirorin for one to eight people, passing one phone round. It needs no signal.",
  },
  "/about": {
    title: "About Dicehall",
    description: "No money is involved. What is stored and for how long, and where the source is.",
  },
};
