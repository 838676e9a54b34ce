// What real phones and networks do to a game.
import { expect, test } from "./support/fixtures.ts";
import { action, alert, button, call, playUntil, seat, sheet, sitDown, sitDownAgain } from "./support/play.ts";
import { startSite } from "./support/site.ts";

/** Passes a page's sockets through, until `cut` makes those that are open fall silent with no close. */
async function tapSockets(page) {
  const lines = [];
  await page.routeWebSocket(/live/, (socket) => {
    const line = { alive: true };
    const server = socket.connectToServer();
    socket.onMessage((message) => line.alive && server.send(message));
    server.onMessage((message) => line.alive && socket.send(message));
    lines.push(line);
  });
  return {
    count: () => lines.length,
    cut() {
      for (const line of lines) line.alive = false;
    },
  };
}

async function expectLastThrow(page, table) {
  const [a, b] = (await table.events("throw")).at(-1).dice;
  await expect(call(page)).toContainText(`rolled ${a} + ${b} =`, { timeout: 40_000 });
  for (const { name, wins, losses } of (await table.read()).players) {
    await expect(seat(page, name)).toContainText(`${wins} won, ${losses} lost`);
  }
}

test("a server that restarts mid-turn is noticed, and play goes on with no reload", async ({ browser }) => {
  const site = await startSite();
  const page = await browser.newPage();
  try {
    const table = await site.open({ game: "craps", dice: "entered" });
    const aki = await table.seat("Aki");
    await sitDown(page, table.link, "Jo");
    await aki.roll([2, 3]);
    await expect(call(page)).toContainText("The point is 5");
    await site.restart(() => expect(page.getByText("No connection")).toBeVisible());
    await aki.roll([1, 4]);
    await expect(call(page)).toHaveText("Aki rolled 1 + 4 = 5. Aki wins!");
    await expect(page.getByText("No connection")).toBeHidden();
    await expect(page.getByText("Tap the faces of your throw")).toBeVisible();
  } finally {
    await page.close();
    await site.stop();
  }
});

test("frames that stop with no close are noticed by the heartbeat", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps", clock: 0 });
  const aki = await table.seat("Aki");
  const page = await visitor();
  const sockets = await tapSockets(page);
  await sitDown(page, table.link, "Jo");
  await expect(seat(page, "Aki")).toContainText("offline");
  sockets.cut();
  await aki.post("turn");
  await expectLastThrow(page, table);
  await expect.poll(sockets.count).toBe(2);
});

test("a page frozen for minutes jumps to the present", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps", clock: 0 });
  const aki = await table.seat("Aki");
  const page = await visitor({ pace: "relaxed" });
  await page.clock.install();
  const sockets = await tapSockets(page);
  await page.goto(table.link);
  await expect(page.getByText("1 watching")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 8000);
  sockets.cut();
  // Staged one by one, these would take three minutes.
  for (let roll = 0; roll < 60; roll++) await aki.roll();
  await page.clock.fastForward("05:00");
  await page.clock.resume();
  await expectLastThrow(page, table);
});

test("a tap on Roll while offline invents nothing, and does not count later", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps" });
  const page = await visitor();
  await sitDown(page, table.link, "Jo");
  await page.context().setOffline(true);
  await button(page, "Play").click();
  await expect(alert(page)).toContainText("could not be reached");
  await expect(page.locator(".dice")).toHaveAttribute("data-state", "waiting");
  await page.context().setOffline(false);
  expect((await table.read()).throws).toBe(0);
  await button(page, "Play").click();
  await expectLastThrow(page, table);
  expect((await table.read()).throws).toBe(1);
});

test("a roll whose reply is lost is sent again as it was, and counts once", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps" });
  const page = await visitor();
  const sockets = await tapSockets(page);
  await sitDown(page, table.link, "Jo");
  sockets.cut();
  const bodies = [];
  await page.route("**/roll?*", async (route) => {
    const response = await route.fetch();
    await (bodies.push(route.request().postData()) === 1 ? route.abort() : route.fulfill({ response }));
  });
  await button(page, "Play").click();
  await expect.poll(() => bodies.length).toBe(2);
  await expectLastThrow(page, table);
  expect(bodies[1]).toBe(bodies[0]);
  expect((await table.read()).throws).toBe(1);
  await expect(alert(page)).toHaveCount(0);
});

test("when everyone acts in the same instant, each stake lands and a refusal is shown", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", dice: "entered" });
  const pages = [await visitor(), await visitor(), await visitor()];
  for (const page of pages) await page.goto(table.link);
  for (const [index, name] of ["Jo", "Aki", "aki"].entries()) await pages[index].getByLabel("Your name").fill(name);
  await Promise.all(pages.map((page) => button(page, "Sit down").click()));
  // The second Aki is asked if her page has heard of the first, and is refused if it has not.
  const refused = () => Promise.all(pages.map((page) => page.getByText(/already called|Is this you/).count()));
  await expect.poll(async () => (await refused()).toSorted()).toEqual([0, 0, 1]);
  await sitDown(pages[(await refused()).indexOf(1)], table.link, "Mo");

  await Promise.all(pages.map((page) => button(page, "Stake 10").click()));
  for (const page of pages)
    await expect(page.locator(".seat .detail")).toHaveText(["stake 10", "stake 10", "stake 10"]);
});

