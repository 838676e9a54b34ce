// What a tap or a long press on a spot does.
import { raiseByChip, withoutBet } from "../../../core/games/casino-craps/amounts.ts";
import { layoutOf } from "../../../core/games/casino-craps/layout.ts";
import type { BetId } from "../../../core/table/table.ts";
import { watchingNote } from "../../table/controls/join.tsx";
import { openSheet } from "../../ui/sheet.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import type { Bettor } from "./bettor.ts";
import { type View, viewAt } from "./felt/view.ts";
import { placeOrAsk } from "./place-or-ask.tsx";

/** The felt under this bettor's hand. */
export function viewOf(bettor: Bettor): View {
  return {
    ...viewAt(bettor.table, bettor.me.value),
    ghost: bettor.ghost.value?.bets,
    lit: bettor.lit.value,
    onTap: (id, held) => tap(bettor, id, held),
    onHold: (held) => openBetSheet(bettor, held),
  };
}

function openBetSheet(bettor: Bettor, id: BetId): void {
  void openSheet(import("./sheets/bet.tsx").then(({ BetSheet }) => <BetSheet key={id} bettor={bettor} id={id} />));
}

/** Uses the tool in hand on a spot. `held` is the bet that lies there, where that is not the one that a chip makes. */
function tap(bettor: Bettor, id: BetId, held: BetId): void {
  const t = words();
  const { table, rules, context, tool } = bettor;
  const me = bettor.me.value;
  const flat = layoutOf(table.rules).get(id)?.behind?.flat;
  if (tool.value === "info") openBetSheet(bettor, held);
  else if (!me) say(watchingNote(bettor.session));
  else if (flat && !me.bets[flat]) say(t.casino.flatFirst(t.casino.bet(flat)));
  else if (tool.value === "down") placeOrAsk(bettor, held, withoutBet(table, held));
  else {
    const amounts = raiseByChip(table, me, id, context.chip);
    const amount = amounts[id] ?? 0;
    const isSurprising = amount > 2 * context.chip + (me.bets[id] ?? rules.min ?? 0);
    if (placeOrAsk(bettor, id, amounts) && isSurprising) say(t.casino.snapped(t.casino.bet(id), amount));
  }
}
