import type { Faces } from "../maths/dice.ts";
import { applyEvents, begin } from "./apply.ts";
import { type Chains, chainToSeal, facesOf } from "./chains.ts";
import type { Dealer, Game } from "./game.ts";
import type { Event } from "./log.ts";
import type { Table, Thrower } from "./table.ts";

/** All that the rules need beside the table and the action. */
export interface DecisionInputs {
  readonly now: number;
  readonly chains: Chains;
  readonly entropy: string | null;
}

export class TableDealer implements Dealer {
  table: Table;
  readonly events: Event[] = [];
  readonly #game: Game;
  readonly #inputs: DecisionInputs;
  #faces: Generator<number, never> | undefined;

  constructor(game: Game, table: Table, inputs: DecisionInputs) {
    this.#game = game;
    this.#inputs = inputs;
    // A server's clock can step back; the log's never does.
    this.table = begin(table, { seq: table.seq + 1, time: Math.max(inputs.now, table.time) });
  }

  emit(event: Event): void {
    this.events.push(event);
    this.table = applyEvents(this.#game, this.table, [event]);
  }

  cast(thrower: Thrower, entered?: Faces): Faces {
    const dice = entered ?? Array.from({ length: this.#game.diceCount }, () => this.#nextFace());
    this.emit({ type: "throw", thrower, dice });
    return dice;
  }

  seal(chain: number): void {
    this.emit({ type: "sealed", commitment: this.#inputs.chains.commitment(chain) });
  }

  #nextFace(): number {
    this.#faces ??= this.#draw();
    return this.#faces.next().value;
  }

  #draw(): Generator<number, never> {
    const draw = this.table.fair?.draws ?? 0;
    const link = this.#inputs.chains.link(draw);
    this.emit({ type: "draw", link, entropy: this.#inputs.entropy });
    const chain = chainToSeal(draw);
    if (chain !== null) this.seal(chain);
    if (!this.table.fair) throw new Error("A table with entered dice cannot draw");
    return facesOf(link, this.table.fair.pool);
  }
}
