// Makes the manual's pictures, a link's preview and the page's other icons, from the real page and its SVG icon.
// The moving picture needs ffmpeg. `npm run pictures -- match lab` makes only the parts named.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { totalOf } from "../../core/maths/dice.ts";
import { launchOptions } from "../../playwright.config.ts";
import { button, call, dice, sheet } from "./support/play.ts";
import { startSite } from "./support/site.ts";

const site = await startSite();
const browser = await chromium.launch(launchOptions);

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 1.5 };
const WIDE = { viewport: { width: 1280, height: 800 } };

async function open(options) {
  const page = await browser.newPage({
    baseURL: site.origin,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  await page.addInitScript(() => localStorage.setItem("dicehall.known-games", '["chinchirorin","casino-craps"]'));
  return page;
}

const shoot = (page, name) => page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 72 });

async function seatFriends(table) {
  return [await table.seat("Jo"), await table.seat("Sam"), await table.seat("Kit")];
}

/** The table as its first seat sees it. One more socket stands in for the friends' phones, or they would show as offline. */
async function pageAt(table, seats, device) {
  const page = await open(device);
  await page.goto(`${table.link}#seat=${seats[0].token}`);
  await call(page).waitFor();
  await page.evaluate(
    ([address, tokens]) => {
      window.friends = new WebSocket(address);
      window.friends.onopen = () => window.friends.send(JSON.stringify({ type: "hello", tokens }));
    },
    [`${site.origin.replace("http", "ws")}/api/tables/${table.id}/live`, seats.map(({ token }) => token)],
  );
  await page.waitForLoadState("networkidle");
  await page.waitForFunction(() => !/offline|watching/.test(document.body.textContent));
  return page;
}

/** Plays the usual chinchirorin match until `isWanted` holds of a throw's reply, or to its podium. */
async function playMatch(table, seats, isWanted) {
  let { turn, podium } = await table.read();
  while (!podium) {
    if (turn.stage === "betting") {
      const { rounds, play } = await table.read();
      const least = 25 * 2 ** play.schedule.rises.filter((round) => round <= rounds).length;
      for (const seat of seats) if (seat.id !== turn.banker) await seat.bet({ stake: least });
      ({ turn } = await table.read());
    }
    const reply = await seats.find(({ id }) => id === turn.thrower).roll();
    if (isWanted?.(reply)) return true;
    ({ turn, podium } = reply.table);
  }
  return false;
}

async function match() {
  const rules = { bank: "rotating", stakes: "rising", min: 25, max: 100 };
  const isPlayersWin = ({ entry, table }) =>
    table.rounds > 3 && table.turn.stage === "players" && entry.events.some(({ outcome }) => outcome === "win");
  const table = await site.open({ game: "chinchirorin", rules, length: 18, clock: 0, room: {} });
  const seats = await seatFriends(table);
  if (!(await playMatch(table, seats, isPlayersWin))) throw new Error("No throw was worth a picture. Try again.");
  const page = await pageAt(table, seats, PHONE);
  await shoot(page, "table");
  await page.close();

  await playMatch(table, seats);
  const end = await pageAt(table, seats, { ...PHONE, viewport: { width: 390, height: 800 } });
  await sheet(end).locator(".story").waitFor();
  await shoot(end, "podium");
}

/** The manual's worked example. It plays at new tables until fair dice set a point of 5 and then hit the 8. */
async function felt() {
  for (let attempt = 0; attempt < 2000; attempt++) {
    const table = await site.open({ game: "casino-craps", clock: 0, length: 20 });
    const seats = await seatFriends(table);
    const [jo, sam, kit] = seats;
    await jo.bet({ pass: 10 });
    await sam.bet({ "dont-pass": 25 });
    if ((await jo.roll()).table.turn.point !== 5) continue;
    await jo.bet({ "pass-odds": 20, "place-8": 12 });
    await kit.bet({ "place-9": 10, "place-6": 12, "hard-4": 5 });
    const thrown = (await jo.roll()).entry.events.find((event) => event.type === "throw");
    if (totalOf(thrown.dice) !== 8) continue;
    for (const friend of [sam, kit]) await friend.bet({}, { ready: true });
    return shoot(await pageAt(table, seats, WIDE), "felt");
  }
  throw new Error("No throw was worth a picture of the felt");
}

