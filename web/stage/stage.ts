import { batch, signal } from "@preact/signals";
import type { ClientFault } from "../../core/client/feed.ts";
import { type Beat, facesOf, isThrow, type ThrowBeat } from "../../core/table/beats.ts";
import type { Draw, Fair } from "../../core/table/chains.ts";
import { SHOWING_MS } from "../../core/table/limits.ts";
import { atTable, type Table } from "../../core/table/table.ts";
import { type Drama, GLIMPSE_MS, keepingUp, timesOf } from "./pace.ts";

/** A tap this soon after the dice were thrown is the second half of a double click. */
const DOUBLE_CLICK_MS = 300;

export interface Proof {
  readonly fault: ClientFault | null;
  readonly draw: Draw | undefined;
  /** What was public before the draw. */
  readonly fair: Fair | null;
  /** This page drew the entropy. */
  readonly mine: boolean;
}

export interface Cue<T = Table> extends Beat<T> {
  /** When the table made it, by this device's clock. */
  readonly madeAt: number;
  readonly proof?: Proof;
}

export type ThrowCue<T = Table> = Cue<T> & ThrowBeat<T>;

/** How the dice of a throw move. Only the canvas may read this before they have stopped. */
export interface Roll {
  readonly faces: readonly number[];
  /** When they left the hand, by this device's clock. */
  readonly since: number;
  readonly pace: number;
  readonly spinsOn: boolean;
}

/** The dice in view. */
export interface Toss<T = Table> {
  /** Which throw of the table this is. */
  readonly number: number;
  /** Missing while the dice rattle in the hand, before the table's throw has come. */
  readonly roll?: Roll;
  /** There once all the dice have stopped. */
  readonly named?: ThrowCue<T>;
}

export interface Audience<T> {
  /** A share of the relaxed timing. */
  pace(): number;
  /** Nobody is looking, so nothing is worth a wait. */
  absent(): boolean;
  dramaOf(cue: ThrowCue<T>): Drama;
  /** The dice have stopped. This is not called when the page is only catching up. */
  onNamed?(cue: ThrowCue<T>, roll: Roll): void;
  /** The beat's events are about to be shown. `staged` is false when the page is only catching up. */
  onPaid?(cue: Cue<T>, staged: boolean): void;
}

type Timed = readonly [at: number, show: () => void];

/** Paces the beats of a table. The page draws only `table` and `toss`, which never run ahead of the dice. */
export class Stage<T extends Table = Table> {
  readonly table;
  readonly toss = signal<Toss<T> | null>(null);
  /** Something is still to be shown, so the table in view is not one to act on. */
  readonly busy = signal(false);
  /** This page has asked for a throw, which has not yet come. */
  readonly shaking = signal(false);
  /** The last throw is being left to be read. */
  readonly reading = signal(false);

  readonly #audience: Audience<T>;
  #queue: Cue<T>[] = [];
  #steps: Timed[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #shake: { over: Toss<T> | null } | undefined;
  /** The throw being read has had all the time that the clock allows, so a friend's next throw need not wait for it. */
  #givesWay = false;
  #tossedAt = 0;
  #stopped = false;

  constructor(table: T, audience: Audience<T>) {
    this.table = signal(table);
    this.#audience = audience;
  }

  push(cues: readonly Cue<T>[]): void {
    this.#queue.push(...cues);
    // After sleep the backlog is old news, and the page goes straight to the present.
    if (cues.some((cue) => Date.now() - cue.madeAt > SHOWING_MS.most)) this.#run(Infinity, true);
    else this.#run(Date.now());
  }

  /** Drops whatever was waiting, and shows this table. */
  jump(table: T): void {
    this.#queue = [];
    this.#steps = [];
    this.#shake = undefined;
    this.table.value = table;
    this.toss.value = null;
    this.stopReading();
  }

  /** The dice start to move on the tap itself. They land only when the table's throw arrives. */
  shake(): void {
    this.#tossedAt = Date.now();
    this.#shake ??= { over: this.toss.value };
    this.toss.value = { number: this.table.value.throws + 1 };
    this.stopReading();
  }

