// The longest task that a throw causes in the page, with the processor slowed four times.
import { median, sample } from "./figures.ts";
import { fullTable } from "./throws.ts";

const SLOWDOWN = 4;
const LIMIT_MS = 50;
const VISITS = 5;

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

/** For each visit, each throw's call and its longest task. */
async function visitsTo(settings) {
  const table = await fullTable(settings);
  const note = ({ call, events }) => ({ call, ms: longestTask(events) });
  try {
    return await sample(VISITS, () => Array.fromAsync(table.visit(SLOWDOWN), note));
  } finally {
    await table.close();
  }
}

/** A throw's figure is its median over the visits, which leaves out a moment when the machine was busy elsewhere. */
function summarise(visits) {
  const throws = visits[0].map(({ call }, index) => {
    if (visits.some((visit) => visit[index]?.call !== call)) throw new Error(`The visits differ at "${call}".`);
    return Math.round(median(visits.map((visit) => visit[index].ms)));
  });
  const singles = visits.flat().map(({ ms }) => Math.round(ms));
  return {
    first: throws[0],
    median: median(throws),
    worst: Math.max(...throws),
    target: Math.max(...throws) <= LIMIT_MS ? "met" : "MISSED",
    "single readings over": `${singles.filter((ms) => ms > LIMIT_MS).length} of ${singles.length}`,
    "highest reading": Math.max(...singles),
  };
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(TABLES, name));
if (unknown) throw new Error(`There is no table "${unknown}". Choose from: ${Object.keys(TABLES).join(", ")}.`);

const rows = {};
for (const name of asked.length > 0 ? asked : Object.keys(TABLES)) rows[name] = summarise(await visitsTo(TABLES[name]));
console.log(
  `The longest task of a throw in ms, with the processor slowed ${SLOWDOWN} times. The target is ${LIMIT_MS}.`,
);
console.table(rows);
