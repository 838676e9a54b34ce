import { openAsBlob } from "node:fs";
import { expect } from "@playwright/test";
import { checkRecord } from "../../../core/fair/record.ts";
import { button, fromMenu, sheet } from "./play.ts";

export async function openHere(page, game, people, dice?) {
  await page.goto("/here");
  await button(page, game).click();
  await button(page, `${people}`).click();
  if (dice) await button(page, dice).click();
  await button(page, "Start").click();
  await expect(page.locator(".controls")).toBeVisible();
}

/** Everything in the browser's database, as `{ heads, entries }`, each a list of keys with their values. */
export const databaseOf = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("dicehall"));
    const dump = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      dump[name] = keys.map((key, index) => [key, values[index]]);
    }
    database.close();
    return dump;
  });

/** The table that was last played in this browser, and its events. */
export async function keptTable(page) {
  const { heads, entries } = await databaseOf(page);
  const [[key, { table }]] = heads.toSorted(([, a], [, b]) => b.table.time - a.table.time);
  const events = entries.flatMap(([[own], json]) => (own === key ? JSON.parse(json).events : []));
  return { table, events: (type) => events.filter((event) => event.type === type) };
}

export async function checkedRecord(page) {
  await fromMenu(page, "Are the dice fair?");
  await expect(sheet(page)).toContainText("proves nothing against the phone's owner");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download the record" }).click(),
  ]);
  return checkRecord(await openAsBlob(await download.path()));
}

/** A browser that holds what an earlier release stored, put there before any of the page's own code has run. */
export async function restoredBrowser(visitor, storage, database) {
  const page = await visitor({ reducedMotion: "reduce" });
  await page.goto("/api/health");
  await page.evaluate(
    ([keys, { heads, entries }]) => {
      Object.assign(localStorage, keys);
      const request = indexedDB.open("dicehall", 1);
      request.onupgradeneeded = () => {
        const headStore = request.result.createObjectStore("heads", { keyPath: "key" });
        const entryStore = request.result.createObjectStore("entries");
        for (const [, head] of heads) headStore.add(head);
        for (const [key, json] of entries) entryStore.add(json, key);
      };
      return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
    },
    [storage, database],
  );
  return page;
}
