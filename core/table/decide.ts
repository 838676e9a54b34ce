import type { Faces } from "../maths/dice.ts";
import { same } from "../maths/same.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { applyEvents, begin } from "./apply.ts";
import { type Chains, chainToSeal, facesOf } from "./chains.ts";
import { claimSeat } from "./claims.ts";
import { isOverdue, windClock } from "./clock.ts";
import { follows } from "./editions.ts";
import type { Dealer, Game } from "./game.ts";
import { ENTRIES_IN_A_LIFE } from "./limits.ts";
import type { Action, Entry, Event, RoomChange } from "./log.ts";
import { makeMove } from "./moves.ts";
import { changeBans, passHost, seatsOwner, sit } from "./seats.ts";
import { settingsOf } from "./settings.ts";
import { lastRoundOf } from "./standings.ts";
import { isFinished, type Room, type Table, type Thrower } from "./table.ts";

/** `entry` is null when the action changed nothing. */
export interface Decision {
  readonly entry: Entry | null;
  readonly table: Table;
}

export function decide(game: Game, table: Table, action: Action, inputs: DecisionInputs): Decision | Refusal {
  const dealer = new TableDealer(game, table, inputs);
  const refusal = act(game, dealer, action);
  if (refusal && ["invalid", "forbidden", "not-found"].includes(refusal.code)) return refusal;
  if (isFinished(table)) return action.type === "rematch" ? { entry: null, table } : refuse("matchOver");
  if (table.seq >= ENTRIES_IN_A_LIFE && !leadsOut(table, action)) return refuse("tableClosed");
  if (refusal) return refusal;
  if (dealer.events.length === 0) return { entry: null, table };

  passHost(dealer);
  game.carryOn(dealer, action.type === "roll" || action.type === "turn");
  if (dealer.table.rounds >= (lastRoundOf(game, table) ?? Infinity)) dealer.emit({ type: "podium" });
  windClock(game, dealer, table);
  const { seq, time } = dealer.table;
  return { entry: { seq, time, action, events: dealer.events }, table: dealer.table };
}

/** The actions that a full log still takes. Each can happen only a few times, since nobody can leave or throw any more. */
function leadsOut(table: Table, action: Action): boolean {
  if (!follows(table, "wayOutOfFullLog")) return false;
  return action.type === "sit" ? seatsOwner(table, action) : action.type === "podium" || action.type === "rematch";
}

function act(game: Game, dealer: TableDealer, action: Action): Refusal | undefined {
  switch (action.type) {
    case "open":
      open(dealer, action.room);
      return;
    case "room":
      return changeRoom(dealer, action);
    case "ban":
      return changeBans(game, dealer, action);
    case "time-out":
      if (!isOverdue(dealer.table, dealer.table.time)) return refuse("notDue");
      game.timeOut(dealer);
      return;
    case "sit":
      return sit(game, dealer, action);
    case "claim":
      return claimSeat(dealer, action);
    default:
      return makeMove(game, dealer, action.by, action);
  }
}

function open(dealer: TableDealer, room: Omit<Room, "owner"> | undefined): void {
  const { seq, dice } = dealer.table;
  if (seq > 1) return;
  dealer.emit({ type: "opened", settings: settingsOf(dealer.table) });
  if (room) dealer.emit({ type: "room", room: { id: room.id, name: room.name, owner: null, locked: room.locked } });
  if (dice === "fair") for (const chain of [0, 1]) dealer.seal(chain);
}

function changeRoom(dealer: TableDealer, { name, locked }: RoomChange): Refusal | undefined {
  const was = dealer.table.room;
  if (!was) return refuse("ownerOnly");
  const room = { ...was, name: name ?? was.name, locked: locked ?? was.locked };
  if (!same(room, was)) dealer.emit({ type: "room", room });
}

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
