import type { Temper } from "../../../table/table.ts";
import { counted } from "../../../words/en/grammar.ts";
import { count } from "../../../words/numbers.ts";
import type { Occasion } from "../bout.ts";
import type { RivalId } from "../rivals.ts";

interface Character {
  readonly name: string;
  readonly trade: string;
  /** The name of the rival's rule set, and what it adds to the last one. */
  readonly game: string;
  readonly teaches: string;
  /** What three throws mean under that rule set, by their faces: 456 is 4-5-6. */
  readonly examples: Readonly<Record<number, string>>;
  readonly says: Readonly<Record<Occasion, readonly string[]>>;
}

const rivals: Readonly<Record<RivalId, Character>> = {
  pon: {
    name: "Pon",
    trade: "Keeps the noodle stall",
    game: "Cee-lo",
    teaches:
      "With a pair, the odd die is your point, and the higher point wins. You take turns to bank and throw first.",
    examples: { 123: "loses", 225: "a point of 5", 456: "wins" },
    says: {
      greets: ["Sit, sit! I rinsed the bowl. Mostly."],
      wins: [
        "That buys tomorrow's leeks.",
        "Extra egg for me!",
        "Come again! By which I mean stay.",
        "Keep the change? I will.",
      ],
      loses: [
        "I'll win it back. That's the plan. It's always the plan.",
        "The steam got in my eyes.",
        "There goes the pork.",
        "Thinner soup tomorrow.",
      ],
      winsBig: ["A large bowl, with everything!", "I may buy a second stool."],
      losesBig: ["That was the rent!", "Would you take it in noodles?"],
      ties: ["Lukewarm. Again!", "Nobody eats, nobody pays."],
      cornered: ["Some of these coins may be leaves. Don't look closely.", "I can see the bottom of the pot."],
      rise: ["Evening prices now. The minimum doubles.", "The broth is boiling down. Double again!"],
      beaten: ["Sold out. Of money.", "Take it, take it. The cat in the alley will have it off you anyway."],
      triumphs: ["And that's last orders!", "Cleaned out! Have a bowl on me, and try again."],
    },
  },
  kuro: {
    name: "Kuro",
    trade: "Owns the alley, she says",
    game: "Street",
    teaches: "No banker, and no choice of stake. You both ante and throw, and the better hand takes the pot.",
    examples: { 116: "beats a 5", 222: "beats any point", 456: "beats all" },
    says: {
      greets: ["You smell of noodles and luck. I'll have the luck."],
      wins: [
        "It was near the edge of the table. I helped.",
        "Mine. It was always mine.",
        "Don't wake me for the small ones.",
      ],
      loses: [
        "I meant to do that.",
        "I didn't want that pot anyway.",
        "I am going to wash my paw and not look at you.",
      ],
      winsBig: ["Tuna. The fatty kind.", "You may scratch my ear. Once."],
      losesBig: ["That's one life gone. I have spares.", "Hsss."],
      ties: ["Again. I blinked."],
      cornered: ["I always land on my feet. Any moment now.", "This is my ninth life, since you ask."],
      rise: ["I'm bored. Double the ante.", "Still bored. Double it again."],
      beaten: ["I demand to be let out.", "Keep it. I was leaving anyway. Ask for the toad at the ferry."],
      triumphs: ["Purr.", "Run along. Come back when you have more to drop."],
    },
  },
  gama: {
    name: "Gama",
    trade: "Works the night ferry",
    game: "Japanese rules",
    teaches: "You get only three throws to score, and the best hands win a multiple of the stake.",
    examples: { 111: "wins ×5", 444: "wins ×3", 456: "wins ×2" },
    says: {
      greets: ["Forty years on this river. Three throws each, and don't rock the boat."],
      wins: ["Fare, please.", "The river brings. I only sit.", "Hm. That was me laughing."],
      loses: ["Tide goes out.", "Hm.", "I have sat through worse. I sit through everything."],
      winsBig: ["High water!", "I nearly stood up for that one."],
      losesBig: ["We are taking on water.", "Something in my throat. Me, I think."],
      ties: ["Slack water.", "Same bank we left from."],
      cornered: ["Hand me that bucket.", "Lucky I can swim."],
      rise: ["Midstream. The fare doubles.", "Deep water. Double again."],
      beaten: ["Glub.", "Sunk. Well thrown. The inn is up the steps: count your fingers when you leave."],
      triumphs: ["All ashore.", "End of the crossing. The trip back is free."],
    },
  },
  kon: {
    name: "Madam Kon",
    trade: "Runs the inn on the hill",
    game: "Suikoden rules",
    teaches: "Three ones turn against you, no point wins outright, and a banker who wins keeps the bank.",
    examples: { 111: "loses ×3", 123: "loses ×2", 555: "wins ×3" },
    says: {
      greets: ["A guest with a full purse! Do let me carry it for you."],
      wins: ["I'll put it on your bill, dear.", "So generous. More tea?", "The view is extra. So was that."],
      loses: [
        "A loan, dear. Think of it as a loan.",
        "How charming. Don't do it again.",
        "I am smiling. This is my smile.",
      ],
      winsBig: ["I shall name the new wing after you.", "Oh, you shouldn't have!"],
      losesBig: ["Is my tail showing? Which one?", "Your room has just lost its window."],
      ties: ["How very polite of us both.", "After you. No, after you."],
      cornered: ["The hairpin is not for staking. Yet.", "I have never been poor. Is it draughty?"],
      rise: ["High season, dear. Everything doubles.", "Festival rates. You do understand."],
      beaten: ["Oh. Oh, how vulgar.", "Outfoxed, in my own house! Go on up, then. My landlord has been watching you."],
      triumphs: ["Your bill, dear.", "Check-out is at ten. Do come again, with money."],
    },
  },
  fuku: {
    name: "Lord Fuku",
    trade: "Holds everyone's debts",
    game: "Kaiji's multiples",
    teaches: "Nothing wins outright, so you always get to throw. Against 1-2-3, every multiple is doubled.",
    examples: { 111: "wins ×5", 123: "loses ×2", 666: "wins ×3" },
    says: {
      greets: ["Four of my debtors are penniless tonight. I asked who. Who, I asked."],
      wins: ["Entered in the ledger.", "Interest, merely.", "As forecast."],
      loses: ["A rounding error.", "Noted. In red.", "I do not blink. That was not a blink."],
      winsBig: ["Ah, multiplication. My first love.", "Shall I wrap the receipt?"],
      losesBig: ["Who taught you that? Who? Who?", "I appear to be moulting."],
      ties: ["The books balance. How dull.", "Carried forward."],
      cornered: ["Might you extend me a little credit?", "So this is how the other column feels."],
      rise: ["Rates have risen. See the small print.", "Compound interest. Double again."],
      beaten: ["My monocle!", "The ledger is closed, and the whole street owes you a drink."],
      triumphs: ["Foreclosed.", "Account settled. You may apply again."],
    },
  },
};

