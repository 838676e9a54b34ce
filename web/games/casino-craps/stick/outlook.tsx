import "./outlook.css";
import type { JSX } from "preact";
import { settle, THROWS } from "../../../../core/games/casino-craps/settle.ts";
import type { CasinoTable } from "../../../../core/games/casino-craps/state.ts";
import { TOTALS } from "../../../../core/games/craps/line.ts";
import { totalOf } from "../../../../core/maths/dice.ts";
import { eventsOf } from "../../../../core/table/log.ts";
import type { Player } from "../../../../core/table/table.ts";
import { toneOf } from "../../../../core/words/call.ts";
import { shortNet, signed } from "../../../../core/words/numbers.ts";
import { words } from "../../../words/index.ts";
import type { Bettor } from "../bettor.ts";

/** "If it rolls": what the table's own settlement would do with each total. Long figures fold it in half. */
export function Outlook({ bettor }: { bettor: Bettor }): JSX.Element | null {
  const me = bettor.me.value;
  if (!me) return null;
  const cells = TOTALS.map((total) => <Total key={total} total={total} nets={netsOn(bettor.table, me, total)} />);
  return (
    <div class="outlook">
      <div>
        <small aria-hidden="true">{words().casino.ifItRolls}</small>
        {cells.slice(0, 5)}
      </div>
      <div>{cells.slice(5)}</div>
    </div>
  );
}

function Total({ total, nets }: { total: number; nets: number[] }): JSX.Element {
  const t = words().casino;
  const [least = "", most] = nets.map(signed);
  return (
    <span role="img" aria-label={t.outlook(total, most ? t.range(least, most) : least)}>
      {total}
      {nets.map((net) => (
        <b key={net} data-tone={toneOf(net)}>
          {net === 0 && !most ? "·" : shortNet(net)}
        </b>
      ))}
    </span>
  );
}

/** The least and the most that a total would bring, or the one figure when hard and easy agree. */
function netsOn({ rules, play }: CasinoTable, player: Player, total: number): number[] {
  const nets = THROWS.filter((dice) => totalOf(dice) === total).map((dice) =>
    eventsOf(settle(rules, play, player, dice), "result").reduce((sum, result) => sum + result.net, 0),
  );
  return [...new Set([Math.min(...nets), Math.max(...nets)])];
}
