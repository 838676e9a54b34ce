import { expect, test } from "./support/fixtures.ts";
import { action, button, call, dice, openFromFrontPage, playUntil, printed, sitDown } from "./support/play.ts";

/** Notes all that the page says each time that it changes, to eye and ear alike. */
function watchClosely(page) {
  return page.evaluate(() => {
    window.moments = [];
    const note = () => {
      const labels = [...document.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
      window.moments.push({
        tumbling: document.querySelector("[data-state=rattling], [data-state=rolling]") !== null,
        faces: document.querySelector(".dice").dataset.faces?.split(" ").map(Number),
        everything: [document.title, document.body.textContent, ...labels].join("|"),
        figure: document.querySelector(".figure").textContent,
        call: document.querySelector(".call")?.textContent,
        announced: document.querySelector("[role=log]").textContent,
      });
    };
    new MutationObserver(note).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
  });
}

/** The moments of each throw: those while its dice tumbled, and those after. */
async function throwsSeen(page) {
  const throws = [];
  for (const moment of await page.evaluate(() => window.moments)) {
    if (moment.tumbling && throws.at(-1)?.after.length !== 0) throws.push({ during: [], after: [] });
    throws.at(-1)?.[moment.tumbling ? "during" : "after"].push(moment);
  }
  return throws;
}

/** `figureBefore` works out from the log what the first seat showed before each throw. */
async function expectNoSpoilers(page, table, figureBefore) {
  const events = (await table.entries()).flatMap((entry) => entry.events);
  const thrown = events.filter((event) => event.type === "throw");
  await expect
    .poll(async () => (await throwsSeen(page)).filter(({ after }) => after.at(-1)?.call).length)
    .toBe(thrown.length);
  for (const [index, { during, after }] of (await throwsSeen(page)).entries()) {
    const earlier = events.slice(0, events.indexOf(thrown[index]));
    expect(new Set(during.map((moment) => moment.everything)).size).toBe(1);
    expect(during[0]).toMatchObject({
      call: undefined,
      faces: undefined,
      announced: "",
      figure: figureBefore(earlier),
    });
    expect(after[0].faces).toEqual(thrown[index].dice);
    expect(after.at(-1).announced).toContain(after.at(-1).call);
  }
}

const results = (events, outcome) => events.filter((event) => event.type === "result" && event.outcome === outcome);

test("nothing gives a throw of craps away before its dice stop, to player or watcher", async ({ visitor, site }) => {
  const pages = [await visitor({ pace: "brisk" }), await visitor({ pace: "brisk" })];
  await openFromFrontPage(pages[0], "Craps", "Jo");
  const table = site.tableOf(pages[0]);
  await pages[1].goto(table.link);
  for (const page of pages) await expect(page.getByText("1 watching")).toBeVisible();
  for (const page of pages) await watchClosely(page);
  // The whole game is then one entry, which the page knows long before it may show it.
  await pages[0].getByLabel("Roll on by itself").check();
  await button(pages[0], "Play").click();
  await expect(button(pages[0], "Play again")).toBeVisible({ timeout: 120_000 });
  for (const page of pages) await expectNoSpoilers(page, table, () => "0 won, 0 lost");
});

test("nothing gives a throw of chinchirorin away before its dice stop, to player or watcher", async ({
  visitor,
  site,
}) => {
  const pages = [await visitor({ pace: "brisk" }), await visitor({ pace: "brisk" })];
  await openFromFrontPage(pages[0], "Chinchirorin", "Jo");
  const table = site.tableOf(pages[0]);
  await pages[1].goto(table.link);
  for (const page of pages) await expect(page.getByText("1 watching")).toBeVisible();
  for (const page of pages) await watchClosely(page);
  for (const round of [1, 2]) {
    await button(pages[0], "Stake 25").click();
    await playUntil([pages[0]], /^Throw$/, async () => (await table.read()).rounds === round);
  }
  const rack = (events) => printed(975 + 25 * (results(events, "win").length - results(events, "lose").length));
  for (const page of pages) await expectNoSpoilers(page, table, rack);
});

test("the dice move on the tap, land only on the table's faces, and a double click throws once", async ({
  visitor,
  site,
}) => {
  const jo = await visitor({ pace: "relaxed" });
  await openFromFrontPage(jo, "Craps", "Jo");
  const { promise: held, resolve: release } = Promise.withResolvers();
  await jo.route("**/roll?*", (route) => held.then(() => route.continue()));
  await button(jo, "Play").dblclick();
  await expect(dice(jo)).toHaveAttribute("data-state", "rattling");
  expect(await areMoving(jo)).toBe(true);
  expect((await site.tableOf(jo).read()).throws).toBe(0);
  release();
  await expect(call(jo)).toBeVisible();
  expect((await site.tableOf(jo).read()).throws).toBe(1);
});

const picture = (page) => dice(page).evaluate((canvas) => canvas.toDataURL());
const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Whether the dice are drawn differently two frames later. */
async function areMoving(page) {
  await twoFrames(page);
  const before = await picture(page);
  await twoFrames(page);
  return before !== (await picture(page));
}

test("with reduced motion the dice do not move, and show no result until they land", async ({ visitor }) => {
  const jo = await visitor({ pace: "relaxed", reducedMotion: "reduce" });
  await openFromFrontPage(jo, "Craps", "Jo");
  await twoFrames(jo);
  const waiting = await picture(jo);
  const { promise: held, resolve: release } = Promise.withResolvers();
  await jo.route("**/roll?*", (route) => held.then(() => route.continue()));
  await button(jo, "Play").click();
  await expect(dice(jo)).toHaveAttribute("data-state", "rattling");
  expect(await areMoving(jo)).toBe(false);
  expect(await picture(jo)).toBe(waiting);
  release();
  await expect(dice(jo)).toHaveAttribute("data-state", "stopped");
  await expect.poll(() => picture(jo)).not.toBe(waiting);
});

for (const game of ["Craps", "Casino craps"]) {
  test(`${game}: pressed dice rattle, and a flick throws them without scrolling`, async ({ visitor, site }) => {
    // So short a screen scrolls.
    const jo = await visitor({
      pace: "relaxed",
      hasTouch: true,
      isMobile: true,
      viewport: { width: 320, height: 420 },
    });
    await openFromFrontPage(jo, game, "Jo");
    const table = site.tableOf(jo);
    if (game === "Casino craps") await button(jo, /^Field/).tap();
    await expect(dice(jo)).toHaveClass(/ready/);
    await jo.evaluate(() => scrollTo(0, 0));
    const box = await dice(jo).boundingBox();
    const devtools = await jo.context().newCDPSession(jo);
    const at = (up) => [{ x: box.x + box.width / 2, y: box.y + box.height / 2 - up }];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    await expect(dice(jo)).toHaveAttribute("data-state", "held");
    expect(await areMoving(jo)).toBe(true);
    for (const up of [30, 60, 90])
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(up) });
    expect([(await table.read()).throws, await jo.evaluate(() => scrollY)]).toEqual([0, 0]);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(call(jo)).toBeVisible();
    const thrown = await table.events("throw");
    expect(thrown).toHaveLength(1);
    await expect(dice(jo)).toHaveAttribute("data-faces", thrown[0].dice.join(" "));
  });
}

