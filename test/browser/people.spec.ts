// Nobody loses a seat or a score by changing browser, sharing a phone or reopening a match.
import { heading } from "./support/alone.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  action,
  addPlayers,
  alert,
  button,
  fromMenu,
  fromSeat,
  fromStandings,
  openFromFrontPage,
  seat,
  sheet,
  sitDown,
} from "./support/play.ts";

async function tryName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down").click();
}

test("someone in a new browser asks for their seat in a locked room, and the host hands it over", async ({
  visitor,
}) => {
  const [jo, chat, own] = [await visitor(), await visitor(), await visitor()];
  await openFromFrontPage(jo, "Craps", "Jo");
  await sitDown(chat, jo.url(), "Bob");
  await fromMenu(jo, "Manage the room");
  await button(jo, "Lock").click();
  await expect(sheet(jo)).toContainText("Locked:");
  await button(jo, "Close").click();

  await own.goto(jo.url());
  await expect(own.locator(".controls")).toContainText("This room is locked");
  await expect(own.getByText(/sit down/i)).toHaveCount(0);
  await button(own, "I have played here before").click();
  await tryName(own, "bob");
  await expect(heading(own, "Is this you?")).toBeVisible();
  await button(own, "Yes, ask for my seat").click();
  await expect(button(jo, "Hand it over")).toBeVisible();
  await expectAccessible(jo);
  await own.reload();
  await expect(own.locator(".controls")).toContainText("Waiting for the host");
  await button(jo, "Menu").click();
  await button(sheet(jo), "Hand it over").click();
  await expect(seat(own, "Bob")).toHaveAttribute("aria-current", "true");
  await expect(alert(chat)).toContainText("to another browser");
  await expect(seat(chat, "Bob")).not.toHaveAttribute("aria-current", "true");
});

test("whoever sits down on the phone that Bob left is asked, and starts afresh", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps", room: {} });
  await table.seat("Al");
  const page = await visitor();
  await sitDown(page, table.link, "Bob");
  await fromSeat(page, "Leave the table");
  await page.getByRole("link", { name: "Back to the table" }).click();
  await tryName(page, "Eve");
  await expect(sheet(page)).toContainText("has played here on this phone");
  await button(page, /^No, sit down as .?Eve/).click();
  await expect(seat(page, "Eve")).toHaveAttribute("aria-current", "true");
  expect((await table.read()).players.map(({ name }) => name)).toEqual(["Al", "Bob", "Eve"]);
});

test("a ban takes every seat of a phone off the table", async ({ visitor }) => {
  const [jo, pest] = [await visitor(), await visitor()];
  await openFromFrontPage(jo, "Craps", "Jo");
  await sitDown(pest, jo.url(), "Zed");
  await addPlayers(pest, "Zoe");
  await seat(jo, "Zed").click();
  await button(jo, "Ban and lock the room").click();
  await expect(seat(jo, "Zoe")).toBeHidden();
  await expect(pest.locator(".controls")).toContainText("banned you");
});

test("the owner outlasts a purge of the page's storage, until she forgets the room", async ({ visitor }) => {
  const jo = await visitor();
  await openFromFrontPage(jo, "Craps", "Jo");
  const link = jo.url();
  await expect.poll(() => jo.context().cookies()).toMatchObject([{ httpOnly: true }]);
  await jo.evaluate(() => localStorage.clear());
  await jo.reload();
  await fromMenu(jo, "Manage the room");
  await jo.goto("/");
  await button(jo, /^Forget/).click();
  await expect(sheet(jo)).toContainText("gives up the room");
  await button(jo, "Forget").click();
  await expect(jo.getByText("Jo's room")).toHaveCount(0);
  expect(await jo.context().cookies()).toEqual([]);
  await jo.goto(link);
  await tryName(jo, "Jo");
  await expect(sheet(jo)).toContainText("never handed over");
  await expect(button(jo, /^Yes/)).toHaveCount(0);
});

test("a match reopened at its podium shows it, plays on only by choice, and says when it is struck out", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "craps", dice: "entered", length: 1, room: {} });
  const [jo, television] = [await visitor(), await visitor({ viewport: { width: 1280, height: 800 } })];
  await sitDown(jo, table.link, "Jo");
  await television.goto(table.link);
  for (const face of [3, 4]) await button(jo, `A ${face}`).click();
  await expect(heading(jo, "Podium")).toBeVisible();
  await jo.reload();
  await expect(heading(jo, "Podium")).toBeVisible();
  await button(jo, "Close").click();
  await expect(action(jo)).toHaveText("See the result");

  const score = television.locator(".noticeboard");
  await expect(score).toContainText("1 of 1");
  await fromStandings(jo, "Score");
  await button(jo, "Strike out").click();
  await expect(sheet(jo)).toContainText("for good");
  await button(jo, "Strike out").click();
  await expect(score).not.toContainText("1 of 1");
  await button(jo, "Close").click();
  await button(jo.locator(".controls"), "Keep playing").click();
  for (const face of [3, 4]) await button(jo, `A ${face}`).click();
  await expect(sheet(jo)).toContainText("This match was struck out");
});

test("a game that the room comes back to has its chips, bank and maximum", async ({ visitor, site }) => {
  const settings = { game: "chinchirorin", chips: 500, rules: { bank: "until-beaten", max: 40 } };
  const jo = await visitor();
  await sitDown(jo, (await site.open({ ...settings, room: {} })).link, "Jo");
  for (const game of ["Craps", "Chinchirorin"]) {
    await fromMenu(jo, "Change game or rules");
    await button(sheet(jo), game).click();
    await button(jo, "Start the match").click();
    await expect(jo.getByRole("heading", { level: 1 })).toContainText(game);
  }
  expect(await site.tableOf(jo).read()).toMatchObject(settings);
});

test("Back while a table loads stays on the front page, and closes the table's socket", async ({ visitor }) => {
  const jo = await visitor();
  await openFromFrontPage(jo, "Craps", "Jo");
  await jo.goto("/");
  const { promise: wentBack, resolve } = Promise.withResolvers();
  await jo.route("**/seats", (route) => wentBack.then(() => route.continue()));
  const opened = jo.waitForEvent("websocket");
  await jo.getByRole("link", { name: /^Jo's room/ }).click();
  const closed = (await opened).waitForEvent("close");
  await jo.goBack();
  resolve();
  await closed;
  await expect(jo).toHaveURL("/");
});
