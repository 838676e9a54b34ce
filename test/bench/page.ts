// The longest task that a throw causes in the page, with the processor slowed four times.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.ts";
import { startSite } from "../browser/support/site.ts";
import { median, sample } from "./figures.ts";
import { sitDown } from "./throws.ts";

const SLOWDOWN = 4;
const LIMIT_MS = 50;
const VISITS = 3;
const THROWS = 10;

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const WIDE = { viewport: { width: 1280, height: 800 } };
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
const CHINCHIRORIN = { game: "chinchirorin", rules: { bank: "rotating" }, bets: { stake: 10 } };

const TABLES = {
  craps: { game: "craps", device: PHONE },
  chinchirorin: { ...CHINCHIRORIN, device: PHONE },
  "chinchirorin-ja": { ...CHINCHIRORIN, device: { ...PHONE, locale: "ja" } },
  casino: { game: "casino-craps", bets: BETS, device: PHONE },
  "casino-wide": { game: "casino-craps", bets: BETS, device: WIDE },
};

/** The Long Tasks API would be simpler, but it leaves out a task that only styles, lays out and paints. */
function longestTask(events) {
  const threads = events.filter((event) => event.args?.name === "CrRendererMain").map((event) => event.tid);
  const tasks = events.filter((event) => event.name === "ThreadControllerImpl::RunTask" && threads.includes(event.tid));
  if (tasks.length === 0) throw new Error("The trace holds no task of the page.");
  return Math.max(...tasks.map((task) => task.dur ?? 0)) / 1000;
}

/** A new browser each time, so that nothing is compiled or cached for the first throw. */
async function visit(site, table) {
  const browser = await chromium.launch(launchOptions);
  try {
    const { page, traceThrow } = await sitDown(site, browser, table);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    return await sample(THROWS, async () => longestTask(await traceThrow(["toplevel"])));
  } finally {
    await browser.close();
  }
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(TABLES, name));
if (unknown) throw new Error(`There is no table "${unknown}". Choose from: ${Object.keys(TABLES).join(", ")}.`);

const site = await startSite();
try {
  const rows = {};
  for (const name of asked.length > 0 ? asked : Object.keys(TABLES)) {
    const visits = await sample(VISITS, () => visit(site, TABLES[name]));
    const all = visits.flat();
    rows[name] = {
      "first throws": visits.map(([first]) => Math.round(first)).join(", "),
      median: Math.round(median(all)),
      longest: Math.round(Math.max(...all)),
      [`over ${LIMIT_MS}`]: `${all.filter((ms) => ms > LIMIT_MS).length} of ${all.length}`,
    };
  }
  console.log(`The longest task of a throw, in ms, with the processor slowed ${SLOWDOWN} times`);
  console.table(rows);
} finally {
  await site.stop();
}
