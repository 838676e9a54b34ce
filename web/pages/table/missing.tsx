import type { JSX } from "preact";
import { IDLE_DAYS } from "../../../core/table/limits.ts";
import { Link } from "../../ui/controls/button.tsx";
import { Message } from "../../ui/message.tsx";
import { words } from "../../words/index.ts";

/** The server keeps no trace of what it deletes, so one message has to be true of every cause. */
export function NoTable(): JSX.Element {
  const t = words();
  return (
    <Message title={t.noTable} text={t.noTableWhy(IDLE_DAYS)}>
      <Link look="action" to="/">
        {t.openTable}
      </Link>
    </Message>
  );
}
