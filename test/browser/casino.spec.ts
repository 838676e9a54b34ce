import { expect, test } from "./support/fixtures.ts";
import { action, alert, button, call, enter, overflowOf, playUntil, seat, sheet, sitDown } from "./support/play.ts";

const spot = (page, bet) => page.locator(`.spot[data-place="${bet}"]`).last();
const outlook = (page, total) => page.getByRole("img", { name: `If it rolls ${total}:` });

async function tap(page, bet, times = 1) {
  for (let time = 0; time < times; time++) await spot(page, bet).click();
}

async function roll(page, a, b) {
  await button(page, "Enter dice").click();
  await enter(page, a, b);
  await expect(call(page)).toContainText(`rolled ${a} + ${b} =`);
  await expect(action(page)).toHaveText("Enter dice");
  expect(await overflowOf(page)).toEqual({ x: 0, y: 0 });
}

async function expectReceipts(page, receipts) {
  await button(page, /receipts$/).click();
  await expect(sheet(page).getByRole("listitem")).toHaveText(receipts);
  await button(page, "Close").click();
}

async function atTheFelt({ visitor, site }, rules = {}) {
  const table = await site.open({ game: "casino-craps", dice: "entered", rules });
  const page = await visitor();
  await sitDown(page, table.link, "Jo");
  const expectBets = (bets) => expect.poll(async () => (await table.read()).players[0].bets).toEqual(bets);
  return { page, table, expectBets };
}

test("pass line, odds, place 6 and 8 and a come bet are played to a seven-out on one screen", async ({
  visitor,
  site,
}) => {
  const { page, expectBets } = await atTheFelt({ visitor, site });
  await expect(page.locator(".coach")).toContainText("Start on the Pass Line");
  await tap(page, "pass", 2);
  await roll(page, 2, 3);
  await expect(page.locator(".coach")).toContainText("Take odds now");
  await tap(page, "pass-odds", 3);
  await tap(page, "place-6", 2);
  await tap(page, "place-8", 2);
  await tap(page, "come", 2);
  await expectBets({ pass: 10, "pass-odds": 18, "place-6": 12, "place-8": 12, come: 10 });
  // The button turns into Clear under the second tap.
  await button(page, "Full odds").dblclick();
  await expectBets({ pass: 10, "pass-odds": 40, "place-6": 12, "place-8": 12, come: 10 });
  await expect(outlook(page, 5)).toHaveAccessibleName("If it rolls 5: +70");
  await expect(outlook(page, 7)).toHaveAccessibleName("If it rolls 7: −64");

  await roll(page, 4, 4);
  await expect(page.locator(".receipt").first()).toBeInViewport({ ratio: 1 });
  await expectReceipts(page, [
    "Place 8: 12 × 7:6 = +14. The 8 came before a 7. It stays up.",
    "Come: 10 travels to the 8.",
  ]);
  await tap(page, "come-odds-8");
  await roll(page, 1, 4);
  await expectReceipts(page, [
    "Pass Odds: 40 × 3:2 = +60. Four ways to roll a 5, six to roll a 7.",
    "Pass Line: 10 × 1:1 = +10. The 5 came before a 7.",
  ]);

  await button(page, "Repeat").click();
  await roll(page, 1, 5);
  await expectReceipts(page, ["Place 6 is off on the come-out."]);
  await roll(page, 3, 4);
  await expect(call(page)).toHaveText("You rolled 3 + 4 = 7. Seven out. You lose 49.");
  await expectReceipts(page, [
    "Place 6: −12. A 7 came before the 6.",
    "Place 8: −12. A 7 came before the 8.",
    "Come 8: −10. A 7 came before the 8.",
    "Pass Line: −10. A 7 came before the 6.",
    "Come Odds 8: −5. A 7 came before the 8.",
  ]);
  await expect(seat(page, "Jo")).toContainText("+35 rack 1,035");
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
  await button(page, "Clear").click();
  await expectBets({ "dont-come-6": 5 });
  await button(page, "Take down").click();
  await tap(page, "dont-come-odds-6");
  await expectBets({});
});

test("quick taps on a slow line all add up, in order", async ({ visitor, site }) => {
  const { page, expectBets } = await atTheFelt({ visitor, site });
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route("**/bets", (route) => held.then(() => route.continue()));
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

test("with fair dice the others have Ready, which lets the shooter throw", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", clock: 600 });
  const [jo, aki] = [await visitor(), await visitor({ viewport: { width: 1280, height: 800 } })];
  await sitDown(jo, table.link, "Jo");
  await sitDown(aki, table.link, "Aki");
  // Whatever the first throw is, this bet is off or unsettled, and is still there.
  await tap(aki, "place-6");
  await expect(spot(jo, "place-6").getByTitle("Aki")).toBeVisible();
  await expect(spot(aki, "hop-1-2")).toBeInViewport();
  await button(jo, "Roll").click();
  await expect(action(jo)).toHaveText(/^Bets open: \d s$/);
  await button(aki, "Ready").click();
  await expect(seat(jo, "Aki")).toContainText("ready");
  await playUntil([jo], /^Roll$/, async () => (await table.read()).throws === 2);
  expect(await overflowOf(aki)).toEqual({ x: 0, y: 0 });
});

test("a seven-out sweeps a crowded wide felt bare, and the felt never shifts", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", dice: "entered" });
  const jo = await table.seat("Jo");
  const page = await visitor({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${table.link}#seat=${jo.token}`);
  await expect(spot(page, "buy-4")).toBeVisible();
  const bare = await page.locator(".layout").boundingBox();

  await jo.bet({ pass: 10 });
  await jo.roll([2, 2]);
  await jo.bet({ "place-5": 5, "place-6": 6, "place-8": 6, "place-9": 5, "buy-10": 20, "hard-6": 1, "hop-1-2": 1 });
  await expect(page.locator(".placed")).toHaveCount(8);
  await expect(outlook(page, 7)).toHaveText("7−54");
  // Place 6 pays 7 and the hop loses 1. The hard 6 loses 1, or pays 9.
  await expect(outlook(page, 6)).toHaveText("6+5+15");
  await expect(page.locator(".marks")).toHaveText("Totals since the last 7: 4 · Points made: none");
  expect(await page.locator(".layout").boundingBox()).toEqual(bare);

  await jo.roll([3, 4]);
  await expect(page.locator(".placed")).toHaveCount(0);
  await expect(outlook(page, 7)).toHaveText("7·");
  await expect(page.locator(".marks")).toHaveText("Totals since the last 7: none · Points made: none");
});
