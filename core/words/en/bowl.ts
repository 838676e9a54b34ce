import type { SetName } from "../../games/chinchirorin/sets.ts";
import { LARGEST_BET } from "../../table/limits.ts";
import type { Who } from "../call.ts";
import type { HandNames } from "../narration/hand-names.ts";
import { count, signed } from "../numbers.ts";
import { does, listed, owner, person, subject, verb } from "./grammar.ts";

const plain = { point: (point: number) => `Point ${point}`, "no-score": "No score", out: "Die out" };

const ceeLo: HandNames = {
  ...plain,
  "high-run": "Straight Kill",
  "low-run": "Straight Lose",
  triple: "Leopards",
  "point-6": "Big Six",
  "point-1": "Ones",
};

const japanese: HandNames = {
  ...plain,
  "high-run": "Shigoro",
  "low-run": "Hifumi",
  triple: "Arashi",
  "triple-1": "Pinzoro",
  "no-score": "Menashi",
  out: "Shonben",
};

export const bowl = {
  hands: { "cee-lo": ceeLo, street: ceeLo, japanese, kaiji: japanese, suikoden: japanese } satisfies Record<
    SetName,
    HandNames
  >,
  noScore: "no score",
  out: "a die out",
  hand: (faces: string, name: string) => `${faces} ${name}.`,
  wentOut: (name: string): string => (name === plain.out ? "A die went out." : `A die went out: ${name}.`),
  whoseHand: (holder: Who, name: string) => `${subject(holder)}: ${name}`,
  aPoint: (point: number) => `a point of ${point}`,
  pointOf: (holder: Who, point: number) => `${owner(holder)} point of ${point}`,
  blank: (faces: string, thrower: Who) => `${faces}. No score: ${person(thrower)} ${verb(thrower, "throw")} again.`,
  toBeat: (banker: Who) => `${does(banker, "set")} the hand to beat.`,
  stands: (player: Who) => `That is ${owner(player)} hand.`,
  winsAll: (banker: Who) => `${does(banker, "win")}.`,
  losesAll: (banker: Who) => `${does(banker, "lose")}.`,
  wins: (player: Who, chips: number) => `${does(player, "win")} ${count(chips)}${player.is === "you" ? "!" : "."}`,
  loses: (player: Who, chips: number) => `${does(player, "lose")} ${count(chips)}.`,
  push: (player: Who) => `${does(player, "tie")}: nobody pays.`,
  takesPot: (winner: Who, hand?: string): string => `${does(winner, "take")} the pot${hand ? ` with ${hand}` : ""}.`,
  tied: (leaders: readonly Who[]) => `A tie: ${listed(leaders.map(person))} throw again.`,
  over: (stronger: string, weaker: string) => `${stronger} over ${weaker}`,
  tieToBanker: "a tie, which the banker takes",
  thePot: "the pot",
  receipt: (player: Who, stake: number, multiple: number, why: string, net: number) =>
    `${subject(player)}: ${count(stake)} × ${multiple} for ${why} = ${signed(net)}`,
  returned: (player: Who, stake: number) => `${subject(player)}: the stake of ${count(stake)} comes back`,

  banks: (banker: Who) => `${does(banker, "bank")} this round`,
  noPot: "The best hand takes the pot",
  pot: (chips: number) => `Pot: ${count(chips)}. The best hand takes it`,
  throwsFirst: (banker: Who) => `${does(banker, "throw")} first, as banker`,
  beat: (holder: Who, hand: string) => `Beat ${owner(holder)} ${hand}`,
  holds: (holder: Who, hand: string) => `The hand to beat is ${owner(holder)} ${hand}`,
  howToStart: "Players stake, the banker throws, then each tries to beat that hand.",
  howToStartPot: "Everyone puts in the ante and throws. It takes two to play.",
  tries: (used: number, most: number | null) => (most ? `Throw ${used} of ${most}` : `Throw ${used}`),
  points: (best: number, worst: number) => `Point ${best} to ${worst}`,
  ladder: "Hands, best first",
  stakePlayedOut: "The bets are closed, so your stake is played out without you, win or lose.",
  range: (least: number, most: number): string => {
    if (least === most) return count(least);
    return most < LARGEST_BET ? `${count(least)} to ${count(most)}` : `${count(least)} or more`;
  },
  stakesAre: (range: string, rise: number | undefined) =>
    `Stakes are ${range}${rise ? `, and double after round ${count(rise)}` : ""}.`,
  stakesRise: (range: string) => `The stakes have doubled: ${range}!`,
  toLead: (stake: number) => `A stake of ${count(stake)} could take the lead.`,
  examples: {
    wins: (multiple: number): string => (multiple > 1 ? `wins ×${multiple}` : "wins"),
    loses: (multiple: number): string => (multiple > 1 ? `loses ×${multiple}` : "loses"),
    high: "beats any point",
    low: "lowest",
    again: (tries: number | null): string => (tries ? `no score: ${tries} tries` : "throw again"),
  },
  callStakes: "Call for stakes",
  limits: (least: number, most: number) => `Type a stake from ${count(least)} to ${count(most)}`,
  wholeChips: "Type a whole number of chips",
  banker: "banker",
  threw: (hand: string) => `threw ${hand}`,
  beaten: "beaten",
  satOut: "sat out",
  staked: (chips: string) => `stake ${chips}`,
  stakeLabel: "Your stake",
  less: "Less",
  more: "More",
  stake: (chips: number) => `Stake ${count(chips)}`,
  changeStake: (chips: number) => `Change to ${count(chips)}`,
  allStake: (chips: number) => `All stake ${count(chips)}`,
  sitOut: "Sit out",
  throw: "Throw",
  letThrow: (thrower: Who) => `Let ${person(thrower)} throw`,
  needsCompany: "Invite a friend to play",
  outright: { win: "wins outright", lose: "loses outright" },
  losesTimes: (multiple: number) => `loses ×${multiple}`,
};

export type BowlWords = typeof bowl;
