import { type Side, sideOf } from "../../games/casino-craps/kinds.ts";
import { betsOf } from "../../games/casino-craps/settle.ts";
import type { CasinoTable } from "../../games/casino-craps/state.ts";
import { verdictOf } from "../../games/craps/line.ts";
import { type Faces, totalOf } from "../../maths/dice.ts";
import { facesOf, type ThrowBeat } from "../../table/beats.ts";
import { eventsOf } from "../../table/log.ts";
import { type Player, playerOf } from "../../table/table.ts";
import { inOneLine, type Narration, type Reader, toneOf, who } from "../call.ts";
import type { CasinoWords } from "../en/casino.ts";
import { type Receipt, receiptsOf } from "./casino-receipts.ts";
import { momentOf } from "./craps.ts";

/** A win at these odds or longer gets a moment. */
const LONG_ODDS = 24;

function stickCall({ stick }: CasinoWords, { play: { point }, rules }: CasinoTable, dice: Faces): string {
  const total = totalOf(dice);
  const verdict = verdictOf(point, total, rules.crapless);
  if (verdict === "point") return stick.point(total);
  if (verdict === "win") return (point ? stick.made : stick.natural)(total);
  if (verdict === "lose") return point ? stick.sevenOut() : stick.craps();
  if (![4, 6, 8, 10].includes(total)) return stick.other(total);
  return (dice[0] === dice[1] ? stick.hard : stick.easy)(total);
}

/** The reader's receipts, or with no reader everyone's, by name. */
export function receiptsIn(words: CasinoWords, beat: ThrowBeat<CasinoTable>, reader: Reader): Receipt[] {
  return beat.before.players
    .filter((player) => reader === null || player.id === reader)
    .flatMap((player) => receiptsOf(words, beat.before, beat.events, facesOf(beat), player, reader === null));
}

export function narrate(words: CasinoWords, beat: ThrowBeat<CasinoTable>, reader: Reader): Narration {
  const { before } = beat;
  const dice = facesOf(beat);
  const mine = eventsOf(beat.events, "result").filter((result) => result.player === reader);
  const net = mine.reduce((sum, result) => sum + result.net, 0);
  const sentences = [
    words.rolled(who(before, beat.throw.thrower, reader), dice, totalOf(dice)),
    stickCall(words, before, dice),
  ];
  if (net !== 0) sentences.push(net > 0 ? words.youWin(net) : words.youLose(-net));
  else if (mine.length > 0) sentences.push(words.youBreakEven);

  const longShot = mine.find(({ odds }) => odds && odds[0] / odds[1] >= LONG_ODDS)?.bet;
  return {
    text: inOneLine(sentences),
    receipts: receiptsIn(words, beat, reader).map(({ text }) => text),
    tone: toneOf(net),
    rare: longShot ? words.bet(longShot) : momentOf(words.moments, beat),
  };
}

/** The side of the dice on which a player has more chips, if either. */
function sideTaken({ rules }: CasinoTable, player: Player | undefined): Side | undefined {
  const weights = { do: 1, dont: -1, neither: 0 };
  const bets = player ? betsOf(rules, player) : [];
  const lean = bets.reduce((sum, [, bet, stake]) => sum + stake * weights[sideOf(bet) ?? "neither"], 0);
  if (lean !== 0) return lean > 0 ? "do" : "dont";
}

type Stance = { readonly side: "with" | "against"; readonly text: string };

/** Whether another player is with the reader or against them. To a reader on neither side it is said of the dice. */
export function stanceOf(words: CasinoWords, table: CasinoTable, player: Player, reader: Reader): Stance | undefined {
  const [theirs, mine] = [sideTaken(table, player), sideTaken(table, playerOf(table, reader))];
  if (!theirs || player.id === reader) return;
  const side = theirs === (mine ?? "do") ? "with" : "against";
  return { side, text: words.stance[mine ? "you" : "dice"][side] };
}
