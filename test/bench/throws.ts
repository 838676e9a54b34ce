// The same throws at a full table, as often as they are wanted, as one player's page sees them.
// No locator is used: with the first, Playwright adds listeners of its own to every tap.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.ts";
import { TIMING } from "../../web/stage/pace.ts";
import { startSite } from "../browser/support/site.ts";

const PLAYERS = 8;
const PRESS_MS = 80;
const THROWS = { least: 8, most: 40 };

/** The page then draws the same entropy in every visit, so the sealed dice fall the same. */
function countForEntropy() {
  let count = 0;
  crypto.getRandomValues = (bytes) => bytes.fill(++count);
}

/** The felt draws its changes over several frames. */
function untilStill() {
  return new Promise((resolve) => {
    let timer = 0;
    const watcher = new MutationObserver(wait);
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(() => resolve(watcher.disconnect()), 300);
    }
    watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    wait();
  });
}

/** Seats the players. Each visit starts from a copy of the server's data as it is then. */
export async function fullTable({ game, rules, bets, device }) {
  const site = await startSite();
  const table = await site.open({ game, rules, chips: 100_000, clock: 0 });
  const seats = [];
  for (let seat = 1; seat <= PLAYERS; seat++) seats.push(await table.seat(`Player ${seat}`));
  const saved = mkdtempSync(join(tmpdir(), "dicehall-"));
  await site.restart((data) => cpSync(data, saved, { recursive: true }));

  function restore(data) {
    rmSync(data, { recursive: true });
    cpSync(saved, data, { recursive: true });
  }

  /** Puts the bets down, and gives the way to throw: a tap for the page's own player, and HTTP for the others. */
  async function readyThrow(page) {
    const { turn } = await table.read();
    const open = bets && turn.stage !== "banker" && turn.stage !== "players";
    for (const seat of seats) if (open && seat.id !== turn.banker) await seat.bet(bets);
    const { thrower } = (await table.read()).turn;
    await page.evaluate(untilStill);
    if (thrower !== seats[0].id) return () => seats.find((seat) => seat.id === thrower).roll();
    const { x, y, width, height } = await page.evaluate(() =>
      document.querySelector(".action:not(.idle)").getBoundingClientRect().toJSON(),
    );
    const centre = [x + width / 2, y + height / 2];
    if (device.hasTouch) return () => page.touchscreen.tap(...centre);
    // A hand reaches the button, presses and lets go at three moments. Sent at once, they would be one task.
    await page.mouse.move(...centre);
    return () => page.mouse.click(...centre, { delay: PRESS_MS });
  }

  /** From a throw's request until its chips have landed. */
  async function traceThrow(browser, page) {
    const roll = await readyThrow(page);
    await browser.startTracing(page, { categories: ["toplevel"] });
    await roll();
    // This is the span that is measured, not a wait for something to happen.
    await new Promise((resolve) => setTimeout(resolve, TIMING.read));
    await page.evaluate(untilStill);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    return { events: traceEvents, call: await page.evaluate(() => document.querySelector(".call").textContent) };
  }

  /** Goes on until the dice have passed to another player, so that in craps a seven-out is among the throws. */
  async function* visit(slowdown) {
    await site.restart(restore);
    // A new browser has nothing compiled or cached for the first throw.
    const browser = await chromium.launch(launchOptions);
    try {
      const page = await browser.newPage(device);
      await page.addInitScript(countForEntropy);
      await page.goto(`${table.link}#seat=${seats[0].token}`, { waitUntil: "networkidle" });
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      for (let count = 1; count <= THROWS.most; count++) {
        yield await traceThrow(browser, page);
        const throws = await table.events("throw");
        if (throws.length !== count) throw new Error(`Throw ${count} of ${game} was not made.`);
        if (count >= THROWS.least && throws.some(({ thrower }) => thrower !== seats[0].id)) break;
      }
    } finally {
      await browser.close();
    }
  }

  async function close() {
    await site.stop();
    rmSync(saved, { recursive: true });
  }

  return { visit, close };
}
