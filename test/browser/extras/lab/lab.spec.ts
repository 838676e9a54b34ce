import { readFileSync } from "node:fs";
import { expectAccessible } from "../../support/axe.ts";
import { expect, test } from "../../support/fixtures.ts";
import { alert, button, overflowOf, sheet } from "../../support/play.ts";

const FIXTURES = "test/fixtures/lab";
const fixture = (name) => JSON.parse(readFileSync(`${FIXTURES}/${name}`, "utf8"));

const results = (page) => page.getByRole("region", { name: "Results" });
const card = (page, name) => page.getByRole("group", { name: new RegExp(`^\\W*${name}\\W*$`) });
const unfold = (page, name) => card(page, name).locator("summary").first().click();
const answer = (page) => results(page).getByRole("status");
const finished = (page) => expect(answer(page)).toHaveAttribute("aria-busy", "false");

async function lab(visitor, query = "", options = {}) {
  const page = await visitor(options);
  await page.goto(`/lab${query}`);
  return page;
}

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a phone's first screen answers each question in a sentence and a picture, with no server", async ({
  visitor,
}) => {
  const page = await visitor({ viewport: { width: 390, height: 664 } });
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("/lab?sessions=2000&ask=needs");
  for (const [question, said, row] of [
    ["What is my chance of leaving with 600?", /turning 300 into 600/, /^Pass Line 3[3-9]%/],
    ["What does one shooter do to it?", /throws 8\.5 times/, /^Pass Line −30 to \+45/],
    ["How much odds should I take?", /An hour costs 6\.3 at every multiple/, /^No odds\s*[01]\.\d%/],
    ["How long will my money last?", /2 hours .* from [01]\.\d% \(Pass Line\)/, /^Pass Line\s*[01]\.\d%/],
  ]) {
    await button(page, question).click();
    await expect(answer(page)).toHaveText(said);
    await finished(page);
    await expect(results(page).getByRole("listitem").first()).toHaveText(row);
    await expect(results(page)).toBeInViewport({ ratio: 1 });
  }

  await expect(results(page).getByRole("img").nth(1)).toHaveAccessibleName(/^Runs short 6\d%, .* Plays its time 3\d%/);
  await expect(card(page, "Pass Line")).toContainText(/Outlay 15 Bring 2[01]\d An hour costs 6\.3/);
  await unfold(page, "Pass Line");
  await expect(card(page, "Pass Line")).toContainText(/House edge\s*1\.41%/);
  await expect(card(page, "Pass Line").getByRole("img").last()).toHaveAccessibleName(
    /after 200 throws the middle session/,
  );
  await page.getByText("How these figures are made").click();
  expect(asked.filter((url) => url.includes("/api/"))).toEqual([]);
  expect((await overflowOf(page)).x).toBe(0);
  await expectAccessible(page);
  await button(page, "House rules").click();
  await expect(sheet(page)).toContainText("Maximum");
  await expectAccessible(page);
});

test("what is typed is in the link, which gives the same figures on other cores", async ({ visitor }) => {
  const page = await lab(visitor, "?strategies=pass-odds&goal=400&sessions=5000");
  await page.getByLabel("Minimum").fill("ten");
  await expect(alert(page)).toContainText("Minimum takes a whole number");
  await page.getByLabel("Minimum").fill("10");
  await page.getByLabel("Hours").fill("1");
  await expect(answer(page)).toContainText("Given up to 1 hour, the chance of turning 300 into 400");
  await finished(page);

  const friend = await visitor();
  await friend.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  let workers = 0;
  friend.on("worker", () => workers++);
  await friend.goto(page.url());
  await finished(friend);
  expect(workers).toBe(3);
  expect(await downloaded(friend, "Download CSV")).toBe(await downloaded(page, "Download CSV"));
});

