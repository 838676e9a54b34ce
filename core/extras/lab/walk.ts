import { casinoCraps } from "../../games/casino-craps/index.ts";
import type { CasinoTable } from "../../games/casino-craps/state.ts";
import type { Faces } from "../../maths/dice.ts";
import { isRefusal } from "../../refusal.ts";
import { emptyTable } from "../../table/apply.ts";
import { type Beat, beatsOf } from "../../table/beats.ts";
import { type DecisionInputs, decide } from "../../table/decide.ts";
import { type Action, eventsOf, type Result } from "../../table/log.ts";
import { settingsFrom } from "../../table/settings.ts";
import type { Player } from "../../table/table.ts";
import type { Stakes } from "./setup.ts";
import type { RuleEffect } from "./strategy/advise.ts";
import { type Following, followBeat, startFollowing } from "./strategy/follow.ts";
import type { Playable } from "./strategy/format.ts";

/** A session between two throws: the table, and all that the strategy remembers. */
interface Position {
  readonly table: CasinoTable;
  readonly following: Following;
}

/** One throw of a session, from the position before the strategy bet on it. */
export interface WalkedThrow extends Position {
  readonly before: Player;
  readonly effects: readonly RuleEffect[];
  /** The player once the strategy had bet, and those bets. */
  readonly laid: Player;
  readonly bets: Player["bets"];
  readonly dice: Faces;
  readonly results: readonly Result[];
  /** The table and the player afterwards. */
  readonly after: CasinoTable;
  readonly player: Player;
}

function noDraw(): never {
  throw new Error("A table with entered dice cannot draw");
}

const WORLD: DecisionInputs = { now: 0, entropy: null, chains: { link: noDraw, commitment: noDraw } };

export const playerAt = ({ players }: CasinoTable): Player => players[0] as Player;

function act(table: CasinoTable, action: Action): { table: CasinoTable; beats: Beat<CasinoTable>[] } {
  const decision = decide(casinoCraps, table, action, WORLD);
  if (isRefusal(decision)) throw new Error(decision.reason);
  const beats = decision.entry ? beatsOf(casinoCraps, table, decision.entry) : [];
  return { table: decision.table as CasinoTable, beats: beats as Beat<CasinoTable>[] };
}

/** Plays on from any position, so the same throw can be tried with other dice. */
export function* walkFrom({ table, following }: Position, throws: Iterable<Faces>): Generator<WalkedThrow> {
  for (const dice of throws) {
    const [before, { slip, effects }] = [playerAt(table), following.advice];
    const ready = slip ? act(table, { type: "bet", by: before.id, ...slip }).table : table;
    const laid = playerAt(ready);
    const { table: after, beats } = act(ready, { type: "roll", by: before.id, dice });
    const results = beats.flatMap(({ events }) => eventsOf(events, "result"));
    yield { table, following, before, effects, laid, bets: laid.bets, dice, results, after, player: playerAt(after) };
    table = after;
    following = { ...beats.reduce(followBeat, following), earlier: null };
  }
}

/** Plays one session through the table's own `decide`, to the goal if there is one. Slow, but it gives its reasons. */
export function* walk(
  strategy: Playable,
  { chips, rules, goal = Infinity }: Stakes & { readonly goal?: number },
  throws: Iterable<Faces>,
): Generator<WalkedThrow> {
  const settings = settingsFrom(casinoCraps, { game: "casino-craps", dice: "entered" });
  if (isRefusal(settings)) throw new Error(settings.reason);
  // The lab takes bankrolls that no table may be opened with.
  const empty = emptyTable(casinoCraps, "lab", { ...settings, chips, rules }) as CasinoTable;
  const { table } = act(act(empty, { type: "open" }).table, { type: "sit", name: "Lab" });
  const following = startFollowing(strategy, table, playerAt(table), rules.min);
  for (const played of walkFrom({ table, following }, throws)) {
    yield played;
    if (chips + played.player.net >= goal) return;
  }
}
