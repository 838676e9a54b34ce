import { expect, test } from "./support/fixtures.ts";
import { button, call, enter, fromMenu, overflowOf, seat, sheet, sitDown } from "./support/play.ts";

const racks = (page) => page.locator(".seat .figure");

test("one phone holds every seat, names each hand, pays it, and takes back a mistyped throw", async ({
  visitor,
  site,
}) => {
  const table = await site.open({
    game: "chinchirorin",
    dice: "entered",
    rules: { set: "japanese", bank: "rotating" },
  });
  const page = await visitor();
  await sitDown(page, table.link, "Jo");
  for (const name of ["Aki", "Mo"]) {
    await button(page, "+ Add a player").click();
    await page.getByLabel("Their name").fill(name);
    await button(page, "Add").click();
    await expect(seat(page, name)).toBeVisible();
  }
  await button(page, "Aki: Stake 10").click();
  await button(page, "More").click();
  await button(page, "Mo: Stake 20").click();

  await enter(page, 3, 4, 3);
  await expect(call(page)).toHaveText("3-3-4 Point 4. Jo sets the hand to beat.");
  await expect(page.locator(".die.lit")).toHaveAttribute("data-face", "4");
  await expect(page.locator(".die.dim")).toHaveCount(2);
  await enter(page, 1, 2, 3);
  await expect(call(page)).toHaveText("1-2-3 Hifumi. Aki loses 20.");
  await expect(racks(page)).toHaveText(["1,020", "980", "980"]);

  await button(page, "Undo throw").click();
  await expect(page.getByText("The last throw was undone.")).toBeVisible();
  await expect(racks(page)).toHaveText(["1,000", "990", "980"]);
  await enter(page, 4, 1);
  await button(page, "Erase").click();
  await enter(page, 5, 6);
  await expect(page.locator(".receipt")).toHaveText("Aki: 10 × 2 for 4-5-6 over 4 = +20");
  await button(page, "Die out").click();
  await expect(call(page)).toContainText("Shonben. Mo loses 20.");
  await expect(racks(page)).toHaveText(["1,000", "1,020", "980"]);
  expect(await overflowOf(page)).toEqual({ x: 0, y: 0 });

  await expect(page.getByRole("heading", { level: 1 })).toContainText("Real dice");
  await expect(button(page, /^This throw was checked/)).toHaveCount(0);
  await fromMenu(page, "History");
  await expect(sheet(page)).toContainText("Shigoro");
  await expect(sheet(page)).not.toContainText("Hifumi");
});

test("a stake is offered again as far as the rack goes, and a broke seat is asked about fresh chips", async ({
  visitor,
  site,
}) => {
  const page = await visitor();
  await sitDown(page, (await site.open({ game: "chinchirorin", dice: "entered" })).link, "Jo");
  await page.getByLabel("Your stake").fill("600");
  await button(page, "Stake 600").click();
  await enter(page, 4, 5, 6);
  await button(page, "Stake 400").click();
  await expect(button(page, "A 4")).toBeVisible();
  await page.keyboard.type("456");
  await button(page, "Take fresh chips").click();
  await expect(racks(page)).toHaveText("1,000");
});

test("craps takes real dice too, and an undo takes back a lost game", async ({ visitor, site }) => {
  const page = await visitor();
  await sitDown(page, (await site.open({ game: "craps", dice: "entered" })).link, "Jo");
  await enter(page, 6, 6);
  await expect(racks(page)).toHaveText("0 won, 1 lost");
  await button(page, "Undo throw").click();
  await expect(racks(page)).toHaveText("0 won, 0 lost");
  await enter(page, 5, 6);
  await expect(call(page)).toHaveText("You rolled 5 + 6 = 11. You win!");
});
