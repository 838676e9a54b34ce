// What the page says and does for people who are playing together.
import { heading } from "./support/alone.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  action,
  addPlayers,
  alert,
  button,
  call,
  fromMenu,
  fromSeat,
  fromStandings,
  openFromFrontPage,
  seat,
  sheet,
  sitDown,
  sitDownAgain,
} from "./support/play.ts";

test("a podium that comes by itself takes no tap that was on its way, and Settle up outlasts the rematch", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "chinchirorin", dice: "entered", length: 1, room: {} });
  const page = await visitor({ reducedMotion: "reduce" });
  await sitDown(page, table.link, "Jo");
  const al = await table.seat("Al");
  await action(page).click();
  await al.bet({ stake: 20 });
  await page.evaluate(() => {
    const tapRematch = () => {
      const rematch = document.querySelector("dialog[open] .action");
      if (!rematch) return requestAnimationFrame(tapRematch);
      rematch.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    };
    tapRematch();
  });
  await al.roll([1, 2, 3]);
  await button(page, "Copy the result").click();
  expect((await table.read()).rematch).toBeNull();

  await al.post("rematch");
  await expect(alert(page)).toContainText("open Menu, Standings, Score");
  await fromStandings(page, "Score");
  await expect(sheet(page).locator(".debts")).toContainText("The house pays Al 20");
});

test("someone changes their name, quits with no reproach, and is told when they were removed", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "craps", clock: 0 });
  const host = await table.seat("Al");
  const page = await visitor();
  await sitDown(page, table.link, "Sly Crane");
  await fromSeat(page, "Change my name");
  await page.getByLabel("New name").fill("Jo");
  await page.keyboard.press("Enter");
  await expect(seat(page, "Jo")).toBeVisible();
  await button(page, "Quit").click();
  await page.getByRole("link", { name: "Back to the table" }).click();
  await expect(page.getByLabel("Your name")).toHaveValue("Jo");
  await expect(alert(page)).toHaveCount(0);
  await sitDownAgain(page);
  await expect(seat(page, "Jo")).toBeVisible();
  await host.remove("p2");
  await expect(alert(page)).toContainText("You were taken off the table");
});

test("a seat link that comes while the table loads is taken, and brings its name to a later match", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "craps", room: {} });
  const [ann, bo] = [await table.seat("Ann"), await table.seat("Bo")];
  await ann.remove(ann.id);
  await bo.post("rematch");
  const page = await visitor();
  await page.route(
    "**/log?*",
    async (route) => {
      await page.evaluate((token) => location.assign(`#seat=${token}`), ann.token);
      await route.continue();
    },
    { times: 1 },
  );
  await page.goto(table.link);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain(ann.token);
  await sheet(page).getByRole("link", { name: "Join them" }).click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ann");
});

test("a table that waits for someone who is looking elsewhere calls them, and keeps the screen awake", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "craps", dice: "entered" });
  const al = await table.seat("Al");
  const page = await visitor();
  await page.addInitScript(() => {
    window.asked = [];
    navigator.vibrate = (pattern) => Array.isArray(pattern) && asked.push("vibration");
    navigator.wakeLock.request = async (type) => void asked.push(type);
  });
  await sitDown(page, table.link, "Jo");
  await page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
  });
  await al.roll([3, 4]);
  await expect(page).toHaveTitle("● Your turn · Dicehall");
  expect(await page.evaluate(() => asked)).toEqual(["screen", "vibration"]);
});

test("a wake lock that was refused for want of a tap is asked for again at the next tap", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps" });
  const page = await visitor();
  await page.addInitScript(() => {
    addEventListener("click", () => (window.hasTapped = true), { capture: true });
    navigator.wakeLock.request = async () => {
      window.isAwake = window.hasTapped === true;
      if (!window.isAwake) throw new DOMException("Needs a tap", "NotAllowedError");
    };
  });
  await page.goto(table.link);
  await page.waitForFunction(() => window.isAwake === false);
  await page.getByRole("heading").first().click();
  await page.waitForFunction(() => window.isAwake);
});

test("a television shows the room's code and score beside the table", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps", dice: "entered", room: { name: "Fridays" } });
  const al = await table.seat("Al");
  const page = await visitor({ viewport: { width: 1280, height: 800 } });
  await page.goto(table.link);
  const board = page.getByRole("complementary");
  await expect(board.getByRole("img", { name: /QR code/ })).toBeVisible();
  await al.roll([3, 4]);
  await al.post("podium");
  await expect(heading(page, "Podium")).toBeVisible();
  await al.roll([2, 2]);
  await expect(sheet(page)).toBeHidden();
  await expect(board.getByRole("row", { name: "Al" })).toContainText("1 of 1");
});

test("the owner adds a player to her locked room, and street gives way to cee-lo with its bank and maximum", async ({
  visitor,
  site,
}) => {
  const page = await visitor();
  await openFromFrontPage(page, "Chinchirorin", "Jo");
  await fromMenu(page, "Manage the room");
  await button(page, "Lock").click();
  await expect(sheet(page)).toContainText("Locked:");
  await button(page, "Close").click();
  await addPlayers(page, "Mo");
  for (const set of ["Street", "Cee-lo"]) {
    const before = page.url();
    await fromMenu(page, "Change game or rules");
    await button(sheet(page), set).click();
    await button(page, "Start the match").click();
    await expect(page).not.toHaveURL(before);
  }
  expect((await site.tableOf(page).read()).rules).toMatchObject({ set: "cee-lo", bank: "rotating", max: 100 });
});

test("open plots follow the game, and Space throws after a sheet was closed by touch", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps", dice: "entered" });
  const al = await table.seat("Al");
  await al.roll([3, 4]);
  const page = await visitor();
  await page.goto(table.link);
  await fromMenu(page, "Standings");
  await expect(sheet(page)).toContainText("Al: now +1");
  await al.roll([5, 6]);
  await expect(sheet(page)).toContainText("Al: now +2");

  await openFromFrontPage(page, "Craps", "Jo");
  await button(page, "Rules").click();
  await button(page, "Close").click();
  await expect(sheet(page)).toBeHidden();
  await page.keyboard.press("Space");
  await expect(call(page)).toBeVisible();
});
