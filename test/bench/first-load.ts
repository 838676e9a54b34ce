// From an empty cache to a table that can be played, on slow 4G. Give the root of another checkout to compare with it.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.ts";
import { median, times } from "./figures.ts";

const VISITS = 5;
const GAMES = ["Craps", "Chinchirorin", "Casino craps"];
/** Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up and a round trip of 150 ms. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** The host asks for the front page and taps a game. A guest follows a room's link. */
async function visit(browser, address, game) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 }, locale: "en-US" });
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_4G);
  await page.addInitScript((name) => {
    new MutationObserver(() => {
      const card = [...document.querySelectorAll(".card")].find(
        (each) => each.querySelector("strong")?.textContent === name,
      );
      if (card && !window.tapped) {
        window.tapped = true;
        card.click();
      }
      if (document.querySelector(".controls .action")) window.playable ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  }, game);
  await page.goto(address);
  const ms = await (await page.waitForFunction(() => window.playable)).jsonValue();
  await page.close();
  return ms;
}

async function roomAt(origin, game) {
  const post = async (path, body) =>
    (await fetch(`${origin}/api/tables${path}`, { method: "POST", body: JSON.stringify(body) })).json();
  const { table } = await post("", { game: game.toLowerCase().replace(" ", "-"), room: {} });
  await post(`/${table.id}/players`, { name: "Host" });
  return `${origin}/r/${table.room.id}`;
}

const VISITORS = { host: (origin) => origin, guest: roomAt };

const roots = [".", ...process.argv.slice(2)];
const servers = [];
for (const root of roots) {
  const { startServer } = await import(pathToFileURL(resolve(root, "bin/server.ts")));
  servers.push(await startServer({ env: { RATE_LIMITS: "off" } }));
}
const browser = await chromium.launch(launchOptions);
const rows = {};
for (const game of GAMES) {
  for (const [visitor, addressAt] of Object.entries(VISITORS)) {
    const taken = roots.map(() => []);
    for (const _ of times(VISITS)) {
      for (const [index, { origin }] of servers.entries()) {
        taken[index].push(await visit(browser, await addressAt(origin, game), game));
      }
    }
    const medians = roots.map((root, index) => [root, Math.round(median(taken[index]))]);
    rows[`${game}, ${visitor}`] = Object.fromEntries(medians);
  }
}
await browser.close();
await Promise.all(servers.map((server) => server.stop()));
console.log("In ms on slow 4G: a host from the front page to a playable table, and a guest from the link to Sit down.");
console.table(rows);
