import { isRefusal, type Refusal } from "../protocol/refusal.ts";
import type { Game } from "./game.ts";
import { CHIPS, CLOCK } from "./limits.ts";
import type { Settings } from "./table.ts";

/** What someone who opens a table asks for. */
export type AskedSettings = Pick<Settings, "game"> & { readonly [Key in keyof Settings]?: Settings[Key] | undefined };

export function settingsFrom(game: Game, asked: AskedSettings): Settings | Refusal {
  const { dice = "fair", chips = CHIPS.usual, clock = CLOCK.usual } = asked;
  const rules = game.rules(asked.rules ?? {}, chips);
  if (isRefusal(rules)) return rules;
  // The table cannot throw real dice for someone who is late.
  return { game: asked.game, dice, rules, chips, clock: dice === "entered" ? 0 : clock };
}
