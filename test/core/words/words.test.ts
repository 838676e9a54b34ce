import { describe, expect, test } from "vitest";
import { REASONS } from "../../../core/refusal.ts";
import { bowl as bowlEn } from "../../../core/words/en/bowl.ts";
import { refusals } from "../../../core/words/en/refusals.ts";
import { bowl as bowlJa } from "../../../core/words/ja/bowl.ts";
import { ja } from "../../../core/words/ja/index.ts";
import { narrate } from "../../../core/words/narration/bowl.ts";
import { readCount, short } from "../../../core/words/numbers.ts";
import { refusalText } from "../../../core/words/refusal.ts";
import { lastThrow } from "../../support/beats.ts";
import { Sitting } from "../../support/harness.ts";

/** Everyone but the banker stakes 10, and then these are thrown. */
function bowl(throws, rules = {}, players = 1) {
  const sitting = new Sitting({ game: "chinchirorin", dice: "entered", rules }, players);
  for (const id of sitting.each("id")) if (id !== sitting.turn.banker) sitting.stake(id, 10);
  sitting.rolls(throws);
  return sitting;
}

describe("chinchirorin's words", () => {
  test.each([
    ["456", "4-5-6 Straight Kill. The house wins. You lose 10."],
    ["312", "1-2-3 Straight Lose. The house loses. You win 10!"],
    ["441", "1-4-4 Ones. The house loses. You win 10!"],
    ["124", "1-2-4. No score: the house throws again."],
    ["223", "2-2-3 Point 3. The house sets the hand to beat."],
    ["223 135", "1-3-5. No score: you throw again."],
    ["223 441", "1-4-4 Ones. You lose 10."],
    ["223 123", "1-2-3 Straight Lose. You lose 10."],
    ["223 116", "1-1-6 Big Six. You win 10!"],
    ["223 663", "3-6-6 Point 3. You tie: nobody pays."],
  ])("name the right winner after %s", (throws, text) => {
    expect(narrate(bowlEn, lastThrow(bowl(throws)), "p1").text).toBe(text);
  });

  test("explain a doubled loss, a banker's whole take and a pot", () => {
    const receipts = (sitting, reader) => narrate(bowlEn, lastThrow(sitting), reader).receipts;
    expect(receipts(bowl("111 123", { set: "kaiji" }), "p1")).toEqual(["You: 10 × 10 for 1-1-1 over 1-2-3 = −100"]);
    expect(receipts(bowl("456", { set: "japanese", bank: "rotating" }, 4), "p1")).toEqual([
      "You: 30 × 2 for 4-5-6 = +60",
    ]);
    expect(receipts(bowl("115 223 456", { set: "street" }, 3), null)).toEqual(["Cy: 10 × 2 for the pot = +20"]);
  });

  test("tell of a tie for the pot", () => {
    const { text } = narrate(bowlEn, lastThrow(bowl("115 223 445", { set: "street" }, 3)), "p1");
    expect(text).toBe("4-4-5 Point 5. A tie: you and Cy throw again.");
  });

  const HANDS = ["111", "333", "456", "116", "114", "112", "221", "123"];
  test.each(["cee-lo", "japanese", "kaiji", "suikoden"])(
    "agree with the chips for every pair of hands under %s",
    (set) => {
      for (const first of HANDS) {
        for (const second of HANDS) {
          const sitting = bowl(first, { set, bank: "rotating" }, 2);
          if (sitting.turn.stage === "players") sitting.rolls(second);
          for (const { id, net } of sitting.table.players) {
            const [english, japanese] = [bowlEn, bowlJa].map((words) => narrate(words, lastThrow(sitting), id).text);
            const [won, lost] = [net > 0 ? `${net}` : undefined, net < 0 ? `${-net}` : undefined];
            expect([/You win (\d+)/.exec(english)?.[1], /You lose (\d+)/.exec(english)?.[1]]).toEqual([won, lost]);
            expect([/あなたは(\d+)の勝ち/.exec(japanese)?.[1], /あなたは(\d+)の負け/.exec(japanese)?.[1]]).toEqual([
              won,
              lost,
            ]);
          }
        }
      }
    },
  );
});

test("every refusal has a reason of its own, and a Japanese phrase with the same details", () => {
  const reasons = Object.values(REASONS).flatMap((each) => each.map((reason) => [reason, refusals[reason]]));
  expect(new Set(reasons.map(([reason]) => reason)).size).toBe(reasons.length);
  for (const [reason, english] of reasons) {
    const holes = [...english.matchAll(/\{(\w+)\}/g)].map(([, hole]) => hole);
    const details = { ...Object.fromEntries(holes.map((hole) => [hole, `<${hole}>`])), bet: "place-6" };
    const japanese = refusalText(ja, { reason, details, message: english });
    expect(japanese).toMatch(/^[^{}]*\p{Script=Hiragana}[^{}]*$/u);
    for (const hole of holes) expect(japanese).toContain({ label: "プレース6", bet: "place-6" }[hole] ?? `<${hole}>`);
  }
});

test.each([
  [" 25 ", 25],
  ["１，０００", 1000],
  ["1 000", 1000],
  ["1.000", 1000],
  ["1,00,000", 100_000],
  ["25.00", 25],
  ["25.", 25],
  ["1,5", null],
  ["1,50", null],
  ["0.500", null],
  ["1,000.500", null],
  ["2.5", null],
  ["-5", null],
  ["", null],
])("%j is read as the amount %j", (typed, amount) => {
  expect(readCount(typed)).toBe(amount);
});

test("a short amount is exact up to four digits, and beyond that never flatters its owner", () => {
  expect([999, 1000, 1999, -1350, -1450].map(short)).toEqual(["999", "1k", "1999", "−1350", "−1450"]);
  expect([11_550, 999_999, -25_980, -1_250_000].map(short)).toEqual(["11.5k", "999k", "−26k", "−1.25M"]);
});

test("the banner of a rare hand says whose it is, unless it is the reader's", () => {
  expect(narrate(bowlEn, lastThrow(bowl("123")), "p1").rare).toBe("The house: Straight Lose");
  expect(narrate(bowlEn, lastThrow(bowl("224 456")), "p1").rare).toBe("Straight Kill");
});

test("a pot is not said to go to the hand that lost it, nor a point mistaken for an amount", () => {
  const { text } = narrate(bowlEn, lastThrow(bowl("225 441", { set: "street" }, 2)), "p1");
  expect(text).toBe("1-4-4 Ones. You take the pot with a point of 5. You win 10!");
  expect(narrate(bowlEn, lastThrow(bowl("221")), "p1").receipts).toEqual([
    "You: 10 × 1 for the house's point of 1 = +10",
  ]);
});
