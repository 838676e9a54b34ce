import { expectAccessible } from "../support/axe.ts";
import { atTheFelt, expectReceipts, inSeat, outlook, roll, spot, tap } from "../support/felt.ts";
import { expect, test } from "../support/fixtures.ts";
import { alert, button, call, fromSeat, fromStandings, seat, sheet } from "../support/play.ts";

test("pass line, odds, place 6 and 8 and a come bet are played to a seven-out on one screen", async ({
  visitor,
  site,
}) => {
  const { page, expectBets } = await atTheFelt({ visitor, site });
  await expect(page.locator(".coach")).toContainText("Start on the Pass Line");
  await tap(page, "pass", 2);
  await roll(page, 2, 3);
  await expect(page.locator(".coach")).toContainText("In full you would risk 50, 5% of what you have.");
  await tap(page, "pass-odds", 3);
  await tap(page, "place-6", 2);
  await tap(page, "place-8", 2);
  await tap(page, "come", 2);
  await expectBets({ pass: 10, "pass-odds": 18, "place-6": 12, "place-8": 12, come: 10 });
  await button(page, "Full odds").dblclick();
  await expectBets({ pass: 10, "pass-odds": 40, "place-6": 12, "place-8": 12, come: 10 });
  await expect(button(page, "Full odds")).toHaveClass(/idle/);
  await expect(outlook(page, 5)).toHaveAccessibleName("If it rolls 5: +70");
  await expect(outlook(page, 7)).toHaveAccessibleName("If it rolls 7: −64");

  await roll(page, 4, 4);
  await expect(spot(page, "place-8")).toHaveAccessibleName(/your bet 12 last throw \+14$/);
  await expectReceipts(page, [
    "Place 8 12 × 7:6 = +14 The 8 came before a 7. It stays up.",
    "Come: 10 travels to the 8.",
  ]);
  await tap(page, "come-odds-8");
  await roll(page, 1, 4);
  await expectReceipts(page, [
    "Pass Odds 40 × 3:2 = +60 Four ways to roll a 5, six to roll a 7.",
    "Pass Line 10 × 1:1 = +10 The 5 came before a 7.",
  ]);

  await button(page, "Repeat").click();
  await roll(page, 1, 5);
  await expectReceipts(page, ["Place 6 is off on the come-out."]);
  await roll(page, 3, 4);
  await expect(call(page)).toHaveText("You rolled 3 + 4 = 7. Seven out. You lose 49.");
  await expect(page.locator(".net")).toHaveText(["−12", "−12", "−5", "−10", "−10"]);
  await button(page, "All 5 receipts").click();
  await expect(sheet(page).locator(".receipt")).toHaveText([
    "Place 6 −12 A 7 came before the 6.",
    "Place 8 −12 A 7 came before the 8.",
    "Come 8 −10 A 7 came before the 8.",
    "Pass Line −10 A 7 came before the 6.",
    "Come Odds 8 −5 A 7 came before the 8.",
  ]);
  await expect(page.locator(".net")).toHaveCount(0);
  await expect(seat(page, "Jo")).toHaveAccessibleName(/\+35 last throw −49 rack 1,035/);
  await expectBets({});
});

test("bets can be undone, taken down, pressed, spread across and cleared", async ({ visitor, site }) => {
  const { page, expectBets } = await atTheFelt({ visitor, site });
  await tap(page, "come");
  await expect(alert(page)).toHaveText("Come can be bet only once a point is set.");
  await roll(page, 2, 2);
  await tap(page, "field", 2);
  await button(page, "Undo").click();
  await expectBets({ field: 5 });
  await button(page, "Take down").click();
  await tap(page, "field");
  await expectBets({});

  await button(page, "Chip of 5").click();
  await button(page, "More").click();
  await button(page, "Across").click();
  await expectBets({ "place-5": 5, "place-6": 6, "place-8": 6, "place-9": 5, "place-10": 5 });
  await roll(page, 3, 3);
  await button(page, "Press").click();
  await button(page, "More").click();
  await tap(page, "hard-8");
  await button(page, "Close").click();
  await expect(button(page, "More 1 up")).toBeVisible();
  await expect(outlook(page, 8)).toHaveAccessibleName("If it rolls 8: +2 to +52");
  await expectBets({ "place-5": 5, "place-6": 12, "place-8": 6, "place-9": 5, "place-10": 5, "hard-8": 5 });
  await button(page, "Clear").click();
  await expectBets({});
});

