import { computed, effect, signal } from "@preact/signals";
import { readBeats } from "../../../../core/client/past.ts";
import {
  endOf,
  type Following,
  followBeat,
  outstanding,
  startFollowing,
} from "../../../../core/extras/lab/strategy/follow.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { RefusedBet } from "../../../../core/extras/lab/strategy/refused.ts";
import type { CasinoTable } from "../../../../core/games/casino-craps/state.ts";
import { stillBetting } from "../../../../core/games/casino-craps/time-to-bet.ts";
import type { Beat } from "../../../../core/table/beats.ts";
import type { Slip } from "../../../../core/table/log.ts";
import { isFinished, type Player, type PlayerId, playerOf } from "../../../../core/table/table.ts";
import type { Bettor } from "../../../games/casino-craps/bettor.ts";
import { isSheetOpen } from "../../../route.ts";
import type { Session } from "../../../table/session.ts";
import type { Start } from "./address.ts";

/** What a strategy remembers, and the table that it has seen last. */
interface Memory {
  readonly following: Following;
  readonly seen: CasinoTable;
}

/** Adds to a memory the beats that it has not yet seen. */
function remember(memory: Memory, beats: readonly Beat<CasinoTable>[]): Memory {
  const { seq, throws } = memory.seen;
  const fresh = beats.filter(({ after }) => after.seq > seq || after.throws > throws);
  const last = fresh.at(-1);
  return last ? { following: fresh.reduce(followBeat, memory.following), seen: last.after } : memory;
}

/** Plays the log through from where the strategy began, as far as the page has shown it. */
export async function recall(
  session: Session<CasinoTable>,
  strategy: Strategy,
  { seat, seq }: Start,
  unit: number,
): Promise<Memory> {
  const shown = session.table;
  const from = Math.max(0, Math.min(seq, shown.seq) - 1);
  const read = (await readBeats(session.client, from, shown.seq)) as Beat<CasinoTable>[];
  const beats = read.filter(({ after }) => after.throws <= shown.throws);
  const seen = beats.find(({ after }) => playerOf(after, seat))?.after ?? shown;
  const player = playerOf(seen, seat);
  if (!player) throw new Error(`The table has no seat ${seat}`);
  return remember({ following: startFollowing(strategy, seen, player, unit), seen }, beats);
}

/** Auto's pause between moves, which is long enough to see the bets go down before the dice follow. */
const PAUSE_MS = 500;

/** The strategy's unit: the table's minimum, or its usual chip if it has none. */
export const unitAt = ({ rules, chips }: Bettor): number => rules.min ?? chips[1] ?? 1;

/** Plays a strategy for one seat: it proposes each throw's bets, and on request makes them and throws. */
export class Autoplay {
  readonly isAuto = signal(false);
  readonly #bettor: Bettor;
  readonly #seat: PlayerId;
  readonly #memory;
  readonly #goal: number;

  /** The seat, with its unanswered taps while the controls are its own. */
  readonly #player = computed((): Player | undefined => {
    const { me, session } = this.#bettor;
    return [me.value, ...session.mine.value].find((player) => player?.id === this.#seat);
  });

  /** The bets and calls that are still to be made for this throw. */
  readonly proposal = computed(() => {
    const player = this.#player.value;
    const isOpen = player && !this.#hasReachedGoal(player) && !this.#bettor.session.scene.stage.busy.value;
    return isOpen ? outstanding(this.#memory.value.following.advice, player) : null;
  });

  /** Why there is nothing more to play for, or null. */
  readonly end = computed(() => {
    const player = this.#player.value;
    if (!player) return null;
    return this.#hasReachedGoal(player) ? ({ end: "goal" } as const) : endOf(this.#memory.value.following, player);
  });

  constructor(bettor: Bettor, memory: Memory, goal = Infinity) {
    this.#bettor = bettor;
    this.#goal = goal;
    this.#seat = memory.following.player;
    this.#memory = signal(memory);
  }

  /** The strategy's bets that this table never takes. */
  get refused(): readonly RefusedBet[] {
    return this.#memory.value.following.acceptance.refused;
  }

  /** Starts to draw the proposal on the felt and to follow the throws. Returns the way to stop. */
  start(): () => void {
    const { ghost, steer, me, session } = this.#bettor;
    steer.value = (slip) => this.#steer(slip);
    const stops = [
      session.scene.past.subscribe((beats) => (this.#memory.value = remember(this.#memory.peek(), beats))),
      effect(() => {
        ghost.value = me.value?.id === this.#seat ? this.proposal.value : null;
      }),
      effect(() => (this.isAuto.value ? this.#playOn() : undefined)),
    ];
    return () => {
      for (const stop of stops) stop();
      ghost.value = null;
      steer.value = null;
    };
  }

  place(): void {
    const slip = this.proposal.value;
    const { session, me } = this.#bettor;
    if (me.value?.id !== this.#seat) session.pick(this.#player.value);
    if (slip) this.#bettor.place(slip);
  }

  /** A chip put on a proposed bet makes that bet in full. An amount that is typed in a sheet is meant as it is. */
  #steer(asked: Slip): Slip {
    const { ghost, me } = this.#bettor;
    const [[id, amount] = ["", 0], ...others] = Object.entries(asked.bets ?? {});
    const [was, proposed] = [me.value?.bets[id] ?? 0, ghost.value?.bets?.[id] ?? 0];
    const isOnGhost = others.length === 0 && amount > was && proposed > was && !isSheetOpen.value;
    return isOnGhost ? { ...asked, bets: { [id]: proposed } } : asked;
  }

  /** As in the lab, the rack and the bets count together. Fresh chips are no progress. */
  #hasReachedGoal({ net }: Player): boolean {
    return this.#bettor.table.chips + net >= this.#goal;
  }

  /** Makes a move after each pause, until there is none to come. Returns the way to stop sooner. */
  #playOn(): () => void {
    let isWanted = true;
    const step = async (): Promise<void> => {
      if (!isWanted) return;
      if (this.#mustWait() || (await this.#move())) setTimeout(step, PAUSE_MS);
      else if (isWanted) this.isAuto.value = false;
    };
    setTimeout(step, PAUSE_MS);
    return () => {
      isWanted = false;
    };
  }

  /** Auto waits while a throw is being shown, and while the table is covered or hidden. */
  #mustWait(): boolean {
    const { stage } = this.#bettor.session.scene;
    return stage.busy.value || stage.reading.value || isSheetOpen.value || document.hidden;
  }

  /** Makes Auto's next move, and says whether there will be another. */
  async #move(): Promise<boolean> {
    const { session, table } = this.#bettor;
    const [player, slip] = [this.#player.value, this.proposal.value];
    if (player?.status !== "seated" || this.end.value || isFinished(table)) return false;
    // Another shooter may throw first, which is no reason to stop.
    const ask = (more: Slip) => session.move({ type: "bet", ...more, throws: table.throws }, player, true);
    if (slip) return ask(slip);
    if (player.id !== table.play.shooter) return player.ready || ask({ ready: true });
    // Real dice are entered by hand, and only a person may throw over friends who are still betting.
    const isHeld = table.clock === 0 && stillBetting(table).length > 0;
    if (!table.fair || isHeld || !session.thrower()) return true;
    await session.throw("roll", { quiet: true });
    return session.client.table.throws > table.throws;
  }
}
