import { computed, signal } from "@preact/signals";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { readSetup, type Setup, USUAL_SETUP } from "../../../../core/extras/lab/setup.ts";
import { newSystem, without } from "../../../../core/extras/lab/steps/edit.ts";
import type { System } from "../../../../core/extras/lab/steps/format.ts";
import { checkStrategy } from "../../../../core/extras/lab/steps/read.ts";
import { systemOf } from "../../../../core/extras/lab/steps/recognise.ts";
import { rulesFrom } from "../../../../core/extras/lab/steps/rules.ts";
import { scaledTo } from "../../../../core/extras/lab/steps/system.ts";
import { firstFault } from "../../../../core/extras/lab/strategy/faults.ts";
import type { Rule, Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { same } from "../../../../core/maths/same.ts";
import { go } from "../../../route.ts";
import { say } from "../../../ui/toast.tsx";
import { addressOf, builderAddress, editedIn, type Linked, readAddress, strategyReferredTo } from "../link.ts";
import { type Draft, draftOf, draftSchema, keepDraft } from "../strategies/drafts.ts";
import { forget, justSaved, keep } from "../strategies/mine.ts";
import { isPreset, lineOf, titleOf, usualNameOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";

function setupOf(typed: object): Setup {
  const setup = readSetup(typed);
  return isProblem(setup) ? USUAL_SETUP : setup;
}

function firstDraft(original: Strategy | undefined, { rules }: Setup): Draft {
  const { min } = rules;
  if (!original) return { name: "", min, system: newSystem(min) };
  const name = isPreset(original) ? labWords().builder.copyOf(titleOf(original)) : original.name;
  const system = systemOf(original, rules);
  return { name, min, ...(system ? { system } : { rules: original.rules }) };
}

/** The strategy that is being built. Every change goes into its draft, so a reload or a second tab finds it. */
export class Building {
  readonly original: Strategy | undefined;
  readonly #reference: string;
  readonly #first: Draft;
  readonly #linked = signal<Linked>({ typed: {}, strategies: [] });
  readonly #earlier = signal<readonly Draft[]>([]);

  readonly draft = computed(() => draftOf(this.#reference) ?? this.#first);
  readonly isChanged = computed(() => draftOf(this.#reference) !== undefined);
  readonly mayUndo = computed(() => this.#earlier.value.length > 0);

  /** The lab's experiment, at the minimum that the draft is built for. */
  readonly #experiment = computed((): Linked => {
    const { typed, strategies } = this.#linked.value;
    const { min } = this.draft.value;
    const hasRoom = min <= (setupOf(typed).rules.max ?? min);
    return { strategies, typed: { ...(hasRoom ? typed : without(typed, "max")), min: `${min}` } };
  });
  readonly setup = computed(() => setupOf(this.#experiment.value.typed));
  readonly labAddress = computed(() => addressOf(this.#linked.value));
  readonly wording = computed((): Wording => ({ words: labWords(), rules: this.setup.value.rules }));

  /** In this table's chips. There is none while the rules are edited. */
  readonly system = computed(() => {
    const { system, rules, min } = this.draft.value;
    return system && !rules ? scaledTo(system, min) : undefined;
  });

  readonly strategy = computed(() => {
    const { name, rules } = this.draft.value;
    // The line that described the old strategy may not be true of the new.
    const about = same(this.draft.value, { ...this.#first, name }) && this.original && lineOf(this.original);
    const heading = { name: name.trim() || usualNameOf(this.draft.value, this.wording.value), ...(about && { about }) };
    return checkStrategy({ ...heading, ...(this.system.value ?? { rules }) });
  });

  constructor(href: string) {
    const { typed, strategies } = readAddress(href);
    const reference = editedIn(href);
    const original = reference ? strategyReferredTo(reference) : undefined;
    if (isProblem(original)) say(labWords().cannotUse(labWords().inLink, labWords().findings.problem(original)));
    this.original = isProblem(original) ? undefined : original;
    this.#reference = this.original ? reference : "";
    this.#first = firstDraft(this.original, setupOf(typed));
    this.#linked.value = { typed, strategies };
  }

  rename(name: string): void {
    keepDraft(this.#reference, { ...this.draft.value, name });
  }

  setSystem(system: System): void {
    const was = this.draft.value;
    if (this.#change({ ...was, system, min: system.min }) && system.min < was.min) {
      say(labWords().builder.minLowered(system.min));
    }
  }

  setRules(rules: Rule[]): void {
    this.#change({ ...this.draft.value, rules });
  }

  /** The amounts scale with it. */
  setMin(min: number): void {
    this.#change({ ...this.draft.value, min });
  }

  setChips(chips: number): void {
    const { typed, strategies } = this.#linked.value;
    const others = chips < (setupOf(typed).goal ?? Infinity) ? typed : without(typed, "goal");
    this.#linked.value = { strategies, typed: { ...others, chips: `${chips}` } };
    go(builderAddress(this.#linked.value, this.#reference), "replaceState");
  }

  /** The rules that the steps come to, if the draft has steps. */
  get rulesOfSteps(): Rule[] | undefined {
    const { system, min } = this.draft.value;
    return system && rulesFrom(scaledTo(system, min)).map(([rule]) => rule);
  }

  backToSteps(): void {
    this.#change(without(this.draft.value, "rules"));
  }

  undo(): void {
    const earlier = this.#earlier.value.at(-1);
    this.#earlier.value = this.#earlier.value.slice(0, -1);
    if (earlier) this.#store({ ...earlier, name: this.draft.value.name });
  }

  throwAway(): void {
    this.#earlier.value = [];
    keepDraft(this.#reference);
  }

  /** Keeps it, in place of the one that it began as unless that is a preset, and shows its result in the lab. */
  save(strategy: Strategy): void {
    say("");
    const others = this.#letGo();
    justSaved.value = keep(strategy, others);
    const strategies = [...others.filter((other) => !same(other, justSaved.value)), justSaved.value];
    const { typed } = this.#experiment.value;
    // That question is of one strategy's odds, and would not show this one's result.
    go(addressOf({ typed: typed.ask === "odds" ? without(typed, "ask") : typed, strategies }), "replaceState");
    this.throwAway();
  }

  delete(): void {
    go(addressOf({ ...this.#linked.value, strategies: this.#letGo() }), "replaceState");
    this.throwAway();
  }

  /** Forgets the original, and gives the rest of the experiment. */
  #letGo(): readonly Strategy[] {
    const { original } = this;
    const { strategies } = this.#linked.value;
    if (!original || isPreset(original)) return strategies;
    forget(original);
    return strategies.filter((each) => !same(each, original));
  }

  /** A draft that could not be read back would be lost, so such a change is refused. */
  #change(draft: Draft): boolean {
    const { error } = draftSchema.safeParse(draft, { reportInput: true });
    say(
      error ? labWords().builder.refused(labWords().findings.problem({ ...firstFault(error.issues), path: "" })) : "",
    );
    if (error || same(draft, this.draft.value)) return false;
    this.#earlier.value = [...this.#earlier.value, this.draft.value];
    this.#store(draft);
    return true;
  }

  #store(draft: Draft): void {
    keepDraft(this.#reference, same(draft, this.#first) ? undefined : draft);
  }
}
