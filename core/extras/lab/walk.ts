import { casinoCraps } from "../../games/casino-craps/index.ts";
import type { CasinoTable } from "../../games/casino-craps/state.ts";
import type { Faces } from "../../maths/dice.ts";
import { isRefusal } from "../../refusal.ts";
import { emptyTable } from "../../table/apply.ts";
import { type Beat, beatsOf } from "../../table/beats.ts";
import type { Circumstances } from "../../table/dealer.ts";
import { decide } from "../../table/decide.ts";
import { type Action, eventsOf, type Result } from "../../table/log.ts";
import { settingsFrom } from "../../table/settings.ts";
import type { Player } from "../../table/table.ts";
import type { Stakes } from "./setup.ts";
import type { RuleEffect } from "./strategy/advise.ts";
import { followBeat, startFollowing } from "./strategy/follow.ts";
import type { Playable } from "./strategy/format.ts";

/** One throw of a session, with the bets that were made for it. */
export interface WalkedThrow {
  /** The table and the player as they stood before the strategy bet. */
  readonly table: CasinoTable;
  readonly before: Player;
  readonly effects: readonly RuleEffect[];
  readonly bets: Player["bets"];
  readonly dice: Faces;
  readonly results: readonly Result[];
  /** The player afterwards. */
  readonly player: Player;
}

function noDraw(): never {
  throw new Error("A table with entered dice cannot draw");
}

const WORLD: Circumstances = { now: 0, entropy: null, chains: { link: noDraw, commitment: noDraw } };

/** Plays one session through the table's own `decide`, to the goal if it has one. It is slow, and shows its reasons. */
export function* walk(
  strategy: Playable,
  { chips, rules, goal = Infinity }: Stakes & { readonly goal?: number },
  throws: Iterable<Faces>,
): Generator<WalkedThrow> {
  const settings = settingsFrom(casinoCraps, { game: "casino-craps", dice: "entered" });
  if (isRefusal(settings)) throw new Error(settings.reason);
  // The lab takes bankrolls that no table may be opened with.
  let now = emptyTable(casinoCraps, "lab", { ...settings, chips, rules }) as CasinoTable;
  const seated = (): Player => now.players[0] as Player;

  function act(action: Action): Beat<CasinoTable>[] {
    const decision = decide(casinoCraps, now, action, WORLD);
    if (isRefusal(decision)) throw new Error(decision.reason);
    const beats = decision.entry ? beatsOf(casinoCraps, now, decision.entry) : [];
    now = decision.table as CasinoTable;
    return beats as Beat<CasinoTable>[];
  }

  act({ type: "open" });
  act({ type: "sit", name: "Lab" });
  let following = startFollowing(strategy, now, seated(), rules.min);
  for (const dice of throws) {
    const [table, before, { slip, effects }] = [now, seated(), following.advice];
    if (chips + before.net >= goal) return;
    if (slip) act({ type: "bet", by: before.id, ...slip });
    const { bets } = seated();
    const beats = act({ type: "roll", by: before.id, dice });
    following = { ...beats.reduce(followBeat, following), earlier: null };
    const results = beats.flatMap(({ events }) => eventsOf(events, "result"));
    yield { table, before, effects, bets, dice, results, player: seated() };
  }
}
