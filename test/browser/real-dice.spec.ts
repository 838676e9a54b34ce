import { expect, test } from "./support/fixtures.ts";
import {
  action,
  addPlayers,
  button,
  call,
  enter,
  fromInvite,
  fromSeat,
  fromStandings,
  overflowOf,
  seat,
  sheet,
  sitDown,
} from "./support/play.ts";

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
  await expect(page.locator(".dice")).toHaveAttribute("data-faces", "3 4 3");
  await enter(page, 1, 2, 3);
  await expect(call(page)).toHaveText("1-2-3 Hifumi. Aki loses 20.");
  await expect(racks(page)).toHaveText(["1,020", "980", "980"]);

  await button(page, "Undo throw").click();
  await expect(page.getByText("The last throw was undone.")).toBeVisible();
  await expect(racks(page)).toHaveText(["1,000", "990", "980"]);
  await enter(page, 4, 1);
  await button(page, "Erase").click();
  await enter(page, 5, 6);
  await expect(page.locator(".receipt")).toHaveText("Aki: 10 × 2 for 4-5-6 over Jo's point of 4 = +20");
  await button(page, "Die out").click();
  await expect(call(page)).toHaveText("A die went out: Shonben. Mo loses 20.");
  await expect(racks(page)).toHaveText(["1,000", "1,020", "980"]);
  expect(await overflowOf(page)).toEqual({ x: 0, y: 0 });

  await expect(page.getByRole("heading", { level: 1 })).toContainText("Real dice");
  await expect(button(page, /^This throw was checked/)).toHaveCount(0);
  await fromStandings(page, "Rounds");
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

async function onOnePhone({ visitor, site }, ...others) {
  const table = await site.open({ game: "chinchirorin", dice: "entered" });
  const page = await visitor();
  await sitDown(page, table.link, "Jo");
  await addPlayers(page, ...others);
  return { page, table };
}

test("a half-typed throw goes with an undo", async ({ visitor, site }) => {
  const { page, table } = await onOnePhone({ visitor, site });
  await button(page, "Stake 10").click();
  await enter(page, 2, 2, 4, 6);
  await button(page, "Undo throw").click();
  await expect(page.getByText("The last throw was undone.")).toBeVisible();
  await enter(page, 3, 3, 5);
  await expect.poll(async () => (await table.events("throw")).at(-1).dice).toEqual([3, 3, 5]);
});

test("a double tap on the last Stake enters no face on the pad that opens under it", async ({ visitor, site }) => {
  const { page, table } = await onOnePhone({ visitor, site });
  await page.clock.install();
  await expect(action(page)).toBeEnabled();
  const { x, y, width, height } = await action(page).boundingBox();
  const tap = () => page.mouse.click(x + width * 0.42, y + height / 2);
  await page.clock.pauseAt(Date.now() + 8000);
  await tap();
  await expect.poll(() => page.clock.runFor(1).then(() => button(page, "A 3").count())).toBe(1);
  await tap();
  await page.clock.resume();
  await enter(page, 2, 2, 4);
  await expect.poll(async () => (await table.events("throw"))[0]?.dice).toEqual([2, 2, 4]);
});

test("a player who leaves is named first, and gets their chips back under the same name", async ({ visitor, site }) => {
  const { page, table } = await onOnePhone({ visitor, site }, "Aki");
  await button(page, "Jo: Stake 10").click();
  await button(page, "Aki: Stake 10").click();
  await enter(page, 4, 5, 6);
  await expect(racks(page)).toHaveText(["990", "990"]);

  await seat(page, "Aki").click();
  await fromSeat(page, "Leave the table");
  await expect(sheet(page)).toContainText("Aki stays in the standings");
  expect((await table.read()).players[1].status).toBe("seated");
  await button(page, "Leave").click();
  await expect(seat(page, "Aki")).toBeHidden();
  await fromInvite(page, "Add a player");
  await page.getByLabel("Their name").fill("AKI");
  await button(page, "Add").click();
  await button(page, /^Yes, I am/).click();
  await expect(sheet(page)).toBeHidden();
  expect((await table.read()).players).toMatchObject([{ name: "Jo" }, { name: "AKI", chips: 990, status: "seated" }]);
});

test("staking out of order turns to the seat that is still awaited", async ({ visitor, site }) => {
  const { page } = await onOnePhone({ visitor, site }, "Aki");
  await seat(page, "Aki").click();
  await button(page, "Aki: Stake 10").click();
  await expect(action(page)).toHaveText("Jo: Stake 10");
  await seat(page, "Aki").click();
  await button(page, "Switch to Jo").click();
  await expect(action(page)).toHaveText("Jo: Stake 10");
});
