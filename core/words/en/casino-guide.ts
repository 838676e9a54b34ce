import { count } from "../numbers.ts";

export const casinoGuide = {
  flow: "The shooter's first throw is the come-out: 7 or 11 wins the Pass Line, and 2, 3 or 12 loses it. Any other total is the point, and must come again before a 7.",
  craplessFlow:
    "The shooter's first throw is the come-out: 7 wins the Pass Line. Nothing loses it: 2, 3, 11 and 12 become the point like any other total, and the point must come again before a 7. There are no bets against the dice.",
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
    craplessPass: "7 on the come-out, or else the point before a 7. 2, 3, 11 and 12 are points too.",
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
  lessCommission: (rate: string, of: "stake" | "win") => `, less ${rate} of the ${of}`,
  commission: {
    "on-win": (rate: string) => `A buy or a lay costs ${rate} commission, which is taken only from a win.`,
    "up-front": (rate: string) =>
      `“Up front” means that the ${rate} commission on a buy or a lay leaves your rack with the bet. It is lost with the bet, and comes back if you take the bet down.`,
  },
  final: {
    text: {
      put: "Once it is up, this bet cannot come down or be undone. It stays until it wins or loses.",
      down: "Once these chips are down, they cannot go back, not even with Undo.",
    },
    yes: { put: "Put it up", down: "Take it down" },
  },
  least: (least: number) => `The minimum here is ${count(least)}.`,
  limit: (most: number) => `You may have up to ${count(most)} here.`,
  amount: "Exact amount",
  set: "Set",
  typeAmount: "Type a whole number of chips.",
  working: "Working",
  calls: { usual: "As usual", on: "On", off: "Off" },
  usuallyOn: "As usual, it works on every throw.",
  usuallyOff: "As usual, it is off on the come-out.",

  moreTitle: "More bets",
  groups: {
    numbers: "On the numbers",
    big: "Big 6 and 8",
    hops: "Hops",
    bonus: "Bonus bets",
  },
  families: { lay: "Lay", lose: "Lose", buy: "Buy", come: "Put" },
  marked: (totals: string) => `Totals since the last 7: ${totals || "none"}`,
  made: (points: string) => `Points made: ${points || "none"}`,
  receipts: "Receipts",
  across: "Across",
  inside: "Inside",
  playStrategy: "Play a strategy",
  coach: "Coach",
};

export type CasinoGuideWords = typeof casinoGuide;
