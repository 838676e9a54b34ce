// How the felt lies on each screen, with about as many bets as one player could want.
import { expectAccessible } from "./support/axe.ts";
import { inSeat, spot } from "./support/felt.ts";
import { expect, test } from "./support/fixtures.ts";
import { call, overflowOf } from "./support/play.ts";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 844, height: 390 },
  { width: 1024, height: 640 },
  { width: 1280, height: 800 },
];

const CROWDED = [
  { pass: 10, "dont-pass": 25 },
  [5, 5],
  { "pass-odds": 30, "dont-pass-odds": 60, come: 10, "dont-come": 10, "place-10": 25, "buy-10": 20, "lay-4": 40 },
  [4, 5],
  { "come-odds-9": 20, "dont-come-odds-9": 30, "place-9": 10, "place-8": 120, "hard-8": 5 },
  [4, 4],
  { field: 5, come: 5, "dont-come": 5, horn: 4 },
];
const USUAL = [{ pass: 10 }, [3, 3], { "pass-odds": 50, come: 10, "place-8": 12, "buy-4": 20 }, [4, 4]];
const CRAPLESS = [{ pass: 10 }, [5, 6], { come: 10, "place-3": 8 }, [1, 2], { come: 10, "place-8": 6 }, [4, 4]];

const SCENES = {
  crowded: { players: 8, rules: { min: 5, max: 500 }, steps: CROWDED },
  usual: { players: 8, steps: USUAL },
  crapless: { players: 4, rules: { crapless: true }, steps: CRAPLESS },
};

/** A table seen from the second seat, so that the shooter's long name is in the call. */
async function seated(site, page, { players, rules, steps }) {
  const table = await site.open({ game: "casino-craps", dice: "entered", clock: 0, rules });
  const seats = [];
  for (const letter of "ABCDEFGH".slice(0, players)) seats.push(await table.seat(`${letter} Wolfeschlegelsteinhaus`));
  const [shooter, me] = seats;
  await inSeat(page, table, me);
  for (const step of steps) await (Array.isArray(step) ? shooter.roll(step) : me.bet(step));
  await me.bet({ "big-6": 5 });
  await expect(page.locator(".actions .plain").first()).toContainText(/\d/);
}

/** Runs in the page, and names whatever is too small, cut off or run together. */
function faultsOnScreen() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((e) => e.offsetParent);
  const box = (element) => element.getBoundingClientRect();
  const holds = (a, b) => b.left > a.left - 1 && b.right < a.right + 1 && b.top > a.top - 1 && b.bottom < a.bottom + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [];
  const check = (isRight, fault, element) => isRight || faults.push(`${fault}: ${element.textContent}`);

  for (const each of all(".spot")) {
    const name = box(each.querySelector(".print b"));
    check(Math.min(box(each).width, box(each).height) > 43.5, "small", each);
    check(holds(box(each.closest(".layout, .centre")), box(each)), "cut off", each);
    check(holds(box(each), name), "name over the edge", each);
    for (const chip of all(".chip", each)) {
      check(holds(box(each), box(chip)), "chip over the edge", each);
      check(!meet(name, box(chip)), "chip on the name", each);
    }
  }
  for (const figure of all(".outlook b")) check(holds(box(figure.parentElement), box(figure)), "run together", figure);
  for (const words of all(".board .call")) check(holds(box(words.closest(".stick")), box(words)), "cut", words);
  for (const receipt of all(".board .receipt")) {
    const room = box(receipt.parentElement);
    check(holds(room, box(receipt)) || !meet(room, box(receipt)), "half seen", receipt);
  }
  const parts = all(".board > *");
  for (const a of parts) for (const b of parts) check(a === b || !meet(box(a), box(b)), "overlaps", a);
  return faults;
}

for (const locale of ["en", "ja"]) {
  for (const [name, scene] of Object.entries(SCENES)) {
    test(`a ${name} felt in ${locale} is whole on every screen, and at 200% text`, async ({ visitor, site }) => {
      const page = await visitor({ locale, reducedMotion: "reduce" });
      await seated(site, page, scene);
      await expect(call(page)).toContainText("4 + 4");
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await expect(page.locator(screen.width > 1000 ? ".half-table" : ".upright")).toBeVisible();
        expect.soft(await page.evaluate(faultsOnScreen), JSON.stringify(screen)).toEqual([]);
        expect.soft(await overflowOf(page), JSON.stringify(screen)).toEqual({ x: 0, y: 0 });
      }
      await expectAccessible(page);

      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await expect(page.locator(".upright")).toBeVisible();
        expect.soft(await page.evaluate(faultsOnScreen), `200% ${JSON.stringify(screen)}`).toEqual([]);
        expect.soft((await overflowOf(page)).x).toBe(0);
      }
    });
  }
}

test("the half table's pass line takes a chip where it curves round the end", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps" });
  const page = await inSeat(await visitor({ viewport: SCREENS.at(-1) }), table, await table.seat("Jo"));
  const { x, y } = await page.locator(".layout").boundingBox();
  await page.mouse.click(x + 20, y + 100);
  await expect(spot(page, "pass")).toHaveAccessibleName("Pass Line your bet 5");
  await expect(spot(page, "place-6")).toContainText("SIX");
  await expect(spot(page, "field").locator("em")).toHaveText(["2", "12"]);
});

test("on a phone a buy bet shows in its box, a riding line bet stays bright, and the hand is counted", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "casino-craps", dice: "entered" });
  const jo = await table.seat("Jo");
  const page = await inSeat(await visitor(), table, jo);
  const colourOf = (bet) => spot(page, bet).evaluate((each) => getComputedStyle(each.querySelector("b")).color);
  const open = await colourOf("pass");
  await jo.bet({ pass: 10, "buy-4": 20 });
  await jo.roll([2, 3]);
  await jo.roll([3, 3]);
  await expect(page.getByText("Shooter: 2 throws")).toBeVisible();
  await expect(page.locator(".recent-throws > span")).toHaveText(["6", "5"]);
  await expect(spot(page, "place-4")).toHaveAccessibleName(/Buy 4 your bet 20$/);
  expect(await colourOf("pass")).toBe(open);
  expect(await colourOf("dont-pass")).not.toBe(open);
});
