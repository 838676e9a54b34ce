import { totalOf } from "../../../worker/rules/dice.ts";
import type { Line } from "../../../worker/rules/games/craps/line.ts";
import { eventsOf } from "../../../worker/rules/log.ts";
import type { Rules, Table } from "../../../worker/rules/table.ts";
import type { ThrowBeat } from "../../stage/beats.ts";
import { type Call, type Reader, who } from "../../stage/call.ts";
import type { CrapsWords } from "./en.ts";

export type CrapsTable = Table<Rules, Line>;

export function narrate(words: CrapsWords, beat: ThrowBeat, reader: Reader): Call {
  const { before, events } = beat as ThrowBeat<CrapsTable>;
  const dice = beat.throw.dice === "out" ? [] : beat.throw.dice;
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
  if (owner.is !== "you") return { text: rolled + verdict(owner), receipts: [why], tone: "plain" };
  const tone = result.outcome === "win" ? "win" : "lose";
  return { text: rolled + verdict(owner), receipts: [why, wish(owner.name)], tone };
}
