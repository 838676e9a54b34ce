// Random crowded tables, at each size and in both languages. No text may overlap or be clipped.

import { createHash } from "node:crypto";
import { raiseTo } from "../../../core/games/casino-craps/amounts.ts";
import { judgeSlip } from "../../../core/games/casino-craps/betting.ts";
import { layoutOf } from "../../../core/games/casino-craps/layout.ts";
import { THROWS } from "../../../core/games/casino-craps/settle.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { expectAccessible } from "../support/axe.ts";
import { inSeat, spot } from "../support/felt.ts";
import { expect, test } from "../support/fixtures.ts";
import { expectNone, faultsInText } from "../support/legible.ts";
import { call, overflowOf, sheet } from "../support/play.ts";

const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 664],
  [844, 390],
  [768, 1024],
  [1024, 640],
  [1280, 800],
];
const AT_DOUBLE_SIZE = [
  [390, 664],
  [844, 390],
  [1280, 800],
];

const NAMES = ["Jo", "Wolfeschlegelsteinhaus", "さくら", "Sly Crane", "WWWWWWWW", "Aki", "Mo", "長谷川 健太郎"];

const TABLES = [
  { players: 3, chips: 20_000, rules: { min: 5, max: 2500 } },
  { players: 8, chips: 500_000, rules: { commission: "up-front", odds: 10 } },
  { players: 4, chips: 5000, rules: { crapless: true } },
];

/** `SEED=7` plays other tables. */
const SEED = Number(process.env.SEED ?? 1);

/** A number below `limit` that depends only on these words. */
const drawn = (limit, ...words) => createHash("sha256").update(words.join()).digest().readUInt32BE() % limit;

const NO_SEVEN = THROWS.filter(([a, b]) => a + b !== 7);

/** Most bets on the felt and a few behind More, in amounts of up to a fiftieth of the rack. */
function randomBets(table, player, seed) {
  const bets = {};
  for (const [id, { family }] of layoutOf(table.rules)) {
    const draw = drawn(1000, seed, table.throws, id);
    const chance =
      /pass|odds|field/.test(family) || /^(dont-)?come$/.test(id) ? 8 : /come|hop|prop/.test(family) ? 0.5 : 2;
    if (player.bets[id] || draw % 100 >= chance * 10) continue;
    const amount = raiseTo(table, player, id, Math.ceil((player.chips / 50) ** (draw / 1000)));
    if (!isRefusal(judgeSlip(table, player, { bets: { ...bets, [id]: amount } }))) bets[id] = amount;
  }
  return bets;
}

/** Plays a hand from the second seat, so that the shooter's name is in the call. */
async function crowd(site, page, { players, ...settings }, seed) {
  const table = await site.open({ game: "casino-craps", dice: "entered", clock: 600, ...settings });
  const seats = [];
  for (const name of NAMES.slice(0, players).toReversed()) seats.push(await table.seat(name));
  const [shooter, me] = seats;
  // Someone who makes this many bets has put away the newcomer's picture.
  await page.addInitScript(() => localStorage.setItem("dicehall.known-games", '["casino-craps"]'));
  await inSeat(page, table, me);
  async function play(dice) {
    const now = await table.read();
    await me.bet(randomBets(now, now.players[1], seed), { ready: true });
    await shooter.roll(dice);
    return dice.join(" + ");
  }
  let last = "";
  for (let turn = 0; turn < 6; turn++) last = await play(NO_SEVEN[drawn(NO_SEVEN.length, seed, turn)]);
  await expect(page.locator(".recent-throws > span")).toHaveCount(6);
  await expect(call(page)).toContainText(last);
  return play;
}

async function onEach(page, screens, check) {
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(width >= 1024 && screens !== AT_DOUBLE_SIZE ? ".half-table" : ".upright")).toBeVisible();
    await check(`${width}×${height}`);
  }
}

const expectLegible = async (page, where) => expectNone(page, await faultsInText(page), where);

/** Nothing needs scrolling to. */
async function expectWhole(page, phase, size) {
  const faults = await faultsInText(page);
  const { x, y } = await overflowOf(page);
  if (x > 0 || y > 0) faults.push(`the page scrolls by ${x}, ${y}`);
  await expectNone(page, faults, `${phase} at ${size}`);
}

for (const [offset, locale] of ["en", "ja"].entries()) {
  for (const [index, settings] of TABLES.entries()) {
    test(`a random table of ${settings.players} in ${locale} is legible on every screen`, async ({ visitor, site }) => {
      const page = await visitor({ locale, reducedMotion: "reduce" });
      // The fallback's letters are wider.
      if (index === offset) await page.route("**/*.woff2", (route) => route.abort());
      const play = await crowd(site, page, settings, SEED * 10 + index * 2 + offset);
      await onEach(page, SCREENS, (size) => expectWhole(page, "paying", size));
      if (index === 0) await expectAccessible(page);

      await page.locator('[data-place="more"]').click();
      await onEach(page, SCREENS.slice(0, 3), (size) => expectLegible(page, `More at ${size}`));
      await page.keyboard.press("Escape");
      await expect(sheet(page)).toBeHidden();
      await onEach(page, SCREENS, (size) => expectWhole(page, "betting", size));

      await expect(call(page)).toContainText(await play([3, 4]));
      await onEach(page, SCREENS, (size) => expectWhole(page, "a seven", size));

      await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
      await onEach(page, AT_DOUBLE_SIZE, async (size) => {
        await page.evaluate(() => scrollTo(0, 0));
        await expectLegible(page, `double text at ${size}`);
        await page.locator(".tray").scrollIntoViewIfNeeded();
        await expect.soft(call(page), `the call with 200% text at ${size}`).toBeInViewport({ timeout: 2000 });
      });
    });
  }
}

test("the check finds text that overlaps, spills or is clipped", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps" });
  const page = await inSeat(await visitor({ reducedMotion: "reduce" }), table, await table.seat("Jo"));
  const restyle = (locator, style) => locator.evaluate((each, rules) => Object.assign(each.style, rules), style);
  expect(await faultsInText(page)).toEqual([]);
  await restyle(spot(page, "dont-come").locator("small"), { marginTop: "-1.2em" });
  await restyle(spot(page, "place-4").locator("b"), { translate: "30px" });
  await restyle(page.locator(".coach p"), { overflow: "hidden", height: "1em" });
  const faults = (await faultsInText(page)).join("\n");
  expect(faults).toContain(`"Don't Come" runs into "bar 12"`);
  expect(faults).toContain('"4" does not fit in spot number');
  expect(faults).toMatch(/"Start on the Pass Line.*" does not fit in p/);
});
