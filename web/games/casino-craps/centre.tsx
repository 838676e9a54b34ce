// The bets that a phone keeps in a sheet, and a wide screen lays out on the table.
import { words } from "../../words/index.ts";
import "./centre.css";
import type { JSX } from "preact";
import type { Bet } from "../../../core/games/casino-craps/kinds.ts";
import { boxNumbers, layoutOf } from "../../../core/games/casino-craps/layout.ts";
import { oddsOnOffer } from "../../../core/games/casino-craps/settle.ts";
import type { Situation } from "../../../core/games/casino-craps/state.ts";
import { TOTALS } from "../../../core/games/craps/line.ts";
import { Face } from "../../ui/pieces/dice.tsx";
import type { Bettor } from "./bettor.ts";
import { useInTurn } from "./in-turn.ts";
import { Spot } from "./spot.tsx";

type Props = { readonly bettor: Bettor };

export function NumberBets({ bettor }: Props): JSX.Element {
  const numbers = boxNumbers(bettor.rules);
  return (
    <div class={`number-bets spots ${numbers.length > 6 ? "crapless" : ""}`}>
      {Object.entries(words().casino.families).flatMap(([family, name]) =>
        numbers.map((number) => (
          <Spot key={`${family}-${number}`} bettor={bettor} id={`${family}-${number}`}>
            {name} {number}
          </Spot>
        )),
      )}
    </div>
  );
}

/** A bonus bet that is one throw from its smallest win. */
const NEARLY: Situation = { point: 4, made: [4, 5, 6, 8], seen: TOTALS, fresh: false };

const leastWin = (bet: Bet): string | undefined => oddsOnOffer(bet, NEARLY)[0]?.join(":");

const GROUPS = {
  hard: /^(hard|big)/,
  once: /^(any|two|three|eleven|twelve|horn|world|c-and-e)/,
  hops: /^hop/,
  bonus: /^(fire|small|tall|all)$/,
} as const;

export function CentreBets({ bettor }: Props): JSX.Element {
  const t = words().casino;
  const bets = [...layoutOf(bettor.rules)];
  return (
    <div class="centre-bets">
      {Object.entries(GROUPS).map(([group, pattern]) => (
        <section key={group}>
          <h2>{t.groups[group as keyof typeof GROUPS]}</h2>
          <div class={`spots ${group}`}>
            {bets
              .filter(([id]) => pattern.test(id))
              .map(([id, bet]) => (
                <Spot key={id} bettor={bettor} id={id} note={group === "bonus" ? leastWin(bet) : undefined}>
                  {group === "hops" ? [4, 6].map((at) => <Face key={at} face={Number(id[at])} />) : undefined}
                </Spot>
              ))}
          </div>
        </section>
      ))}
      <Marks bettor={bettor} />
    </div>
  );
}

function Marks({ bettor }: Props): JSX.Element {
  const t = words().casino;
  const [seen, made] = useInTurn(() => [bettor.table.play.seen, bettor.table.play.made] as const);
  return (
    <p class="marks">
      {t.marked(seen.join(" "))}
      {!bettor.rules.crapless && ` · ${t.made(made.join(" "))}`}
    </p>
  );
}
