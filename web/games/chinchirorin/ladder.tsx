import "./ladder.css";
import type { JSX } from "preact";
import { chanceInTurn } from "../../../core/games/chinchirorin/chances.ts";
import { type BowlTable, setOf } from "../../../core/games/chinchirorin/round.ts";
import { type Hand, handOf, pointOf, type Rung, rungOf } from "../../../core/games/chinchirorin/sets.ts";
import { everyThrow, type Faces as Throw } from "../../../core/maths/dice.ts";
import { toNumber } from "../../../core/maths/fraction.ts";
import { nameOf } from "../../../core/words/narration/hand-names.ts";
import { percent } from "../../../core/words/numbers.ts";
import { type Example, Faces } from "../../ui/pieces/dice.tsx";
import { words } from "../../words/index.ts";

const THROWS = everyThrow(3);

export const exampleOf = (hand: Hand): Throw => THROWS.find((dice) => handOf(dice) === hand) ?? [];

/** The high run, a point, the low run and a throw that scores nothing, each as this table's rules have it. */
export function examples(table: BowlTable): Example[] {
  const t = words().bowl.examples;
  const set = setOf(table);
  const [high, low] = [rungOf(set, "high-run"), rungOf(set, "low-run")];
  return [
    [[4, 5, 6], high.outright ? t.wins(high.wins ?? 1) : t.high],
    [[2, 2, 5], words().bowl.aPoint(5)],
    [[1, 2, 3], low.outright ? t.loses(low.loses ?? 1) : t.low],
    [[1, 4, 6], t.again(set.tries)],
  ];
}

const kindOf = ({ hands: [hand = "out"], wins = 1, loses, outright }: Rung): string =>
  [hand.split("-")[0], wins, loses, outright].join();

/** Neighbours that differ only in rank, such as the points from 5 down to 2, share a line. */
function linesOf(ladder: readonly Rung[]): Rung[] {
  const lines: Rung[] = [];
  for (const rung of ladder) {
    const last = lines.at(-1);
    if (last && kindOf(last) === kindOf(rung)) lines.splice(-1, 1, { ...last, hands: [...last.hands, ...rung.hands] });
    else lines.push(rung);
  }
  return lines;
}

/** The hands at a glance, with the one to beat `marked`. The rules have them in full. */
export function Ladder({ table, marked }: { table: BowlTable; marked: Hand | undefined }): JSX.Element {
  const t = words().bowl;
  const names = t.hands[table.rules.set];
  const set = setOf(table);
  const lines = linesOf(set.ladder).filter(({ hands }) => hands[0] !== "out");
  return (
    <ol class="ladder" aria-label={t.ladder}>
      {lines.map(({ hands, outright, wins = 1, loses = 1 }) => {
        const [first = "out"] = hands;
        const points = hands.map(pointOf);
        const isMarked = marked !== undefined && hands.includes(marked);
        return (
          <li key={first} aria-current={isMarked}>
            <Faces faces={exampleOf(isMarked ? marked : first)} />
            <span>
              {points[0] && hands.length > 1 ? t.points(points[0], points.at(-1) ?? 0) : nameOf(names, first)}
              <small>
                {percent(toNumber(chanceInTurn(set, hands)))}
                {outright && ` · ${t.outright[outright]}`}
              </small>
            </span>
            {wins > 1 && <b data-tone="win">×{wins}</b>}
            {loses > 1 && <b data-tone="lose">{t.losesTimes(loses)}</b>}
          </li>
        );
      })}
    </ol>
  );
}
