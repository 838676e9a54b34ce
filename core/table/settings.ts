import { same } from "../maths/same.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { within } from "./choices.ts";
import { EDITION, editionOf, knowsEdition } from "./editions.ts";
import type { Game } from "./game.ts";
import { CHIPS, CLOCK, LENGTH } from "./limits.ts";
import { DICE_KINDS, GAME_IDS, type GameId, type Rules, type Settings } from "./table.ts";

/** What someone who opens a table asks for. */
export interface AskedSettings {
  readonly game: GameId;
  readonly dice?: Settings["dice"] | undefined;
  readonly rules?: Rules | undefined;
  readonly chips?: number | undefined;
  readonly clock?: number | undefined;
  readonly length?: number | null | undefined;
}

/** What a rematch changes. */
export type SettingsChange = Omit<AskedSettings, "game"> & { readonly game?: GameId | undefined };

/** A table's settings, without its state. Those that are off are left out. */
export function settingsOf({ game, dice, rules, chips, clock, length, edition }: Settings): Settings {
  return { game, dice, rules, chips, clock, ...(length && { length }), ...(edition && edition > 1 && { edition }) };
}

/** Checks what was asked for, and fills in the defaults. */
export function settingsFrom(game: Game, asked: AskedSettings, edition: number = EDITION): Settings | Refusal {
  const { dice = "fair", chips = CHIPS.usual, clock = CLOCK.usual, length = null } = asked;
  const refusal =
    within(CHIPS)("chips", chips) ??
    (clock === 0 ? undefined : within(CLOCK)("clock", clock)) ??
    (length === null ? undefined : within(LENGTH)("length", length));
  if (refusal) return refusal;
  const rules = game.rules(asked.rules ?? {}, chips);
  if (isRefusal(rules)) return rules;
  const tooLate = refuseLater(game, rules, edition);
  if (tooLate) return tooLate;
  // The table cannot throw real dice for someone who is late.
  const seconds = dice === "entered" ? 0 : clock;
  return settingsOf({ game: asked.game, dice, rules, chips, clock: seconds, length: length ?? undefined, edition });
}

/** A table of an earlier edition cannot have a rule that the checker of that edition does not know. */
export function refuseLater({ laterRules }: Game, rules: Rules, edition: number): Refusal | undefined {
  const lacking = laterRules.find(
    ({ rule, values, since }) => edition < since && rule in rules && (values?.includes(rules[rule] ?? "") ?? true),
  );
  return lacking && refuse("laterRule", { rule: lacking.rule, edition: lacking.since });
}

/** A rematch's settings. What is not named stays as it was, unless it belongs to the old game or the old dice. */
export function settingsAfter(
  games: Readonly<Record<GameId, Game>>,
  last: Settings,
  change: SettingsChange,
): Settings | Refusal {
  const { game = last.game, dice = last.dice, chips = last.chips, length = last.length } = change;
  const { rules = game === last.game ? last.rules : {}, clock = last.dice === "fair" ? last.clock : undefined } =
    change;
  return settingsFrom(games[game], { game, dice, rules, chips, clock, length });
}

/** Judges the settings that a log says it opened with. They are outside input, and may have any shape. */
export function judgeSettings(
  games: Readonly<Record<GameId, Game>>,
  stated: unknown,
): Settings | "later-edition" | "impossible" {
  const settings: Settings = Object(stated);
  const edition = editionOf(settings);
  if (!Number.isInteger(edition)) return "impossible";
  if (!knowsEdition(settings)) return "later-edition";
  if (!GAME_IDS.includes(settings.game) || !DICE_KINDS.includes(settings.dice)) return "impossible";
  const allowed = settingsFrom(games[settings.game], settings, edition);
  return !isRefusal(allowed) && same(allowed, settings) ? allowed : "impossible";
}
