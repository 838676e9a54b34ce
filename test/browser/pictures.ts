// Makes the README's screenshots, a link's preview and the page's other icons, from the real page and its SVG icon.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { totalOf } from "../../core/maths/dice.ts";
import { launchOptions } from "../../playwright.config.ts";
import { openHere } from "./support/here.ts";
import { action, call, playUntil } from "./support/play.ts";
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

try {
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
} finally {
  await browser.close();
  await site.stop();
}