test("Clear spares a don't bet that could not go back, which comes down by itself", async ({ visitor, site }) => {
  const { page, expectBets } = await atTheFelt({ visitor, site });
  await roll(page, 2, 2);
  await tap(page, "dont-come");
  await roll(page, 3, 3);
  await button(page, "Full odds").click();
  await expectBets({ "dont-come-6": 5, "dont-come-odds-6": 30 });
  await button(page, "More").click();
  await button(page, "Clear").click();
  await expectBets({ "dont-come-6": 5 });
  await button(page, "Take down").click();
  await tap(page, "dont-come-odds-6");
  await button(page, "Take it down").click();
  await expectBets({});
});

test("quick taps on a slow line all add up, in order", async ({ visitor, site }) => {
  const { page, expectBets } = await atTheFelt({ visitor, site });
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route("**/bets?*", (route) => held.then(() => route.continue()));
  await tap(page, "field");
  await button(page, "Undo").click();
  await tap(page, "field", 3);
  await expect(spot(page, "field")).toHaveAccessibleName(/^Field .* your bet 15$/);
  release();
  await expectBets({ field: 15 });
});

test("a spot tells what it needs, pays and costs, takes any amount, and can be called on", async ({
  visitor,
  site,
}) => {
  const { page, expectBets } = await atTheFelt({ visitor, site }, { field: "triple-12" });
  await button(page, "Explain a bet").click();
  await tap(page, "field");
  await expect(sheet(page)).toContainText(/2:1 on 2;.*3:1 on 12.*2\.78% exactly 1\/36/);
  await button(page, "Close").click();
  await tap(page, "place-6");
  await expect(sheet(page)).toContainText(/The 6 before a 7.*7:6.*1\.52% exactly 1\/66/);
  await page.getByLabel("Exact amount").fill("10");
  await button(page, "Set").click();
  await expectBets({ "place-6": 10 });
  await tap(page, "place-6");
  await button(page, "On").click();
  await expect(button(page, "On")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Close").click();
  await button(page, "Chip of 5").click();
  await expect(page.locator(".coach")).toContainText("Place 6 at 10 loses chips to rounding. Make it 12.");
  await roll(page, 2, 4);
  await expect(page.locator(".receipt")).toContainText("10 × 7:6 = +11 (rounded down)");
  await button(page, "Turn the coach off").click();
  await page.reload();
  await expect(page.locator(".layout")).toBeVisible();
  await expect(page.locator(".coach")).toHaveCount(0);
});

test("a seven-out sweeps a crowded wide felt bare, and the felt never shifts", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", dice: "entered" });
  const jo = await table.seat("Jo");
  const page = await visitor({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${table.link}#seat=${jo.token}`);
  await expect(spot(page, "hard-8")).toBeVisible();
  const bare = await page.locator(".layout").boundingBox();

  await jo.bet({ pass: 10 });
  await jo.roll([2, 2]);
  await jo.bet({ "place-5": 5, "place-6": 6, "place-8": 6, "place-9": 5, "buy-10": 20, "hard-6": 1, "hop-1-2": 1 });
  await expect(page.locator(".placed")).toHaveCount(7);
  await expect(button(page, "More 1 up")).toBeVisible();
  await expect(outlook(page, 7)).toHaveText("7−54");
  // Place 6 pays 7 and the hop loses 1. The hard 6 loses 1, or pays 9.
  await expect(outlook(page, 6)).toHaveText("6+5+15");
  expect(await page.locator(".layout").boundingBox()).toEqual(bare);
  await button(page, /^More/).click();
  await expect(page.locator(".marks")).toHaveText("Totals since the last 7: 4 · Points made: none");

  await jo.roll([3, 4]);
  await expect(page.locator(".placed")).toHaveCount(0);
  await expect(outlook(page, 7)).toHaveText("7·");
  await expect(page.locator(".marks")).toHaveText("Totals since the last 7: none · Points made: none");
});

test("the coach names a Don't Come, and Repeat lays no odds behind one that had none", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", dice: "entered" });
  const jo = await table.seat("Jo");
  const page = await inSeat(await visitor(), table, jo);
  await jo.bet({ pass: 5 });
  await jo.roll([3, 4]);
  await expect(page.locator(".coach")).toContainText("To be in it, tap Pass Line");
  await jo.roll([2, 2]);
  await jo.bet({ "dont-come": 10 });
  await jo.roll([3, 3]);
  await expect(page.locator(".coach")).toContainText("your Don't Come 6");
  await jo.bet({ "dont-come-odds-6": 60, "dont-come": 10 });
  await jo.roll([4, 5]);
  await jo.bet({ field: 5 });
  await jo.roll([1, 2]);
  await expect(call(page)).toContainText("1 + 2");
  await button(page, "Repeat").click();
  await expect
    .poll(async () => (await table.read()).players[0].bets)
    .toEqual({ "dont-come-6": 10, "dont-come-odds-6": 60, "dont-come-9": 10, field: 5 });
});

test("Undo and Repeat outlast a reload, and a bet comes back with its call", async ({ visitor, site }) => {
  const { page, table, expectBets } = await atTheFelt({ visitor, site });
  await tap(page, "field");
  await roll(page, 2, 3);
  await tap(page, "place-6");
  await spot(page, "place-6").click({ button: "right" });
  await button(page, "Off").click();
  await button(page, "Take down").last().click();
  await expectBets({});
  await page.reload();
  await button(page, "Undo").click();
  await expect(spot(page, "place-6")).toHaveAccessibleName(/your bet 6, off$/);
  await expectBets({ "place-6": 6 });
  await roll(page, 3, 4);
  await page.reload();
  await button(page, "Repeat").click();
  await expectBets({ "place-6": 6, field: 5 });
  expect((await table.read()).players[0].working).toEqual({ "place-6": false });
});

test("a put bet is asked about first, and Undo passes over it", async ({ visitor, site }) => {
  const { page, expectBets } = await atTheFelt({ visitor, site });
  await roll(page, 2, 2);
  await tap(page, "field");
  for (const answer of ["Cancel", "Put it up"]) {
    await button(page, "More").click();
    await tap(page, "come-6");
    await expect(sheet(page)).toContainText("cannot come down or be undone");
    await expectAccessible(page);
    await expectBets({ field: 5 });
    await button(page, answer).click();
  }
  await button(page, "Undo").click();
  await expectBets({ "come-6": 5 });
});

test("a first tap bets the table's minimum, and a short rack is offered a rebuy", async ({ visitor, site }) => {
  const { page, table, expectBets } = await atTheFelt({ visitor, site }, { min: 15, max: 500 }, { chips: 40 });
  await expect(spot(page, "pass")).toContainText("Min 15 · Max 500");
  await tap(page, "pass");
  await tap(page, "field");
  await expectBets({ pass: 15, field: 15 });
  await roll(page, 2, 3);
  await button(page, "More").click();
  await expect(button(sheet(page), "Take fresh chips")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Take fresh chips").click();
  await expect.poll(async () => (await table.read()).players[0].chips).toBe(50);
});

test("a long press opens a spot's sheet with no context menu, as on iOS, and bets nothing", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "casino-craps" });
  const page = await inSeat(await visitor({ hasTouch: true }), table, await table.seat("Jo"));
  await page.evaluate(() => addEventListener("contextmenu", (event) => event.stopPropagation(), true));
  const { x, y } = await spot(page, "field").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
  await expect(sheet(page)).toHaveAccessibleName("Field");
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await button(page, "Close").tap();
  await spot(page, "pass").tap();
  await expect.poll(async () => (await table.events("bet")).map(({ bet }) => bet)).toEqual(["pass"]);
});