test("a table is played to its result though the recordings never come", async ({ visitor, site }) => {
  const jo = await visitor({ pace: "brisk" });
  await jo.route("**/assets/felt-*.js", (route) => route.abort());
  await Promise.all([jo.waitForEvent("requestfailed"), openFromFrontPage(jo, "Craps", "Jo")]);
  await dice(jo).click();
  await expect(call(jo)).toBeVisible();
  await expect(dice(jo)).toHaveAttribute("data-faces", (await site.tableOf(jo).events("throw"))[0].dice.join(" "));
});

test("calls are said aloud once that is chosen, and only by a local voice", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", dice: "entered", clock: 0 });
  const aki = await table.seat("Aki");
  await aki.bet({ stake: 10 });
  const screen = await visitor({ viewport: { width: 1280, height: 800 } });
  // A headless browser has no voices.
  await screen.addInitScript(() => {
    window.said = [];
    window.voices = [
      { name: "remote", lang: "en-US", localService: false, default: true },
      { name: "Japanese", lang: "ja-JP", localService: true },
    ];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = ({ text, voice }) => text && window.said.push(`${voice.name}: ${text}`);
  });
  await screen.goto(table.link);
  await screen.getByLabel("Calls aloud").check();
  await expect(screen.getByText("has no English voice")).toBeVisible();
  await aki.roll([1, 2, 4]);
  await expect(call(screen)).toContainText("1-2-4");
  await screen.evaluate(() => {
    window.voices.push({ name: "local", lang: "en-GB", localService: true });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
  await expect(screen.getByText("has no English voice")).toBeHidden();
  await aki.roll([1, 2, 5]);
  await expect(call(screen)).toContainText("1-2-5");
  await screen.getByLabel("Calls aloud").uncheck();
  await aki.roll([1, 2, 6]);
  await expect(call(screen)).toContainText("1-2-6");
  expect(await screen.evaluate(() => window.said)).toEqual([expect.stringMatching(/^local: 1, 2, 5\. No score/)]);
});

test("a tab in the background says when it is your turn", async ({ visitor, site }) => {
  const table = await site.open({ game: "craps" });
  const aki = await table.seat("Aki");
  const jo = await visitor();
  await sitDown(jo, table.link, "Jo");
  // A headless browser never hides a tab by itself.
  await jo.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(jo).toHaveTitle("Craps · Dicehall");
  await aki.post("turn");
  await expect(jo).toHaveTitle("● Your turn · Dicehall");
});

test("dice are heard until the sound is turned off, which is remembered", async ({ visitor }) => {
  const jo = await visitor();
  await jo.addInitScript(() => {
    window.tones = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.tones++;
      start.apply(this, times);
    };
  });
  await openFromFrontPage(jo, "Craps", "Jo");
  await button(jo, "Play").click();
  await expect.poll(() => jo.evaluate(() => window.tones)).toBeGreaterThan(0);
  await button(jo, "Menu").click();
  await jo.getByLabel("Sound").uncheck();
  await jo.reload();
  await action(jo).click();
  await button(jo, /^This throw was checked/).click();
  await expect(jo.getByRole("dialog")).toContainText("Your device added fresh randomness");
  expect(await jo.evaluate(() => window.tones)).toBe(0);
});

test("a round's last throw is paid under its own banker, and then the next is named", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", dice: "entered", rules: { bank: "rotating" } });
  const [aki, bo] = [await table.seat("Aki"), await table.seat("Bo")];
  await bo.bet({ stake: 10 });
  const page = await visitor({ pace: "brisk" });
  await page.goto(table.link);
  await expect(page.locator(".target")).toContainText("Aki");
  await watchClosely(page);
  await aki.roll([4, 5, 6]);
  await expect(page.locator(".target")).toContainText("Bo banks");
  const moments = await page.evaluate(() => window.moments);
  const paid = moments.find(({ figure }) => figure !== moments[0].figure);
  expect(paid.everything).not.toContain("Bo banks");
});
