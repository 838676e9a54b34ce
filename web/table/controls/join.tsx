import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { openClaims } from "../../../core/table/claims.ts";
import type { Event as TableEvent } from "../../../core/table/log.ts";
import { hasSeatForNewcomer } from "../../../core/table/seats.ts";
import { isFinished, type PlayerId } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { lastName, suggestedName } from "../../name.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import { sitOrAsk } from "../is-this-you.tsx";
import type { Session } from "../session.ts";
import { Foot } from "./foot.tsx";

/** Whether this player's leaving was someone else's doing. */
function wasRemoved({ scene }: Session, id: PlayerId): boolean {
  const hasLeft = (event: TableEvent): boolean => event.type === "left" && event.player === id;
  const action = scene.past.value.findLast(({ events }) => events.some(hasLeft))?.action;
  return !!action && !(action.type === "remove" && action.by === id);
}

const isLockedOut = ({ table, seats }: Session): boolean => !!table.room?.locked && seats.idle.length === 0;

/** What to tell someone who has no seat, where they reach for the table. */
export function watchingNote(session: Session): string {
  const t = words();
  if (session.seats.isBanned || isLockedOut(session) || isFinished(session.table)) return t.seat.watching;
  return hasSeatForNewcomer(session.table) ? t.watchOrSit : t.watchFull;
}

/** The foot of the table for a browser that has no seat at it. */
export function Join({ session }: { session: Session }): JSX.Element {
  const t = words();
  const { table, game, seats } = session;
  const before = table.players.findLast(({ id }) => id in seats.tokens.value);
  const typed = useSignal(seats.idle[0]?.name || lastName.peek());
  const wantsForm = useSignal(false);
  const suggestion = suggestedName(table);
  const isRemoved = before && !before.banned && wasRemoved(session, before.id);
  useEffect(() => (isRemoved ? say(t.removed(game.rules.usesChips)) : undefined), [isRemoved]);
  if (seats.isBanned) return <Foot tray={<p>{t.sheets.refusals.banned}</p>}>{null}</Foot>;

  const claim = openClaims(table).find(({ id }) => id in seats.tokens.value);
  const noSeat = isLockedOut(session) ? t.sheets.refusals.roomLocked : !hasSeatForNewcomer(table) && t.watchFull;
  if ((claim || noSeat) && !wantsForm.value) {
    const showForm = (): void => {
      wantsForm.value = true;
    };
    return (
      <Foot tray={<p>{claim ? t.seat.asked(isolated(claim.name)) : noSeat}</p>}>
        <Button onPress={showForm}>{claim ? t.seat.otherName : t.seat.playedBefore}</Button>
      </Foot>
    );
  }

  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    say("");
    await sitOrAsk(session, typed.value.trim() || suggestion);
    wantsForm.value = false;
  }

  return (
    <form onSubmit={sit}>
      <Foot tray={<Field label={t.yourName} text={typed} placeholder={suggestion} />}>
        <Button look="action" submits changes>
          {t.sitDown}
        </Button>
      </Foot>
    </form>
  );
}