test("a double click on Sit down and a second tab make one seat, present until both tabs close", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "craps", clock: 0 });
  const [first, friend] = [await visitor(), await visitor()];
  await sitDown(friend, table.link, "Aki");
  await first.goto(table.link);
  await first.getByLabel("Your name").fill("Jo");
  await button(first, "Sit down").dblclick();
  const second = await first.context().newPage();
  await second.goto(table.link);
  await expect(seat(second, "Jo")).toHaveAttribute("aria-current", "true");
  await first.close();
  await button(second, "React").click();
  await button(second, "🔥").click();
  await expect(seat(friend, "Jo")).toContainText("🔥");
  await expect(seat(friend, "Jo")).not.toContainText("offline");
  expect((await table.read()).players.map((player) => player.name)).toEqual(["Aki", "Jo"]);
  await second.close();
  await expect(seat(friend, "Jo")).toContainText("offline");
});

test("play goes on when the thrower's tab closes, and they can come back", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps", clock: 5 });
  const [host, aki] = [await visitor(), await visitor()];
  await sitDown(host, table.link, "Jo");
  await playUntil([host], /^(Play|Roll)$/, () => button(host, "Play again").isVisible());
  const context = host.context();
  await host.close();
  await sitDown(aki, table.link, "Aki");
  await expect(aki.getByRole("timer")).toHaveText(/^[1-5] s$/);
  await expect(seat(aki, "Jo")).toContainText("away");
  await playUntil([aki], /^(Play|Roll)$/, () => button(aki, "Play again").isVisible());
  expect(await table.read()).toMatchObject({ host: "p2", turn: { deadline: null } });

  const back = await context.newPage();
  await back.goto(table.link);
  await button(back, "I'm back").click();
  await expect.poll(async () => (await table.events("back"))[0]?.player).toBe("p1");
});

test("with no clock, the host is offered a way past someone who has gone quiet", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", clock: 0, rules: { bank: "rotating" } });
  const jo = await visitor();
  await jo.clock.install();
  await sitDown(jo, table.link, "Jo");
  await table.seat("Aki");
  await expect(action(jo)).toHaveText("Waiting for Aki");
  await jo.clock.fastForward("00:31");
  await button(jo, "Go on without Aki").click();
  await expect(action(jo)).toHaveText("Stake 10");
});

test("a double tap on Sit down stakes nothing", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin" });
  const page = await visitor();
  await page.clock.install();
  await page.goto(table.link);
  await expect(page.getByText("1 watching")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 8000);
  await button(page, "Sit down").click();
  // The page's time moves just enough for it to draw, so the second tap comes within a few milliseconds.
  await expect.poll(() => page.clock.runFor(1).then(() => action(page).textContent())).toBe("Stake 10");
  await action(page).click({ force: true });
  await page.clock.resume();
  await page.getByLabel("Your stake").fill("20");
  await button(page, "Stake 20").click();
  await expect.poll(async () => (await table.events("bet")).map((bet) => bet.amount)).toEqual([20]);
});

test("the host can remove a player, who can sit down again with their chips", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", dice: "entered" });
  const [jo, aki] = [await visitor(), await visitor()];
  await sitDown(jo, table.link, "Jo");
  await sitDown(aki, table.link, "Aki");
  await seat(aki, "Jo").click();
  await expect(sheet(aki).getByRole("listitem")).toHaveCount(2);
  await expect(button(aki, "Remove Jo")).toHaveCount(0);
  await button(aki, "Close").click();
  await seat(jo, "Aki").click();
  await button(jo, "Remove Aki").click();
  await expect(alert(aki)).toContainText("You were taken off the table");
  await sitDownAgain(aki);
  await expect(action(aki)).toHaveText("Stake 10");
  expect((await table.read()).players).toHaveLength(2);
});

test("an old page that meets a newer server asks to be reloaded, and draws nothing of it", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "craps" });
  const aki = await table.seat("Aki");
  const page = await visitor();
  let upgraded = false;
  await page.routeWebSocket(/live/, (socket) => {
    socket
      .connectToServer()
      .onMessage((text) => socket.send(upgraded ? text.replace(/"protocol":\d+/, '"protocol":999') : text));
  });
  await page.goto(table.link);
  await expect(page.getByText("1 watching")).toBeVisible();
  upgraded = true;
  await aki.roll();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Dicehall has been updated");
  await expect(page.locator(".dice")).toHaveCount(0);
  upgraded = false;
  await button(page, "Reload").click();
  await expectLastThrow(page, table);
});
