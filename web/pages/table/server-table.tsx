import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { roomPath } from "../../../core/protocol/addresses.ts";
import { go } from "../../route.ts";
import { forgetTable, visitTo } from "../../visits.ts";
import { words } from "../../words/index.ts";
import { arrive, watchSeatLinks } from "./arrive.ts";
import { NoTable } from "./missing.tsx";
import { TablePage } from "./table-page.tsx";

export function ServerTable({ id }: { id: string }): JSX.Element {
  return <TablePage arrive={() => arrive(id)} watch={watchSeatLinks} missing={<Missing id={id} />} />;
}

/** A room outlives its old tables, so only the room can say whether it has gone too. */
function Missing({ id }: { id: string }): JSX.Element | null {
  const [visit] = useState(() => visitTo(id));
  useEffect(() => (visit?.room ? go(roomPath(visit.room.id), "replaceState") : forgetTable(id)), [id]);
  return visit?.room ? null : <NoTable known={visit && words().games[visit.game].name} />;
}
