import { heading } from "../../support/alone.ts";
import { expectAccessible } from "../../support/axe.ts";
import { expect, test } from "../../support/fixtures.ts";
import { button, overflowOf } from "../../support/play.ts";

test("the lab's old address opens Plain games, where each figure stands beside its exact value", async ({
  visitor,
}) => {
  const page = await visitor({ reducedMotion: "reduce", viewport: { width: 320, height: 568 } });
  await page.goto("/lab?tab=games&game=cee-lo&seed=7");
  await expect(page).toHaveURL(/\/learn\/games/);
  await expect(page.getByText("97/216 ≈ 44.91%")).toBeVisible();
  expect((await overflowOf(page)).x).toBe(0);

  await expect(page.getByText(/Some settle the round at once/)).toBeVisible();
  await button(page, "Kaiji").click();
  await expect(page.getByText(/these hands\. You win with any higher hand/)).toBeVisible();

  await button(page, "Craps").click();
  await expect(page.getByText("244/495 ≈ 49.29%")).toBeVisible();
  await expect(page.getByText(/^3\.\d+ throws on average\. The exact mean is 557\/165 ≈ 3\.376\./)).toBeVisible();
  const firstThrow = page.getByRole("row", { name: /^1 / }).getByRole("cell");
  await expect(firstThrow).toHaveText([/^2,\d{3} 2,222\.2$/, /^1,\d{3} 1,111\.1$/]);
  await expectAccessible(page);

  await button(page, "Play 10,000 games").click();
  await expect(page).not.toHaveURL(/seed=7$/);
  const rate = await heading(page, /^Won/).textContent();
  await page.reload();
  await expect(heading(page, /^Won/)).toHaveText(rate);
});
