import type { JSX } from "preact";
import { IDLE_DAYS } from "../../../core/table/limits.ts";
import { isolated } from "../../../core/words/call.ts";
import { Link } from "../../ui/controls/button.tsx";
import { Message } from "../../ui/message.tsx";
import { words } from "../../words/index.ts";

/** `known` is the name of a room or a game that this browser has played at, whose link was then no typing slip. */
export function NoTable({ known }: { known?: string | undefined }): JSX.Element {
  const t = words();
  return (
    <Message
      title={known ? t.deleted(isolated(known)) : t.noTable}
      text={known ? t.deletedWhy(IDLE_DAYS) : t.noTableWhy(IDLE_DAYS)}
    >
      <Link look="action" to="/">
        {t.openTable}
      </Link>
    </Message>
  );
}
