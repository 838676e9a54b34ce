// From a tap to its first paint, and the frames that a throw drops, with the processor slowed four times.
// docs/reference/performance.md has the method.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.ts";
import { startSite } from "../browser/support/site.ts";
import { median, sample } from "./figures.ts";

const SLOWDOWN = 4;
/** Milliseconds from a tap to its paint, and for `dropped` the share of a throw's frames, in percent. */
const TARGETS = { throw: 100, dropped: 5 };
const USUAL_TARGET = 200;
const FRAME_MS = 1000 / 60;
const VISITS = Number(process.env.VISITS ?? 7);
const PLAYERS = 8;
/** The browser reports no tap that was painted sooner than this. */
const LEAST_REPORTED_MS = 16;

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const WIDE = { viewport: { width: 1280, height: 800 } };
const CASINO = {
  game: "casino-craps",
  bets: { pass: 10, "place-5": 5, "place-6": 6, "place-8": 6, "place-9": 5, "buy-4": 20, "hard-6": 1, horn: 4 },
  taps: { bet: /^Field/, undo: /^Undo/, throw: /^Roll/, menu: "Menu" },
};

const TABLES = {
  craps: { game: "craps", taps: { throw: "Play", menu: "Menu" }, device: PHONE },
  chinchirorin: {
    game: "chinchirorin",
    bets: { stake: 10 },
    rules: { set: "street" },
    taps: { stake: /^Stake/, throw: /^Throw/, menu: "Menu" },
    device: PHONE,
  },
  casino: { ...CASINO, device: PHONE },
  "casino-wide": { ...CASINO, device: WIDE },
};

/** Event Timing gives each tap the time from the finger's event until the next frame is on the screen. */
function watchTaps(durationThreshold) {
  window.taps = [];
  const note = (list) => window.taps.push(...list.getEntries().filter(({ interactionId }) => interactionId));
  new PerformanceObserver(note).observe({ type: "event", durationThreshold });
}

/** Runs in the page. The dice are drawn in animation frames, so a frame that never came is one that they missed. */
function watchFrames() {
  const dice = document.querySelector(".dice");
  window.rolled = new Promise((resolve) => {
    const times = [];
    function note(time) {
      times.push(time);
      if (dice.dataset.state === "rolling") requestAnimationFrame(note);
      else resolve(times);
    }
    const begun = new MutationObserver(() => {
      if (dice.dataset.state !== "rolling") return;
      begun.disconnect();
      requestAnimationFrame(note);
    });
    begun.observe(dice, { attributeFilter: ["data-state"] });
  });
}

/** The last time noted is of the first frame after the dice had stopped. */
async function droppedShare(page) {
  const times = (await page.evaluate(() => window.rolled)).slice(0, -1);
  const due = Math.round((times.at(-1) - times[0]) / FRAME_MS) + 1;
  return Number(((100 * (due - times.length)) / due).toFixed(1));
}

const untilIdle = () => new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve), 500));

async function timeTap(page, name, { hasTouch }) {
  const button = page.getByRole("button", { name, exact: true, disabled: false }).first();
  await button.waitFor();
  await page.evaluate(untilIdle);
  await (hasTouch ? button.tap() : button.click());
  await page.evaluate(untilIdle);
  const durations = await page.evaluate(() => window.taps.splice(0).map(({ duration }) => duration));
  return Math.max(LEAST_REPORTED_MS, ...durations);
}

/** A full table's first taps in a new browser, where nothing is compiled or cached yet. */
async function visit(site, { game, rules, bets, taps, device }) {
  const table = await site.open({ game, rules, clock: 0 });
  const seats = [];
  for (let seat = 1; seat <= PLAYERS; seat++) seats.push(await table.seat(`Player ${seat}`));
  const [me, ...others] = seats;
  if (bets) for (const seat of others) await seat.bet(bets, { ready: true });
  if (taps.bet) await me.bet(bets);

  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ ...device, locale: "en-US" });
    await page.addInitScript(watchTaps, LEAST_REPORTED_MS);
    await page.goto(`${table.link}#seat=${me.token}`, { waitUntil: "networkidle" });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const times = {};
    await page.locator(".dice").waitFor();
    await page.evaluate(watchFrames);
    for (const [tap, name] of Object.entries(taps)) {
      times[tap] = await timeTap(page, name, device);
      if (tap === "throw") times.dropped = await droppedShare(page);
    }
    if ((await table.events("throw")).length === 0) throw new Error(`The tap at ${game} made no throw.`);
    return times;
  } finally {
    await browser.close();
  }
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(TABLES, name));
if (unknown) throw new Error(`There is no table "${unknown}". Choose from: ${Object.keys(TABLES).join(", ")}.`);

const site = await startSite();
const rows = {};
try {
  for (const name of asked.length > 0 ? asked : Object.keys(TABLES)) {
    const visits = await sample(VISITS, () => visit(site, TABLES[name]));
    for (const tap of Object.keys(visits[0])) {
      const times = visits.map((each) => each[tap]);
      const target = TARGETS[tap] ?? USUAL_TARGET;
      const verdict = median(times) <= target ? "met" : "MISSED";
      rows[`${name}: ${tap}`] = { median: median(times), worst: Math.max(...times), target, verdict };
    }
  }
} finally {
  await site.stop();
}
console.log(
  `From a tap to its paint in ms, and a throw's dropped frames in %, with the processor slowed ${SLOWDOWN} times.`,
);
console.table(rows);
