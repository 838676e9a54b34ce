import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { resending } from "../../../core/client/resend.ts";
import { tablePath } from "../../../core/protocol/addresses.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { go } from "../../route.ts";
import { SERVER } from "../../table/venue.ts";
import { useLoaded } from "../../ui/hooks/use-loaded.ts";
import { Message, Reload } from "../../ui/message.tsx";
import { forgetRoom } from "../../visits.ts";
import { explain, words } from "../../words/index.ts";
import { NoTable } from "./missing.tsx";
import { sentFor } from "./sent.ts";

/** A room's link, which leads to the table that is in play. */
export function RoomPage({ id }: { id: string }): JSX.Element {
  const room = useLoaded(async () => sentFor(id) ?? resending(() => SERVER.readRoom(id)));
  // An effect does not run once the page has gone, so Back during the wait is not overruled.
  useEffect(() => {
    if (room && !isRefusal(room)) go(tablePath(room.table) + location.hash, "replaceState");
    else if (room?.code === "not-found") void forgetRoom(id);
  }, [room]);
  if (!isRefusal(room)) return <Message title={words().loading} />;
  return room.code === "not-found" ? <NoTable /> : <Reload title={explain(room)} />;
}
