// The linter judges one import at a time. These rules are about whole folders.
import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const imports = globSync("{core,web,worker,bin}/**/*.{ts,tsx}")
  .map((file) => file.replaceAll("\\", "/"))
  .flatMap((file) =>
    Array.from(readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g), ([, target]) => [
      file,
      posix.join(posix.dirname(file), target),
    ]),
  );

/** Each import between two different parts, where `partOf` finds a file's part. */
function between(partOf) {
  const pairs = imports.map((files) => files.map(partOf)).filter(([from, to]) => from && to && from !== to);
  return new Set(pairs.map((pair) => pair.join(" → ")));
}

test("no two folders of a program import each other", () => {
  const links = between((file) => file.split("/", 2).join("/"));
  expect(links).toContain("core/games → core/table");
  expect([...links].filter((link) => links.has(link.split(" → ").reverse().join(" → ")))).toEqual([]);
});

test("no extra imports another", () => {
  expect([...between((file) => /\/extras\/([\w-]+)\//.exec(file)?.[1])]).toEqual([]);
});
