// The longest task that a throw causes in the page, with the processor slowed four times.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.ts";
import { startSite } from "../browser/support/site.ts";

const THROWS = 20;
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

async function longestTask(browser, page, work) {
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = traceEvents.filter(({ name, args }) => name === "thread_name" && args.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ pid, tid, dur }) => dur && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  return tasks.reduce((longest, task) => Math.max(longest, task.dur), 0) / 1000;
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

    const longest = [];
    for (let count = 0; count < THROWS; count++) {
      const roll = await readyThrow(table, seats, bets);
      await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
      longest.push(
        await longestTask(browser, page, async () => {
          await roll();
          await page.waitForFunction(() => document.querySelector(".tumbling"), null, { polling: 100 });
          const isOver = () =>
            document.querySelector(".call") &&
            !/Skip/.test(document.querySelector(".action").textContent) &&
            !document.querySelector(".flying");
          await page.waitForFunction(isOver, null, { polling: 100 });
        }),
      );
    }
    const sorted = longest.toSorted((a, b) => a - b);
    rows.push({
      table: `${game}, ${players} players, ${viewport.width} px`,
      "first throw, ms": Math.round(longest[0]),
      "median, ms": Math.round(sorted[THROWS / 2]),
      "worst, ms": Math.round(sorted.at(-1)),
      "over 50 ms": longest.filter((time) => time > 50).length,
    });
    await page.close();
  }
  console.log(`The longest task of each of ${THROWS} throws, with the processor slowed ${SLOWDOWN} times`);
  console.table(rows);
} finally {
  await browser.close();
  await site.stop();
}
