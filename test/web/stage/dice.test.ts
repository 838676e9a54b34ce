import { describe, expect, test } from "vitest";
import { FACES } from "../../../core/maths/dice.ts";
import { flickOf } from "../../../web/stage/dice/grip.ts";
import { easedFrom, lying, rattling, rolling, waiting } from "../../../web/stage/dice/motion.ts";
import { paint, viewOf } from "../../../web/stage/dice/paint.ts";
import { about, compose, inverse, UP } from "../../../web/stage/dice/pose.ts";
import { BACKSWING_MS, posesAt, takeFor } from "../../../web/stage/dice/recording.ts";
import { SURFACES } from "../../../web/stage/dice/surfaces.ts";
import { TIMING } from "../../../web/stage/pace.ts";
import { faultIn, faultOf, flatness, gapBetween } from "../../recorder/geometry.ts";

const upTo = (count, step = 1) => Array.from({ length: Math.ceil(count / step) }, (_, index) => index * step);
const flat = (x, y, angle = 0) => ({ at: [x, y, 0.5], turn: about(UP, angle) });

/** Paints one die, and counts the pips on the face that is drawn largest. */
function faceSeen(pose) {
  const faces = [];
  const pen = {
    canvas: {},
    setTransform: (a, b, c, d) => faces.push({ area: Math.abs(a * d - b * c), pips: 0 }),
    arc: () => faces.at(-1).pips++,
  };
  paint(new Proxy(pen, { get: (_, name) => pen[name] ?? (() => {}) }), [pose], viewOf("bowl", 300, 300));
  return faces.filter(({ pips }) => pips > 0).sort((a, b) => b.area - a.area)[0].pips;
}

test("the measures of geometry find the faults that they look for", () => {
  expect(gapBetween(flat(0, 0), flat(1.25, 0))).toBeCloseTo(0.25);
  expect(faultIn("bowl", [flat(0, 0), flat(1.05, 0)])).toBeUndefined();
  expect(faultIn("bowl", [flat(0, 0), flat(1.05, 0, Math.PI / 4)])).toBe("overlap");
  expect(faultIn("bowl", [flat(2.6, 0)])).toBe("off the surface");
  expect(faultIn("felt", [flat(3.9, 0)])).toBe("off the surface");
});

