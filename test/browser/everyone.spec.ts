import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  action,
  alert,
  button,
  call,
  fromInvite,
  fromMenu,
  fromSeat,
  fromStandings,
  overflowOf,
  seat,
  sheet,
  sitDown,
} from "./support/play.ts";

const GAMES = { craps: "Craps", chinchirorin: "Chinchirorin", "casino-craps": "Casino craps" };
const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];
const LONG_NAMES = ["A", "B", "C", "D", "E", "F", "G"].map((letter) => `${letter} Wolfeschlegelsteinhaus`);

async function doubleText(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
}

/** A table in mid-play with Jo in the first seat, and bets down where the game has them. */
async function inPlay(site, page, game, others, dice = "entered") {
  const table = await site.open({ game, dice, clock: 0 });
  await sitDown(page, table.link, "Jo");
  const guests = [];
  for (const name of others) guests.push(await table.seat(name));
  const token = await page.evaluate((id) => JSON.parse(localStorage[`dicehall.table.${id}`]).tokens.p1, table.id);
  const jo = table.playerWith("p1", token);
  const thrown = (...faces) => jo.roll(dice === "entered" ? faces : undefined);
  if (game === "chinchirorin") for (const player of [jo, ...guests]) await player.bet({ stake: 10 });
  if (game === "casino-craps") for (const player of [jo, ...guests]) await player.bet({ pass: 10, field: 5 });
  if (game !== "chinchirorin") await thrown(2, 2);
  // With fair dice the page asks for the house's throws by itself.
  else if (dice === "entered") await thrown(2, 2, 4);
  if (game === "casino-craps" && dice === "entered") {
    await jo.bet({ "pass-odds": 30, come: 10, "place-6": 12, "hard-8": 1 });
    await thrown(1, 5);
    await expect(call(page)).toContainText("1 + 5");
  }
  await expect(call(page)).toBeVisible();
  return table;
}

for (const game of ["chinchirorin", "casino-craps"]) {
  test(`${game} shows all eight players' chips whole at 200% text`, async ({ visitor, site }) => {
    const page = await visitor();
    await inPlay(site, page, game, LONG_NAMES);
    await doubleText(page);
    const cut = (figures) => figures.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
    expect(await page.locator(".seat .figure").evaluateAll(cut)).toEqual(Array(8).fill(0));
    expect((await overflowOf(page)).x).toBe(0);
  });
}

