import { tasksOf } from "../../../../core/extras/learn/course.ts";
import { LESSON_IDS } from "../../../../core/extras/learn/lessons.ts";
import { learn as en } from "../../../../core/extras/learn/words/en/index.ts";
import { learn as ja } from "../../../../core/extras/learn/words/ja/index.ts";
import stored from "../../../fixtures/alone/learn.json" with { type: "json" };
import { expectToFit, expectToFitEverywhere, heading, holding, link } from "../../support/alone.ts";
import { expectAccessible } from "../../support/axe.ts";
import { expectReceipts } from "../../support/felt.ts";
import { expect, test } from "../../support/fixtures.ts";
import { action, alert, button } from "../../support/play.ts";

const lit = (page) => page.locator("button.spot.lit");
const says = (page, text) => expect(page.getByText(text, { exact: true })).toBeVisible();

/** Does what a task asks by finger, finding a bet's spot only by its light. */
async function byFinger(page, task, labels) {
  if (task.type !== "bet") return action(page).click();
  const takeDown = button(page, labels.takeDown);
  if (task.amount === 0 && (await takeDown.getAttribute("aria-pressed")) === "false") await takeDown.click();
  if (task.id === "any-seven") await button(page, labels.more).click();
  await lit(page).click();
}

/** The same by keyboard: the focus is always on what is to be pressed next. */
async function byKeyboard(page, task) {
  const first = { sixDown: "Take down", anySeven: /^More/ }[task.name];
  for (const control of [...(first ? [button(page, first)] : []), task.type === "bet" ? lit(page) : action(page)]) {
    await expect(control).toBeFocused();
    await page.keyboard.press("Enter");
  }
}

async function follow(page, { lessons }, lesson, act, until?) {
  for (const task of tasksOf(lesson)) {
    await says(page, lessons[lesson].says[task.name]);
    if (task.name === until) return;
    await act(task);
  }
}

for (const [locale, words, labels] of [
  ["en", en, { takeDown: "Take down", more: /^More/, scripted: "Scripted dice" }],
  ["ja", ja, { takeDown: "下げる", more: /^その他/, scripted: "台本どおりの出目" }],
]) {
  test(`a learner on the smallest phone finishes every lesson in ${locale}, with no server`, async ({ visitor }) => {
    const page = await visitor({ locale, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });
    const asked = [];
    page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
    await page.goto("/");
    await link(page, words.title).click();
    await link(page, words.begin(1)).click();
    for (const lesson of LESSON_IDS) {
      await expect(heading(page, words.lessons[lesson].name)).toContainText(labels.scripted);
      await follow(page, words, lesson, async (task) => {
        await expectToFit(page);
        await byFinger(page, task, labels);
      });
      for (const { right, wrong, why } of words.lessons[lesson].quiz) {
        await button(page, wrong[0][0]).click();
        await says(page, words.isWrong(wrong[0][1]));
        await button(page, right).click();
        await says(page, words.isRight(why));
        await page.locator("button.action").click();
      }
    }
    await expect(page).toHaveURL(/\/plan\?chips=300&min=10/);
    await expect(page.getByRole("article")).toBeVisible();
    await page.goto("/learn");
    await expect(page.getByRole("img", { name: words.finished })).toHaveCount(6);
    await expectAccessible(page);
    expect(asked).toEqual([]);
  });

  test(`a lesson at its most crowded fits every screen in ${locale}`, async ({ visitor }) => {
    const page = await visitor({ locale, reducedMotion: "reduce" });
    await page.goto("/learn/come");
    await follow(page, words, "come", (task) => byFinger(page, task, labels), "takeOdds");
    await expectToFitEverywhere(page);
  });
}

test("a lesson and its question can be finished by keyboard, on the half table", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 1280, height: 800 } });
  await page.goto("/learn/place");
  await follow(page, en, "place", (task) => byKeyboard(page, task));
  await expect(heading(page, /^The minimum is 15/)).toBeFocused();
  await button(page, "18").press("Enter");
  await expect(button(page, "Next: Come bets")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(heading(page, "Come bets")).toBeVisible();

  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("/learn/table");
  await follow(page, en, "table", (task) => byKeyboard(page, task));
});

test("a stray tap bets nothing, Undo steps back, and the receipt is the one that is explained", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/learn/pass");
  await button(page, "Next").click();
  await button(page, /^Field/).click();
  await expect(alert(page)).toHaveText(en.tapLit);
  await says(page, "Rack 300");

  await button(page, "Chip of 100").click();
  await lit(page).click();
  await says(page, "Rack 290");
  await button(page, "Undo").click();
  await says(page, en.lessons.pass.says.firstBet);
  await lit(page).click();
  await button(page, "Roll").click();
  await says(page, "Rack 310");
  await expectReceipts(page, ["Pass Line 10 × 1:1 = +10 Its first throw was a 7."]);
});

test("a lesson survives a reload, follows a second tab, and can be taken again", async ({ visitor }) => {
  const page = await visitor();
  const { says: said, quiz } = en.lessons.odds;
  const play = (task) => byFinger(page, task, { takeDown: "Take down" });
  await page.goto("/learn/odds");
  await follow(page, en, "odds", play, "prices");
  await page.reload();
  await says(page, said.prices);

  const other = await page.context().newPage();
  await other.goto("/learn/odds");
  await button(other, "Next").click();
  await says(page, said.lineAgain);
  for (const task of tasksOf("odds").slice(9)) {
    await says(page, said[task.name]);
    await play(task);
  }
  await button(page, quiz[0].right).click();
  await says(other, en.isRight(quiz[0].why));
  await button(other, "Take this lesson again").click();
  for (const tab of [other, page]) await says(tab, said.welcome);
});

test("stored lessons open, and lead to the first that is unfinished", async ({ visitor }) => {
  const page = await visitor();
  await holding(page, "learn", stored);
  await page.goto("/learn");
  await expect(page.getByRole("img", { name: "Finished" })).toHaveCount(3);
  await link(page, "Go to lesson 3").click();
  await expect(heading(page, "The 6 and 8")).toBeVisible();
});

test("the contents compare the bets, and the address of a table of one's own leads to the lab", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/learn");
  await expect(page.locator(".chart-bars b")).toHaveText(["0.00", "1.36", "1.41", "1.52", "5.56", "9.09", "16.67"]);
  await page.goto("/learn/own");
  await expect(page).toHaveURL(/\/lab\?/);
  await expect(page.getByLabel("Bankroll")).toHaveValue("300");
});
