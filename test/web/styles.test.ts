import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const css = globSync("web/**/*.css")
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

const namesAfter = (pattern) => new Set(Array.from(css.matchAll(pattern), ([, name]) => name));

test("every animation has its keyframes, and all keyframes are used", () => {
  const used = namesAfter(/animation:\s+(?!none)([\w-]+)/g);
  expect(used).toContain("arrive");
  expect(used).toEqual(namesAfter(/@keyframes ([\w-]+)/g));
});
