import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  action,
  alert,
  button,
  fromMenu,
  fromSeat,
  fromStandings,
  openFromFrontPage,
  playUntil,
  printed,
  seat,
  sheet,
  sitDown,
  sitDownAgain,
} from "./support/play.ts";

const BANNED = "The owner has banned you from this room. You can still watch.";

async function linkOf(page) {
  await button(page, "Invite").click();
  const link = await sheet(page).getByLabel("Link", { exact: true }).inputValue();
  await button(page, "Close").click();
  return link;
}

test("three friends go from chinchirorin to craps by one link, with the score kept and a fourth kept out", async ({
  visitor,
  site,
}) => {
  const pages = [
    await visitor({ permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" }),
    await visitor(),
    await visitor(),
  ];
  const [jo, aki, mo] = pages;
  const stranger = await visitor();
  await openFromFrontPage(jo, "Chinchirorin", "Jo");
  const first = site.tableOf(jo);
  const link = await linkOf(jo);
  await sitDown(aki, link, "Aki");
  await sitDown(mo, `${link}.`, "Mo");
  await sitDown(stranger, link, "Zed");

  await seat(jo, "Zed").click();
  await button(jo, "Ban and lock the room").click();
  await expect(seat(aki, "Zed")).toBeHidden();
  await expect(stranger.locator(".controls")).toHaveText(BANNED);
  await expect(stranger.getByText(/sit down/i)).toHaveCount(0);

  const isDecided = ({ players, turn }) => turn.stage === "betting" && players.some(({ net }) => net !== 0);
  await playUntil(pages, /^(Stake|Throw)/, async () => isDecided(await first.read()));
  await fromMenu(jo, "Standings");
  await button(jo, "Call the podium").click();
  await expect(sheet(jo).locator(".debts")).toContainText(/(Jo|Aki|Mo) pays (Jo|Aki|Mo) \d+/);
  await button(jo, "Copy the result").click();
  await expect(sheet(jo)).toContainText("Copied.");
  expect(await jo.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`Settle up\n\\w+ pays \\w+ \\d+.*\n${link}$`, "s"),
  );
  await button(jo, "Close").click();
  await button(jo, "Menu").click();
  // An owner at a podium has the longest menu that anyone gets.
  await expect(sheet(jo).locator(".menu > *")).toHaveCount(6);
  await button(jo, "Change game or rules").click();
  await button(sheet(jo), "Craps").click();
  await button(jo, "Start the match").click();
  for (const [index, page] of pages.entries()) {
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Craps");
    await expect(page.locator("[aria-current=true] .name")).toHaveText(["Jo", "Aki", "Mo"][index]);
  }

  await fromStandings(jo, "Score");
  await expect(sheet(jo)).toContainText("Chinchirorin, abandoned");
  for (const { name, net } of (await first.read()).players.filter((player) => player.net !== 0)) {
    await expect(sheet(jo).getByRole("row", { name })).toContainText(`0 of 0${net > 0 ? "+" : ""}${printed(net)}`);
  }
  await expectAccessible(jo);
  await button(jo, "Close").click();
  await playUntil(pages, /^(Play|Roll)$/, async () => (await site.tableOf(jo).read()).rounds > 0);

  await stranger.goto(link);
  await expect(stranger).toHaveURL(jo.url());
  await expect(stranger.locator(".controls")).toHaveText(BANNED);
  await stranger.context().clearCookies();
  await stranger.evaluate(() => localStorage.clear());
  await stranger.goto(first.link);
  await expect(sheet(stranger).getByRole("heading", { level: 2 })).toHaveText("Podium");
  await sheet(stranger).getByRole("link", { name: "Join them" }).click();
  await expect(stranger).toHaveURL(jo.url());
  await expect(stranger.locator(".controls")).toContainText("This room is locked");
});

test("a member who missed two matches finds their seat, and one who had left sits down in a locked room", async ({
  visitor,
}) => {
  const [jo, aki, mo] = [await visitor(), await visitor(), await visitor()];
  await openFromFrontPage(jo, "Craps", "Jo");
  const link = await linkOf(jo);
  await sitDown(aki, link, "Aki");
  await aki.goto("/");
  await sitDown(mo, link, "Mo");
  await fromSeat(mo, "Leave the table");
  await fromMenu(jo, "Manage the room");
  await button(jo, "Lock").click();
  await expect(sheet(jo)).toContainText("Locked:");
  await button(jo, "Close").click();
  for (const game of ["Chinchirorin", "Casino craps"]) {
    await fromMenu(jo, "Standings");
    await button(jo, "Change game or rules").click();
    await button(sheet(jo), game).click();
    await button(jo, "Start the match").click();
    await expect(jo.getByRole("heading", { level: 1 })).toContainText(game);
  }

  await aki.getByRole("link", { name: /^Jo's room/ }).click();
  await expect(seat(aki, "Aki")).toHaveAttribute("aria-current", "true");
  await mo.goto(link);
  await sitDownAgain(mo);
  await expect(seat(mo, "Mo")).toHaveAttribute("aria-current", "true");
});

test("the front page lists each place where I sit once, with its company, and can forget one", async ({
  visitor,
  site,
}) => {
  const jo = await visitor();
  await jo.goto((await site.open({ game: "craps" })).link);
  await expect(button(jo, "Sit down")).toBeVisible();
  await openFromFrontPage(jo, "Craps", "Jo");
  await site.tableOf(jo).seat("Aki");
  await fromMenu(jo, "Manage the room");
  await jo.getByLabel("Room name").fill("Friday <dice>");
  await button(jo, "Rename").click();
  await expect.poll(async () => (await site.tableOf(jo).read()).room.name).toBe("Friday <dice>");
  await button(jo, "Close").click();
  const before = jo.url();
  await fromMenu(jo, "Standings");
  await button(jo, "Call the podium").click();
  await button(jo, /^Rematch/).click();
  await expect(jo).not.toHaveURL(before);
  await expect(action(jo)).toHaveText("Play");

  await jo.goto("/");
  const places = jo.getByRole("navigation", { name: "Carry on" }).getByRole("link");
  await expect(places).toHaveText([new RegExp(`^Friday <dice> Craps · with Aki · .*${new Date().getFullYear()}`)]);
  await expect(places).toContainText("No match finished yet");
  await button(jo, "Forget Friday <dice>").click();
  await button(jo, "Forget").click();
  await expect(places).toHaveCount(0);
  expect(await jo.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("table")))).toEqual([]);
});

test("the owner deletes the room, and its link then says that it is gone", async ({ visitor }) => {
  const [jo, aki] = [await visitor(), await visitor()];
  await openFromFrontPage(jo, "Craps", "Jo");
  const link = await linkOf(jo);
  await sitDown(aki, link, "Aki");
  await fromMenu(jo, "Manage the room");
  await button(jo, "Delete the room").click();
  await button(jo, "Delete").click();
  await expect(aki.getByRole("heading", { level: 1 })).toHaveText("This room or table is not here");
  await jo.goto(link);
  await expect(jo.getByRole("main")).toContainText("It has been deleted");
  await aki.goto("/");
  await expect(aki.getByRole("link", { name: "Who loses?" })).toBeVisible();
  await expect(aki.getByText("Jo's room")).toHaveCount(0);
});

test("a computer is seated from an empty seat, is marked as one, stakes, and banks in its turn", async ({
  visitor,
  site,
}) => {
  const jo = await visitor();
  await openFromFrontPage(jo, "Chinchirorin", "Jo");
  await button(jo, "+ Add a computer").click();
  await expect(button(jo, /^Steady/)).toBeVisible();
  await expectAccessible(jo);
  await button(jo, /^Steady/).click();
  await expect(seat(jo, "Kame").getByRole("img", { name: "computer" })).toBeVisible();
  await expect(seat(jo, "Kame")).toContainText("stake 25");
  const table = site.tableOf(jo);
  await playUntil([jo], /^(Stake|Throw)/, async () => (await table.read()).rounds >= 2);
  expect((await table.events("banker")).slice(0, 2).map(({ banker }) => banker)).toEqual(["p1", "p2"]);
  await expect(seat(jo, "Kame")).not.toContainText("offline");

  await playUntil([jo], /^(Stake|Throw)/, async () => (await table.read()).players[1].net !== 0);
  const marks = sheet(jo).getByRole("img", { name: "computer" });
  await fromStandings(jo, "Rounds");
  await expect(marks.first()).toBeVisible();
  await button(jo, "Match").click();
  await expect(sheet(jo)).toContainText("Kame (computer)");
  await button(sheet(jo), "Close").click();
  await fromMenu(jo, "Standings");
  await button(jo, "Call the podium").click();
  await expect(sheet(jo)).toContainText(/Kame \(computer\) pays Jo|Jo pays Kame \(computer\)/);
  await button(jo, /^Rematch/).click();
  await expect(jo).not.toHaveURL(table.link);
  await fromStandings(jo, "Score");
  await expect(sheet(jo).getByRole("rowheader", { name: "computer Kame" })).toBeVisible();
});

test("chinchirorin opens under the rules that its name means in the page's language", async ({ visitor, site }) => {
  for (const [locale, set] of Object.entries({ en: "cee-lo", ja: "japanese" })) {
    const page = await visitor({ locale });
    await page.goto("/");
    await page.locator(".card").first().click();
    await expect(action(page)).toBeVisible();
    expect((await site.tableOf(page).read()).rules.set).toBe(set);
  }
});

test("the host changes game from the menu in mid-match, and both sides are told what that does", async ({
  visitor,
  site,
}) => {
  const [jo, aki] = [await visitor(), await visitor()];
  await openFromFrontPage(jo, "Craps", "Jo");
  const first = site.tableOf(jo);
  await sitDown(aki, await linkOf(jo), "Aki");
  await playUntil([jo], /^(Play|Roll)$/, async () => (await first.read()).throws > 0);
  await button(aki, "Menu").click();
  await expect(button(aki, "Standings")).toBeVisible();
  await expect(button(aki, "Change game or rules")).toBeHidden();

  await fromMenu(jo, "Change game or rules");
  await expect(sheet(jo)).toContainText("ends this match for everyone");
  await button(sheet(jo), "Chinchirorin").click();
  await button(jo, "Start the match").click();
  await expect(aki.getByRole("heading", { level: 1 })).toContainText("Chinchirorin");
  await expect(alert(aki)).toContainText("A new match has begun.");
});
