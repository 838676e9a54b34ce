import type { JSX } from "preact";
import type { Amounts } from "../../../core/games/casino-craps/amounts.ts";
import { isFinal } from "../../../core/games/casino-craps/undo.ts";
import { refuse } from "../../../core/refusal.ts";
import type { BetId } from "../../../core/table/table.ts";
import { count } from "../../../core/words/numbers.ts";
import { Confirm, openSheet } from "../../ui/sheet.tsx";
import { sayRefusal } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import type { Bettor } from "./bettor.ts";

/** Changes one bet, but asks first if that could not be undone. True if it went at once. */
export function placeOrAsk(bettor: Bettor, id: BetId, bets: Amounts): boolean {
  const me = bettor.me.value;
  if (!me || !isFinal(bettor.table, me, { bets })) return bettor.place({ bets });
  void openSheet(question(bettor, id, bets));
  return false;
}

function question(bettor: Bettor, id: BetId, bets: Amounts): JSX.Element {
  const { throws } = bettor.table;
  const [was, amount] = [bettor.me.value?.bets[id] ?? 0, bets[id] ?? 0];
  const { final } = words().sheets.casino;
  const way = amount > was ? "put" : "down";
  // A friend may throw while the question is open, and the answer was for the table before that.
  const agree = (): boolean => (bettor.table.throws === throws ? bettor.place({ bets }) : sayRefusal(refuse("stale")));
  const title = `${words().casino.bet(id)}: ${count(was)} → ${count(amount)}`;
  return <Confirm title={title} text={final.text[way]} yes={final.yes[way]} onYes={agree} />;
}
