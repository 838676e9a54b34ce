import type { Signal } from "@preact/signals";
import type { CasinoTable } from "../../../../core/games/casino-craps/state.ts";
import { betsOpenUntil, heldUntil, stillBetting } from "../../../../core/games/casino-craps/time-to-bet.ts";
import type { Player } from "../../../../core/table/table.ts";
import { isolated } from "../../../../core/words/call.ts";
import { type Prompt, waitingPrompt, whoseTurn } from "../../../table/controls/prompt.ts";
import { secondsUntil } from "../../../table/players/countdown.tsx";
import type { Session } from "../../../table/session.ts";
import { say } from "../../../ui/toast.tsx";
import { words } from "../../../words/index.ts";
import type { Bettor } from "../bettor.ts";

/** What fits on the button. The first tap names everyone in full. */
const LONGEST_NAME = 12;

/** The seconds for which the dice are still held for this player. */
const secondsFor = ({ table, live }: Session<CasinoTable>, player: Player): number =>
  secondsUntil(live, heldUntil(table, player) ?? 0);

const holdingTheDice = (session: Session<CasinoTable>): Player[] =>
  stillBetting(session.table).filter((player) => secondsFor(session, player) > 0);

/** With no clock nothing holds the dice, so a throw over those who are still betting takes a second tap. */
function shooterPrompt({ session, table }: Bettor, warnedAt: Signal<number>): Prompt {
  const t = words().casino;
  const others = table.clock > 0 ? [] : stillBetting(table).filter((player) => !session.mine.value.includes(player));
  const names = others.map(({ name }) => isolated(name));
  function warn(): void {
    warnedAt.value = table.throws;
    say(t.throwOver(names));
  }
  async function roll(): Promise<void> {
    if (names.length > 0) say("");
    // Whoever taps Roll on a shared phone speaks for all who are round it.
    if (!session.thrower()) await Promise.all(holdingTheDice(session).map((own) => session.bet({ ready: true }, own)));
    await session.throw("roll");
  }
  const [only = "", another] = names;
  const who = another || only.length > LONGEST_NAME ? names.length : only;
  if (names.length > 0 && warnedAt.value !== table.throws) return { label: t.stillBetting(who), act: warn };
  return { label: names.length > 0 ? t.rollAnyway : whoseTurn(session) + t.roll, act: roll, throws: true };
}

/** What the action button says and does. `warnedAt` is the throw before which the shooter was last warned. */
export function promptOf(bettor: Bettor, warnedAt: Signal<number>): Prompt {
  const t = words().casino;
  const { session, table } = bettor;
  const me = session.me.value;
  if (me?.id === (table.play.shooter ?? me?.id)) {
    const isHeld = holdingTheDice(session).some((player) => !session.mine.value.includes(player));
    return isHeld
      ? { label: t.rollIn(secondsUntil(session.live, betsOpenUntil(table))) }
      : shooterPrompt(bettor, warnedAt);
  }
  const waiting = waitingPrompt(session);
  if (!me || me.ready) return waiting;
  if (!stillBetting(table).includes(me)) return waiting.act ? waiting : { label: t.sittingOut };
  const seconds = secondsFor(session, me);
  const word = Object.keys(bettor.me.value?.bets ?? {}).length > 0 ? t.ready : t.sitOut;
  return {
    label: whoseTurn(session) + (seconds > 0 ? `${word} · ${words().secondsLeft(seconds)}` : word),
    // A shared phone then turns to its shooter.
    act: async () => (await session.bet({ ready: true })) && session.pick(),
  };
}
