import { expect } from "@playwright/test";

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const action = (page) => page.locator(".controls .action");
export const call = (page) => page.locator(".board .call");
export const dice = (page) => page.locator("canvas.dice");
export const seat = (page, name) => page.locator(".seat", { has: page.getByText(name, { exact: true }) });
export const sheet = (page) => page.getByRole("dialog");
export const alert = (page) => page.getByRole("alert").filter({ hasText: /\S/ });

export async function openFromFrontPage(page, game, name) {
  await page.goto("/");
  await page.getByLabel("Your name").fill(name);
  await button(page, new RegExp(`^${game}`)).click();
  await expect(seat(page, name)).toBeVisible();
}

export async function addPlayers(page, ...names) {
  for (const name of names) {
    await fromInvite(page, "Add a player");
    await page.getByLabel("Their name").fill(name);
    await button(page, "Add").click();
    await expect(sheet(page)).toBeHidden();
    await expect(seat(page, name)).toBeVisible();
  }
}

export async function sitDown(page, link, name) {
  await page.goto(link);
  await page.locator(".controls input").fill(name);
  await action(page).click();
  await expect(seat(page, name)).toHaveAttribute("aria-current", "true");
}

/** Sits down again under the name that this browser had, which the page asks about. */
export async function sitDownAgain(page) {
  await button(page, "Sit down").click();
  await button(page, /^Yes, I am/).click();
}

export async function fromMenu(page, item) {
  await button(page, "Menu").click();
  await button(sheet(page), item).click();
}

export async function fromStandings(page, view) {
  await fromMenu(page, "Standings");
  await button(sheet(page), view).click();
}

/** Picks something from the sheet of the seat that the controls act for. */
export async function fromSeat(page, item) {
  await page.locator(".seat[aria-current=true]").click();
  await button(sheet(page), item).click();
}

export async function fromInvite(page, item) {
  await button(page, "Invite").click();
  await button(sheet(page), item).click();
}

export async function enter(page, ...faces) {
  for (const face of faces) await button(page, `A ${face}`).click();
}

/** Presses each page's action button whenever it says one of these things, until `done`. */
export async function playUntil(pages, labels, done) {
  async function step() {
    if (await done()) return true;
    for (const page of pages) {
      // Reading and pressing are one step, since the table may move on between two.
      await page.evaluate((source) => {
        const pressed = document.querySelector(".controls .action");
        if (!document.querySelector("dialog") && new RegExp(source).test(pressed?.textContent)) pressed.click();
      }, labels.source);
    }
    return false;
  }
  await expect.poll(step, { intervals: [50], timeout: 150_000 }).toBe(true);
}

export const overflowOf = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { x: scrollWidth - innerWidth, y: scrollHeight - innerHeight };
  });

/** A number as the page prints it. */
export const printed = (number) => number.toLocaleString("en").replace("-", "−");
