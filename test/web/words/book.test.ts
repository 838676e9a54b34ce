import { afterEach, expect, test } from "vitest";
import { book, choose, language } from "../../../web/words/index.ts";

afterEach(() => choose("en"));

/** A book whose Japanese comes only when it is let through. */
async function slowBook() {
  const { promise, resolve } = Promise.withResolvers();
  const greeting = book({ en: async () => "Hello", ja: () => promise });
  await greeting.load();
  return { greeting, arrive: () => resolve("こんにちは") };
}

test("of two quick switches the later wins, though the earlier's words come last", async () => {
  const { greeting, arrive } = await slowBook();
  const first = choose("ja");
  await choose("en");
  arrive();
  await first;
  expect([greeting(), language(), document.documentElement.lang]).toEqual(["Hello", "en", "en"]);
});

test("a book that is opened during a switch turns with the rest, and none turns early", async () => {
  const { greeting, arrive } = await slowBook();
  const switched = choose("ja");
  const farewell = book({ en: async () => "Goodbye", ja: async () => "さようなら" });
  await farewell.load();
  expect([greeting(), farewell()]).toEqual(["Hello", "Goodbye"]);
  arrive();
  await switched;
  expect([greeting(), farewell()]).toEqual(["こんにちは", "さようなら"]);
});
