import { signal } from "@preact/signals";
import { isProblem } from "../../../core/lab/problem.ts";
import { LONGEST, type Strategy } from "../../../core/lab/strategy/format.ts";
import { checkStrategy } from "../../../core/lab/strategy/read.ts";
import { same } from "../../../core/maths/same.ts";
import { load, save } from "../../storage.ts";

const KEY = "strategies";

function stored(): Strategy[] {
  const all = [load<unknown>(KEY) ?? []].flat().map(checkStrategy);
  return all.filter((each): each is Strategy => !isProblem(each));
}

/** The strategies that were edited or opened in this browser. */
export const mine = signal<readonly Strategy[]>(stored());

/** What is stored now, since another tab may have added to it. Those that this tab knows stay the same objects. */
const latest = (): Strategy[] => stored().map((each) => mine.value.find((known) => same(known, each)) ?? each);

function store(all: readonly Strategy[]): void {
  save(KEY, all);
  mine.value = all;
}

export const forget = (strategy: Strategy): void => store(latest().filter((each) => !same(each, strategy)));

/** Keeps a strategy, and returns it as kept. It is numbered if its name is taken, so that none overwrites another. */
export function keep(strategy: Strategy): Strategy {
  const all = latest();
  const known = all.find((each) => same(each, strategy));
  if (known) return known;
  let { name } = strategy;
  for (let number = 2; all.some((each) => each.name === name); number++) {
    name = `${strategy.name.slice(0, LONGEST.name - 4)} ${number}`;
  }
  const kept = { ...strategy, name };
  store([...all, kept]);
  return kept;
}
