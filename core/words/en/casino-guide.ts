import { count } from "../numbers.ts";

export const casinoGuide = {
  flow: "The shooter's first throw is the come-out: 7 or 11 wins the Pass Line, and 2, 3 or 12 loses it. Any other total is the point, and must come again before a 7.",
  craplessFlow:
    "The shooter's first throw is the come-out: 7 wins the Pass Line. Every other total is a point, and must come again before a 7.",
  hand: "The shooter keeps the dice until a 7 comes with the point on. Everyone may bet on every throw.",
  howTo:
    "Pick a chip and tap a spot. Amounts snap to what pays whole chips. For any other amount, or to call a bet on or off, pick ? and tap the spot, or hold it.",
  thisTable: "At this table",
  bet: "Bet",
  pays: "Pays",
  edge: "House edge",
  exactly: (fraction: string) => `exactly ${fraction}`,
  see: (bet: string) => `See ${bet} ›`,
  yourEdge: "Below zero: having survived its first throw, this bet is now in your favour.",
  edgeMeans: "The house edge is the share of a bet that it loses on average, each time it is settled.",

  needsLabel: "Needs",
  needs: {
    pass: "7 or 11 on the come-out, or else the point before a 7. It loses to 2, 3 or 12 on the come-out.",
    craplessPass: "7 on the come-out, or else the point before a 7.",
    dontPass: (bar: number) =>
      `2, 3 or 12 on the come-out (the ${bar} only pushes), or else a 7 before the point. It loses to 7 or 11 on the come-out.`,
    come: "The same as the Pass Line, with the next throw as its own come-out. On a number it travels there.",
    dontCome: "The same as Don't Pass, with the next throw as its own come-out. On a number it travels there.",
    number: (number: number | null) => `The ${number ?? "point"} before a 7.`,
    seven: (number: number | null) => `A 7 before the ${number ?? "point"}.`,
    hard: (number: number) => `${number / 2} and ${number / 2}, before a 7 or any other ${number}.`,
    totals: (totals: string) => `${totals} on the next throw.`,
    sevenPushes: " A 7 returns the stake.",
    split: (shares: number) => ` The stake is split into ${shares} equal shares, and the odds below are for the whole.`,
    faces: (faces: string) => `${faces} on the next throw, in either order.`,
    fire: "Four or more different points made before the shooter's seven-out.",
    sweep: (totals: string) => `Every one of ${totals} before any 7.`,
  },
  on: (totals: string) => ` on ${totals}`,
  forPoints: (points: string) => ` for ${points} points`,
  lessCommission: { stake: ", less 5% of the stake", win: ", less 5% of the win" },
  limit: (most: number) => `You may have up to ${count(most)} here.`,
  amount: "Exact amount",
  set: "Set",
  typeAmount: "Type a whole number of chips.",
  working: "Working",
  calls: { usual: "As usual", on: "On", off: "Off" },
  usuallyOn: "As usual, it works on every throw.",
  usuallyOff: "As usual, it is off on the come-out.",

  moreTitle: "More bets",
  across: "Across",
  inside: "Inside",
  playStrategy: "Play a strategy",
  coach: "Coach",
};

export type CasinoGuideWords = typeof casinoGuide;
