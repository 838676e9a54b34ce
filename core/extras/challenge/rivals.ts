import type { BowlRules } from "../../games/chinchirorin/rules.ts";
import { SETS } from "../../games/chinchirorin/sets.ts";
import type { AskedSettings } from "../../table/settings.ts";
import type { Table, Temper } from "../../table/table.ts";

export type RivalId = "pon" | "kuro" | "gama" | "kon" | "fuku";

export interface Rival extends Pick<BowlRules, "set" | "bank"> {
  readonly id: RivalId;
  readonly temper: Temper;
  /** The chips that each side starts with. They double from rival to rival, since the player keeps what they win. */
  readonly purse: number;
  /** The minimum doubles every `rise` rounds, up to `max`. test/bench/challenge.ts shows what these do to a bout. */
  readonly min: number;
  readonly rise: number;
  /** At most half the purse, so that no bout hangs on one even-money throw. */
  readonly max: number;
}

/** The rivals, in the order in which they are met. Each plays a rule set that adds a little to the last. */
export const RIVALS: readonly [Rival, ...Rival[]] = [
  { id: "pon", set: "cee-lo", bank: "rotating", temper: "chaser", purse: 100, min: 5, max: 40, rise: 8 },
  { id: "kuro", set: "street", bank: "rotating", temper: "steady", purse: 200, min: 25, max: 100, rise: 8 },
  { id: "gama", set: "japanese", bank: "rotating", temper: "steady", purse: 400, min: 20, max: 160, rise: 12 },
  { id: "kon", set: "suikoden", bank: "until-beaten", temper: "bold", purse: 800, min: 25, max: 400, rise: 10 },
  { id: "fuku", set: "kaiji", bank: "rotating", temper: "chaser", purse: 1600, min: 50, max: 800, rise: 8 },
];

/** What the player leaves with: their own purse and all five. */
export const WINNINGS = RIVALS.reduce((sum, { purse }) => sum + purse, RIVALS[0].purse);

/** The rival banks first, so that a bout opens with the player's own choice of stake. */
export function settingsFor({ set, bank, purse, min, max, rise }: Rival): AskedSettings {
  const rules = { set, bank, min, ante: min, max, rise, ...(!SETS[set].pot && { firstBanker: 2 }) };
  return { game: "chinchirorin", chips: purse, clock: 0, rules };
}

export function rivalAt({ chips }: Pick<Table, "chips">): Rival {
  return RIVALS.find(({ purse }) => purse === chips) ?? RIVALS[0];
}
