import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { MOST } from "../../../core/extras/lab/limits.ts";
import { atEachMultiple, takesOdds } from "../../../core/extras/lab/multiples.ts";
import { isProblem, type Problem } from "../../../core/extras/lab/problem.ts";
import {
  askedIn,
  QUESTIONS,
  type Question,
  readSetup,
  type Setup,
  THROWS_FOR_A_GOAL,
  USUAL_SETUP,
} from "../../../core/extras/lab/setup.ts";
import type { Experiment } from "../../../core/extras/lab/simulator/batch.ts";
import { LONGEST, type Strategy } from "../../../core/extras/lab/strategy/format.ts";
import { same } from "../../../core/maths/same.ts";
import { go, hashChanges, isSheetOpen } from "../../route.ts";
import { say } from "../../ui/toast.tsx";
import { addressOf, isPreset, readAddress, type Typed } from "./link.ts";
import { justSaved, recognised } from "./strategies/mine.ts";
import { titleOf } from "./strategies/titles.ts";
import { labWords } from "./words.ts";

/** The pause in typing after which a field counts. It is long enough to type the next digit. */
const TYPING_MS = 300;

const USUAL_HOURS = `${USUAL_SETUP.throws / USUAL_SETUP.pace}`;

/** The fields that say when a session ends. A goal and a count of shooters each have their own. */
const ENDING = ["hours", "throws", "goal", "shooters"];

const endingOf = (question: Question): string => (question === "goal" || question === "shooters" ? question : "time");

/** What counts in a box that is left empty. */
function usualFor(question: Question, { chips, pace }: Setup): Typed {
  const throws = question === "goal" ? THROWS_FOR_A_GOAL : USUAL_SETUP.throws;
  return {
    chips: `${USUAL_SETUP.chips}`,
    goal: `${2 * chips}`,
    min: `${USUAL_SETUP.rules.min}`,
    hours: `${Number((throws / pace).toFixed(1))}`,
    throws: `${throws}`,
    shooters: "1",
    sessions: `${USUAL_SETUP.sessions}`,
    seed: USUAL_SETUP.seed,
  };
}

/** The set-up, or the usual one while a field is wrong. */
export const usable = (setup: Setup | Problem): Setup => (isProblem(setup) ? USUAL_SETUP : setup);

export interface FormProps {
  readonly form: LabForm;
}

/** The experiment that is being set up. */
export class LabForm {
  readonly typed = signal<Typed>({});
  readonly strategies = signal<readonly Strategy[]>([]);
  /** The fields that are filled in, once the typing has paused. */
  readonly #settled = signal<Typed>({});
  #timer: number | undefined;

  /** The ending fields as they were left under each kind of question, to be put back when it is asked again. */
  readonly #endings = new Map<string, Typed>([["time", { hours: USUAL_HOURS }]]);

