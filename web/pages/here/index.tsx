import type { JSX } from "preact";
import { HERE_PATH } from "../../../core/protocol/addresses.ts";
import { readId } from "../../../core/protocol/id.ts";
import { isRefusal, type Refusal } from "../../../core/refusal.ts";
import { loadGame } from "../../games/index.ts";
import { path } from "../../route.ts";
import type { Session } from "../../table/session.ts";
import { Link } from "../../ui/controls/button.tsx";
import { Message } from "../../ui/message.tsx";
import { words } from "../../words/index.ts";
import { TablePage } from "../table/table-page.tsx";
import { Start } from "./start.tsx";
import { sessionAt, tables } from "./tables.ts";

async function arrive(id: string): Promise<Session | Refusal> {
  const kept = await tables.findListed(id);
  return isRefusal(kept) ? kept : sessionAt(await loadGame(kept.keeper.table.game), kept);
}

function NotKept(): JSX.Element {
  const t = words().here;
  return (
    <Message title={t.notKept} text={t.notKeptWhy}>
      <Link look="action" to={HERE_PATH}>
        {words().openTable}
      </Link>
    </Message>
  );
}

export default function Here(): JSX.Element {
  const [, , asked] = path.value.split("/");
  if (!asked) return <Start />;
  const id = readId(asked);
  return id ? <TablePage key={id} arrive={() => arrive(id)} missing={<NotKept />} /> : <NotKept />;
}
