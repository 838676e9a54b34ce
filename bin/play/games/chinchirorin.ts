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
import { type Player, present } from "../../../core/table/table.ts";
import { type Who, who } from "../../../core/words/call.ts";
import { bowl as words } from "../../../core/words/en/bowl.ts";
import { counted, does } from "../../../core/words/en/grammar.ts";
import { en as common } from "../../../core/words/en/index.ts";
import { narrate, stakesNote } from "../../../core/words/narration/bowl.ts";
import { count, readCount } from "../../../core/words/numbers.ts";
import { enterTo, isYes, type Question, yesOrNo } from "../question.ts";
import type { TerminalGame } from "./game.ts";

const prompts = {
  rack: (chips: number) => `You have ${counted(chips, "chip")}.`,
  stake: (hints: readonly string[]) => `${words.stakeLabel} (${hints.join(", ")}):`,
  usual: (chips: number) => `Enter for ${count(chips)}`,
  least: (chips: number) => `at least ${count(chips)}`,
  most: (chips: number) => `at most ${count(chips)}`,
  sitOut: "0 to sit out",
  wholeChips: (most: number) => `A stake is a whole number of chips, up to ${count(most)}.`,
  ante: (ante: number) => `Put in the ante of ${count(ante)}`,
  callStakes: "call for stakes",
  calledStakes: (banker: Who) => `${does(banker, "call")} for stakes, and the clock runs.`,
};

const THROW: PlayerMove = { type: "turn" };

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
      if (event.type === "caller" && event.player) return prompts.calledStakes(who(before, event.player, reader));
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
      return mayCallForStakes(table) ? enterTo(prompts.callStakes, { type: "bet", ready: true }) : null;
    if (me.chips < leastStake(table)) return yesOrNo(`${prompts.rack(me.chips)} ${common.rebuy}`, { type: "rebuy" });
    // One who sits out is asked again only when nothing can start without them.
    return me.ready && !awaited(table).players.includes(me.id) ? null : askStake(table, me, lastBets[STAKE]);
  },
};

function askStake(table: BowlTable, me: Player, last: number | undefined): Question<PlayerMove> {
  const { min: least, max: most } = limitsOf(table);
  const rack = prompts.rack(me.chips);
  if (setOf(table).pot) return yesOrNo(`${rack} ${prompts.ante(least)}`, stake(least), stake(0));
  const usual = Math.min(Math.max(last || table.rules.ante, least), most, me.chips);
  const hints = [
    prompts.usual(usual),
    least > 1 && prompts.least(least),
    most < LARGEST_BET && prompts.most(most),
    present(table).length > 1 && prompts.sitOut,
  ];
  return {
    prompt: [rack, stakesNote(words, table, me), prompts.stake(hints.filter((hint) => hint !== false))]
      .filter(Boolean)
      .join(" "),
    wanted: prompts.wholeChips(most),
    read(answer) {
      const chips = answer === "" || isYes(answer) ? usual : readCount(answer);
      return chips === null || chips > LARGEST_BET ? undefined : stake(chips);
    },
  };
}
