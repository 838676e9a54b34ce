// The Pass Line with 3-4-5 odds as a loop written by hand: about as fast as this language plays craps.
import { THROWS } from "../../core/games/casino-craps/settle.ts";
import { totalOf } from "../../core/maths/dice.ts";
import { SeededDice } from "../../core/maths/seeded-dice.ts";

const TOTAL_OF = Uint8Array.from(THROWS, totalOf);

/** By the point. Under 3-4-5, full odds always win six times the flat bet. */
const ODDS = [0, 0, 0, 0, 3, 4, 5, 0, 5, 4, 3];

/** The mean net of so many sessions, on the simulator's own dice and a rack that never runs short. */
export function passWithOdds({ seed, throws, rules: { min } }, sessions) {
  const [dice, thrown] = [new SeededDice(seed), new Uint8Array(throws)];
  let units = 0;
  for (let session = 0; session < sessions; session++) {
    dice.fill(thrown, session, THROWS.length);
    let point = 0;
    for (let place = 0; place < throws; place++) {
      const total = TOTAL_OF[thrown[place]];
      if (point === 0) {
        if (total === 7 || total === 11) units++;
        else if (total <= 3 || total === 12) units--;
        else point = total;
      } else if (total === point || total === 7) {
        units += total === point ? 7 : -1 - ODDS[point];
        point = 0;
      }
    }
  }
  return (units * min) / sessions;
}
