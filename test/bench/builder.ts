// From a chip put down in the builder to the paint of its first figures. docs/reference/performance.md has the method.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.ts";
import { startSite } from "../browser/support/site.ts";
import { median, sample } from "./figures.ts";

const PRESETS = ["inside-regress", "half-press", "triple-lux"];
const SLOWDOWNS = [4];
const CHANGES = 7;

function timeChange() {
  const foot = document.querySelector(".build-foot");
  const [before, start] = [foot.textContent, performance.now()];
  document.querySelector('.spot[data-place="field"]').click();
  return new Promise(function look(resolve) {
    if (foot.textContent === before || foot.querySelector('[aria-busy="true"]'))
      requestAnimationFrame(() => look(resolve));
    else setTimeout(() => resolve(performance.now() - start));
  });
}

/** The figures have stopped filling in. */
function untilStill() {
  const foot = document.querySelector(".build-foot");
  const before = foot.textContent;
  return new Promise((resolve) => setTimeout(() => resolve(foot.textContent === before && !/…/.test(before)), 1000));
}

const site = await startSite();
const browser = await chromium.launch(launchOptions);
const rows = {};
for (const preset of PRESETS) {
  for (const rate of SLOWDOWNS) {
    const page = await browser.newPage({ viewport: { width: 390, height: 664 }, serviceWorkers: "block" });
    await page.goto(`${site.origin}/lab/build?chips=1000#edit=${preset}`);
    await page.locator(".build-foot dl").waitFor();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    const times = await sample(CHANGES, async () => {
      while (!(await page.evaluate(untilStill)));
      return page.evaluate(timeChange);
    });
    rows[`${preset}, slowed ${rate}×`] = { median: Math.round(median(times)), worst: Math.round(Math.max(...times)) };
    await page.close();
  }
}
await browser.close();
await site.stop();
console.table(rows);
