import type { JSX } from "preact";
import type { PlainGameWords } from "../../../../core/extras/learn/words/en/plain-games.ts";
import { SETS, type SetName } from "../../../../core/games/chinchirorin/sets.ts";
import { chanceToWin, type FirstResult, type PlainGame } from "../../../../core/games/plain/games.ts";
import { type Fraction, times, toNumber, toText } from "../../../../core/maths/fraction.ts";
import { describeHand } from "../../../../core/words/narration/hand-names.ts";
import { percent } from "../../../../core/words/numbers.ts";
import { Grid } from "../../../ui/lists.tsx";
import { words } from "../../../words/index.ts";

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
      <p class="sum">
        {t.sum} <b>{`${toText(exact)} ≈ ${percent(toNumber(exact))}`}</b>
      </p>
    </section>
  );
}