  /** Puts the dice back, unless a throw has taken them over. */
  unshake(): void {
    if (this.#shake) this.toss.value = this.#shake.over;
    this.#shake = undefined;
    this.#run(Date.now());
  }

  /** Finishes the throw in hand, or else moves on to the next. The second tap of a double click does neither. */
  skip(): void {
    if (Date.now() - this.#tossedAt < DOUBLE_CLICK_MS) return;
    if (this.reading.value) this.stopReading();
    else {
      const early = (this.#steps.at(-3)?.[0] ?? 0) - Date.now();
      this.#steps = this.#steps.map(([at, show]) => [at - early, show]);
      this.#run(Date.now());
    }
  }

  stopReading(): void {
    if (this.reading.value) this.#steps = [];
    this.reading.value = false;
    this.#run(Date.now());
  }

  /** For good: a reply that comes later shows and sounds nothing. */
  stop(): void {
    this.#stopped = true;
  }

  /** Shows everything that is due by `until`, and sets a timer for the rest. */
  #run(until: number, rush = false): void {
    clearTimeout(this.#timer);
    if (this.#stopped) return;
    batch(() => {
      for (;;) {
        const [step] = this.#steps;
        const [cue] = this.#queue;
        if (step && step[0] <= until) this.#steps.shift()?.[1]();
        else if (cue && (!step || (this.reading.value && (!cue.throw || this.#givesWay))))
          this.#begin(cue, rush || this.#audience.absent());
        else break;
      }
      const tumbling = this.#steps.length > 0 && !this.reading.value;
      this.shaking.value = this.#shake !== undefined;
      this.busy.value = tumbling || this.#queue.length > 0 || this.shaking.value;
    });
    const [at] = this.#steps[0] ?? [];
    if (at === undefined) return;
    this.#timer = setTimeout(
      () => {
        const slept = Date.now() - at > SHOWING_MS.each;
        this.#run(slept ? Infinity : Math.max(at, Date.now()), slept);
      },
      Math.max(0, at - Date.now()),
    );
  }

  #begin(cue: Cue<T>, rush: boolean): void {
    const waiting = this.#queue.filter(isThrow).map((each) => each.madeAt);
    const company = atTable(this.table.value).length > 1 && cue.proof !== undefined;
    this.#queue.shift();
    if (isThrow(cue)) this.#toss(cue, rush ? 0 : company ? keepingUp(waiting, Date.now()) : 1, company);
    else this.#pay(cue, !rush);
  }

  /** Plans one throw. Until the last die lands, the times depend only on the dice that have landed before it. */
  #toss(cue: ThrowCue<T>, slowest: number, company: boolean): void {
    const pace = Math.min(this.#audience.pace(), slowest);
    const since = Date.now();
    const drama = this.#audience.dramaOf(cue);
    const { stopped, paid, over } = timesOf(drama, pace);
    const end = Math.max(over, paid + GLIMPSE_MS * slowest * (1 - pace));
    const roll = { faces: facesOf(cue), since, pace, spinsOn: drama.spinsOn };
    const number = cue.after.throws;

    this.#tossedAt = since;
    this.#shake = undefined;
    this.#givesWay = false;
    this.reading.value = false;
    this.table.value = cue.before;
    this.toss.value = { number, roll };
    const name = (): void => {
      this.toss.value = { number, roll, named: cue };
      if (slowest > 0) this.#audience.onNamed?.(cue, roll);
    };
    const pay = (): void => {
      this.#pay(cue, slowest > 0);
      this.reading.value = true;
    };
    const giveWay = (): void => {
      this.#givesWay = company;
    };
    const moveOn = (): void => {
      this.reading.value = false;
    };
    const allowed = Math.min(end, SHOWING_MS.each * slowest);
    this.#steps = [
      [since + stopped, name],
      [since + paid, pay],
      [since + allowed, giveWay],
      [since + end, moveOn],
    ];
  }

  #pay(cue: Cue<T>, staged: boolean): void {
    this.#audience.onPaid?.(cue, staged);
    this.table.value = cue.after;
    if (cue.events.some((event) => event.type === "undone")) this.toss.value = null;
  }
}
