import type { JSX } from "preact";
import { settle, THROWS } from "../../../core/games/casino-craps/settle.ts";
import type { CasinoTable } from "../../../core/games/casino-craps/state.ts";
import { TOTALS } from "../../../core/games/craps/line.ts";
import { totalOf } from "../../../core/maths/dice.ts";
import { eventsOf } from "../../../core/table/log.ts";
import type { Player } from "../../../core/table/table.ts";
import { toneOf } from "../../../core/words/call.ts";
import { short, signed } from "../../../core/words/numbers.ts";
import { words } from "../../words/index.ts";
import type { Bettor } from "./bettor.ts";
import { useInTurn } from "./in-turn.ts";

/** The least and the most that a total can bring, or the one figure when hard and easy agree. */
function netsOn({ rules, play }: CasinoTable, player: Player, total: number): number[] {
  const nets = THROWS.filter((dice) => totalOf(dice) === total).map((dice) =>
    eventsOf(settle(rules, play, player, dice), "result").reduce((sum, result) => sum + result.net, 0),
  );
  return [...new Set([Math.min(...nets), Math.max(...nets)])];
}

/** "If it rolls": what the table's own settlement would do with each total. */
export function Outlook({ bettor }: { bettor: Bettor }): JSX.Element {
  return (
    <div class="outlook">
      <span aria-hidden="true">{words().casino.ifItRolls}</span>
      {TOTALS.map((total) => (
        <Total key={total} bettor={bettor} total={total} />
      ))}
    </div>
  );
}

function Total({ bettor, total }: { bettor: Bettor; total: number }): JSX.Element {
  const t = words().casino;
  const nets = useInTurn(() => (bettor.me.value ? netsOn(bettor.table, bettor.me.value, total) : [0]));
  const [least = "", most] = nets.map(signed);
  return (
    <span role="img" aria-label={t.outlook(total, most ? t.range(least, most) : least)}>
      <b>{total}</b>
      {nets.map((net, index) => (
        <span key={index} data-tone={toneOf(net)}>
          {net === 0 && !most ? "·" : (net > 0 ? "+" : "") + short(net)}
        </span>
      ))}
    </span>
  );
}