describe.each(Object.keys(SURFACES))("on the %s", async (name) => {
  const surface = SURFACES[name];
  const recordings = (await surface.load()).default;
  const takeOf = (number, flick) => takeFor(recordings, name === "bowl", number, flick);
  const takes = upTo(recordings.length * (name === "bowl" ? 2 : 4)).map((number) => takeOf(number));
  const facesFrom = (first) => upTo(surface.dice).map((die) => ((first + die * 2) % 6) + 1);

  test("in every take the dice never overlap or leave, and come to rest flat and apart", () => {
    expect(new Set(takes.map(({ recording }) => recording)).size).toBe(recordings.length);
    expect(takes.map((take) => faultOf(name, take))).toEqual(takes.map(() => undefined));
  });

  test("every die of every take lands on every face as told", () => {
    expect.assertions(takes.length * 6);
    for (const take of takes) {
      for (const faces of FACES.map(facesFrom)) {
        const motion = rolling({ faces, pace: 1, spinsOn: faces[0] > 3 }, take, surface);
        expect(motion.posesAt(motion.length).map(faceSeen)).toEqual(faces);
      }
    }
  });

  test("dice that are set side by side show their faces too", () => {
    const shown = (faces) => lying({ faces, pace: 1 }, undefined).posesAt(0).map(faceSeen);
    expect(FACES.map(facesFrom).map(shown)).toEqual(FACES.map(facesFrom));
  });

  test("no die jumps or flips between frames, so no face is seen to change", () => {
    const steps = recordings.flatMap((_, number) =>
      upTo(TIMING.stopped + TIMING.spin, 8).flatMap((time) => {
        const [now, next] = [time, time + 8].map((at) => posesAt(takes[number], facesFrom(number), at, true));
        return now.map(({ at, turn }, die) => ({
          moved: Math.hypot(...at.map((value, axis) => value - next[die].at[axis])),
          turned: 2 * Math.acos(Math.min(1, Math.abs(compose(inverse(turn), next[die].turn)[3]))),
        }));
      }),
    );
    expect(Math.max(...steps.map(({ moved }) => moved))).toBeLessThan(0.35);
    expect(Math.max(...steps.map(({ turned }) => turned))).toBeLessThan(Math.PI / 4);
  });

  test("the paths are the same whatever the faces, and a die spins on only once the others are down", () => {
    expect.assertions(takes.length * 3);
    for (const take of takes) {
      const places = (first) => posesAt(take, facesFrom(first), 500, false).map(({ at }) => at);
      expect(places(0)).toEqual(places(3));
      const [plain, spinning] = [false, true].map((spinsOn) => (time) => posesAt(take, facesFrom(0), time, spinsOn));
      const parting = upTo(TIMING.stopped, 10).find(
        (time) => `${plain(time).at(-1).turn}` !== `${spinning(time).at(-1).turn}`,
      );
      expect(spinning(parting).slice(0, -1).map(faceSeen)).toEqual(facesFrom(0).slice(0, -1));
      expect(flatness(spinning(parting + TIMING.spin / 2).at(-1))).toBeLessThan(0.86);
    }
  });

  test("dice in the hand, and on their way from it or from the last throw, keep apart", () => {
    const hand = rattling(surface.dice);
    const held = [waiting(surface.dice).posesAt(0), ...upTo(3000, 10).map(hand.posesAt)];
    expect(held.map((poses) => faultIn(name, poses)).filter(Boolean)).toEqual([]);
    const roll = { faces: facesFrom(0), pace: 1, spinsOn: false };
    const drawnBack = takes.flatMap((take, number) =>
      [hand.posesAt(number * 37), lying(roll, takes.at(number - 1)).posesAt(0)].flatMap((from) =>
        upTo(BACKSWING_MS, 10).map(easedFrom(from, rolling(roll, take, surface)).posesAt),
      ),
    );
    const distances = drawnBack.flatMap((poses) =>
      poses.map(({ at }, die) => Math.hypot(...at.map((value, axis) => value - poses.at(die - 1).at[axis]))),
    );
    expect(Math.min(...distances)).toBeGreaterThan(1);
  });

  test("each impact is heard once, at any pace and with any spin", () => {
    const heard = (take, pace, spinsOn) => {
      const motion = rolling({ faces: facesFrom(0), pace, spinsOn }, take, surface);
      const sounds = upTo(motion.length, 16).flatMap((time) => motion.impacts(time, time + 16));
      // A die that spins on adds soft ticks of its own.
      return sounds.filter(([, force]) => force !== 0.15).length;
    };
    const recorded = takes.map(({ recording }) => recording.impacts.length);
    expect(Math.min(...recorded)).toBeGreaterThan(3);
    expect(takes.map((take) => heard(take, 1, false))).toEqual(recorded);
    expect(takes.map((take) => heard(take, 0.5, true))).toEqual(recorded);
  });

  test("eighty throws in a row all end differently", () => {
    const endOf = (number) =>
      posesAt(takeOf(number), facesFrom(0), TIMING.stopped, false)[0].at.map((x) => x.toFixed(2));
    expect(new Set(upTo(80).map((number) => `${endOf(number)}`)).size).toBe(80);
  });

  test("an instant throw that is drawn before it is named still leaves the dice in view", () => {
    const roll = { faces: facesFrom(0), since: 0, pace: 0, spinsOn: false };
    const drawn = rolling(roll, takes[0], surface).posesAt(0);
    const ended = easedFrom(drawn, lying(roll, takes[0])).posesAt(0);
    expect(ended.map(faceSeen)).toEqual(roll.faces);
  });

  test.each([0, 45, 90, 135, 180, 270])("a flick at %i° sends the dice that way, and a hard one faster", (degrees) => {
    const heading = (degrees * Math.PI) / 180;
    function launch(number, strength) {
      const take = takeOf(number, { heading, strength });
      const [from, to] = [0, 35].map((time) => posesAt(take, facesFrom(0), BACKSWING_MS + time, false));
      const [x, y] = [0, 1].map((axis) => to.reduce((sum, { at }, die) => sum + at[axis] - from[die].at[axis], 0));
      return { astray: Math.acos(Math.cos(Math.atan2(y, x) - heading)), speed: Math.hypot(x, y) };
    }
    const [soft, hard] = [0, 1].map((strength) => upTo(13).map((number) => launch(number, strength)));
    expect(Math.max(...[...soft, ...hard].map(({ astray }) => astray))).toBeLessThan(Math.PI / 3);
    const total = (launches) => launches.reduce((sum, { speed }) => sum + speed, 0);
    expect(total(hard)).toBeGreaterThan(1.1 * total(soft));
  });
});

test("a finger's last stretch makes the flick, and a finger that has stopped makes none", () => {
  const at = (clientX, clientY, timeStamp) => ({ clientX, clientY, timeStamp });
  expect(flickOf([at(90, 0, 0), at(0, 300, 500)], at(0, 50, 550))).toEqual({ heading: Math.PI / 2, strength: 1 });
  expect(flickOf([at(0, 0, 0)], at(60, 0, 50))).toEqual({ heading: 0, strength: expect.closeTo(0.5) });
  expect(flickOf([at(0, 0, 0), at(200, 0, 100)], at(200, 0, 900))).toBeUndefined();
  expect(flickOf([at(0, 0, 0)], at(2, 1, 60))).toBeUndefined();
});
