import { THROWS } from "../../games/casino-craps/settle.ts";
import type { Setup } from "../setup.ts";
import type { Strategy } from "../strategy/format.ts";
import { SeededDice } from "./dice.ts";
import { Simulator } from "./simulator.ts";

export interface Experiment extends Setup {
  readonly strategies: readonly Strategy[];
}

/** Some sessions of an experiment: the work that a thread is sent. */
export interface Batch {
  readonly experiment: Experiment;
  readonly first: number;
  readonly sessions: number;
}

/** For each strategy, a row of numbers for each session. */
export type Rows = Float64Array<ArrayBuffer>[];

/** A row's columns. `lasted` is −1 if the money outlasted the session. From `nets` on there is one for each mark. */
export const COLUMN = { cost: 0, wagered: 1, broke: 2, lasted: 3, nets: 4 } as const;

const MOST_MARKS = 20;

/** The throws after which the rack is noted, for the fan. The last is the session's end. */
export function marksOf(throws: number): number[] {
  const length = Math.min(MOST_MARKS, throws);
  return Array.from({ length }, (_, mark) => Math.round(((mark + 1) * throws) / length));
}

function playSession(simulator: Simulator, thrown: Uint8Array, marks: number[], rows: Float64Array, row: number): void {
  const { seat } = simulator;
  let cell = row + COLUMN.nets;
  for (const mark of marks) {
    simulator.play(thrown, mark);
    rows[cell++] = seat.net;
  }
  rows[row + COLUMN.cost] = seat.cost;
  rows[row + COLUMN.wagered] = seat.wagered;
  rows[row + COLUMN.broke] = simulator.isBroke ? 1 : 0;
  rows[row + COLUMN.lasted] = simulator.hasRunOut ? seat.lastSettled : -1;
}

/** Plays batches. It keeps the simulators of the last, since the next is usually of the same experiment. */
export function batchPlayer(): (batch: Batch) => Rows {
  let known = new Map<string, Simulator>();

  return ({ experiment: { strategies, rules, chips, throws, seed }, first, sessions }) => {
    const marks = marksOf(throws);
    const width = COLUMN.nets + marks.length;
    const players = strategies.map((strategy) => {
      const key = JSON.stringify([strategy.rules, rules]);
      return {
        key,
        simulator: known.get(key) ?? new Simulator(strategy, rules),
        rows: new Float64Array(sessions * width),
      };
    });
    known = new Map(players.map(({ key, simulator }) => [key, simulator]));

    const [dice, thrown] = [new SeededDice(seed), new Uint8Array(throws)];
    for (let session = 0; session < sessions; session++) {
      dice.fill(thrown, first + session, THROWS.length);
      for (const { simulator, rows } of players) {
        simulator.sit(chips);
        playSession(simulator, thrown, marks, rows, session * width);
      }
    }
    return players.map(({ rows }) => rows);
  };
}
