import { expect, test } from "./support/fixtures.ts";
import {
  action,
  alert,
  button,
  call,
  fromSeat,
  openFromFrontPage,
  playUntil,
  printed,
  seat,
  sheet,
  sitDown,
} from "./support/play.ts";

test("craps goes from the welcome to a goodbye by name, with a friend watching", async ({ visitor, site }) => {
  const [jo, watcher] = [await visitor(), await visitor()];
  await openFromFrontPage(jo, "Craps", "Jo");
  const table = site.tableOf(jo);
  await watcher.goto(table.link);
  await expect(jo.getByText("1 watching")).toBeVisible();
  await expect(jo.getByText("Welcome, Jo!")).toBeVisible();
  await expect(jo.locator(".dice")).toHaveAttribute("data-state", "waiting");

  await playUntil([jo], /^(Play|Roll)$/, () => button(jo, "Play again").isVisible());
  const totals = (await table.events("throw")).map(({ dice }) => dice[0] + dice[1]);
  const won = totals.length === 1 ? [7, 11].includes(totals[0]) : totals.at(-1) === totals[0];
  const [a, b] = (await table.events("throw")).at(-1).dice;
  await expect(call(jo)).toHaveText(`You rolled ${a} + ${b} = ${a + b}. ${won ? "You win!" : "You lose."}`);
  await expect(call(watcher)).toHaveText(`Jo rolled ${a} + ${b} = ${a + b}. ${won ? "Jo wins!" : "Jo loses."}`);
  await expect(jo.locator(".caption")).toContainText(won ? "Congratulations, Jo!" : "Bad luck, Jo.");
  for (const page of [jo, watcher]) {
    await expect(page.locator(".dice")).toHaveAttribute("data-faces", `${a} ${b}`);
    await expect(button(page, /^This throw was checked/)).toBeVisible();
  }

  await button(jo, "Quit").click();
  await expect(jo.getByRole("heading", { level: 1 })).toHaveText("Goodbye, Jo!");
  await expect(jo.getByText(won ? "You won 1 and lost 0." : "You won 0 and lost 1.")).toBeVisible();
  await jo.getByRole("link", { name: "Front page" }).click();
  await expect(jo.getByLabel("Your name")).toHaveValue("Jo");
  await expect(jo.getByRole("link", { name: /^Jo's room Craps/ })).toHaveAttribute(
    "href",
    `/r/${(await table.read()).room.id}`,
  );
});

test("craps rolls on by itself from one tap, for a player who prefers it", async ({ visitor, site }) => {
  const jo = await visitor();
  await openFromFrontPage(jo, "Craps", "Jo");
  await jo.getByLabel("Roll on by itself").check();
  await button(jo, "Play").click();
  await expect(button(jo, "Play again")).toBeVisible({ timeout: 60_000 });
  expect((await site.tableOf(jo).entries()).map((entry) => entry.action.type)).toEqual(["open", "sit", "turn"]);
});

test("chinchirorin is played against the house in two taps, and a reload loses nothing", async ({ visitor, site }) => {
  const [jo, watcher] = [await visitor(), await visitor()];
  await openFromFrontPage(jo, "Chinchirorin", "Jo");
  const table = site.tableOf(jo);
  await watcher.goto(table.link);
  await button(jo, "Stake 25").click();
  await expect(call(jo)).toBeVisible();
  expect((await table.events("throw"))[0].thrower).toBe("house");

  await playUntil([jo], /^Throw$/, async () => (await table.read()).rounds === 1);
  const [{ net }] = await table.events("result");
  expect([25, 0, -25]).toContain(net);
  await expect(action(jo)).toHaveText("Stake 25");
  const said = await call(jo).textContent();
  expect(said).toMatch({ 25: /You win 25!$/, 0: /You tie/, "-25": /You lose 25\.$/ }[net]);
  await jo.reload();
  await expect(call(jo)).toHaveText(said);
  for (const page of [jo, watcher]) await expect(seat(page, "Jo").locator(".figure")).toHaveText(printed(1000 + net));
  await expect(seat(jo, "Jo")).toHaveAttribute("aria-current", "true");
});

test("three friends play a rotating bank to its podium, and all go on to a rematch", async ({ visitor, site }) => {
  const pages = [
    await visitor({ permissions: ["clipboard-read", "clipboard-write"] }),
    await visitor(),
    await visitor(),
  ];
  const [jo, aki, mo] = pages;
  await jo.goto("/");
  await jo.getByLabel("Your name").fill("Jo");
  await button(jo, "Set up Chinchirorin").click();
  await button(jo, "9").click();
  await button(jo, "Open the table").click();
  await expect(seat(jo, "Jo")).toBeVisible();
  const table = site.tableOf(jo);
  await button(jo, "Invite").click();
  await expect(
    sheet(jo)
      .getByRole("img", { name: /QR code/ })
      .locator("path"),
  ).toHaveAttribute("d", /^M/);
  await button(jo, "Copy link").click();
  await expect(sheet(jo)).toContainText("Copied.");
  expect(await jo.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.origin}/r/${(await table.read()).room.id}`,
  );
  await button(jo, "Close").click();
  await sitDown(aki, `${table.link.replace(table.id, table.id.toUpperCase())}.`, "Aki");
  await sitDown(mo, table.link, "Mo");
  await expect(seat(mo, "Jo")).toContainText("banker");

  await expect(mo.getByRole("img", { name: "4-5-6" })).toBeVisible();
  await expect(mo.getByText("Stakes are 25 to 100, and double after round 3.")).toBeVisible();

  await playUntil(pages, /^(Stake|Throw|Take fresh)/, async () => (await table.read()).rounds >= 8);
  for (const page of pages) await expect(page.locator(".notice")).toHaveText(/^Last round! You (are|lead|share)/);
  await playUntil(pages, /^(Stake|Throw|Take fresh)/, async () => (await table.read()).podium);
  const { players, rounds } = await table.read();
  expect(rounds).toBe(9);
  expect((await table.events("banker")).slice(0, 3).map((event) => event.banker)).toEqual(["p1", "p2", "p3"]);
  expect(players.reduce((sum, player) => sum + player.net, 0)).toBe(0);
  const [best] = players.toSorted((a, b) => b.net - a.net);
  for (const page of pages) {
    await expect(sheet(page).getByRole("heading", { level: 2 })).toHaveText("Podium");
    await expect(sheet(page).getByRole("listitem").first()).toContainText(best.name);
  }
  await button(jo, "Copy the result").click();
  await expect(sheet(jo)).toContainText("Copied.");
  expect(await jo.evaluate(() => navigator.clipboard.readText())).toContain(`🥇 ${best.name} `);

  await button(aki, /^Rematch/).click();
  for (const [index, page] of pages.entries()) {
    await expect(page).not.toHaveURL(table.link);
    await expect(page).toHaveURL(`/t/${(await table.read()).rematch}`);
    await expect(page.locator(".seat .figure")).toHaveText(["1,000", "1,000", "1,000"]);
    await expect(page.locator("[aria-current=true] .name")).toHaveText(players[index].name);
  }
});

test("a private link moves a seat to another device, and its token reaches no address", async ({ visitor, site }) => {
  const [phone, laptop] = [await visitor(), await visitor()];
  await openFromFrontPage(phone, "Craps", "Jo");
  await fromSeat(phone, "Move my seat");
  const link = await sheet(phone).getByRole("textbox").inputValue();
  const addresses = [];
  laptop.on("request", (request) => addresses.push(request.url()));
  laptop.on("websocket", (socket) => addresses.push(socket.url()));
  await laptop.goto(`${link}.`);
  await button(laptop, "Play").click();
  await expect(call(laptop)).toContainText("You rolled");
  await expect(laptop).toHaveURL(site.tableOf(phone).link);
  expect(addresses.join()).not.toContain(link.split("#seat=")[1]);
});

test("a seat that a browser kept in format 1 is still its own", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps" });
  const { token } = await table.seat("Jo");
  const page = await visitor();
  await page.goto("/");
  const kept = `{"format":1,"id":"${table.id}","game":"craps","time":1798185600000,"tokens":{"p1":"${token}"},"spare":"${"0".repeat(32)}"}`;
  await page.evaluate(([id, text]) => localStorage.setItem(`dicehall.table.${id}`, text), [table.id, kept]);
  await page.reload();
  await page.getByRole("link", { name: /^Craps/ }).click();
  await expect(seat(page, "Jo")).toHaveAttribute("aria-current", "true");
});

test("a room's seat, as a browser keeps it, is listed with its company and is still its own", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "craps", room: { name: "Fridays" } });
  const { token } = await table.seat("Jo");
  const { room } = await table.read();
  const page = await visitor();
  await page.goto("/");
  const kept = `{"format":1,"id":"${table.id}","game":"craps","time":1798185600000,"tokens":{"p1":"${token}"},"spare":"${"0".repeat(32)}","names":{"p1":"Jo","p2":"Aki"},"room":{"id":"${room.id}","name":"Fridays"},"rematch":null}`;
  await page.evaluate(([id, text]) => localStorage.setItem(`dicehall.table.${id}`, text), [table.id, kept]);
  await page.reload();
  await page.getByRole("link", { name: /^Fridays Craps · with Aki/ }).click();
  await expect(seat(page, "Jo")).toHaveAttribute("aria-current", "true");
});

test("house rules reach the table, and its ladder is one tap away with exact chances", async ({ visitor, site }) => {
  const jo = await visitor();
  await jo.goto("/");
  await button(jo, "Set up Chinchirorin").click();
  await button(jo, "Japanese").click();
  await jo.getByLabel("Starting chips").fill("2,5");
  await button(jo, "Open the table").click();
  await expect(alert(jo)).toHaveText("Starting chips: type a whole number, such as 300.");
  await jo.getByLabel("Starting chips").fill("0");
  await button(jo, "Open the table").click();
  await expect(alert(jo)).toHaveText("Starting chips: type a number from 1 to 1,000,000.");
  await jo.getByLabel("Starting chips").fill(" ３００ ");
  await expect(jo.getByLabel("Maximum")).toHaveValue("30");
  await button(jo, "Open the table").click();
  await button(jo, "Rules").click();
  // One throw in 216, with up to three tries: (1 + 1/2 + 1/4) / 216.
  await expect(jo.getByRole("row", { name: /Pinzoro/ })).toContainText(/×5.*7\/864/);
  await expect(jo.getByRole("row", { name: /Menashi/ })).toContainText("1/8");
  expect(await site.tableOf(jo).read()).toMatchObject({
    chips: 300,
    length: 21,
    rules: { set: "japanese", bank: "rotating", stakes: "rising", min: 5, max: 30 },
  });
});

test("a dead link, a full table, a taken name and a stake too large each say what happened", async ({
  visitor,
  site,
}) => {
  const page = await visitor();
  await page.goto("/t/000000000000");
  await expect(page.getByRole("main")).toContainText(/not here.*deleted.*90 days.*incomplete/);

  const table = await site.open({ game: "chinchirorin" });
  await table.seat("<b>Jo</b>");
  await page.goto(table.link);
  await page.getByLabel("Your name").fill(" <B>jo</B> ");
  await button(page, "Sit down").click();
  await expect(page.getByRole("dialog")).toContainText(/<b>Jo<\/b>.? has played here in another browser/);
  await sitDown(page, table.link, "Aki");
  await page.getByLabel("Your stake").fill("１,５００");
  await button(page, "Stake 1,500").click();
  await expect(alert(page)).toContainText("your rack holds 1,000");

  for (const name of ["C", "D", "E", "F", "G", "H"]) await table.seat(name);
  const ninth = await visitor();
  await ninth.goto(table.link);
  await expect(ninth.locator(".controls")).toContainText("Every seat is taken for now");
  await button(ninth, "I have played here before").click();
  await button(ninth, "Sit down").click();
  await expect(alert(ninth)).toContainText("All 8 seats are taken. You can watch");
});

test("the page plays over plain http, where a browser has no clipboard or crypto.subtle", async ({ visitor }) => {
  const page = await visitor();
  // Loopback counts as secure, so what a LAN address lacks is taken away here.
  await page.addInitScript(() => {
    for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
    for (const name of ["clipboard", "share"]) delete Navigator.prototype[name];
  });
  await openFromFrontPage(page, "Craps", "Jo");
  await button(page, "Play").click();
  await expect(button(page, /^This throw was checked/)).toBeVisible();
  await button(page, "Invite").click();
  await button(page, "Copy link").click();
  await expect(sheet(page)).toContainText("Copied.");
});

test("the banker's button counts a crowd that has yet to stake, and names the last two", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", rules: { bank: "rotating" } });
  const page = await visitor();
  await sitDown(page, table.link, "Jo");
  const [aki] = [await table.seat("Aki"), await table.seat("Bo"), await table.seat("Cy")];
  await expect(action(page)).toHaveText("Waiting for 3 players");
  await aki.bet({ stake: 10 });
  await expect(action(page)).toHaveText("Waiting for Bo and Cy");
});
