import { MOST } from "../../../../core/extras/lab/limits.ts";
import { planAddress } from "../../../../web/extras/lab/link.ts";
import links from "../../../fixtures/plan/links.json" with { type: "json" };
import { expectToFit, heading, link } from "../../support/alone.ts";
import { expectAccessible } from "../../support/axe.ts";
import { tap } from "../../support/felt.ts";
import { expect, test } from "../../support/fixtures.ts";
import { button, overflowOf } from "../../support/play.ts";

const card = (page) => page.getByRole("article");
const whenCounted = (page) => expect(card(page).locator("[aria-busy=false]")).toBeVisible();

async function printedPages(page, format) {
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  return (await page.pdf({ format, margin })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("a result leads to its plan, which brings what the lab said to bring, and fits two screens", async ({
  visitor,
}) => {
  const page = await visitor({ viewport: { width: 390, height: 664 } });
  await page.goto("/lab?strategies=pass");
  await page.locator(".lab-card summary").click();
  await link(page, "Your plan").click();
  await whenCounted(page);
  await expect(card(page)).toContainText("in 9 sessions of 10 takes 210. Until it runs short, an hour costs 6.3.");
  await expect(card(page)).toContainText("No system beats the house.");
  await expect(card(page)).toContainText("Bring210");
  await button(page, "Plan for 300 instead").click();
  await expect(card(page)).toContainText("Bring300");
  await button(page, "Plan for 210 instead").click();
  await page.reload();
  await expect(card(page)).toContainText("Bring210");
  await expect(link(page, "Change it")).toHaveAttribute("href", /^\/lab\?chips=300&(?!.*bring)/);

  await page.goto(links.plan);
  await whenCounted(page);
  await expect(card(page).getByRole("listitem")).toContainText([
    /bet 110 inside.*“110 inside, please/,
    /after 2 hours/,
  ]);
  await expect(page.getByLabel("This plan's link")).toHaveValue(page.url());
  expect((await card(page).boundingBox()).height).toBeLessThan(2 * 664);
  expect((await overflowOf(page)).x).toBe(0);
  await expectAccessible(page);
});

test("a long strategy of one's own prints on one page, in Japanese too", async ({ visitor }) => {
  const on = ["place-4", "buy-5", "lay-6", "hard-8", "field", "horn", "come", "come-odds"];
  const rules = Array.from({ length: MOST.rules }, (_, rule) => ({
    when: [{ test: "point-on" }, { test: "total", in: [2 + (rule % 11)] }, { test: "streak", is: "<", value: rule }],
    do: "bet",
    on: [on[rule % on.length]],
    amount: { chips: 20 + rule },
  }));
  for (const locale of ["en", "ja"]) {
    const page = await visitor({ locale });
    await page.goto(planAddress({ typed: { sessions: "100" }, strategies: [{ name: "<b>Mine</b>", rules }] }));
    await expect(heading(page, "<b>Mine</b>")).toBeVisible();
    await whenCounted(page);
    expect([await printedPages(page, "A4"), await printedPages(page, "Letter")]).toEqual([1, 1]);
    await page.goto("/");
    await link(page, /^<b>Mine<\/b> (Your last plan|前回の計画)/).click();
    await expect(heading(page, "<b>Mine</b>")).toBeVisible();
  }
});

test("a bet that the table never takes, or a broken link, gets its reason and no figures", async ({ visitor }) => {
  const page = await visitor();
  for (const part of ["plan", "practise"]) {
    await page.goto(`/${part}?crapless=true&strategies=dont-pass`);
    await expect(page.getByText(/never takes its Don't Pass/)).toBeVisible();
    await expect(page.getByText("Average loss")).toHaveCount(0);
  }
  await page.goto("/plan?strategies=lucky");
  await expect(page.getByText('There is no preset "lucky".')).toBeVisible();
});

test("practice takes an answer on the felt, explains a miss by its step, and survives a reload", async ({
  visitor,
}) => {
  const page = await visitor({ viewport: { width: 390, height: 664 } });
  await page.goto(links.practice);
  await button(page, "Chip of 25").click();
  for (const bet of ["place-5", "place-6", "place-8", "place-9"]) await tap(page, bet);
  await button(page, "Chip of 5").click();
  for (const bet of ["place-6", "place-8", "field"]) await tap(page, bet);
  await button(page, "Undo").click();
  await expectToFit(page);
  await expectAccessible(page);
  await button(page, "That's my bet").click();
  await expect(page.getByText("Right. With a point on, bet 110 inside.")).toBeVisible();

  await page.reload();
  await expect(page.getByText("Place 9 +35")).toBeVisible();
  await expect(button(page, "No change")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(
    page.getByText(/^It should be 10 each on the 5 and 9.* After the first hit, go down to 44/),
  ).toBeVisible();
  await expect(page.getByText("1 of 2 right")).toBeVisible();
  await expectToFit(page);
  await expectAccessible(page);
});

test("the step-through shows each throw with its reason, can turn to asking, and says why it is over", async ({
  visitor,
}) => {
  const page = await visitor({ viewport: { width: 390, height: 664 } });
  await page.goto("/lab?chips=20&min=15&strategies=iron-cross&sessions=100");
  await page.locator(".lab-card summary").click();
  await link(page, "Step through").click();
  const slip = page.locator(".marking-slip");
  await expect(slip).toHaveText("Nothing calls for a change now.");
  await expect
    .poll(() =>
      button(page, "Next")
        .press("Enter")
        .then(() => slip.textContent()),
    )
    .toContain("Passed over");
  const situation = await page.locator(".situation > div").textContent();
  await page.reload();
  await expect(page.locator(".situation > div")).toHaveText(situation);
  await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await button(page, "Ask me").click();
  await expect(slip).toHaveText(/^The session has run short\. At throw \d+ the rack cannot pay for 18 on Place 6\.$/);
  await button(page, "Another session").click();
  await expect(page).toHaveURL(/at=1-0-0-0/);
});
