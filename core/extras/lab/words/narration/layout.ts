// Bets and their chips, as they are called at a table.
import type { Amounts } from "../../../../games/casino-craps/amounts.ts";
import { betOn } from "../../../../games/casino-craps/kinds.ts";
import { boxNumbers } from "../../../../games/casino-craps/layout.ts";
import type { BetId } from "../../../../table/table.ts";
import { count } from "../../../../words/numbers.ts";
import type { Stakes } from "../../setup.ts";
import { spreadOf } from "../../steps/edit.ts";
import { isCome } from "../../steps/group.ts";
import type { Pays, Span } from "../../steps/pays.ts";
import { EVERY_BET } from "../../strategy/bets.ts";
import type { RuleWords } from "../en/rules.ts";
import type { SystemWords } from "../en/system.ts";

/** The language that a strategy is told in, and the table whose chips it is told in. */
export interface Wording {
  readonly words: { readonly rules: RuleWords; readonly system: SystemWords };
  readonly rules: Stakes["rules"];
}

/** The spreads that have names, widest first. */
export const spreadsAt = (rules: Wording["rules"]) =>
  ({ across: boxNumbers(rules), inside: [5, 6, 8, 9], outside: [4, 5, 9, 10] }) as const;

type Spread = keyof ReturnType<typeof spreadsAt>;

export const placedNumber = (id: BetId): number | undefined => {
  const bet = EVERY_BET.get(id);
  return bet?.family === "place" ? bet.number : undefined;
};

/** "the 6 and 8", or else the bets' own names. */
export function betsText({ words }: Wording, ids: readonly BetId[]): string {
  const numbers = ids.flatMap((id) => placedNumber(id) ?? []);
  return numbers.length === ids.length ? words.system.numbers(numbers) : words.rules.listed(ids.map(words.rules.bet));
}

/** Bets that have the same said of them, together. Placed numbers keep apart from the rest. */
export function alike(ids: readonly BetId[], textOf: (id: BetId) => string): [text: string, ids: BetId[]][] {
  const groups = new Map<string, [string, BetId[]]>();
  for (const id of ids) {
    const text = textOf(id);
    const key = `${placedNumber(id) !== undefined} ${text}`;
    groups.set(key, [text, [...(groups.get(key)?.[1] ?? []), id]]);
  }
  return [...groups.values()];
}

export function amountsText(wording: Wording, ids: readonly BetId[], textOf: (id: BetId) => string): string[] {
  return alike(ids, textOf).map(([text, bets]) => wording.words.system.on(text, betsText(wording, bets), bets.length));
}

/** "66 inside, and 10 each on the 4 and 10". With `bySpread` false, no numbers are added up. */
export function layoutText(wording: Wording, layout: Amounts, bySpread = true): string {
  const t = wording.words.system;
  const chipsOn = (id: BetId): string => count(layout[id] ?? 0);
  for (const [name, numbers] of bySpread ? Object.entries(spreadsAt(wording.rules)) : []) {
    const spread = Object.entries(spreadOf(numbers, layout[betOn("place", 5)] ?? 0));
    if (!spread.every(([id, chips]) => layout[id] === chips)) continue;
    const others = Object.keys(layout).filter((id) => !spread.some(([placed]) => placed === id));
    const total = spread.reduce((sum, [, chips]) => sum + chips, 0);
    return t.together([t.spread[name as Spread](total), ...amountsText(wording, others, chipsOn)]);
  }
  return t.together(amountsText(wording, Object.keys(layout), chipsOn));
}

const spanText = ({ words }: Wording, { least, most }: Span): string =>
  least === most ? count(least) : words.system.span(least, most);

export function outlayText(wording: Wording, { outlay, bets }: Pays): string {
  const t = wording.words.system;
  return (bets.some(({ bet }) => isCome(bet)) ? t.outlaySoFar : t.outlay)(spanText(wording, outlay));
}

/** "Pays 35 on the 5, 6, 8 and 9.", or nothing if no bet is up. */
export function paysText(wording: Wording, { bets }: Pays): string {
  const t = wording.words.system;
  const wins = new Map(bets.map(({ bet, wins }) => [bet, spanText(wording, wins)]));
  const parts = alike([...wins.keys()], (id) => wins.get(id) ?? "").map(([won, ids]) =>
    t.on(won, betsText(wording, ids), 1),
  );
  return parts.length > 0 ? t.pays(t.together(parts)) : "";
}
