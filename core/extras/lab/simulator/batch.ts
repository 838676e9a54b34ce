import type { Setup } from "../setup.ts";
import type { Strategy } from "../strategy/format.ts";
import { readsRack } from "../strategy/reads.ts";
import { refusedBets } from "../strategy/refused.ts";
import { SessionDice } from "./session-dice.ts";
import { ENDLESS_CHIPS, GRAPH_BYTES, Simulator } from "./simulator.ts";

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

export const COLUMN = {
  cost: 0,
  wagered: 1,
  broke: 2,
  /** The throws that were made before the rack ran short, and before the player left. Each is −1 for never. */
  ranOutAt: 3,
  leftAt: 4,
  /** The session's length. With a goal, the session ends when the strategy does. */
  throws: 5,
  reached: 6,
  capped: 7,
  /** The least bankroll that pays for every bet. It is −1 if play depends on the bankroll, by a rule or by a goal. */
  needs: 8,
  /** The net of the first shooter, played to the seven-out on a rack that never runs short. */
  hand: 9,
  /** From here there is a net for each mark. */
  nets: 10,
} as const;

const MOST_MARKS = 20;
const MEAN_HAND = 1671 / 196;

/** The throws after which the rack is noted, for the fan. The last stands for the session's end, whenever that is. */
export function marksOf({ throws, shooters }: Pick<Setup, "throws" | "shooters">): number[] {
  const span = shooters ? Math.round(MEAN_HAND * (shooters + 2 * Math.sqrt(shooters))) : throws;
  const length = Math.min(MOST_MARKS, span);
  return Array.from({ length }, (_, mark) => Math.round(((mark + 1) * span) / length));
}

interface Contender {
  readonly simulator: Simulator;
  readonly readsRack: boolean;
  readonly isRefused: boolean;
}

/** On the way to a goal, a strategy that cannot bet has ended once it has had no result for so many throws. */
const MOST_IDLE = 250;

function playTowardsGoal({ simulator, isRefused }: Contender, dice: SessionDice, until: number): void {
  const { totals } = simulator;
  while (totals.throws < until && !simulator.isOver) {
    if (totals.throws - totals.lastSettled >= MOST_IDLE && (isRefused || simulator.isStuck)) return;
    const next = Math.min(until, totals.throws + MOST_IDLE);
    simulator.play(dice.upTo(next), next);
  }
}

function playSession(contender: Contender, setup: Setup, dice: SessionDice, marks: number[], row: Float64Array): void {
  const { simulator } = contender;
  const { totals } = simulator;
  const length = marks.at(-1) as number;
  simulator.sit(setup.chips, setup.goal);
  let cell: number = COLUMN.nets;
  for (const mark of marks) {
    const until = Math.min(mark, length);
    if (setup.goal) playTowardsGoal(contender, dice, until);
    else simulator.play(dice.upTo(length), until);
    row[cell++] = totals.net;
  }
  row[COLUMN.cost] = totals.cost;
  row[COLUMN.wagered] = totals.wagered;
  row[COLUMN.broke] = Number(simulator.isBroke);
  row[COLUMN.ranOutAt] = totals.ranOutAt ?? -1;
  row[COLUMN.leftAt] = simulator.leftAt ?? -1;
  row[COLUMN.throws] = setup.goal && (simulator.isStuck || simulator.isOver) ? totals.lastSettled : length;
  row[COLUMN.reached] = Number(simulator.hasReached);
  row[COLUMN.capped] = Number(totals.capped);
}

/** For the session that has just been played. If its rack never ran short, it was played as on an endless one. */
function needsOf(simulator: Simulator, dice: SessionDice, length: number): number {
  if (simulator.totals.firstShort > 0) {
    simulator.sit(ENDLESS_CHIPS);
    simulator.play(dice.upTo(length), length);
  }
  return simulator.totals.needs;
}

function handOf({ simulator, readsRack }: Contender, chips: number, dice: SessionDice, length: number): number {
  simulator.sit(readsRack ? chips : ENDLESS_CHIPS);
  simulator.play(dice.upTo(length), length);
  return simulator.totals.net;
}

/** Plays batches. It keeps the simulators of the last, since the next is usually of the same experiment. */
export function batchPlayer(): (batch: Batch) => Rows {
  let known = new Map<string, Contender>();

  return ({ experiment, first, sessions }) => {
    const { strategies, rules, chips, shooters, goal, seed } = experiment;
    const marks = marksOf(experiment);
    const width = COLUMN.nets + marks.length;
    const players = strategies.map((strategy) => {
      const key = JSON.stringify([strategy.rules, rules]);
      const contender = known.get(key) ?? {
        simulator: new Simulator(strategy, rules, GRAPH_BYTES / strategies.length),
        readsRack: readsRack(strategy),
        isRefused: refusedBets(strategy, rules).length > 0,
      };
      return { key, contender, rows: new Float64Array(sessions * width) };
    });
    known = new Map(players.map(({ key, contender }) => [key, contender]));

    const [dice, row] = [new SessionDice(seed, marks.at(-1) as number), new Float64Array(width)];
    for (let session = 0; session < sessions; session++) {
      dice.start(first + session);
      const length = shooters ? dice.lengthOf(shooters, rules.crapless) : experiment.throws;
      const hand = dice.lengthOf(1, rules.crapless);
      marks[marks.length - 1] = length;
      for (const { contender, rows } of players) {
        playSession(contender, experiment, dice, marks, row);
        row[COLUMN.needs] = goal || contender.readsRack ? -1 : needsOf(contender.simulator, dice, length);
        row[COLUMN.hand] = handOf(contender, chips, dice, hand);
        rows.set(row, session * width);
      }
    }
    return players.map(({ rows }) => rows);
  };
}
