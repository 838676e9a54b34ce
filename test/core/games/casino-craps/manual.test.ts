import { expect, test } from "vitest";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import { oddsOnOffer, THROWS } from "../../../../core/games/casino-craps/settle.ts";
import { NEW_HAND } from "../../../../core/games/casino-craps/state.ts";
import { totalOf } from "../../../../core/maths/dice.ts";
import { casino, resultsIn } from "../../../support/harness.ts";
import { rowsOf } from "../../../support/manual.ts";

test.each(rowsOf("reference/craps.md", "What the numbers pay"))("%s pays what the manual says", (family, ...cells) => {
  const bets = new Map([true, false].flatMap((crapless) => [...layoutOf(casino({ crapless }).table.rules)]));
  function oddsOn(number) {
    const bet = bets.get(family.replace("N", number));
    return bet ? oddsOnOffer(bet, { ...NEW_HAND, point: 4 })[0].join(":") : "";
  }
  expect([6, 5, 4, 3, 2].map(oddsOn)).toEqual(cells);
  expect([8, 9, 10, 11, 12].map(oddsOn)).toEqual(cells);
});

const ONE_THROW_BETS = rowsOf("reference/craps.md", "One-throw bets");

test.each(ONE_THROW_BETS)("%s, for %s, wins %s", (bet, stake, wins) => {
  const listed = wins.split("; ").map((part) => part.match(/\d+/g).map(Number));
  for (const dice of THROWS) {
    const t = casino();
    t.bet("p1", { [bet]: Number(stake) });
    const [net] = listed.find(([, ...totals]) => totals.includes(totalOf(dice))) ?? [-stake];
    expect(resultsIn(t.roll(dice)), `${dice}`).toMatchObject([{ bet, net }]);
  }
});
