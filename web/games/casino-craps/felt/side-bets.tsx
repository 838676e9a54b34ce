import "./side-bets.css";
import type { JSX } from "preact";
import { type Bet, betOn, type Family } from "../../../../core/games/casino-craps/kinds.ts";
import { boxNumbers } from "../../../../core/games/casino-craps/layout.ts";
import { oddsOnOffer } from "../../../../core/games/casino-craps/settle.ts";
import type { Situation } from "../../../../core/games/casino-craps/state.ts";
import { TOTALS } from "../../../../core/games/craps/line.ts";
import { words } from "../../../words/index.ts";
import { PicturedSpot, Spot } from "./spot/spot.tsx";
import type { View } from "./view.ts";

/** A bonus bet that is one throw from its smallest win. */
const NEARLY: Situation = { point: 4, made: [4, 5, 6, 8], seen: TOTALS, fresh: false };

const leastWin = (bet: Bet): string | undefined => oddsOnOffer(bet, NEARLY)[0]?.join(":");

/** Every bet that a chip cannot make on the phone's felt. */
export function SideBets({ view }: { view: View }): JSX.Element {
  const t = words().sheets.casino;
  const { rules } = view;
  const betsIn = (...families: Family[]): [string, Bet][] =>
    families.flatMap((family) => [...view.layout].filter(([, bet]) => bet.family === family));
  const pictured = (...families: Family[]): JSX.Element[] =>
    betsIn(...families).map(([id]) => <PicturedSpot key={id} view={view} id={id} />);
  const titles = { ...words().casino.centre, ...t.groups };
  const groups = {
    hard: pictured("hard"),
    numbers: (["buy", "lay", "lose", "come"] as const).flatMap((family) =>
      boxNumbers(rules).map((number) => (
        <Spot key={betOn(family, number)} view={view} id={betOn(family, number)}>
          {t.families[family]} {number}
        </Spot>
      )),
    ),
    once: pictured("prop"),
    big: pictured("big"),
    hops: pictured("hop"),
    bonus: betsIn("sweep", "fire").map(([id, bet]) => <Spot key={id} view={view} id={id} note={leastWin(bet)} />),
  };
  return (
    <>
      {(["hard", "once", "numbers", "big", "hops", "bonus"] as const).map((group) => (
        <section key={group}>
          <h3>{titles[group]}</h3>
          <div class={`spots ${group} ${rules.crapless ? "crapless" : ""}`}>{groups[group]}</div>
        </section>
      ))}
    </>
  );
}
