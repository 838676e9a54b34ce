import { expectAccessible } from "../support/axe.ts";
import { inSeat, spot, tap } from "../support/felt.ts";
import { expect, test } from "../support/fixtures.ts";
import { faultsInText } from "../support/legible.ts";
import {
  action,
  addPlayers,
  alert,
  button,
  call,
  overflowOf,
  playUntil,
  seat,
  sheet,
  sitDown,
} from "../support/play.ts";

/** Far longer than a test, so that only a tap can end it. */
const TIMED = { game: "casino-craps", clock: 600, rules: { timeToBet: 60 } };

test("before every come-out a friend has time to bet, with no bet down and before the first throw", async ({
  visitor,
  site,
}) => {
  const table = await site.open(TIMED);
  const [jo, aki] = [await visitor(), await visitor()];
  await sitDown(jo, table.link, "Jo");
  await expect(action(jo)).toHaveText("Roll");
  await sitDown(aki, table.link, "Aki");
  await expect(action(jo)).toHaveText(/^Bets open: \d+ s$/);
  await button(aki, /^Sit out · \d+ s$/).click();

  await playUntil([jo], /^Roll$/, async () => (await table.read()).rounds === 1);
  await tap(aki, "pass");
  const [shooter, friend] = (await table.read()).turn.thrower === "p1" ? [jo, aki] : [aki, jo];
  await expect(action(shooter)).toHaveText(/^Bets open: \d+ s$/);
  await button(friend, /^(Ready|Sit out) · \d+ s$/).click();
  await expect(action(shooter)).toHaveText("Roll");
});

test("the time to bet runs out by itself", async ({ visitor, site }) => {
  const table = await site.open({ ...TIMED, rules: { timeToBet: 5 } });
  const page = await inSeat(await visitor(), table, await table.seat("Jo"));
  await table.seat("Aki");
  await expect(action(page)).toHaveText(/^Bets open: [1-5] s$/);
  await button(page, "Roll").click();
  await expect(call(page)).toContainText("You rolled");
});

test("a shared phone names whose bets are shown, and its shooter never waits for its own seats", async ({
  visitor,
  site,
}) => {
  const table = await site.open(TIMED);
  const page = await visitor();
  await sitDown(page, table.link, "Jo");
  await addPlayers(page, "Aki");
  await seat(page, "Aki").click();
  await tap(page, "pass");
  await expect(page.locator(".whose")).toHaveText("Aki's bets rack 995");
  await expect(seat(page, "Aki")).toHaveAttribute("aria-current", "true");
  await expect(seat(page, "Jo")).toHaveAccessibleName(/shooter/);
  await expectAccessible(page);
  await button(page, /^Aki: Ready/).click();
  await expect(seat(page, "Jo")).toHaveAttribute("aria-current", "true");
  await button(page, "Jo: Roll").click();
  await expect(call(page)).toContainText("Jo rolled");
  await expect(page.locator(".whose")).toContainText("Jo's bets");
});

test("with fair dice the others have Ready, which lets the shooter throw", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", clock: 600 });
  const [jo, aki] = [await visitor(), await visitor({ viewport: { width: 1280, height: 800 } })];
  await sitDown(jo, table.link, "Jo");
  await sitDown(aki, table.link, "Aki");
  // Whatever the first throw is, this bet is off or unsettled, and is still there.
  await tap(aki, "place-6");
  await expect(spot(jo, "place-6").getByTitle("Aki")).toBeVisible();
  await expect(spot(aki, "hard-8")).toBeInViewport();
  await button(jo, "Roll").click();
  await expect(action(jo)).toHaveText(/^Bets open: \d s$/);
  await button(aki, /^Ready/).click();
  await expect(seat(jo, "Aki")).toHaveAccessibleName(/^ready Aki .* with dice/);
  await playUntil([jo], /^Roll$/, async () => (await table.read()).throws === 2);
  expect(await overflowOf(aki)).toEqual({ x: 0, y: 0 });
});

test("a friend sees their time to bet, over a sheet too, and can take Ready back", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", clock: 600 });
  const [jo, aki] = [await table.seat("Jo"), await table.seat("Aki")];
  const page = await inSeat(await visitor(), table, aki);
  const isReady = async () => (await table.read()).players[1].ready;
  await tap(page, "place-6");
  await button(page, "Ready").click();
  await expect.poll(isReady).toBe(true);
  await button(page, "Not ready").click();
  await expect.poll(isReady).toBe(false);
  await button(page, "More").click();
  await expect(sheet(page)).toBeVisible();
  await jo.roll();
  await expect(sheet(page).getByRole("timer")).toHaveText(/^Time to bet · [1-8] s$/);
  await expect(action(page)).toHaveText(/^Ready · [1-8] s$/);
});

test("with no clock the shooter sees who is betting, and throws over them only by a second tap", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "casino-craps", clock: 0 });
  const [jo, aki] = [await table.seat("Jo"), await table.seat("Aki")];
  const page = await inSeat(await visitor(), table, jo);
  await aki.bet({ "place-6": 6 });
  await button(page, "Aki is still betting").dblclick();
  await expect(alert(page)).toHaveText("Not ready yet: Aki. Tap again to roll anyway.");
  await expect(button(page, "Roll anyway")).toBeEnabled();
  expect((await table.read()).throws).toBe(0);
  await button(page, "Roll anyway").click();
  await expect(action(page)).toHaveText("Aki is still betting");
  expect((await table.read()).throws).toBe(1);
  await aki.bet({}, { ready: true });
  await expect(action(page)).toHaveText("Roll");
});

test("a countdown shows only while it holds the dice", async ({ visitor, site }) => {
  const table = await site.open(TIMED);
  const [jo, aki] = [await table.seat("Jo"), await table.seat("Aki")];
  const page = await inSeat(await visitor(), table, aki);
  await button(page, /^Sit out · \d+ s$/).click();
  await expect(action(page)).toHaveText("Waiting for Jo");
  while ((await table.read()).turn.point === null) {
    await aki.bet({}, { ready: true });
    await jo.roll();
  }
  await expect(action(page)).toHaveText("Sitting out until you bet");
  await tap(page, "field");
  await expect(action(page)).toHaveText(/^Ready/);
});

test("at five I see who is with me, who is against me and what they won", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", dice: "entered", clock: 0 });
  const seats = [];
  for (const name of ["Jo", "Christopher A", "Christopher B", "Aki", "Mo"]) seats.push(await table.seat(name));
  const page = await inSeat(await visitor(), table, seats[0]);
  await seats[0].roll([2, 2]);
  for (const [index, bet] of ["place-6", "come", "lay-9", "place-9"].entries()) await seats[index].bet({ [bet]: 30 });
  await seats[0].roll([5, 5]);
  await expect(page.locator(".seat .detail")).toHaveText([
    "rack 970",
    "with you",
    "against you",
    "with you",
    "rack 1,000",
  ]);
  await expect(spot(page, "place-10").getByTitle("Christopher A 30")).toBeVisible();
  await seats[0].roll([4, 5]);
  await expect(seat(page, "Christopher B").getByRole("img", { name: "last throw −30" })).toBeVisible();
  await expect(seat(page, "Aki").getByRole("img", { name: "last throw +42" })).toBeVisible();
  await expect(seat(page, "Christopher B").locator('[data-part="B"]')).toBeInViewport({ ratio: 1 });
  expect(await faultsInText(page)).toEqual([]);
});
