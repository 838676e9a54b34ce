import {
  type BowlTable,
  bankerOf,
  leastStake,
  STAKE,
  setOf,
  stakeOf,
  throwerOf,
} from "../../../core/games/chinchirorin/round.ts";
import { awaited } from "../../../core/games/chinchirorin/waiting.ts";
import type { ThrowBeat } from "../../../core/table/beats.ts";
import { LARGEST_BET } from "../../../core/table/limits.ts";
import { HOUSE, type Player, present } from "../../../core/table/table.ts";
import { who } from "../../../core/words/call.ts";
import { bowl as words } from "../../../core/words/en/bowl.ts";
import { does } from "../../../core/words/en/grammar.ts";
import { en as common } from "../../../core/words/en/index.ts";
import { narrate } from "../../../core/words/narration/bowl.ts";
import { count, readCount } from "../../../core/words/numbers.ts";
import { enterTo, isYes, type Question, yesOrNo } from "../question.ts";
import type { SeatMove, TerminalGame } from "./game.ts";

const prompts = {
  rack: (chips: number) => `You have ${count(chips)} ${chips === 1 ? "chip" : "chips"}.`,
  stake: (usual: number, hasCompany: boolean) =>
    `${words.stakeLabel} (Enter for ${count(usual)}${hasCompany ? ", 0 to sit out" : ""}):`,
  ante: (ante: number) => `Put in the ante of ${count(ante)}`,
};

const THROW: SeatMove = { type: "turn" };

const stake = (chips: number): SeatMove => ({ type: "bet", bets: { [STAKE]: chips } });

export const chinchirorin: TerminalGame = {
  introduce: (table) => (setOf(table as BowlTable).pot ? words.howToStartPot : words.howToStart),

  narrate(beat, reader) {
    // The page shows whose throw it is by the seats, which a terminal lacks.
    const call = narrate(words, beat as ThrowBeat<BowlTable>, reader);
    return { ...call, text: `${does(who(beat.before, beat.throw.thrower, reader), "throw")} ${call.text}` };
  },

  remarks({ before, events }, reader) {
    return events.flatMap((event) => {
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
    if (mayThrow) return throwerOf(table) === HOUSE ? THROW : enterTo("throw", THROW);
    if (table.play.queue || stakeOf(me) || bankerOf(table) === me.id) return null;
    if (me.chips < leastStake(table)) return yesOrNo(`${prompts.rack(me.chips)} ${common.rebuy}`, { type: "rebuy" });
    // One who sits out is asked again only when nothing can start without them.
    return me.ready && !awaited(table).players.includes(me.id) ? null : askStake(table, me, lastBets[STAKE]);
  },
};

function askStake(table: BowlTable, me: Player, last: number | undefined): Question<SeatMove> {
  const { ante } = table.rules;
  const rack = prompts.rack(me.chips);
  if (setOf(table).pot) return yesOrNo(`${rack} ${prompts.ante(ante)}`, stake(ante), stake(0));
  const usual = Math.min(last || ante, me.chips);
  return {
    prompt: `${rack} ${prompts.stake(usual, present(table).length > 1)}`,
    read(answer) {
      const chips = answer === "" || isYes(answer) ? usual : readCount(answer);
      return chips === null || chips > LARGEST_BET ? undefined : stake(chips);
    },
  };
}