export const challenge = {
  title: "The challenge",
  intro: "Take a rival's purse to meet the next. Lose yours, and try again.",
  rivals,
  tempers: {
    steady: "Steady: stakes the minimum",
    bold: "Bold: stakes a fifth of it",
    chaser: "Chases losses",
  } satisfies Record<Temper, string>,
  place: (number: number, of: number) => `Rival ${number} of ${of}`,
  purse: (chips: number) => `Purse ${count(chips)}`,
  play: (name: string) => `Play ${name}`,
  carryOn: (round: number) => `Carry on at round ${count(round)}`,
  all: "The five rivals",
  beaten: "Beaten",
  next: "Next",
  quickest: (rounds: number) => `best: ${counted(rounds, "round")}`,
  best: (bouts: number) => `Personal best: all five in ${counted(bouts, "bout")}`,
  restart: "Start again",
  restartWhy: "You go back to the first rival. Your personal bests stay.",

  you: "You",
  minimum: (chips: number, isAnte: boolean) => `${isAnte ? "Ante" : "Minimum"} ${count(chips)}`,
  rises: (rounds: number) => `, doubles ${rounds === 1 ? "next round" : `in ${count(rounds)} rounds`}`,
  atStake: (chips: number) => `${count(chips)} at stake`,
  rivalIsOut: (name: string, min: number) => `${name} cannot meet the minimum of ${count(min)}.`,
  youAreOut: (min: number) => `You cannot meet the minimum of ${count(min)}.`,
  takePurse: "Take the purse",
  payUp: "Hand over your purse",

  won: (name: string) => `You took ${name}'s purse`,
  lost: (name: string) => `${name} took your purse`,
  wonIn: (rounds: number, chips: number) => `It took ${counted(rounds, "round")}, and you now carry ${count(chips)}.`,
  lostIn: (rounds: number) => `It took ${counted(rounds, "round")}. You keep your place, and get a fresh purse.`,
  newBest: "A personal best!",
  meet: (name: string) => `Meet ${name}`,
  again: "Try again",
  finish: "Count your winnings",
  champion: "All five purses are yours",
  championIn: (from: number, to: number, bouts: number) =>
    `You came with ${count(from)} and leave with ${count(to)}, after ${counted(bouts, "bout")}.`,
  result: "Your result",
  copy: "Copy result",
  shared: (beaten: number, of: number, bouts: number) =>
    `Dicehall challenge: ${beaten} of ${of} purses in ${counted(bouts, "bout")}`,
};

export type ChallengeWords = typeof challenge;
