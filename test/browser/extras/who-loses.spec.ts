import { expectToFit, holding } from "../support/alone.ts";
import { expect, test } from "../support/fixtures.ts";
import { button } from "../support/play.ts";

const contestOf = (people, throws) => ({ format: 1, names: Array(people).fill(""), throws, time: Date.now() });

test("someone who keeps tapping as the last hand lands does not wipe the verdict", async ({ visitor }) => {
  const page = await visitor();
  // The first hand is the lowest that there is, so only the same again can put off the verdict.
  await holding(page, "who-loses", contestOf(2, [[1, 2, 3]]));
  await page.goto("/who-loses");
  const { x, y, width, height } = await button(page, "Player 2: throw").boundingBox();
  const tap = () => page.mouse.click(x + width / 2, y + height / 2, { delay: 450 });
  await expect.poll(() => tap().then(() => page.locator("[data-state=loser]").count()), { intervals: [0] }).toBe(1);
  await tap();
  await expect(page.locator(".aim")).toHaveText(/loses$/);
  await button(page, "Play again").click();
  await expect(button(page, "Player 1: throw")).toBeVisible();
});

test("eight people fit the smallest phone, before the first throw and at the verdict", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 320, height: 568 } });
  for (const throws of [[], [[1, 2, 3], ...Array(7).fill([4, 5, 6])]]) {
    await holding(page, "who-loses", contestOf(8, throws));
    await page.goto("/who-loses");
    await expect(page.getByRole("listitem")).toHaveCount(8);
    await expectToFit(page);
  }
});
