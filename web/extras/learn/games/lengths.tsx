import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PlainGameWords } from "../../../../core/extras/learn/words/en/plain-games.ts";
import type { PlainGame } from "../../../../core/games/plain/games.ts";
import {
  ENDS,
  exactEndings,
  type GamesPlayed,
  LONGEST_COUNTED,
  meanLength,
} from "../../../../core/games/plain/play.ts";
import { toNumber, toText } from "../../../../core/maths/fraction.ts";
import { count } from "../../../../core/words/numbers.ts";
import { Grid } from "../../../ui/lists.tsx";
import { language } from "../../../words/book.ts";

const inTenths = (value: number): string =>
  value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

const beside = (played: string, exact: string): JSX.Element => (
  <>
    {played} <small>{exact}</small>
  </>
);

interface Props {
  readonly t: PlainGameWords;
  readonly game: PlainGame;
  readonly score: GamesPlayed;
  readonly hasTwoSides: boolean;
}

/** The games by the throw on which they ended, and their mean length, each beside its exact value. */
export function Lengths({ t, game, score: { games, throws, endings }, hasTwoSides }: Props): JSX.Element {
  const [mean, exact] = useMemo(() => [meanLength(game), exactEndings(game)] as const, [game]);
  const ends = ENDS.filter((end) => exact.some((chances) => chances[end] > 0));
  const rows = [...exact.entries()].filter(([, chances]) => ends.some((end) => chances[end] > 0));
  return (
    <section class="panel stack">
      <h2>{t.lengths}</h2>
      <p>
        {t.meanLength((throws / games).toFixed(3), `${toText(mean)} ≈ ${toNumber(mean).toFixed(3)}`)}{" "}
        {hasTwoSides && t.countsBoth}
      </p>
      <p class="aside">{t.besideExact(games)}</p>
      <Grid
        class="figures lengths"
        head={[t.endsOn, ...ends.map((end) => beside(t.ends[end], t.exact))]}
        rows={rows.map(([row, chances]) => [
          row < LONGEST_COUNTED ? row + 1 : t.later(row + 1),
          ...ends.map((end) => beside(count(endings[row]?.[end] ?? 0), inTenths(games * chances[end]))),
        ])}
      />
    </section>
  );
}
