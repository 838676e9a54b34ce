import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";
import { action } from "./support/play.ts";

/** A guard against careless growth. How soon a table is playable is in `npm run bench:load`. */
const GUARD = 130_000;

test(`the heaviest table loads at most ${GUARD} bytes, front page to first throw`, async ({ visitor, site }) => {
  const page = await visitor({ locale: "ja", viewport: { width: 1280, height: 800 } });
  // A browser fetches these two for itself, out of the page's sight.
  const urls = new Set([`${site.origin}/icon.svg`, `${site.origin}/manifest.webmanifest`]);
  // Play must not wait for the typeface, so here it never arrives.
  await page.route("**/*.woff2", () => undefined);
  page.on("request", (request) => /\/api\/|woff2$/.test(request.url()) || urls.add(request.url()));
  await page.goto("/", { waitUntil: "commit" });
  await page.locator(".card").nth(2).click();
  await expect(page.locator(".half-table")).toBeVisible();
  await action(page).click();
  await expect(page.locator(".call")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });

  const files = await Promise.all([...urls].map(async (url) => (await fetch(url)).bytes()));
  const weight = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`Casino craps in Japanese on a wide screen: ${weight} bytes in ${files.length} files`);
  expect(weight).toBeLessThanOrEqual(GUARD);
  // Only the language in use is fetched.
  const texts = files.map((file) => new TextDecoder().decode(file)).join();
  expect([texts.includes("ようこそ"), texts.includes("Shall we play?")]).toEqual([true, false]);
});
