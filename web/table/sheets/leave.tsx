import type { JSX } from "preact";
import { type PlayerId, playerOf } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

/** Leaves at once, unless something is still riding, or the phone holds several seats and it could be the wrong one. */
export function leaveOrAsk(session: Session, id?: PlayerId): JSX.Element | null {
  const t = words().sheets.leave;
  const { table, game, reader } = session;
  const player = playerOf(table, id);
  if (!player) return null;
  const note = game.leavingNote(table, player);
  const leave = (): Promise<void> => session.leave(player);
  if (note || !reader.value) {
    const name = isolated(player.name);
    return <Confirm title={t.named(name)} text={note ?? t.kept(name)} yes={t.yes} onYes={leave} />;
  }
  void leave();
  return null;
}
