import { holdingUp } from "../../../core/table/clock.ts";
import { playerOf } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

/** What the action button says and does. With no `act` it only says why there is nothing to do. */
export interface Prompt {
  readonly label: string;
  readonly act?: () => unknown;
  /** The button asks for a throw, which with real dice means entering the faces. */
  readonly throws?: true;
}

/** What goes before a button's words on a phone that holds several seats: the name on the seat that is lit. */
export const whoseTurn = ({ me, reader }: Session): string =>
  me.value && !reader.value ? `${isolated(me.value.name)}: ` : "";

/** Says whom the table waits for. After a long wait at a table with no clock, it offers to go on without them. */
export function waitingPrompt(session: Session): Prompt {
  const { table } = session;
  const awaited = session.awaited.flatMap((id) => playerOf(table, id) ?? []);
  // One phone may hold the seat that is awaited, while its controls are on another.
  const own = awaited.find((player) => player !== session.me.value && session.mine.value.includes(player));
  if (own) return { label: words().switchTo(isolated(own.name)), act: () => session.pick(own) };

  const isHost = session.mine.value.some(({ id }) => id === table.host);
  // Following the time only where it matters saves drawing the table four times a second.
  const late = table.wait?.deadline === null && holdingUp(table, isHost, session.live.now.value);
  if (late && !session.mine.value.includes(late)) {
    const act = (): unknown => session.move({ type: "remove", player: late.id }, session.leader());
    return { label: words().goOnWithout(isolated(late.name)), act };
  }
  // The button has room for two names. The seats show the rest.
  if (awaited.length > 2) return { label: words().waitingForMany(awaited.length) };
  return { label: words().waitingFor(awaited.map((player) => isolated(player.name))) };
}
