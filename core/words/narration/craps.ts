import type { Line } from "../../games/craps/line.ts";
import { totalOf } from "../../maths/dice.ts";
import { facesOf, type ThrowBeat } from "../../table/beats.ts";
import { eventsOf } from "../../table/log.ts";
import { type PlayerId, present, type Rules, type Table } from "../../table/table.ts";
import { type Narration, type Reader, who } from "../call.ts";
import type { CrapsWords } from "../en/craps.ts";

export type CrapsTable = Table<Rules, Line>;

export function narrate(words: CrapsWords, beat: ThrowBeat<CrapsTable>, reader: Reader): Narration {
  const { before, events } = beat;
  const dice = facesOf(beat);
  const total = totalOf(dice);
  const rolled = words.rolled(who(before, beat.throw.thrower, reader), dice, total);
  const { point } = before.play;
  const [result] = eventsOf(events, "result");
  if (!result)
    return { text: rolled + (point ? words.rollsOn(point) : words.pointIs(total)), receipts: [], tone: "plain" };

  const owner = who(before, result.player, reader);
  const [verdict, why, wish] =
    result.outcome === "win"
      ? [words.wins, point ? words.madePoint(point) : words.natural, words.congratulations]
      : [words.loses, point ? words.sevenOut(point) : words.craps, words.commiserations];
  const rare = momentOf(words.moments, beat);
  if (owner.is !== "you") return { text: rolled + verdict(owner), receipts: [why], tone: "plain", rare };
  const tone = result.outcome === "win" ? "win" : "lose";
  return { text: rolled + verdict(owner), receipts: [why, wish(owner.name)], tone, rare };
}

/** The banner for a throw that makes the point or sevens out. */
export function momentOf(words: CrapsWords["moments"], beat: ThrowBeat<Table<unknown, Line>>): string | undefined {
  const [decided] = eventsOf(beat.events, "decided");
  if (decided && beat.before.play.point) return decided.won ? words.pointMade : words.sevenOut;
}

/** What becomes of a game that this player began, if they leave now. */
export function fateOfGame(words: CrapsWords, table: Table<unknown, Line>, player: PlayerId): string | undefined {
  const { point, owner } = table.play;
  if (!point || owner !== player) return;
  return present(table).some(({ id }) => id !== player) ? words.stillCounts(point) : words.waits(point);
}
