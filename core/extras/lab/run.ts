import type { Figures, SessionResult } from "./figures/figures.ts";
import { Tally } from "./figures/tally.ts";
import { type Experiment, marksOf } from "./simulator/batch.ts";
import type { Rule } from "./strategy/format.ts";
import { type Job, type JobResult, type Thread, thisThread } from "./threads.ts";

/** The size of a batch, as throws times the parts of the rules. A batch takes tens of milliseconds, so a cancel is prompt. */
const WORK_A_BATCH = 3_000_000;
const MOST_SESSIONS_A_BATCH = 2000;
const BATCHES_AHEAD = 3;

const weightOf = (rule: Rule): number => 2 + (rule.when?.length ?? 0) + ("on" in rule ? (rule.on?.length ?? 0) : 0);

export interface RunSoFar {
  /** How many sessions have been played so far. */
  readonly sessions: number;
  /** Whether the figures have the cost of an hour. The first figures are given without waiting for it. */
  readonly hasHourly: boolean;
  figures(): Figures[];
}

/**
 * Plays an experiment, and yields after each batch. To cancel it, stop asking. Sessions are summed in their own order
 * whoever played them, so the figures do not depend on the threads.
 */
export async function* run(
  experiment: Experiment,
  threads: readonly Thread[] = [thisThread()],
  onSession?: (result: SessionResult) => void,
): AsyncGenerator<RunSoFar> {
  const { strategies, rules, pace, sessions } = experiment;
  const tallies = strategies.map((strategy) => new Tally(strategy, experiment));
  const figures = (): Figures[] => tallies.map((tally) => tally.figures());
  const weight = strategies.flatMap((strategy) => strategy.rules).reduce((sum, rule) => sum + weightOf(rule), 1);
  const sizeFor = (throws: number): number =>
    Math.min(MOST_SESSIONS_A_BATCH, Math.ceil(WORK_A_BATCH / weight / throws));

  function hand(job: Job): Promise<JobResult> {
    const result = threads.reduce((best, thread) => (thread.load < best.load ? thread : best)).do(job);
    // The first failure is thrown where it is awaited. Those of the jobs behind it would go unhandled.
    result.catch(() => undefined);
    return result;
  }

  const marks = marksOf(experiment);
  let done = Math.min(sessions, Math.ceil(sizeFor(marks.at(-1) ?? 1) / 4));
  const { rows } = await hand({ experiment, first: 0, sessions: done });
  for (const [place, own] of rows.entries()) tallies[place]?.add(own, onSession);
  yield { sessions: done, hasHourly: false, figures };

  const prices = await Promise.all(strategies.map((strategy) => hand({ strategy, rules, pace })));
  for (const [place, tally] of tallies.entries()) tally.hourly = prices[place]?.hourly ?? tally.hourly;
  yield { sessions: done, hasHourly: true, figures };

  // A goal may end sessions long before their time is up.
  const size = sizeFor(Math.max(1, ...figures().map(({ meanThrows }) => meanThrows)));
  const pending: Promise<JobResult>[] = [];
  for (let sent = done; done < sessions; ) {
    for (; sent < sessions && pending.length < threads.length * BATCHES_AHEAD; sent += size) {
      pending.push(hand({ experiment, first: sent, sessions: Math.min(size, sessions - sent) }));
    }
    for (const [place, own] of (await pending.shift())?.rows.entries() ?? []) tallies[place]?.add(own, onSession);
    done = Math.min(sessions, done + size);
    yield { sessions: done, hasHourly: true, figures };
  }
}
