import type { PlayerMove } from "../../../core/client/transport.ts";
import {
  type BowlTable,
  bankerOf,
  isAskedFor,
  leastStake,
  limitsOf,
  STAKE,
  setOf,
  stakeOf,
  throwerOf,
} from "../../../core/games/chinchirorin/round.ts";
import { mayCallForStakes } from "../../../core/games/chinchirorin/stakes.ts";
import { awaited } from "../../../core/games/chinchirorin/waiting.ts";
import type { ThrowBeat } from "../../../core/table/beats.ts";
import { LARGEST_BET } from "../../../core/table/limits.ts";
import { isPerson, type Player, present } from "../../../core/table/table.ts";
import { who } from "../../../core/words/call.ts";
import { bowl as words } from "../../../core/words/en/bowl.ts";
import { counted, does } from "../../../core/words/en/grammar.ts";
import { en as common } from "../../../core/words/en/index.ts";
import { narrate, stakesNote } from "../../../core/words/narration/bowl.ts";
import { count, readCount } from "../../../core/words/numbers.ts";
import { enterTo, isYes, QUIT, type Question, yesOrNo } from "../question.ts";
import { type TerminalGame, THROW } from "./game.ts";

const rackOf = ({ chips }: Player): string => `You have ${counted(chips, "chip")}.`;

const stake = (chips: number): PlayerMove => ({ type: "bet", bets: { [STAKE]: chips } });

export const chinchirorin: TerminalGame = {
  introduce: (table) => (setOf(table as BowlTable).pot ? words.howToStartPot : words.howToStart),

  narrate(beat, reader) {
    // The page shows whose throw it is by the seats, which a terminal lacks.
    const call = narrate(words, beat as ThrowBeat<BowlTable>, reader);
    return { ...call, text: `${does(who(beat.before, beat.throw.thrower, reader), "throw")} ${call.text}` };
  },

  remarks({ before, events }, reader) {
    return events.flatMap((event) => {
      if (event.type === "caller" && event.player)
        return `${does(who(before, event.player, reader), "call")} for stakes, and the clock runs.`;
      if (event.type !== "bet" || event.player === reader || event.amount === 0) return [];
      return `${does(who(before, event.player, reader), "stake")} ${count(event.amount)}.`;
    });
  },

  scene(given, reader) {
    const table = given as BowlTable;
    const banker = bankerOf(table);
    if (banker === null) return present(table).length < 2 ? `${words.needsCompany}.` : null;
    return table.play.queue || table.rules.bank === "house" ? null : `${words.banks(who(table, banker, reader))}.`;
  },

  next({ table: given, me, mayThrow, lastBets }) {
    const table = given as BowlTable;
    if (mayThrow) return isAskedFor(table, throwerOf(table)) ? THROW : enterTo("throw", THROW);
    if (table.play.queue || stakeOf(me)) return null;
    if (bankerOf(table) === me.id)
      return mayCallForStakes(table) ? enterTo("call for stakes", { type: "bet", ready: true }) : null;
    if (me.chips < leastStake(table)) return yesOrNo(`${rackOf(me)} ${common.rebuy}`, { type: "rebuy" });
    // One who sits out is asked again only when nothing can start without them.
    return me.ready && !awaited(table).players.includes(me.id) ? null : askStake(table, me, lastBets[STAKE]);
  },
};

function askStake(table: BowlTable, me: Player, last: number | undefined): Question<PlayerMove> {
  const { min: least, max: most } = limitsOf(table);
  // With no other person at the table there is no round to sit out, so a no ends the game.
  const declined = present(table).filter(isPerson).length > 1 ? stake(0) : QUIT;
  if (setOf(table).pot) return yesOrNo(`${rackOf(me)} Put in the ante of ${count(least)}`, stake(least), declined);
  const usual = Math.min(Math.max(last || table.rules.ante, least), most, me.chips);
  const hints = [
    `Enter for ${count(usual)}`,
    least > 1 && `at least ${count(least)}`,
    most < LARGEST_BET && `at most ${count(most)}`,
    present(table).length > 1 && "0 to sit out",
  ];
  const label = `${words.stakeLabel} (${hints.filter(Boolean).join(", ")}):`;
  return {
    prompt: [rackOf(me), stakesNote(words, table, me), label].filter(Boolean).join(" "),
    wanted: `A stake is a whole number of chips, up to ${count(most)}.`,
    read(answer) {
      const chips = answer === "" || isYes(answer) ? usual : readCount(answer);
      return chips === null || chips > LARGEST_BET ? undefined : stake(chips);
    },
  };
}
