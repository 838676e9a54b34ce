import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { action, alert, button, fromMenu, openFromFrontPage, sheet } from "./support/play.ts";

const eventIn = (entry, type) => entry.events.find((event) => event.type === type);

/** Each changes an entry with one throw and one result in it, and names what the page must then say. */
const FORGERIES = {
  "a face": [
    (entry) => {
      const { dice } = eventIn(entry, "throw");
      dice[0] = (dice[0] % 6) + 1;
    },
    /the dice are not the ones/,
  ],
  "a link": [(entry) => Object.assign(eventIn(entry, "draw"), { link: "ab".repeat(32) }), /the revealed link is not/],
  // Other entropy gives the same two faces one time in 36, and is then caught by the next throw.
  "the entropy": [(entry) => Object.assign(eventIn(entry, "draw"), { entropy: "other" }), /the dice are not the ones/],
  "a payout": [(entry) => eventIn(entry, "result").net++, /a payout is not what the rules pay/],
};

async function fieldTable(site) {
  const table = await site.open({ game: "casino-craps" });
  const aki = await table.seat("Aki");
  async function play(throws) {
    for (let count = 0; count < throws; count++) {
      await aki.bet({ field: 5 });
      await aki.post("roll", { entropy: `throw ${count}` });
    }
  }
  return { table, play };
}

/** A watcher whose socket brings every throw as `forge` leaves it. */
async function watchForged(visitor, table, forge) {
  const page = await visitor();
  await page.routeWebSocket(/live/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = text.includes('"draw"') ? JSON.parse(text) : null;
      if (message) forge(message.entry);
      socket.send(message ? JSON.stringify(message) : text);
    });
  });
  await page.goto(table.link);
  await expect(page.getByText("1 watching")).toBeVisible();
  return page;
}

for (const [what, [forge, complaint]] of Object.entries(FORGERIES)) {
  test(`${what} altered on its way to the page is caught as it lands`, async ({ visitor, site }) => {
    const { table, play } = await fieldTable(site);
    const page = await watchForged(visitor, table, forge);
    await play(5);
    await expect(alert(page)).toContainText(complaint);
    await expect(alert(page)).toContainText("Do not trust this table");
    await expect(button(page, /^A check has failed/)).toBeVisible();
  });

  test(`${what} altered in the log is caught by checking the whole table`, async ({ visitor, site }) => {
    const { table, play } = await fieldTable(site);
    await play(6);
    const page = await visitor();
    await page.route("**/log?after=0", async (route) => {
      const json = await (await route.fetch()).json();
      forge(json.entries[3]);
      await route.fulfill({ json });
    });
    await page.goto(table.link);
    await fromMenu(page, "Are the dice fair?");
    await button(page, "Check the whole table").click();
    await expect(sheet(page).getByRole("status")).toContainText(complaint);
    await expect(sheet(page).getByRole("status")).toBeInViewport({ ratio: 1 });
    await button(page, "Close").click();
    await expect(alert(page)).toContainText(complaint);
  });
}

test("a table that opened with settings that nobody could ask for fails the whole check", async ({ visitor, site }) => {
  const { link } = await site.open({ game: "craps" });
  const page = await visitor();
  // The table comes in the page as well as from the API.
  await page.route(/\/(t|api\/tables)\//, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(/(?<=clock("|&#34;):)30/g, "1") });
  });
  await page.goto(link);
  await fromMenu(page, "Are the dice fair?");
  await button(page, "Check the whole table").click();
  await expect(sheet(page).getByRole("status")).toContainText("settings that the rules do not allow");
});

test("a link that is spent with no throw to show for it is caught", async ({ visitor, site }) => {
  const { table, play } = await fieldTable(site);
  const page = await watchForged(visitor, table, (entry) => entry.events.splice(1));
  await play(1);
  await expect(alert(page)).toContainText("Check failed at entry 4");
});

test("a table that throws with entropy of its own in place of the player's is caught", async ({ visitor }) => {
  const page = await visitor();
  await openFromFrontPage(page, "Craps", "Jo");
  await page.route("**/roll?*", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), entropy: "chosen" } }),
  );
  await action(page).click();
  await expect(alert(page)).toContainText("did not use the randomness that your device sent");
});

test("a tick explains itself, shows its numbers, and the whole table checks out", async ({ visitor, site }) => {
  const { table, play } = await fieldTable(site);
  // More than one page of the log.
  await play(130);
  const page = await visitor();
  await page.goto(table.link);
  await button(page, /^This throw was checked/).click();
  await expect(sheet(page).getByRole("listitem")).toHaveCount(3);
  await expect(sheet(page)).toContainText("Your own randomness was not in this throw");
  await page.getByText("Show the numbers").click();
  const links = (await table.events("draw")).map((draw) => draw.link);
  await expect(sheet(page).getByRole("definition")).toHaveText([
    links.at(-2),
    links.at(-1),
    /^[0-9a-f]{64}$/,
    "throw 129",
  ]);

  await button(page, "Check the whole table").click();
  await expect(sheet(page).getByRole("status")).toHaveText("All 262 entries check out: 130 throws and every payout.");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the record").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).entries).toHaveLength(262);
});
