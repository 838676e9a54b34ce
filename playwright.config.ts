import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));

/** The system's browser, or the one that `CHROMIUM` names. With neither, Playwright looks for its own. */
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

export const launchOptions = executablePath ? { executablePath } : {};

export default defineConfig({
  testDir: "test/browser",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, viewport: { width: 390, height: 664 }, locale: "en-US", actionTimeout: 20_000 },
});