/** The manual's worked example of Who loses?. */
async function phone() {
  const page = await open(PHONE);
  await page.addInitScript(() => {
    const throws = ["335", "662", "442", "114", "553"].map((faces) => Array.from(faces, Number));
    const contest = { format: 1, names: ["Jo", "Sam", "Kit"], throws, time: Date.now() };
    localStorage.setItem("dicehall.who-loses", JSON.stringify(contest));
  });
  await page.goto("/who-loses", { waitUntil: "networkidle" });
  await button(page, "Play again").waitFor();
  await shoot(page, "one-phone");
}

/** Follows the manual's walk-through of the builder, tap by tap. */
async function lab() {
  const page = await open(PHONE);
  const type = async (name, text) => {
    await page.getByRole("textbox", { name, exact: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  await page.goto("/lab?strategies=pass");
  await type("Bankroll", "500");
  await type("Minimum", "10");
  await page.getByRole("link", { name: "New strategy" }).click();
  for (const name of ["Inside", "110 inside", /^Go up or down/, "Inside", "44 inside"])
    await button(page, name).click();
  await type("Name", "Regress");
  await page.locator(".build-foot dl").filter({ hasNotText: "…" }).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await shoot(page, "builder");

  await button(page, "Save").click();
  const card = page.locator(".lab-card", { hasText: "Regress" }).filter({ hasText: "782" });
  await card.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  await shoot(page, "lab");
}

/** Who loses? shows any throw that another tab stores, so it can be given a 4-5-6. The page's clock is stepped a frame at a time. */
async function filmThrow() {
  const FRAMES_A_SECOND = 30;
  const page = await open({ ...PHONE, deviceScaleFactor: 1, reducedMotion: "no-preference" });
  await page.clock.install();
  await Promise.all([page.waitForResponse(/assets\/bowl-.*js/), page.goto("/who-loses", { waitUntil: "networkidle" })]);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const key = "dicehall.who-loses";
    localStorage[key] = JSON.stringify({ format: 1, names: ["", ""], throws: [[5, 4, 6]], time: Date.now() });
    dispatchEvent(new StorageEvent("storage", { key }));
  });
  const { x, y, width, height } = await dice(page).boundingBox();
  const clip = { x: x - 6, y: y - 6, width: width + 12, height: height + 12 };
  const frames = [];
  while (frames.length < 2.1 * FRAMES_A_SECOND) {
    frames.push(await page.screenshot({ clip }));
    await page.clock.runFor(1000 / FRAMES_A_SECOND);
  }
  const input = `-f image2pipe -framerate ${FRAMES_A_SECOND} -i -`;
  const output =
    "-vf tpad=stop_mode=clone:stop_duration=1.2 -c:v libwebp_anim -quality 70 -loop 0 docs/pictures/throw.webp";
  execFileSync("ffmpeg", `-y -loglevel error ${input} ${output}`.split(" "), { input: Buffer.concat(frames) });
}

async function preview() {
  const page = await open({ viewport: { width: 1200, height: 630 }, bypassCSP: true });
  await page.goto("/", { waitUntil: "networkidle" });
  await page.addStyleTag({ content: ".home :is(h2, small, .field, .set-up, .doors, footer) { display: none }" });
  await page.screenshot({ path: "web/public/preview.jpg", quality: 80 });
}

async function icons() {
  const page = await browser.newPage();
  await page.setContent(`<body style="margin:0;background:#0f5a3a">${readFileSync("web/public/icon.svg", "utf8")}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `web/public/icon-${size}.png` });
  }
}

const PARTS = { match, felt, phone, lab, throw: filmThrow, preview, icons };
const asked = process.argv.slice(2);

try {
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    if (!Object.hasOwn(PARTS, name)) throw new Error(`Its parts are: ${Object.keys(PARTS).join(", ")}.`);
    await PARTS[name]();
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
  await site.stop();
}
