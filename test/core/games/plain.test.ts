import { expect, test } from "vitest";
import { chanceToWin, PLAIN_CRAPS, plainBowl } from "../../../core/games/plain/games.ts";
import { ENDS, exactEndings, meanLength, playGames } from "../../../core/games/plain/play.ts";
import { plus, toNumber, toText } from "../../../core/maths/fraction.ts";

const GAMES = 100_000;

const expectNear = (actual, exact, error) => expect(Math.abs(actual - exact)).toBeLessThanOrEqual(error);

test.for([
  ["craps", PLAIN_CRAPS, "244/495"],
  ["cee-lo", plainBowl("cee-lo"), "97/216"],
  ["japanese", plainBowl("japanese"), "6775/13824"],
  ["suikoden", plainBowl("suikoden"), "36953/82944"],
  ["kaiji", plainBowl("kaiji"), "55405/124416"],
  ["street", plainBowl("street"), "1/2"],
])("%s is derived, and played, to its published chance and its exact lengths", ([, game, published]) => {
  expect(toText(game.openings.map(({ chance }) => chance).reduce(plus))).toBe("1");
  expect(toText(chanceToWin(game))).toBe(published);
  const exact = exactEndings(game);
  expect(exact.reduce((sum, { wins }) => sum + wins, 0)).toBeCloseTo(toNumber(chanceToWin(game)), 12);

  const [{ wins, throws, endings }] = playGames(game, "test", GAMES, GAMES);
  expectNear(wins / GAMES, toNumber(chanceToWin(game)), 0.005);
  expectNear(throws / GAMES, toNumber(meanLength(game)), 0.04);
  for (const [row, chances] of exact.entries()) {
    for (const end of ENDS) expectNear(endings[row][end], GAMES * chances[end], 5 * Math.sqrt(GAMES * chances[end]));
  }
});

test("a game of craps lasts 557/165 throws, and ends on each as the geometric series says", () => {
  expect(toText(meanLength(PLAIN_CRAPS))).toBe("557/165");
  const [first, ...later] = exactEndings(PLAIN_CRAPS).slice(0, 20);
  expect([first.wins, first.losses]).toEqual([expect.closeTo(8 / 36, 12), expect.closeTo(4 / 36, 12)]);
  for (const [waits, { wins, losses }] of later.entries()) {
    const ending = (waysOf) =>
      [3, 4, 5].reduce((sum, ways) => sum + 2 * (ways / 36) * (1 - (ways + 6) / 36) ** waits * (waysOf(ways) / 36), 0);
    expect([wins, losses]).toEqual([
      expect.closeTo(
        ending((ways) => ways),
        12,
      ),
      expect.closeTo(
        ending(() => 6),
        12,
      ),
    ]);
  }
});

test("with three tries and half of all throws blank, a turn takes 7/4 throws, and a round in which both throw 7/2", () => {
  expect(toText(meanLength(plainBowl("kaiji")))).toBe("7/2");
});
