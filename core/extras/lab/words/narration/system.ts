// A system of steps as sentences.
import type { Amounts } from "../../../../games/casino-craps/amounts.ts";
import type { BetId } from "../../../../table/table.ts";
import { count } from "../../../../words/numbers.ts";
import { CAUSES, type Cause, LEAVE_AT, type LineBet, type Press, type System } from "../../steps/format.ts";
import { stakesOn } from "../../steps/pays.ts";
import type { Origin } from "../../steps/rules.ts";
import {
  afterIn,
  betsIn,
  goAfter,
  isCome,
  isLayout,
  isNumber,
  layoutAt,
  oddsIn,
  playsComeOuts,
  scaledTo,
  skipsCovered,
  timingOf,
  totalOfBets,
  USUAL_COME_BETS,
  watchedIn,
} from "../../steps/system.ts";
import type { Hit } from "../en/system.ts";
import { alike, betsText, layoutText, type Wording } from "./layout.ts";

/** With more layouts than this of the same bets, a list of the stakes is clearer than a sentence for each. */
const FEW_STEPS = 2;

/** How many more presses show where an endless one leads. */
const PRESSES_BEYOND = 2;

export const hitIn = (system: System): Hit => (watchedIn(system).some(isNumber) ? "hit" : "win");

/** Whether nothing but a hit goes up a step, and nothing goes down, so that a step is known by its hit. */
export const countsHits = (system: System): boolean =>
  CAUSES.every((cause) => {
    const go = goAfter(system, cause);
    return cause === "hit" ? go === 1 : typeof go === "string" || go === 0;
  });

const part = (layout: Amounts, ids: readonly BetId[]): Amounts =>
  Object.fromEntries(ids.flatMap((id) => (layout[id] ? [[id, layout[id]]] : [])));

export class SystemTeller {
  readonly #wording: Wording;
  readonly #t: Wording["words"]["system"];
  readonly #system: System;
  readonly #bets: readonly BetId[];
  readonly #watched: readonly BetId[];
  readonly #hit: Hit;
  /** Several bets each have a step of their own. */
  readonly #apart: boolean;

  constructor(wording: Wording, system: System) {
    this.#wording = wording;
    this.#t = wording.words.system;
    this.#system = scaledTo(system, wording.rules.min);
    this.#bets = betsIn(system);
    this.#watched = watchedIn(system);
    this.#hit = hitIn(system);
    this.#apart = system.each === true && this.#watched.length > 1;
  }

