import "./controls.css";
import type { JSX } from "preact";
import { hintFor } from "../../../../core/games/casino-craps/coach.ts";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import { type Player, worth } from "../../../../core/table/table.ts";
import { toggle } from "../../../storage.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { words } from "../../../words/index.ts";
import type { Bettor } from "../bettor.ts";

export const coaching = toggle("coach", true);

function adviceFor({ tool, table, context }: Bettor, me: Player): string {
  const t = words().casino;
  if (typeof tool.value !== "number") return t.coach.tools[tool.value];
  const { topic, bet = "", amount = 0, risk } = hintFor(table, me, context);
  const number = layoutOf(table.rules).get(bet)?.number ?? 0;
  return t.coach.hints[topic]({ name: t.bet(bet), number, stake: me.bets[bet] ?? 0, amount, risk, worth: worth(me) });
}

function turnOff(): void {
  coaching.value = false;
}

export function Coach({ bettor }: { bettor: Bettor }): JSX.Element | null {
  const me = bettor.me.value;
  if (!me || !coaching.value) return null;
  return (
    <div class="coach">
      <p>{adviceFor(bettor, me)}</p>
      <Button icon="close" label={words().casino.coach.off} onPress={turnOff} />
    </div>
  );
}
