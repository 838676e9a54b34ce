// What each lesson does at the felt. The lesson's text is in words/, under the names of its tasks.
import type { Faces } from "../../maths/dice.ts";
import type { AskedSettings } from "../../table/settings.ts";
import type { BetId } from "../../table/table.ts";

/** One thing that a lesson asks of the learner. */
export type Task =
  | { readonly type: "read" }
  | { readonly type: "bet"; readonly id: BetId; readonly amount: number }
  | { readonly type: "roll"; readonly dice: Faces };

const READ: Task = { type: "read" };
const bet = (id: BetId, amount: number): Task => ({ type: "bet", id, amount });
const roll = (...dice: Faces): Task => ({ type: "roll", dice });
const LINE = bet("pass", 10);
const DONT = bet("dont-pass", 10);
const COME = bet("come", 10);

/** The lessons and their tasks, in order. Between two throws a lesson changes each bet at most once. */
export const LESSONS = {
  pass: {
    welcome: READ,
    firstBet: LINE,
    comeOut: roll(3, 4),
    natural: READ,
    secondBet: LINE,
    craps: roll(1, 2),
    thirdBet: LINE,
    setPoint: roll(2, 4),
    pointOn: READ,
    otherTotal: roll(5, 6),
    makePoint: roll(3, 3),
    pointMade: READ,
    lastBet: LINE,
    newPoint: roll(4, 5),
    sevenOut: roll(2, 5),
    lost: READ,
  },
  odds: {
    welcome: READ,
    line: LINE,
    setFour: roll(1, 3),
    ways: READ,
    takeOdds: bet("pass-odds", 20),
    wait: roll(2, 6),
    makeFour: roll(2, 2),
    paid: READ,
    prices: READ,
    lineAgain: LINE,
    setEight: roll(3, 5),
    fullOdds: bet("pass-odds", 50),
    sevenOut: roll(1, 6),
    lost: READ,
    swings: READ,
  },
  place: {
    welcome: READ,
    line: LINE,
    setFive: roll(2, 3),
    six: bet("place-6", 12),
    eight: bet("place-8", 12),
    hitEight: roll(2, 6),
    paid: READ,
    press: bet("place-6", 18),
    hitSix: roll(2, 4),
    makeFive: roll(1, 4),
    off: READ,
    safeSeven: roll(3, 4),
    spared: READ,
    sixDown: bet("place-6", 0),
    eightDown: bet("place-8", 0),
    kind: READ,
  },
  come: {
    welcome: READ,
    line: LINE,
    setFour: roll(2, 2),
    firstCome: COME,
    eleven: roll(5, 6),
    secondCome: COME,
    travel: roll(4, 5),
    travelled: READ,
    takeOdds: bet("come-odds-9", 20),
    hitNine: roll(3, 6),
    paid: READ,
    thirdCome: COME,
    toSix: roll(1, 5),
    lastCome: COME,
    seven: roll(3, 4),
    lost: READ,
  },
  dont: {
    welcome: READ,
    firstBet: DONT,
    twelve: roll(6, 6),
    barred: READ,
    secondBet: DONT,
    setFour: roll(1, 3),
    favourite: READ,
    layOdds: bet("dont-pass-odds", 40),
    sevenOut: roll(2, 5),
    paid: READ,
    lastBet: DONT,
    setSix: roll(2, 4),
    layAgain: bet("dont-pass-odds", 30),
    makeSix: roll(3, 3),
    lost: READ,
    manners: READ,
  },
  table: {
    welcome: READ,
    field: bet("field", 10),
    missField: roll(2, 4),
    fieldLost: READ,
    anySeven: bet("any-seven", 5),
    hitSeven: roll(3, 4),
    shortPaid: READ,
    centre: READ,
  },
} satisfies Record<string, Record<string, Task>>;

export type LessonId = keyof typeof LESSONS;

export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

export const LESSON_TABLE = {
  game: "casino-craps",
  dice: "entered",
  clock: 0,
  chips: 300,
  rules: { min: 10 },
} satisfies AskedSettings;

/** The lessons' bets whose costs are shown side by side, cheapest first. */
export const COMPARED: readonly BetId[] = ["pass-odds", "dont-pass", "pass", "place-6", "field", "hard-8", "any-seven"];

/** Where the lessons lead: a plan for the Pass Line alone, which a small bankroll can bear. */
export const FIRST_PLAN = `/plan?chips=${LESSON_TABLE.chips}&min=${LESSON_TABLE.rules.min}&strategies=pass`;