test("a strategy whose bets the table refuses is named, and has no bar", async ({ visitor }) => {
  const page = await lab(
    visitor,
    "?crapless=true&max=100&chips=1000&sessions=200&strategies=dont-pass,field-martingale",
  );
  await expect(results(page)).toContainText("This table never takes its Don't Pass (not offered). It is not ranked.");
  await expect(results(page)).toContainText("A stake was cut to the table's maximum in 100% of sessions.");
  await expect(results(page).getByRole("listitem")).toHaveText([/^Field Martingale/]);
});

test("a long experiment fills in as it goes, and cancelling keeps what it has and ends its workers", async ({
  visitor,
}) => {
  const page = await lab(visitor, "?sessions=100000000");
  await expect(results(page)).toContainText(/Playing: [1-9]/);
  await expect(page.getByRole("progressbar")).toBeInViewport();
  await button(page, "Cancel").click();
  await expect(results(page)).toContainText(/Stopped at [1-9][\d,]* of 100,000,000 sessions/);
  await expect(card(page, "Iron Cross")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a released link, strategy file and browser's store all open", async ({ visitor }) => {
  const { address, means } = fixture("link.json");
  const page = await visitor();
  await page.addInitScript((stored) => Object.assign(localStorage, stored), fixture("storage.json"));
  await page.goto(address);
  await finished(page);
  expect(await downloaded(page, "Download CSV")).toContain(`\nhammerlock,200,${means.hammerlock},`);

  await page.goto("/lab?tab=rolls&strategies=");
  await button(page, "0 strategies").click();
  await page.getByRole("checkbox", { name: /Two on the line/ }).check();
  await button(page, "Open or paste").click();
  await page.getByLabel("Open a strategy file").setInputFiles(`${FIXTURES}/strategy.json`);
  // A natural, a made 4 and another natural, at 30 each.
  await expect(results(page).getByRole("listitem")).toHaveText([/Ends with 390 \(\+90\)/, /everything/]);
});

test("rolls from a real table are replayed, and a slip in them is named by its line", async ({ visitor }) => {
  const page = await lab(visitor, "?tab=rolls&min=10&strategies=pass-odds,long-shots");
  const rolls = page.getByLabel("Rolls from a real table");
  await rolls.fill("Friday\n7, 4\n13");
  await expect(alert(page)).toContainText('On line 3, "13" is not a roll');
  await rolls.fill("Friday\n7, 4\n4");
  // 10 for the natural, then 10 on the line and 30 at 2 to 1.
  await expect(results(page).getByRole("listitem")).toHaveText([/Ends with 380 \(\+80\)/, /need faces/]);
  await expect(page.getByText("Skipped on line 1: Friday")).toBeVisible();

  await rolls.fill("3 4\n2 2");
  await button(page, "Read them as totals").click();
  await page.reload();
  await expect(page.getByText("4 throws, read as totals: 3 4 2 2")).toBeVisible();
  await page.getByRole("link", { name: "Step through" }).click();
  await button(page, "Next").click();
  await expect(page.locator(".situation")).toContainText("The roll is 3.");
  await expect(page.locator(".situation .faces")).toHaveCount(0);
  await page.goBack();

  const buffer = Buffer.from("\ufeffdie 1\tdie 2\r\n3\t4\r\n2\t2\r\n", "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "rolls.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText(/2 throws, read as faces from "die 1" and "die 2"/)).toBeVisible();
  expect(await downloaded(page, "Download CSV")).toMatch(/throw,total,pass-odds,long-shots,dice\n1,7,310,/);
  await expectAccessible(page);
});

test("the lab fits the smallest phone in Japanese, with its text at twice the size", async ({ visitor }) => {
  const page = await visitor({ locale: "ja-JP", viewport: { width: 320, height: 568 } });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  for (const [query, text] of [
    ["", "CSVを保存"],
    ["?tab=rolls", "実際の卓で記録した出目"],
  ]) {
    await page.goto(`/lab${query}`);
    await expect(page.getByText(text)).toBeVisible();
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    expect((await overflowOf(page)).x).toBe(0);
    await expectAccessible(page);
  }
});
