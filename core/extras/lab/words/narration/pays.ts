import { count } from "../../../../words/numbers.ts";
import { isCome } from "../../steps/group.ts";
import type { Pays, Span } from "../../steps/pays.ts";
import { alike, betsText, type Wording } from "./layout.ts";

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
