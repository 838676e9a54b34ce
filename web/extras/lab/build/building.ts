import { computed, signal } from "@preact/signals";
import { stepsOfPreset } from "../../../../core/extras/lab/presets/as-steps.ts";
import { isProblem, type Problem } from "../../../../core/extras/lab/problem.ts";
import { readSetup } from "../../../../core/extras/lab/setup.ts";
import { inChipsAt, NEW_GROUP, without } from "../../../../core/extras/lab/steps/edit.ts";
import { type Group, isBuilt, type System } from "../../../../core/extras/lab/steps/format.ts";
import { betsIn } from "../../../../core/extras/lab/steps/group.ts";
import { checkStrategy, firstFault, readJson } from "../../../../core/extras/lab/steps/read.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { same } from "../../../../core/maths/same.ts";
import { go } from "../../../route.ts";
import { say } from "../../../ui/toast.tsx";
import { usable } from "../form.ts";
import {
  addressOf,
  afterHash,
  builderAddress,
  isPreset,
  type Linked,
  readAddress,
  strategyReferredTo,
} from "../link.ts";
import { type Draft, draftOf, draftSchema, keepDraft, textOfRules } from "../strategies/drafts.ts";
import { forget, justSaved, keep } from "../strategies/mine.ts";
import { lineOf, titleOf, usualNameOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";

const BLANK: System = { groups: [NEW_GROUP] };

function firstDraft(original: Strategy | undefined, wording: Wording): Draft {
  if (!original) return { name: "", system: BLANK };
  const text = textOfRules(original.rules);
  if (isPreset(original)) {
    const [name, system] = [labWords().builder.copyOf(titleOf(original)), stepsOfPreset(original, wording.rules)];
    return system ? { name, system: inChipsAt(system, wording.rules) } : { name, about: lineOf(original), text };
  }
  const { name, about } = original;
  const draft = { name, ...(about && { about }), ...(isBuilt(original) ? { system: original.system } : { text }) };
  // A name that was made from the first layout is left empty, so that it follows changes to that layout.
  return isBuilt(original) && name === usualNameOf(draft, wording) ? { ...draft, name: "" } : draft;
}

/** The text of rules may be a whole file, or only its list of rules. */
function fieldsIn(text: string): object | Problem {
  const read = readJson(text);
  if (isProblem(read)) return read;
  return Array.isArray(read.json) ? { rules: read.json } : Object(read.json);
}

export interface BuildingProps {
  readonly building: Building;
}

/** The strategy that is being built. Every change goes into its draft, so a reload or a second tab finds it. */
export class Building {
  readonly original: Strategy | undefined;
  readonly #reference: string;
  readonly #first: Draft;
  readonly #linked = signal<Linked>({ typed: {}, strategies: [] });
  /** The steps before each change, for Undo. */
  readonly #earlier = signal<readonly Draft[]>([]);
  readonly #opened = signal(0);

  readonly draft = computed(() => draftOf(this.#reference) ?? this.#first);
  readonly isChanged = computed(() => draftOf(this.#reference) !== undefined);
  readonly mayUndo = computed(() => this.#earlier.value.length > 0);
  readonly setup = computed(() => usable(readSetup(this.#linked.value.typed)));
  readonly labAddress = computed(() => addressOf(this.#linked.value));
  readonly wording = computed((): Wording => ({ words: labWords(), rules: this.setup.value.rules }));

  /** Whether the draft is edited as the text of its rules, and not on the felt. */
  readonly isText = computed(() => this.draft.value.text !== undefined);
  /** The draft's steps, in the chips that they bet at this table. */
  readonly system = computed(() => inChipsAt(this.draft.value.system ?? BLANK, this.setup.value.rules));
  /** The place of the group that is on the felt. Undo may have taken away the one that was opened. */
  readonly opened = computed(() => Math.min(this.#opened.value, this.system.value.groups.length - 1));
  readonly group = computed(() => this.system.value.groups[this.opened.value] ?? NEW_GROUP);

  readonly strategy = computed((): Strategy | Problem => {
    const { name, about = "", system, text } = this.draft.value;
    const groups = system?.groups.filter((group) => betsIn(group).length > 0) ?? [];
    const fields = text === undefined ? { ...system, ...(groups.length > 0 ? { groups } : BLANK) } : fieldsIn(text);
    if (isProblem(fields)) return fields;
    const heading = { ...(name.trim() && { name: name.trim() }), ...(about.trim() && { about: about.trim() }) };
    return checkStrategy({ name: usualNameOf(this.draft.value, this.wording.value), ...fields, ...heading });
  });

  constructor(href: string) {
    const reference = afterHash(href).get("edit") ?? "";
    const original = reference ? strategyReferredTo(reference) : undefined;
    if (isProblem(original)) say(labWords().cannotUse(labWords().inLink, labWords().findings.problem(original)));
    this.original = isProblem(original) ? undefined : original;
    this.#reference = this.original ? reference : "";
    this.#linked.value = readAddress(href);
    this.#first = firstDraft(this.original, this.wording.value);
  }

  /** Changes what is typed letter by letter, which Undo leaves alone. */
  type(field: "name" | "about" | "text", text: string): void {
    keepDraft(this.#reference, { ...this.draft.value, [field]: text });
  }

  setSystem(system: System): void {
    this.#change({ ...this.draft.value, system });
  }

  openGroup(place: number): void {
    this.#opened.value = place;
  }

  setGroup(group: Group): void {
    const system = this.system.value;
    this.setSystem({ ...system, groups: system.groups.with(this.opened.value, group) });
  }

  /** Changes one field of the open group. With no value the field is left out. */
  setInGroup<Field extends keyof Group>(field: Field, value?: Group[Field]): void {
    const group = this.group.value;
    this.setGroup(value === undefined ? without(group, field) : { ...group, [field]: value });
  }

  /** Changes the lab's own table, and drops a goal or a maximum that the change would put out of reach. */
  setTable(field: "chips" | "min", value: number): void {
    const { typed, strategies } = this.#linked.value;
    const changed = { ...typed, [field]: `${value}` };
    const kept = isProblem(readSetup(changed)) ? without(changed, field === "min" ? "max" : "goal") : changed;
    this.#linked.value = { strategies, typed: kept };
    go(builderAddress(this.#linked.value, this.#reference), "replaceState");
  }

  backToSteps(): void {
    this.#change(without(this.draft.value, "text"));
  }

  undo(): void {
    const earlier = this.#earlier.value.at(-1);
    this.#earlier.value = this.#earlier.value.slice(0, -1);
    if (earlier) this.#store({ ...this.draft.value, system: earlier.system });
  }

  throwAway(): void {
    this.#earlier.value = [];
    keepDraft(this.#reference);
  }

  /** Saves the strategy and shows its result in the lab. It replaces the original, unless that is a preset. */
  save(strategy: Strategy): void {
    say("");
    const others = this.#forgetOriginal();
    justSaved.value = keep(strategy, others);
    const strategies = [...others.filter((other) => !same(other, justSaved.value)), justSaved.value];
    const { typed } = this.#linked.value;
    // The odds question is of one strategy's odds, and would not show this one's result.
    go(addressOf({ typed: typed.ask === "odds" ? without(typed, "ask") : typed, strategies }), "replaceState");
    this.throwAway();
  }

  delete(): void {
    go(addressOf({ ...this.#linked.value, strategies: this.#forgetOriginal() }), "replaceState");
    this.throwAway();
  }

  /** Returns the experiment's other strategies. */
  #forgetOriginal(): readonly Strategy[] {
    const { original } = this;
    const { strategies } = this.#linked.value;
    if (!original || isPreset(original)) return strategies;
    forget(original);
    return strategies.filter((each) => !same(each, original));
  }

  /** A draft that could not be read back would be lost, so such a change is refused. */
  #change(draft: Draft): void {
    const { error } = draftSchema.safeParse(draft, { reportInput: true });
    const { builder, findings } = labWords();
    say(error ? builder.refused(findings.problem({ ...firstFault(error.issues), path: "" })) : "");
    if (error || same(draft, this.draft.value)) return;
    this.#earlier.value = [...this.#earlier.value, this.draft.value];
    this.#store(draft);
  }

  #store(draft: Draft): void {
    keepDraft(this.#reference, same(draft, this.#first) ? undefined : draft);
  }
}
