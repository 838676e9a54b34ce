import { csvOf } from "../../core/extras/lab/figures/csv.ts";
import { SETS, type SetName } from "../../core/games/chinchirorin/sets.ts";
import { chanceToWin, type PlainGame } from "../../core/games/plain/games.ts";
import { exactEndings, type GamesPlayed, meanLength } from "../../core/games/plain/play.ts";
import { errorOfShare } from "../../core/maths/error.ts";
import { times, toNumber, toText } from "../../core/maths/fraction.ts";
import { bowl } from "../../core/words/en/bowl.ts";
import { counted } from "../../core/words/en/grammar.ts";
import { describeHand } from "../../core/words/narration/hand-names.ts";
import { count, percent } from "../../core/words/numbers.ts";
import { inColumns, type Report, within } from "./reports.ts";

interface About {
  readonly game: string;
  readonly set?: SetName;
  readonly seed: string;
}

/** Whose result opens a game. The wins are always the player's. */
function openerOf({ set }: About): string {
  if (!set) return "Come-out";
  return SETS[set].pot ? "Opponent's hand" : "Banker's hand";
}

export function gameReport(about: About, game: PlainGame, score: GamesPlayed): Report {
  const [exact, rate] = [chanceToWin(game), score.wins / score.games];
  const { throws, endings, ...counts } = score;
  const [meanThrows, length] = [throws / score.games, meanLength(game)];
  const json = { ...about, ...counts, rate, rateError: errorOfShare(rate, score.games), exact: toNumber(exact) };
  const rows = game.openings.map(({ with: opening, chance, wins }) => [
    opening.map((each) => (typeof each === "number" ? each : describeHand(each, bowl))).join(", "),
    ...[chance, wins, times(chance, wins)].map(toText),
  ]);
  return {
    json: {
      ...json,
      fraction: toText(exact),
      meanThrows,
      exactMeanThrows: toNumber(length),
      endings,
      exactEndings: exactEndings(game),
    },
    csv: csvOf([Object.keys(json), Object.values(json)]),
    lines: [
      `${counted(score.games, "game")}: the player won ${count(score.wins)}, tied ${count(score.pushes)} and lost ${count(score.losses)}.`,
      `A game took ${meanThrows.toFixed(3)} throws on average. The exact mean is ${toText(length)}, or ${toNumber(length).toFixed(3)}.`,
      `The win rate was ${within(rate, json.rateError)}. It is exactly ${toText(exact)}, or ${percent(json.exact)}:`,
      "",
      ...inColumns([
        [openerOf(about), "Chance", "Player then wins", "Product"],
        ...rows,
        ["Sum", "", "", toText(exact)],
      ]),
    ],
  };
}
