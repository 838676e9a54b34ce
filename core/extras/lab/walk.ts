import { casinoCraps } from "../../games/casino-craps/index.ts";
import { THROWS } from "../../games/casino-craps/settle.ts";
import type { CasinoTable } from "../../games/casino-craps/state.ts";
import type { Faces } from "../../maths/dice.ts";
import { isRefusal } from "../../refusal.ts";
import { emptyTable } from "../../table/apply.ts";
import { type Beat, beatsOf } from "../../table/beats.ts";
import { type DecisionInputs, decide } from "../../table/decide.ts";
import { type Action, eventsOf, type Result } from "../../table/log.ts";
import { settingsFrom } from "../../table/settings.ts";
import type { Player } from "../../table/table.ts";
import { MOST } from "./limits.ts";
import type { Setup, Stakes } from "./setup.ts";
import { SessionDice } from "./simulator/session-dice.ts";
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

/** The dice that the simulator throws in the session of this number, as far as a session can be walked. */
export function throwsOf({ seed, throws, shooters, rules }: Setup, session: number): Faces[] {
  const dice = new SessionDice(seed, MOST.steps);
  dice.start(session);
  const length = Math.min(shooters ? dice.lengthOf(shooters, rules.crapless) : throws, MOST.steps);
  return Array.from(dice.upTo(length).subarray(0, length), (place) => THROWS[place] ?? []);
}

export const leaves = (effects: readonly RuleEffect[]): boolean => effects.some(({ did }) => did === "stop");

const isShort = (effect: RuleEffect): boolean => effect.did === "bet" && effect.refusal?.reason === "shortRack";

/** Why a session is over, and the effect that ended it. `place` counts the throws before. */
interface SessionEnd {
  readonly why: "time" | "goal" | "left" | "short";
  readonly place: number;
  readonly effect?: RuleEffect | undefined;
}

export interface WalkedSession {
  /** As in the simulator, play goes on past a bet that the rack cannot pay. */
  readonly throws: readonly WalkedThrow[];
  readonly ending: SessionEnd;
}

/** The table after so many throws. */
export function tableAt({ throws }: WalkedSession, place: number): CasinoTable {
  const table = throws[place]?.table ?? throws.at(-1)?.after;
  if (!table) throw new Error("A session has at least one throw");
  return table;
}

function endingOf(throws: readonly WalkedThrow[], { chips, goal = Infinity }: Setup): SessionEnd {
  const short = throws.findIndex(({ effects }) => effects.some(isShort));
  if (short >= 0) return { why: "short", place: short, effect: throws[short]?.effects.find(isShort) };
  const place = throws.length;
  if (chips + (throws.at(-1)?.player.net ?? 0) >= goal) return { why: "goal", place };
  const effect = throws.flatMap(({ effects }) => effects).find(({ did }) => did === "stop");
  return { why: effect ? "left" : "time", place, effect };
}

export function walkSession(strategy: Playable, setup: Setup, dice: readonly Faces[]): WalkedSession {
  const throws: WalkedThrow[] = [];
  for (const played of walk(strategy, setup, dice.slice(0, MOST.steps))) {
    throws.push(played);
    // A strategy that leaves has first to see its line and come bets settled.
    if (played.following.advice.notes.stopped && Object.keys(played.player.bets).length === 0) break;
  }
  return { throws, ending: endingOf(throws, setup) };
}

/** A session for as long as the strategy is played as written: until it leaves, or cannot pay for a bet. */
export const asWritten = ({ throws, ending }: WalkedSession): WalkedThrow[] =>
  throws.slice(0, ending.place).filter(({ following }) => !following.notes.stopped);