  /** All but when to leave. */
  sentences(): string[] {
    const [t, system] = [this.#t, this.#system];
    const moves = system.steps.length > 1;
    const isListed = this.#isListed();
    const byHits = countsHits(system) && !isListed;
    const turns = CAUSES.filter((cause) => {
      const go = goAfter(system, cause);
      return go === "sit-out" || (go !== 0 && moves && !(cause === "hit" && byHits));
    });
    const turned = turns.map((cause) => this.#turn(cause));
    const loop = system.loop && moves ? [this.#loop(system.loop, byHits)] : [];
    const watchesSome = this.#watched.length < this.#bets.length && (moves || turns.length > 0);
    return [
      ...this.#opening(this.#bets),
      ...oddsIn(system).map(([line]) => this.#odds(line)),
      ...(playsComeOuts(system) && this.#bets.some(isNumber) ? [t.working] : []),
      ...(skipsCovered(system) ? [t.uncovered] : []),
      ...(watchesSome ? [t.hitsOn(this.#hit, betsText(this.#wording, this.#watched))] : []),
      ...(this.#apart && moves ? [t.each] : []),
      ...(isListed ? [this.#list()] : system.steps.slice(1).map((_, before) => this.step(before + 1))),
      ...(byHits ? [...loop, ...turned] : [...turned, ...loop]),
    ];
  }

  leaving(): string[] {
    return LEAVE_AT.filter((at) => this.#system.leave?.[at]).map((at) => this.reason({ from: "leave", at }));
  }

  /** The sentence behind a rule, which bet on `bets` from this rung of its ladder. */
  reason(origin: Origin, bets: readonly BetId[] = [], rung = 0): string {
    switch (origin.from) {
      case "steps":
        return rung > 0 ? this.step(rung) : this.#opening(bets).join(" ");
      case "odds":
        return this.#odds(origin.line);
      case "working":
        return this.#t.working;
      case "after":
        return this.#turn(origin.cause);
      case "sitting-out":
        return CAUSES.filter((cause) => goAfter(this.#system, cause) === "sit-out")
          .map((cause) => this.#turn(cause))
          .join(" ");
      case "leave":
        return this.#t.leave[origin.at](this.#system.leave?.[origin.at] ?? 0);
    }
  }

  /** Any step but the first. */
  step(index: number): string {
    const [t, system] = [this.#t, this.#system];
    const step = system.steps[index] ?? {};
    const repeats = !isLayout(step) && index === system.steps.length - 1 && !system.loop;
    const byHit = repeats ? t.fromHit : t.afterHit;
    const when = countsHits(system) ? byHit(this.#hit, index, this.#apart) : t.atStep(index + 1);
    return t.sentence(when, isLayout(step) ? this.#change(index) : this.#press(step, index, repeats));
  }

  /** The first layout: a sentence for each time at which one of these bets goes up. */
  #opening(wanted: readonly BetId[]): string[] {
    const [t, system] = [this.#t, this.#system];
    const layout = layoutAt(system, 0);
    const first = this.#bets.filter((id) => layout[id]);
    const timeOf = (id: BetId): string => (isCome(id) ? id : timingOf(system, id));
    const times = new Set(first.filter((id) => wanted.includes(id)).map(timeOf));
    if (times.size === 0) return [first.length > 0 ? t.notYet : t.nothing];
    return [...times].map((time) => {
      const ids = first.filter((id) => timeOf(id) === time);
      const bets = layoutText(this.#wording, part(layout, ids));
      const what = isCome(time) ? t.comeBet(bets, system.comeBets ?? USUAL_COME_BETS) : t.bet(bets);
      return t.sentence(t.timing[timingOf(system, ids[0] ?? "")], what);
    });
  }

  /** It leaves out the bets that are the same at every step. */
  #change(index: number): string {
    const [t, system] = [this.#t, this.#system];
    const layouts = system.steps.filter(isLayout);
    const varies = (id: BetId): boolean => layouts.some((layout) => layout[id] !== layouts[0]?.[id]);
    const ids = this.#bets.filter((id) => this.#watched.includes(id) || (!system.each && varies(id)));
    const [was, now] = [part(layoutAt(system, index - 1), ids), part(layoutAt(system, index), ids)];
    if (totalOfBets(now) === 0) {
      return this.#apart || ids.length === this.#bets.length
        ? t.takeAllDown(this.#apart)
        : t.takeDown(betsText(this.#wording, ids));
    }
    // After a press, nobody knows whether this is more or less.
    const isKnown = isLayout(system.steps[index - 1]);
    const by = isKnown ? totalOfBets(now) - totalOfBets(was) : 0;
    const bets = layoutText(this.#wording, now, !this.#apart);
    return totalOfBets(was) === 0 ? t.bet(bets) : t.change(bets, by);
  }

  #press(press: Press, index: number, repeats: boolean): string {
    const layout = layoutAt(this.#system, index);
    const id = ["place-6", ...this.#watched].find((each) => layout[each] && this.#watched.includes(each));
    const said = this.#t.presses[press];
    if (!id || press === "same") return said;
    const stakes = stakesOn(this.#system, id, this.#wording.rules, repeats ? PRESSES_BEYOND : 0);
    return this.#t.growing(
      said,
      stakes.slice(index - 1, repeats ? undefined : index + 1),
      betsText(this.#wording, [id]),
    );
  }

  #isListed(): boolean {
    const { steps } = this.#system;
    const isSimple = (this.#apart || this.#bets.length === 1 || !countsHits(this.#system)) && steps.length > FEW_STEPS;
    return isSimple && steps.every((step) => isLayout(step) && this.#bets.every((id) => step[id]));
  }

  #list(): string {
    const layouts = this.#system.steps.filter(isLayout);
    const runOf = (id: BetId): string => this.#t.stakes(layouts.map((layout) => count(layout[id] ?? 0)));
    const runs = alike(this.#system.each ? this.#watched : this.#bets, runOf);
    return this.#t.ladder(runs.map(([run, ids]) => this.#t.on(run, betsText(this.#wording, ids), 1)));
  }

  #odds(line: LineBet): string {
    const { rules } = this.#wording.words;
    return this.#t.odds(line.startsWith("dont"), rules.multiple(this.#system.odds?.[line] ?? "full"), rules.bet(line));
  }

  #loop(step: number, byHits: boolean): string {
    const t = this.#t;
    const back = byHits ? t.backToHit(this.#hit, step - 1) : t.backTo(step);
    const when = byHits ? t.afterHit(this.#hit, this.#system.steps.length, this.#apart) : t.pastTheEnd;
    return t.sentence(when, step === 1 ? t.go("again") : back);
  }

  #turn(cause: Cause): string {
    const t = this.#t;
    const go = goAfter(this.#system, cause);
    const many = cause === "hits" || cause === "throws" ? (afterIn(this.#system)[cause]?.count ?? 0) : 0;
    if (cause === "seven-out" && go === "again") return t.eachShooter;
    return t.sentence(
      t.causes[cause](this.#hit, many),
      cause === "seven-out" && go === "sit-out" ? t.sitNextOut : t.go(go),
    );
  }
}
