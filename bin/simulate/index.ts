import { availableParallelism } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import type { Figures } from "../../core/extras/lab/figures/figures.ts";
import { strategiesFor } from "../../core/extras/lab/multiples.ts";
import { replay } from "../../core/extras/lab/replay.ts";
import { type RunSoFar, run } from "../../core/extras/lab/run.ts";
import { readChoice, readSetup, type Setup } from "../../core/extras/lab/setup.ts";
import type { Experiment } from "../../core/extras/lab/simulator/batch.ts";
import { type Job, jobDoer, Thread } from "../../core/extras/lab/threads.ts";
import { SET_NAMES } from "../../core/games/chinchirorin/sets.ts";
import { PLAIN_CRAPS, plainBowl } from "../../core/games/plain/games.ts";
import { NO_GAMES, playGames } from "../../core/games/plain/play.ts";
import { count, percent, readCount } from "../../core/words/numbers.ts";
import { WrongCall } from "../failure.ts";
import { printable } from "../output.ts";
import { gameReport } from "./game-report.ts";
import type { Flags } from "./inputs.ts";
import { flagged, rollsFrom, strategiesFrom, usable } from "./inputs.ts";
import { experimentReport, type Report, replayReport } from "./reports.ts";

const GAMES = ["casino-craps", "craps", "chinchirorin"] as const;
const MOST_THREADS = 256;
/** One thread plays about this many throws in the time that another takes to start and warm up. */
const THROWS_WORTH_A_THREAD = 3_000_000;
const GAMES_A_REPORT = 100_000;

/** `program` is the command's own file. A thread runs that file too, which then calls `answerJobs`. */
export async function simulate(named: readonly string[], flags: Flags, program: URL): Promise<void> {
  if (flags.json && flags.csv) throw new WrongCall("Choose --json or --csv, not both.");
  if ([flags.hours, flags.throws, flags.shooters].filter(Boolean).length > 1)
    throw new WrongCall("A session has one length: choose --hours, --throws or --shooters.");
  if (flags.as && !flags.rolls) throw new WrongCall("--as goes with --rolls.");
  const report = await reportOn(named, flags, program);
  if (flags.json) console.log(JSON.stringify(report.json));
  else console.log(flags.csv ? report.csv.trimEnd() : report.lines.map(printable).join("\n"));
  // A CSV has no place for notes on what was skipped, so they go to stderr.
  if (flags.csv) for (const note of report.notes ?? []) console.error(printable(note));
}

async function reportOn(named: readonly string[], flags: Flags, program: URL): Promise<Report> {
  const setup = flagged(readSetup(flags));
  const game = flagged(readChoice("game", GAMES, flags.game));
  if (flags.set && game !== "chinchirorin") throw new WrongCall("--set goes with --game chinchirorin.");
  if (game !== "casino-craps") {
    if (named.length > 0 || flags.rolls)
      throw new WrongCall(`${game} leaves no choices: it takes no strategy or rolls.`);
    return plainReport(game, setup, flags);
  }
  const strategies = flagged(strategiesFor(setup, await strategiesFrom(named)));
  const experiment = { ...setup, strategies };
  if (!flags.rolls) return experimentReport(experiment, await figuresOf(experiment, flags, program));

  const rolls = await rollsFrom(flags.rolls, flags.as);
  const replays = strategies.map((each) => usable(`${each.name} with these rolls`, replay(each, setup, rolls)));
  return replayReport(experiment, rolls, replays);
}

function plainReport(game: "craps" | "chinchirorin", { seed, sessions }: Setup, flags: Flags): Report {
  const set = flagged(readChoice("set", SET_NAMES, flags.set));
  const plain = game === "craps" ? PLAIN_CRAPS : plainBowl(set);
  let score = NO_GAMES;
  for (score of playGames(plain, seed, sessions, GAMES_A_REPORT)) showProgress(score.games, sessions);
  return gameReport(game === "craps" ? { game, seed } : { game, set, seed }, plain, score);
}

function threadsFor({ strategies, throws, sessions }: Experiment, typed: string | undefined): number {
  const worthwhile = Math.ceil((strategies.length * throws * sessions) / THROWS_WORTH_A_THREAD);
  const threads = typed === undefined ? Math.min(availableParallelism(), worthwhile) : readCount(typed);
  if (threads && threads <= MOST_THREADS) return threads;
  return flagged<number>({ problem: "number", field: "threads", least: 1, most: MOST_THREADS });
}

async function figuresOf(experiment: Experiment, flags: Flags, program: URL): Promise<Figures[]> {
  const length = threadsFor(experiment, flags.threads);
  const workers = length > 1 ? Array.from({ length }, () => new Worker(program)) : undefined;
  let progress: RunSoFar | undefined;
  try {
    for await (progress of run(experiment, workers?.map(threadOf)))
      showProgress(progress.sessions, experiment.sessions);
  } finally {
    await Promise.all(workers?.map((worker) => worker.terminate()) ?? []);
  }
  return progress?.figures() ?? [];
}

function threadOf(worker: Worker): Thread {
  const thread = new Thread((job) => worker.postMessage(job));
  worker.on("message", (result) => thread.answer(result)).on("error", (error) => thread.fail(error));
  return thread;
}

export function answerJobs(): void {
  const work = jobDoer();
  parentPort?.on("message", (job: Job) => {
    const result = work(job);
    const transferred = result.rows.map(({ buffer }) => buffer);
    parentPort?.postMessage(result, transferred);
  });
}

function showProgress(done: number, all: number): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  if (done < all) stderr.write(`${percent(done / all, 0)}: ${count(done)} of ${count(all)}`);
  stderr.clearLine(1);
}
