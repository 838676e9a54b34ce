// The longest task that a throw causes in the page, with the processor slowed four times.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.ts";
import { TIMING } from "../../web/stage/pace.ts";
import { startSite } from "../browser/support/site.ts";

const THROWS = 12;
const SLOWDOWN = 4;
const BETS = {
  "place-5": 5,
  "place-6": 6,
  "place-8": 6,
  "place-9": 5,
  "buy-4": 20,
  "hard-6": 1,
  "hard-8": 1,
  field: 5,
  horn: 4,
};

const TABLES = [
  { game: "craps", players: 8 },
  { game: "chinchirorin", rules: { bank: "rotating" }, players: 8, bets: { stake: 10 } },
  { game: "casino-craps", players: 8, bets: BETS },
  { game: "casino-craps", players: 8, bets: BETS, viewport: { width: 1280, height: 800 } },
];

/** Puts the bets down, and gives the way to make the next throw. */
async function readyThrow(table, seats, bets) {
  const { turn } = await table.read();
  const open = bets && turn.stage !== "banker" && turn.stage !== "players";
  for (const seat of seats) if (open && seat.id !== turn.banker) await seat.bet(bets);
  const { thrower } = (await table.read()).turn;
  return () => seats.find((seat) => seat.id === thrower).roll();
}

/** By the browser's own count, which reports only tasks over 50 ms. Tracing would slow what it measures. */
function watchLongTasks() {
  window.longTasks = [];
  const note = (list) => window.longTasks.push(...list.getEntries().map((task) => Math.round(task.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
}

/** The longest task from a throw's request until its chips have landed, or 0. */
async function longestTask(page, roll) {
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(() => requestIdleCallback(resolve))));
  await page.evaluate(() => window.longTasks.splice(0));
  await roll();
  for (const selector of [".tumbling", ".call"]) {
    await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 100 });
  }
  // The rest of the relaxed pace: this is the span that is measured, not a wait for something to happen.
  await page.waitForTimeout(TIMING.read - TIMING.named);
  return Math.max(0, ...(await page.evaluate(() => window.longTasks)));
}

const site = await startSite();
const browser = await chromium.launch(launchOptions);
try {
  const rows = [];
  for (const { game, rules, players, bets, viewport = { width: 390, height: 664 } } of TABLES) {
    const table = await site.open({ game, rules, chips: 100_000, clock: 0 });
    const seats = [];
    for (let seat = 1; seat <= players; seat++) seats.push(await table.seat(`Player ${seat}`));
    const page = await browser.newPage({ viewport });
    await page.goto(`${table.link}#seat=${seats[0].token}`);
    // A tap lets the page make its sounds.
    await page.locator(".rail h1").click();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

    await page.evaluate(watchLongTasks);
    const longest = [];
    for (let count = 0; count <= THROWS; count++)
      longest.push(await longestTask(page, await readyThrow(table, seats, bets)));
    const [first, ...later] = longest;
    rows.push({
      table: `${game}, ${players} players, ${viewport.width} px`,
      "first throw": first || "none",
      [`next ${THROWS}`]: later.filter(Boolean).join(", ") || "none",
    });
    await page.close();
  }
  console.log(`Throws with a task over 50 ms, and its length, with the processor slowed ${SLOWDOWN} times`);
  console.table(rows);
} finally {
  await browser.close();
  await site.stop();
}