for (const game of Object.keys(GAMES)) {
  for (const others of [[], LONG_NAMES]) {
    test(`${game} for ${others.length + 1} fits every screen without scrolling`, async ({ visitor, site }) => {
      const page = await visitor();
      await inPlay(site, page, game, others);
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await expect.poll(() => overflowOf(page), JSON.stringify(screen)).toEqual({ x: 0, y: 0 });
      }
    });
  }

  test(`${game} has 44 px targets, and only scrolls downward at 200% text`, async ({ visitor, site }) => {
    const page = await visitor();
    await inPlay(site, page, game, LONG_NAMES.slice(0, game === "casino-craps" ? 3 : 7));
    const tooSmall = (buttons) =>
      buttons
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map((each) => each.outerHTML);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expect.poll(() => page.locator("button:visible").evaluateAll(tooSmall), JSON.stringify(screen)).toEqual([]);
    }
    await doubleText(page);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expect.poll(async () => (await overflowOf(page)).x, JSON.stringify(screen)).toBe(0);
      expect(await page.locator(".caption").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    }
  });

  test(`${game} has no axe violations at the table or in any sheet`, async ({ visitor, site }) => {
    const page = await visitor({ reducedMotion: "reduce" });
    const table = await inPlay(site, page, game, ["Aki"], "fair");
    await expectAccessible(page);
    const sheets = [
      [() => button(page, "Rules").click(), "p"],
      [() => button(page, "Invite").click(), ".qr path[d]"],
      [() => button(page, "Menu").click(), ".menu"],
      [() => fromSeat(page, "Move my seat"), "textarea"],
      [() => fromMenu(page, "Standings"), ".standing"],
      [() => fromMenu(page, "Are the dice fair?").then(() => page.getByText("Show the numbers").click()), "dd"],
      [() => fromStandings(page, "Rounds"), ".round"],
      [() => fromStandings(page, "Dice"), ".chart-bars"],
      [() => fromStandings(page, "Rounds").then(() => button(page, /^Replay/).click()), ".call"],
      [() => fromMenu(page, "Standings").then(() => button(page, "Call the podium").click()), ".podium"],
    ];
    if (game === "casino-craps") {
      sheets.unshift(
        [() => button(page, /^More/).click(), ".spot"],
        [() => button(page, /^Pass Line/).click({ button: "right" }), "dd"],
      );
    }
    for (const [open, content] of sheets) {
      await open();
      await expect(sheet(page).locator(content).first()).toBeVisible();
      await expectAccessible(page);
      await button(sheet(page), "Close").click();
    }
    const watcher = await visitor({ viewport: SCREENS[3], locale: "ja", reducedMotion: "reduce" });
    await watcher.goto(table.link);
    await expect(call(watcher)).toBeVisible();
    await expectAccessible(watcher);
  });

  test(`a whole game of ${game} is played by keyboard alone, each throw announced once`, async ({ visitor, site }) => {
    const page = await visitor();
    async function tabTo(name) {
      for (let tabs = 0; tabs < 60; tabs++) {
        await page.keyboard.press("Tab");
        if (await button(page, name).evaluate((element) => element === document.activeElement)) return;
      }
      throw new Error(`Tab never reached ${name}`);
    }
    await page.goto("/");
    await tabTo(new RegExp(`^${GAMES[game]}`));
    await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
    await page.keyboard.press("Enter");
    await expect(action(page)).toBeVisible();
    await page.getByRole("log").evaluate((log) => {
      window.announced = 0;
      const count = (changes) => {
        window.announced += changes.filter((change) => change.type !== "childList" || change.addedNodes.length).length;
      };
      new MutationObserver(count).observe(log, { childList: true, characterData: true, subtree: true });
    });
    if (game === "casino-craps") {
      await tabTo(/^Pass Line/);
      await page.keyboard.press("Enter");
      await tabTo("Roll");
    }
    const table = site.tableOf(page);
    while ((await table.read()).rounds === 0) {
      const { seq } = await table.read();
      await page.keyboard.press("Space");
      await expect.poll(async () => (await table.read()).seq).toBeGreaterThan(seq);
      await expect
        .poll(async () => {
          const { throws } = await table.read();
          return throws > 0 && (await page.evaluate(() => window.announced)) === throws;
        })
        .toBe(true);
      await expect(action(page)).toHaveText(/^(Roll|Throw|Play again|Stake 25)$/);
    }
    expect(await table.events("result")).toHaveLength(1);
  });
}

test("the front page, the pad, a dead link and the goodbye have no axe violations", async ({ visitor, site }) => {
  const page = await visitor({ reducedMotion: "reduce" });
  await inPlay(site, page, "chinchirorin", []);
  await expectAccessible(page);
  await fromInvite(page, "Add a player");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await fromSeat(page, "Leave the table");
  await expect(button(page, "Leave")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Leave").click();
  await expect(page.getByRole("heading", { name: "Goodbye, Jo!" })).toBeVisible();
  await expectAccessible(page);
  await page.goto("/t/000000000000");
  await expect(page.getByRole("link")).toBeVisible();
  await expectAccessible(page);
  await page.goto("/");
  await expect(page.getByText("Carry on")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Set up Casino craps").click();
  await page.getByText("More", { exact: true }).click();
  await expect(page.getByRole("group", { name: "Crapless" })).toBeVisible();
  await expectAccessible(page);
});

test("a Japanese browser gets Japanese, refusals too, and the choice of language is kept", async ({
  visitor,
  site,
}) => {
  const table = await site.open({
    game: "chinchirorin",
    dice: "entered",
    rules: { set: "japanese", bank: "rotating" },
  });
  const aki = await table.seat("あき");
  const page = await visitor({ locale: "ja-JP" });
  await page.goto(table.link);
  await page.getByLabel("名前").fill("あ".repeat(25));
  await button(page, "席につく").click();
  await expect(alert(page)).toHaveText("名前は24文字までです。");
  await sitDown(page, table.link, "じょう");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(seat(page, "あき")).toContainText("親");
  await button(page, "10張る").click();
  await expect(seat(page, "じょう")).toContainText("張り 10");
  await aki.roll([1, 1, 1]);
  await expect(call(page)).toContainText("ピンゾロ");

  await button(page, "メニュー").click();
  await button(page, "English").click();
  await expect(call(page)).toHaveText("1-1-1 Pinzoro. あき wins. You lose 50.");
  await page.reload();
  await expect(button(page, "Menu")).toBeVisible();
});
