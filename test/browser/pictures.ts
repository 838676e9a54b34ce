// Makes the README's screenshots, a link's preview and the page's other icons, from the real page and its SVG icon.
// The moving picture needs ffmpeg. `npm run pictures -- throw` makes only that one.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { totalOf } from "../../core/maths/dice.ts";
import { launchOptions } from "../../playwright.config.ts";
import { openHere } from "./support/here.ts";
import { action, call, dice, playUntil } from "./support/play.ts";
import { startSite } from "./support/site.ts";

const site = await startSite();
const browser = await chromium.launch(launchOptions);

const PHONE = {
  baseURL: site.origin,
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 2,
  reducedMotion: "reduce",
};
const WIDE = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };

/** Plays at new tables until fair dice set a point of 5 and then hit the 8. */
async function tableWithAHit() {
  for (let attempt = 0; attempt < 2000; attempt++) {
    const table = await site.open({ game: "casino-craps", clock: 0 });
    const seats = [await table.seat("Lucky Fox"), await table.seat("Bold Crane"), await table.seat("Sly Otter")];
    const [fox, crane, otter] = seats;
    await fox.bet({ pass: 10 });
    await crane.bet({ pass: 25 });
    if ((await fox.roll()).table.turn.point !== 5) continue;
    await fox.bet({ "pass-odds": 20, "place-6": 12, "place-8": 30, "buy-10": 20, come: 10, "hard-6": 5 });
    await otter.bet({ "place-9": 10, "place-6": 6, "hard-4": 5 });
    const { dice } = (await fox.roll()).entry.events.find((event) => event.type === "throw");
    if (totalOf(dice) === 8) return { table, seats };
  }
  throw new Error("No throw was worth a picture of the felt");
}

/** Who loses? shows any throw that another tab stores, so it can be given a 4-5-6. The page's clock is stepped a frame at a time. */
async function filmThrow() {
  const FRAMES_A_SECOND = 30;
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 1, reducedMotion: "no-preference" });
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
  await page.close();
}

async function takeStills() {
  const here = await browser.newPage(PHONE);
  await here.addInitScript(() => localStorage.setItem("dicehall.pace", '"brisk"'));
  await openHere(here, "Chinchirorin", 4);
  const isWorthShowing = async () => /^4-5-6|^(\d)-\1-\1/.test((await call(here).allTextContents()).join());
  await playUntil([here], /take|Throw/, isWorthShowing);
  await action(here)
    .filter({ hasText: /take|Throw/ })
    .waitFor();
  await here.screenshot({ path: "docs/pictures/one-phone.jpg", quality: 85 });

  const { table, seats } = await tableWithAHit();
  const pages = await Promise.all(seats.map(() => browser.newPage(WIDE)));
  await Promise.all(seats.map((seat, index) => pages[index].goto(`${table.link}#seat=${seat.token}`)));
  const [felt] = pages;
  await felt.waitForFunction(() => document.querySelector(".call"), null, { polling: 100 });
  await Promise.all(pages.map((each) => each.locator(".seat[aria-current=true]").waitFor()));
  await felt.waitForFunction(() => !/offline|watching/.test(document.body.textContent));
  await felt.screenshot({ path: "docs/pictures/felt.jpg", quality: 85 });
  await Promise.all(pages.map((each) => each.close()));

  const lab = await browser.newPage(PHONE);
  await lab.goto("/lab");
  await lab.getByText("costs 6.3 an hour").first().waitFor();
  await lab.getByRole("progressbar").waitFor({ state: "hidden" });
  await lab.screenshot({ path: "docs/pictures/lab.jpg", quality: 85 });

  await lab.goto("/lab/build?min=10&chips=500#edit=inside-regress");
  await lab.locator(".build-foot dl").filter({ hasNotText: "…" }).waitFor();
  await lab.screenshot({ path: "docs/pictures/builder.jpg", quality: 85 });

  const front = await browser.newPage({ viewport: { width: 1200, height: 630 }, bypassCSP: true });
  await front.goto(site.origin);
  await front.addStyleTag({ content: ".home :is(h2, small, .field, .set-up, .doors, footer) { display: none }" });
  await front.locator(".card").first().waitFor();
  await front.screenshot({ path: "web/public/preview.jpg", quality: 80 });

  const icon = await browser.newPage();
  await icon.setContent(`<body style="margin:0;background:#0f5a3a">${readFileSync("web/public/icon.svg", "utf8")}`);
  for (const size of [192, 512]) {
    await icon.setViewportSize({ width: size, height: size });
    await icon.screenshot({ path: `web/public/icon-${size}.png` });
  }
}

try {
  await filmThrow();
  if (!process.argv.includes("throw")) await takeStills();
} finally {
  await browser.close();
  await site.stop();
}
