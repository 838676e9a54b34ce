import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PlainGameWords } from "../../../core/extras/learn/words/en/index.ts";
import { SETS, type SetName } from "../../../core/games/chinchirorin/sets.ts";
import { chanceToWin, type FirstResult, type PlainGame } from "../../../core/games/plain/games.ts";
import { ENDS, exactEndings, type GamesPlayed, LONGEST_COUNTED, meanLength } from "../../../core/games/plain/play.ts";
import { type Fraction, times, toNumber, toText } from "../../../core/maths/fraction.ts";
import { describeHand } from "../../../core/words/narration/hand-names.ts";
import { count, percent } from "../../../core/words/numbers.ts";
import { Grid } from "../../ui/lists.tsx";
import { language, words } from "../../words/index.ts";

/** In characters. A fraction that is longer than this is easier to read as a percentage. */
const LONGEST_FRACTION = 9;

const openingText = (opening: FirstResult): string =>
  opening.with.map((each) => (typeof each === "number" ? each : describeHand(each, words().bowl))).join(", ");

function explanationOf({ derivations }: PlainGameWords, set: SetName | undefined): string {
  if (!set) return derivations.craps;
  const { pot, ladder } = SETS[set];
  if (pot) return derivations.pot;
  return ladder.some(({ outright }) => outright) ? derivations.outright : derivations.bank;
}

interface Props {
  readonly t: PlainGameWords;
  readonly game: PlainGame;
  /** Chinchirorin's rule set. Craps has none. */
  readonly set: SetName | undefined;
}

/** The exact chance to win, as a sum over the ways in which a game can open. */
export function Derivation({ t, game, set }: Props): JSX.Element {
  const exact = chanceToWin(game);
  const isShort = toText(exact).length <= LONGEST_FRACTION;
  const textOf = (chance: Fraction): string => (isShort ? toText(chance) : percent(toNumber(chance)));
  const rows = game.openings.map((opening) => {
    const { chance, wins } = opening;
    return [openingText(opening), ...[chance, wins, times(chance, wins)].map(textOf)];
  });
  return (
    <section class="panel stack">
      <h2>{t.why(percent(toNumber(exact)))}</h2>
      <p class="aside">{explanationOf(t, set)}</p>
      <Grid class="figures" head={[t.opening, t.chance, t.wins, t.product]} rows={rows} />
      <p class="total">
        {t.sum} <b data-tone="win">{`${toText(exact)} ≈ ${percent(toNumber(exact))}`}</b>
      </p>
    </section>
  );
}

const inTenths = (value: number): string =>
  value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

const beside = (played: string, exact: string): JSX.Element => (
  <>
    {played} <small>{exact}</small>
  </>
);

/** The games by the throw on which they ended, and their mean length, each beside its exact value. */
export function Lengths({ t, game, set, score }: Props & { score: GamesPlayed }): JSX.Element {
  const { games, throws, endings } = score;
  const [mean, exact] = useMemo(() => [meanLength(game), exactEndings(game)] as const, [game]);
  const ends = ENDS.filter((end) => exact.some((chances) => chances[end] > 0));
  const rows = [...exact.entries()].filter(([, chances]) => ends.some((end) => chances[end] > 0));
  return (
    <section class="panel stack">
      <h2>{t.lengths}</h2>
      <p>
        {t.meanLength((throws / games).toFixed(3), `${toText(mean)} ≈ ${toNumber(mean).toFixed(3)}`)}{" "}
        {set && t.countsBoth}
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