test("a replay shows the bets, the puck and every receipt", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", dice: "entered" });
  const jo = await table.seat("Jo");
  await jo.bet({ pass: 10 });
  await jo.roll([2, 2]);
  await jo.bet({ "place-8": 12, "place-5": 5, "buy-10": 20, field: 5 });
  await jo.roll([3, 4]);
  const page = await inSeat(await visitor({ pace: "relaxed" }), table, jo);
  await fromStandings(page, "Rounds");
  await button(page, /^Replay/).click();
  await sheet(page)
    .locator(".layout", { has: page.locator('[data-place="box-4"] .puck.on') })
    .filter({ has: page.getByRole("img", { name: "your bet 10" }) })
    .filter({ has: page.getByRole("img", { name: "your bet 12" }) })
    .waitFor();
  await expect(sheet(page).locator(".call")).toContainText("Seven out");
  await expect(sheet(page).locator(".placed")).toHaveCount(0);
  for (const screen of [
    { width: 390, height: 664 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(screen);
    await expect(sheet(page).locator(".receipt")).toHaveCount(5);
    for (const part of [".call", ".slip"]) await expect(sheet(page).locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test("the crapless Rules tell of 2, 3, 11 and 12, show no bar, and explain up front", async ({ visitor, site }) => {
  const { page } = await atTheFelt({ visitor, site }, { crapless: true, commission: "up-front" });
  await button(page, "Rules").click();
  await expect(sheet(page)).toContainText("2, 3, 11 and 12 become the point");
  await expect(sheet(page)).toContainText("5% commission on a buy or a lay leaves your rack with the bet");
  await expect(sheet(page)).not.toContainText(/\bbar\b|Don't/);
});

test("quitting with a point on says that the bet and the game still count", async ({ visitor, site }) => {
  const { page } = await atTheFelt({ visitor, site });
  await tap(page, "pass");
  await roll(page, 2, 2);
  await fromSeat(page, /^(Leave|Quit)/);
  await expect(sheet(page)).toContainText(
    /stays until it is settled: Pass Line\..*the game waits, and counts as yours/,
  );
});

for (const [width, height] of [
  [390, 664],
  [1280, 800],
]) {
  test(`at ${width} px a touch on a chip acts on that chip's bet`, async ({ visitor, site }) => {
    const table = await site.open({ game: "casino-craps", dice: "entered" });
    const jo = await table.seat("Jo");
    const page = await inSeat(await visitor({ viewport: { width, height } }), table, jo);
    const chip = (bet) => page.locator(`.pile[data-bet="${bet}"]`);
    const expectBets = (bets) => expect.poll(async () => (await table.read()).players[0].bets).toEqual(bets);
    await jo.bet({ "place-4": 5, "buy-4": 20, "lay-4": 40, "lay-10": 40 });
    await chip("lay-10").click();
    await expectBets({ "place-4": 5, "buy-4": 20, "lay-4": 40, "lay-10": 80 });
    await button(page, "Take down").click();
    await chip("buy-4").click();
    await expectBets({ "place-4": 5, "lay-4": 40, "lay-10": 80 });
    await chip("lay-4").click();
    await expectBets({ "place-4": 5, "lay-10": 80 });
  });
}

test("however long the slip, the coach and the outlook stay, and the first tap bets", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", dice: "entered" });
  const jo = await table.seat("Jo");
  const page = await inSeat(await visitor(), table, jo);
  const numbers = [4, 5, 6, 8, 9, 10].flatMap((n) => [`place-${n}`, `buy-${n}`, `lay-${n}`]);
  await jo.roll([2, 2]);
  await jo.bet(Object.fromEntries(numbers.map((id) => [id, 30])));
  await jo.roll([3, 4]);
  await expect(button(page, "All 18 receipts")).toBeVisible();
  for (const part of [".coach", ".outlook"]) await expect(page.locator(part)).toBeVisible();
  const { x, y, width, height } = await spot(page, "place-6").boundingBox();
  await page.mouse.click(x + width / 2, y + height - 8);
  await expect.poll(async () => (await table.read()).players[0].bets["place-6"]).toBe(6);
});
