import { signal } from "@preact/signals";
import { HOUSE_RULES, readRules, usualMatch } from "../../core/games/chinchirorin/rules.ts";
import { SET_NAMES, type SetName } from "../../core/games/chinchirorin/sets.ts";
import { HERE_PATH } from "../../core/protocol/addresses.ts";
import { isRefusal } from "../../core/refusal.ts";
import { CHIPS } from "../../core/table/limits.ts";
import type { AskedSettings } from "../../core/table/settings.ts";
import type { GameId, Rules } from "../../core/table/table.ts";
import { go } from "../route.ts";
import { kept } from "../storage.ts";
import { language } from "../words/index.ts";

/** Room to choose a stake, but not so much that one throw breaks a friend's bank. */
export const proposedMaximum = (chips: number, least = 1): number => Math.max(Math.ceil(chips / 10), least * 4);

/** Each is about ten minutes' play for three or four. */
export const CRAPS_LENGTHS = { craps: 40, "casino-craps": 20 } as const;

/** Long enough for a newcomer to pick a chip and find the line. */
export const TIME_TO_BET = 15;

const OWN: readonly string[] = ["set", ...HOUSE_RULES];

const ownIn = (rules: Rules): Rules => Object.fromEntries(Object.entries(rules).filter(([rule]) => OWN.includes(rule)));

const lastChosen = kept("house-rules", (stored): Rules => {
  const rules = ownIn(Object(stored));
  return isRefusal(readRules(rules, CHIPS.usual)) ? {} : rules;
});

/** The chinchirorin that this phone last set up: a rule set and its house rules. In Japanese it starts as the Japanese. */
export const ownRules = (): Rules => ({ set: language() === "ja" ? "japanese" : "cee-lo", ...lastChosen.value });

export function rememberOwnRules(rules: Rules): void {
  lastChosen.value = ownIn(rules);
}

export const setIn = ({ set }: Rules): SetName => SET_NAMES.find((each) => each === set) ?? SET_NAMES[0];

/** What one tap on a game opens. */
export function usualSettings(game: GameId): AskedSettings {
  if (game !== "chinchirorin")
    return { game, rules: game === "craps" ? {} : { timeToBet: TIME_TO_BET }, length: CRAPS_LENGTHS[game] };
  const { min, length } = usualMatch(setIn(ownRules()), CHIPS.usual);
  // The house still banks for someone who is alone.
  const rules = { ...ownRules(), bank: "rotating", stakes: "rising", min, max: proposedMaximum(CHIPS.usual, min) };
  return { game, rules, length };
}

/** What the table on this phone starts from, when a game was chosen before coming to it. */
export const proposed = signal<AskedSettings | undefined>(undefined);

export function playHere(settings: AskedSettings): void {
  proposed.value = settings;
  go(HERE_PATH);
}
