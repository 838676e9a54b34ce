// What the page does round the games: addresses, names, sheets and languages.
import { expect, test } from "./support/fixtures.ts";
import {
  action,
  alert,
  button,
  call,
  enter,
  fromMenu,
  fromSeat,
  fromStandings,
  openFromFrontPage,
  playUntil,
  seat,
  sheet,
  sitDown,
} from "./support/play.ts";

test("a seat link works in a tab that already shows the table, and leaves the address", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps" });
  const { token } = await table.seat("Jo");
  const page = await visitor();
  await page.goto(table.link);
  await expect(button(page, "Sit down")).toBeVisible();
  await page.goto(`${table.link}#seat=${token}`);
  await expect(seat(page, "Jo")).toHaveAttribute("aria-current", "true");
  await expect(page).toHaveURL(table.link);
});

test("the suggested name is a placeholder, is never a seated one, and follows the language", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "craps" });
  const page = await visitor();
  await page.goto(table.link);
  const name = page.locator(".controls input");
  await expect(name).toHaveValue("");
  const taken = await name.getAttribute("placeholder");
  await table.seat(taken);
  await expect(name).not.toHaveAttribute("placeholder", taken);
  await button(page, "Menu").click();
  await button(page, "日本語").click();
  await button(page, "閉じる").click();
  await expect(name).toHaveAttribute("placeholder", /^[^a-z]+$/i);
  const suggested = await name.getAttribute("placeholder");
  await action(page).click();
  await expect(seat(page, suggested)).toHaveAttribute("aria-current", "true");
});

test("Back closes a sheet, and leaves the table only when none is open", async ({ visitor }) => {
  const page = await visitor();
  await openFromFrontPage(page, "Craps", "Jo");
  await fromMenu(page, "Standings");
  await expect(sheet(page).getByRole("listitem")).toHaveCount(1);
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await button(page, "Rules").click();
  await button(page, "Close").click();
  await expect(button(page, "Play")).toBeEnabled();
  await page.goBack();
  await expect(page).toHaveURL("/");
});

test("a podium of eight opens at its top, and is a tap away once it is closed", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps", clock: 0 });
  const page = await visitor();
  await sitDown(page, table.link, "Jo");
  for (const name of "ABCDEFG") await table.seat(name);
  await fromMenu(page, "Standings");
  await sheet(page).getByRole("listitem").last().scrollIntoViewIfNeeded();
  await button(page, "Call the podium").click();
  await expect(page.locator(".podium li").first()).toBeInViewport({ ratio: 1 });
  await page.reload();
  await button(sheet(page), "Close").click();
  await button(page, "Result").click();
  await expect(button(page, /^Rematch/)).toBeInViewport({ ratio: 1 });
});

test("a language that cannot be loaded gives way to the other, and with neither the page says so", async ({
  visitor,
}) => {
  const page = await visitor({ locale: "ja" });
  const lost = ["ようこそ"];
  await page.route("**/assets/*.js", async (route) => {
    const response = await route.fetch();
    const script = await response.text();
    await (lost.some((greeting) => script.includes(greeting)) ? route.abort() : route.fulfill({ response }));
  });
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "Play with friends" })).toBeVisible();
  lost.push("Welcome to Dicehall");
  await page.reload();
  await expect(page.getByText("The page could not be loaded")).toBeVisible();
});

test("with no socket the table is followed all the same, and nothing covers the top bar", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps", dice: "entered" });
  const aki = await table.seat("Aki");
  const page = await visitor();
  await page.routeWebSocket(/live/, (socket) => socket.close());
  await page.goto(table.link);
  await expect(seat(page, "Aki")).toBeVisible();
  await aki.roll([5, 6]);
  await expect(call(page)).toContainText("Aki wins");
  await expect(page.getByText("No connection")).toBeHidden();
  await page.route("**/api/**", (route) => route.abort());
  await expect(alert(page)).toContainText("No connection. Check your signal");
});

test("a right-to-left name leaves its figure the right way round", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", dice: "entered" });
  const dana = await table.seat("דנה");
  await dana.bet({ stake: 90 });
  await dana.roll([4, 5, 6]);
  const page = await visitor();
  await page.goto(table.link);
  await fromStandings(page, "Rounds");
  const [minus, nine] = await sheet(page)
    .locator(".changes > span")
    .evaluate(({ lastChild: text }) =>
      ["−", "9"].map((character) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(character));
        range.setEnd(text, text.data.indexOf(character) + 1);
        return range.getBoundingClientRect().x;
      }),
    );
  expect(minus).toBeLessThan(nine);
  await button(page, "Close").click();
  await fromMenu(page, "Standings");
  await expect(sheet(page).getByLabel("Result")).toHaveValue(/\u2068דנה\u2069 −90/);
});

test("plain craps speaks of no chips, of a game that still counts, and of a full table", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps", dice: "entered" });
  const page = await visitor();
  await sitDown(page, table.link, "Jo");
  await enter(page, 2, 3);
  await fromSeat(page, "Leave the table");
  await expect(sheet(page)).toContainText("The point is 5. Nobody else is here to throw, so the game waits");
  await button(page, "Leave").click();
  await page.getByRole("link", { name: "Back to the table" }).click();
  await expect(action(page)).toHaveText("Sit down");
  await expect(alert(page)).toHaveCount(0);

  const full = await site.open({ game: "craps" });
  for (const name of "ABCDEFGH") await full.seat(name);
  await page.goto(full.link);
  await expect(page.locator(".hint")).toHaveText("You are watching. Every seat is taken for now.");
});

test("a stake is read as its writer meant it, and kept within the table's limits", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", chips: 5000, rules: { min: 25, max: 2000 } });
  const page = await visitor();
  await sitDown(page, table.link, "Jo");
  await expect(action(page)).toHaveText("Stake 50");
  for (const [typed, label] of [
    ["1,5", "Type a whole number of chips"],
    ["1.000", "Stake 1,000"],
    ["10", "Type a stake from 25 to 2,000"],
  ]) {
    await page.getByLabel("Your stake").fill(typed);
    await expect(action(page)).toHaveText(label);
  }
});

test("a banker calls for stakes, and the countdown shows over the other's sheet", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", rules: { bank: "rotating" } });
  const [jo, aki] = [await visitor(), await visitor()];
  await sitDown(jo, table.link, "Jo");
  // No clock can run before the first throw, so Jo plays a round alone.
  await playUntil([jo], /^(Stake|Throw)/, async () => (await table.read()).rounds > 0);
  await sitDown(aki, table.link, "Aki");
  await expect(aki.getByText("Welcome, Aki! You join in round 2")).toBeVisible();
  await button(aki, "Rules").click();
  await expect(sheet(aki).getByRole("table")).toBeVisible();
  await expect(sheet(aki).getByRole("timer")).toHaveCount(0);
  await button(jo, "Call for stakes").click();
  await expect(sheet(aki).getByRole("timer")).toHaveText(/^Your turn · \d+ s$/);
  await expect(button(jo, "Call for stakes")).toBeHidden();
});

test("the page is the same without Popover, as on iOS 16", async ({ visitor }) => {
  const page = await visitor();
  await page.addInitScript(() => {
    for (const name of ["popover", "showPopover", "hidePopover"]) delete HTMLElement.prototype[name];
  });
  await openFromFrontPage(page, "Craps", "Jo");
  await expect(page.locator("[popover]")).toHaveCount(0);
  await button(page, "React").click();
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  await page.locator(".target").click({ position: { x: 5, y: 5 } });
  await expect(button(page, "🔥")).toBeHidden();
});
