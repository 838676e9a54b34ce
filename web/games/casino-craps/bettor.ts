import { computed, effect, signal } from "@preact/signals";
import {
  type Amounts,
  assuming,
  SHORTCUTS,
  type Shortcut,
  withChip,
  withoutBet,
} from "../../../core/games/casino-craps/amounts.ts";
import { judgeSlip } from "../../../core/games/casino-craps/betting.ts";
import { layoutOf } from "../../../core/games/casino-craps/layout.ts";
import type { CasinoRules, CasinoTable } from "../../../core/games/casino-craps/state.ts";
import { isRefusal } from "../../../core/protocol/refusal.ts";
import { eventsOf, type Slip } from "../../../core/table/log.ts";
import type { BetId, Player } from "../../../core/table/table.ts";
import { play } from "../../stage/sound.ts";
import type { Session } from "../../table/session.ts";
import { CHIPS } from "../../ui/pieces/chip.tsx";
import { say, sayRefusal } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";

/** A chip's value, or one of the two tools that share the chips' row. */
export type Tool = number | "down" | "info";

const keyOf = ({ play }: CasinoTable, { id }: Player): string => `${id} ${play.point === null}`;

/** A player's hand at the felt: the chip in it, the taps on their way to the table, and what it did before. */
export class Bettor {
  readonly session: Session<CasinoTable>;
  readonly rules: CasinoRules;
  readonly chips: readonly number[];
  readonly tool;
  /** Bets that are only proposed, drawn as ghost chips. An amount of 0 strikes a bet out. */
  readonly ghost = signal<Slip | null>(null);
  /** The bets whose spots are lit. */
  readonly lit = signal<readonly BetId[]>([]);
  /** Sees every change that the player asks for, and gives the slip to send in its place, or null for none. */
  readonly steer = signal<((slip: Slip) => Slip | null) | null>(null);
  /** Whether a strategy stands in the coach's place. */
  readonly playsStrategy = signal(new URLSearchParams(location.search).has("strategy"));

  /** The player with the taps that the table has not yet answered, so that quick ones add up. */
  readonly me = computed((): Player | undefined => {
    const me = this.session.me.value;
    return me && assuming(this.table, me, Object.assign({}, ...this.#unanswered.value));
  });

  /** The table as of its last change to the felt, so that a hundred spots are not drawn again for a draw or a clock. */
  readonly #felt = computed((): CasinoTable => {
    const table = this.session.table;
    if (this.#drawn?.players !== table.players || this.#drawn.play !== table.play) this.#drawn = table;
    return this.#drawn;
  });
  #drawn: CasinoTable | undefined;

  readonly #unanswered = signal<readonly Amounts[]>([]);
  readonly #lastBets = new Map<string, Amounts>();
  #undos: { key: string; amounts: Amounts }[] = [];
  #chip: number;

  constructor(session: Session<CasinoTable>) {
    this.session = session;
    const { rules, chips } = session.scene.stage.table.peek();
    this.rules = rules;
    const largest = Math.max(4, CHIPS.filter((chip) => chip * 10 <= chips).length);
    this.chips = CHIPS.slice(largest - 4, largest);
    this.#chip = this.chips[1] ?? 1;
    this.tool = signal<Tool>(this.#chip);
  }

  get table(): CasinoTable {
    return this.#felt.value;
  }

  /** Notes the bets at each throw, for Repeat. Returns the way to stop. */
  remember(): () => void {
    return effect(() => {
      const before = this.session.scene.stage.toss.value?.named?.before;
      for (const player of before?.players ?? []) {
        if (before && Object.keys(player.bets).length > 0) this.#lastBets.set(keyOf(before, player), player.bets);
      }
    });
  }

  pick(tool: Tool): void {
    if (typeof tool === "number") this.#chip = tool;
    this.tool.value = tool === this.tool.value ? this.#chip : tool;
  }

  tap(id: BetId): void {
    const me = this.me.value;
    const flat = layoutOf(this.table.rules).get(id)?.behind?.flat;
    if (!me) say(words().watchOrSit);
    else if (flat && !me.bets[flat]) say(words().casino.flatFirst(words().casino.bet(flat)));
    else if (this.tool.value === "down") this.place({ bets: withoutBet(this.table, id) });
    else {
      const amounts = withChip(this.table, me, id, this.#chip);
      const amount = amounts[id] ?? 0;
      const surprising = amount - (me.bets[id] ?? 0) > this.#chip * 2;
      if (this.place({ bets: amounts }) && surprising) say(words().casino.snapped(words().casino.bet(id), amount));
    }
  }

  amountsFor(shortcut: Shortcut): Amounts {
    const me = this.me.value;
    if (!me) return {};
    const results = eventsOf(this.session.scene.stage.toss.value?.named?.events ?? [], "result");
    return SHORTCUTS[shortcut](this.table, me, {
      chip: this.#chip,
      lastBets: this.#lastBets.get(keyOf(this.table, me)) ?? {},
      lastResults: results.filter((result) => result.player === me.id),
    });
  }

  use(shortcut: Shortcut): boolean {
    const amounts = this.amountsFor(shortcut);
    if (Object.keys(amounts).length > 0) return this.place({ bets: amounts });
    if (!this.#skips()) say(words().casino.nothing[shortcut]);
    return false;
  }

  /** Asks the table for these bets and calls. False, with the reason said, if they are refused or change nothing. */
  place(asked: Slip): boolean {
    const was = this.me.value?.bets ?? {};
    const slip = this.steer.value ? this.steer.value(asked) : asked;
    if (!slip || !this.#send(slip)) return false;
    const amounts = Object.fromEntries(Object.keys(slip.bets ?? {}).map((id) => [id, was[id] ?? 0]));
    this.#undos.push({ key: this.#moment(), amounts });
    return true;
  }

  undo(): void {
    this.#undos = this.#undos.filter(({ key }) => key === this.#moment());
    const last = this.#undos.at(-1);
    if (!last) say(words().casino.nothing.undo);
    else if (this.#send({ bets: last.amounts })) this.#undos.pop();
  }

  #moment(): string {
    return `${this.me.value?.id} ${this.table.throws}`;
  }

  /** A bet made while the dice are in the air would be on a table that has already changed. */
  #skips(): boolean {
    const { stage } = this.session.scene;
    const busy = stage.busy.value;
    if (!busy) return false;
    stage.skip();
    say(words().casino.diceAreOut);
    return true;
  }

  #send(slip: Slip): boolean {
    const me = this.me.value;
    if (!me || this.#skips()) return false;
    const events = judgeSlip(this.table, me, slip);
    if (isRefusal(events)) return sayRefusal(events);
    if (events.length === 0) return false;
    say("");
    play("chip", [1], 0);
    this.#unanswered.value = [...this.#unanswered.value, slip.bets ?? {}];
    void this.session.bet(slip).then(() => {
      this.#unanswered.value = this.#unanswered.value.slice(1);
    });
    return true;
  }
}
