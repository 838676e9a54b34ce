import { expect } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { overflowOf } from "./play.ts";

export const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

/** Nothing scrolls, and nothing is too small for a finger. */
export async function expectToFit(page) {
  await expect.poll(() => overflowOf(page)).toEqual({ x: 0, y: 0 });
  const tooSmall = (controls) =>
    controls.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.outerHTML);
  await expect.poll(() => page.locator("button:visible, a:visible").evaluateAll(tooSmall)).toEqual([]);
}

/** The page as it stands fits every screen with no axe violation, and at 200% text scrolls only downward. */
export async function expectToFitEverywhere(page) {
  const usual = page.viewportSize();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expectToFit(page);
    await expectAccessible(page);
  }
  await page.setViewportSize(usual);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  await expect.poll(async () => (await overflowOf(page)).x).toBe(0);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "16px");
}

/** Opens the site as a browser that already holds this under a key. */
export async function holding(page, key, stored) {
  await page.goto("/");
  await page.evaluate(([name, text]) => localStorage.setItem(name, text), [`dicehall.${key}`, JSON.stringify(stored)]);
}

export const link = (page, name) => page.getByRole("link", { name });
export const heading = (page, name) => page.getByRole("heading", { name });
