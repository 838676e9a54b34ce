import { casinoCraps } from "../games/casino-craps/index.ts";
import type { CasinoTable } from "../games/casino-craps/state.ts";
import type { Faces } from "../maths/dice.ts";
import { isRefusal } from "../protocol/refusal.ts";
import { emptyTable } from "../table/apply.ts";
import type { Circumstances } from "../table/dealer.ts";
import { decide } from "../table/decide.ts";
import { type Action, type Event, eventsOf, type Result } from "../table/log.ts";
import { settingsFrom } from "../table/settings.ts";
import type { Player } from "../table/table.ts";
import type { Stakes } from "./setup.ts";
import { advise, type Deed } from "./strategy/advise.ts";
import type { Strategy } from "./strategy/format.ts";
import { blankNotes, noteThrow } from "./strategy/notes.ts";

/** One throw of a session, with the bets that were made for it. */
export interface Stride {
  readonly point: number | null;
  readonly deeds: readonly Deed[];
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

/** Plays one session through the table's own `decide`. It is slow, and it shows its reasons. */
export function* walk(strategy: Strategy, { chips, rules }: Stakes, throws: Iterable<Faces>): Generator<Stride> {
  const settings = settingsFrom(casinoCraps, { game: "casino-craps", dice: "entered" });
  if (isRefusal(settings)) throw new Error(settings.reason);
  // The lab takes bankrolls that no table may be opened with.
  let table = emptyTable(casinoCraps, "lab", { ...settings, chips, rules });

  function act(action: Action): { events: readonly Event[]; casino: CasinoTable; player: Player } {
    const decision = decide(casinoCraps, table, action, WORLD);
    if (isRefusal(decision)) throw new Error(decision.reason);
    table = decision.table;
    return { events: decision.entry?.events ?? [], casino: table as CasinoTable, player: table.players[0] as Player };
  }

  act({ type: "open" });
  let now = act({ type: "sit", name: "Lab" });
  let notes = blankNotes(now.player);
  const by = now.player.id;
  for (const dice of throws) {
    const { point } = now.casino.play;
    const advice = advise(strategy, now.casino, now.player, notes);
    const { bets } = (advice.slip ? act({ type: "bet", by, ...advice.slip }) : now).player;
    now = act({ type: "roll", by, dice });
    notes = noteThrow(strategy, now.casino.rules, by, advice.notes, now.events);
    yield { point, deeds: advice.deeds, bets, dice, results: eventsOf(now.events, "result"), player: now.player };
  }
}
