import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, call, overflowOf, seat, sheet } from "./support/play.ts";

const WIDE = { viewport: { width: 1280, height: 800 } };

/** Opens the podium as Bo, who led until Aki threw 4-5-6 for a large stake. */
async function asLoser(site, page) {
  const table = await site.open({ game: "chinchirorin", dice: "entered", length: 2, room: {} });
  const [aki, bo] = [await table.seat("<b>Aki"), await table.seat("Bo")];
  for (const [stake, ...hands] of [
    [200, [1, 1, 2], [2, 2, 5]],
    [300, [4, 5, 6], [1, 1, 2]],
  ]) {
    await aki.bet({ stake });
    await bo.bet({ stake: 50 });
    await aki.roll([2, 2, 3]);
    await aki.roll(hands[0]);
    await bo.roll(hands[1]);
  }
  await page.goto(`${table.link}#seat=${bo.token}`);
  await expect(sheet(page)).toContainText("You finished 100 behind <b>Aki. You last led in round 2.");
  return table;
}

test("a podium's moment is a tap from its replay, and its picture is downloaded", async ({ visitor, site }) => {
  const page = await visitor({ reducedMotion: "reduce" });
  await asLoser(site, page);
  await button(page, /^Best hand/).click();
  await expect(sheet(page).getByRole("heading")).toHaveText("Round 2");
  await button(page, "Back").click();
  const download = page.waitForEvent("download");
  await button(page, "Share as a picture").click();
  const png = readFileSync(await (await download).path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  await expectAccessible(page);
});

test("a phone's share sheet gets the picture and the room's link", async ({ visitor, site }) => {
  const page = await visitor();
  // A headless browser has no share sheet.
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type }], text }) => (window.shared = { type, text });
  });
  const { room } = await (await asLoser(site, page)).read();
  await button(page, "Share as a picture").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ type: "image/png", text: expect.stringContaining(`${site.origin}/r/${room.id}`) });
});

test("a watching screen shows everyone's bets, and its code only while there is a seat", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", dice: "entered", clock: 0, room: {} });
  const aki = await table.seat("Aki");
  const page = await visitor(WIDE);
  await page.goto(table.link);
  await aki.bet({ pass: 10, field: 5 });
  await expect(page.getByText(/^(Pass Line 10|Field 5)$/)).toHaveCount(2);
  await expect(page.getByText("Pick a chip")).toHaveCount(0);
  await aki.roll([2, 3]);
  await expect(call(page)).toContainText("Aki rolled");
  const code = page.getByRole("img", { name: /QR code/ });
  await expect(code).toBeVisible();
  const others = [];
  for (const name of "BCDEFGH") others.push(await table.seat(name));
  await expect(code).toBeHidden();
  await expect(button(page, "Sit down")).toBeHidden();
  expect(await overflowOf(page)).toEqual({ x: 0, y: 0 });
  await expectAccessible(page);

  await aki.remove(others[0].id);
  await page.getByLabel("Your name").fill("Jo");
  await button(page, "Sit down").click();
  await expect(seat(page, "Jo")).toHaveAttribute("aria-current", "true");
  await expect(page.locator(".half-table")).toBeVisible();
});