  readonly hasRolls = computed(() => this.typed.value.tab === "rolls");
  readonly question = computed((): Question => QUESTIONS.find((each) => each === askedIn(this.typed.value)) ?? "lasts");
  readonly lengthIn = computed(() => {
    if (this.question.value === "shooters" || "shooters" in this.typed.value) return "shooters";
    return "throws" in this.typed.value ? "throws" : "hours";
  });
  readonly setup = computed(() => readSetup(this.#settled.value));
  readonly fault = computed(() => (isProblem(this.setup.value) ? this.setup.value : undefined));
  readonly usual = computed(() => usualFor(this.question.value, usable(this.setup.value)));
  /** The strategy whose odds are compared. */
  readonly oddsOf = computed(() => {
    const able = this.strategies.value.filter(takesOdds);
    return able.find(({ name }) => name === this.#settled.value.of) ?? able[0];
  });
  readonly linked = computed(() => ({ typed: this.#settled.value, strategies: this.strategies.value }));
  readonly address = computed(() => addressOf(this.linked.value));

  /** Null while a field is wrong or nothing is ticked. */
  readonly experiment = computed((): Experiment | null => {
    const setup = this.setup.value;
    if (isProblem(setup)) return null;
    const strategies =
      setup.ask === "odds" && !this.hasRolls.value ? this.#atEachMultiple(setup) : this.strategies.value;
    return strategies.length > 0 ? { ...setup, strategies } : null;
  });

  /** Takes the experiment from the address, and keeps the address up to date. Returns the way to stop. */
  followAddress(): () => void {
    const stopReading = hashChanges.subscribe(() => this.#readAddress());
    const stopWriting = effect(() => {
      const address = this.address.value;
      // An open sheet has an entry of its own in the history, which goes when it closes.
      if (!isSheetOpen.value) untracked(() => go(address, "replaceState"));
    });
    return () => {
      stopReading();
      clearTimeout(this.#timer);
      stopWriting();
    };
  }

  /** Changes a field that is being typed in. */
  type(field: string, text: string): void {
    this.typed.value = { ...this.typed.value, [field]: text };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#settle(), TYPING_MS);
  }

  /** Changes a field at once. */
  pick(field: string, value: string): void {
    this.type(field, value);
    this.#settle();
  }

  ask(question: Question): void {
    const fields = Object.entries(this.typed.value);
    const left = fields.filter(([field]) => ENDING.includes(field));
    this.#endings.set(endingOf(this.question.value), Object.fromEntries(left));
    const ending = this.#endings.get(endingOf(question));
    batch(() => {
      this.typed.value = { ...Object.fromEntries(fields.filter(([field]) => !ENDING.includes(field))), ...ending };
      this.pick("ask", question);
    });
  }

  /** Rolls are played to their end, whatever was being asked. */
  showRolls(shown: boolean): void {
    batch(() => {
      if (shown) this.ask("lasts");
      this.pick("tab", shown ? "rolls" : "");
    });
  }

  newDice(): void {
    this.pick("seed", `${crypto.getRandomValues(new Uint32Array(1))[0]}`);
  }

  /** Ticks a strategy, in place of an equal one that came in a link. */
  tick(strategy: Strategy): void {
    const others = this.strategies.value.filter((each) => !same(each, strategy));
    if (!isPreset(strategy)) justSaved.value = strategy;
    // The odds question has no result for a strategy as it was saved.
    if (!isPreset(strategy) && this.question.value === "odds") this.ask("lasts");
    if (others.length < MOST.strategies) this.strategies.value = [...others, strategy];
    else say(labWords().findings.problem({ problem: "tooManyStrategies", most: MOST.strategies }));
  }

  untick(strategy: Strategy): void {
    this.strategies.value = this.strategies.value.filter((each) => each !== strategy);
  }

  #atEachMultiple({ rules }: Setup): Strategy[] {
    const strategy = this.oddsOf.value;
    if (!strategy) return [];
    // Each variant may be saved or linked to, so its name must leave room for the odds.
    const title = (isPreset(strategy) ? titleOf(strategy) : strategy.name).slice(0, LONGEST.name - 20);
    return atEachMultiple(strategy, rules, (multiple) => labWords().withOdds(title, multiple));
  }

  #settle(): void {
    const filled = Object.fromEntries(Object.entries(this.typed.value).filter(([, text]) => text.trim()));
    if (!same(filled, this.#settled.value)) this.#settled.value = filled;
  }

  #readAddress(): void {
    const t = labWords();
    const { typed, strategies, problem } = readAddress(location.href);
    const { chips, rules, seed } = USUAL_SETUP;
    const hasEnding = ENDING.some((field) => field in typed) || typed.ask === "goal" || typed.ask === "shooters";
    const shown = { chips: `${chips}`, min: `${rules.min}`, ...(!hasEnding && { hours: USUAL_HOURS }), seed };
    batch(() => {
      this.typed.value = { ...shown, ...typed };
      this.strategies.value = recognised(strategies);
      this.#settle();
    });
    if (problem) say(t.cannotUse(t.inLink, t.findings.problem(problem)));
  }
}
