import { computed, signal } from "@preact/signals";
import { type Amounts, assuming } from "../../../core/games/casino-craps/amounts.ts";
import { judgeSlip } from "../../../core/games/casino-craps/betting.ts";
import { type Context, SHORTCUTS, type Shortcut, slipOf } from "../../../core/games/casino-craps/shortcuts.ts";
import type { CasinoRules, CasinoTable } from "../../../core/games/casino-craps/state.ts";
import { type Change, changesIn, undoSlip } from "../../../core/games/casino-craps/undo.ts";
import { isRefusal } from "../../../core/refusal.ts";
import type { Slip } from "../../../core/table/log.ts";
import { movesOpenTo } from "../../../core/table/moves.ts";
import type { BetId, Player, PlayerId } from "../../../core/table/table.ts";
import { play } from "../../stage/sound.ts";
import type { Session } from "../../table/session.ts";
import { say, sayRefusal } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import { type Tool, trayFor } from "./controls/chip-tray.tsx";

/** A player's hand at the felt: the chip in it, and the slips on their way to the table. */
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

  /** The player as they will be once the table has answered, so that quick taps add up. */
  readonly me = computed((): Player | undefined => this.#coming.value.at(-1)?.after ?? this.session.me.value);

  readonly #unanswered = signal<readonly { by: PlayerId; slip: Slip }[]>([]);
  /** What each unanswered slip will do. */
  readonly #coming = computed(() => {
    const me = this.session.me.value;
    const changes: (Change & { after: Player })[] = [];
    for (const { by, slip } of this.#unanswered.value) {
      if (by !== me?.id) continue;
      const before = changes.at(-1)?.after ?? me;
      changes.push({ before, after: assuming(this.table, before, slip), undoes: slip.undoes });
    }
    return changes;
  });
  readonly #chip;

  constructor(session: Session<CasinoTable>) {
    const table = session.scene.stage.table.peek();
    const { chips, inHand } = trayFor(table);
    this.session = session;
    this.rules = table.rules;
    this.chips = chips;
    this.#chip = signal(inHand);
    this.tool = signal<Tool>(inHand);
  }

  get table(): CasinoTable {
    return this.session.table;
  }

  get context(): Context {
    return { chip: this.#chip.value, past: this.session.scene.past.value };
  }

  get mayRebuy(): boolean {
    const { session, table } = this;
    const me = this.me.value;
    // A lesson keeps to the chips that it began with.
    if (!me || session.guided) return false;
    return movesOpenTo(session.game.rules, table, me, table.time).includes("rebuy");
  }

  pick(tool: Tool): void {
    if (typeof tool === "number") this.#chip.value = tool;
    this.tool.value = tool === this.tool.value ? this.#chip.value : tool;
  }

  amountsFor(shortcut: Shortcut): Amounts {
    const me = this.me.value;
    return me ? SHORTCUTS[shortcut](this.table, me, this.context) : {};
  }

  use(shortcut: Shortcut): boolean {
    const me = this.me.value;
    const slip = me && slipOf(shortcut, this.table, me, this.context);
    if (slip && Object.keys(slip.bets ?? {}).length > 0) return this.place(slip);
    if (!this.#skips()) say(words().casino.nothing[shortcut]);
    return false;
  }

  /** Asks the table for these bets and calls. False, with the reason said, if they are refused or change nothing. */
  place(asked: Slip): boolean {
    const slip = this.steer.value ? this.steer.value(asked) : asked;
    return slip !== null && this.#send(slip);
  }

  undo(): void {
    const me = this.me.value;
    if (!me || this.#skips()) return;
    const slip = undoSlip(this.table, me, [...changesIn(this.context.past, this.table, me), ...this.#coming.value]);
    if (slip) this.#send(slip);
    else say(words().casino.nothing.undo);
  }

  /** A bet made while the dice are in the air would be on a table that has already changed. */
  #skips(): boolean {
    const { stage } = this.session.scene;
    if (!stage.busy.value) return false;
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
    this.#unanswered.value = [...this.#unanswered.value, { by: me.id, slip }];
    void this.session.bet(slip).then(() => {
      this.#unanswered.value = this.#unanswered.value.slice(1);
    });
    return true;
  }
}
