import type { JSX } from "preact";
import { resending } from "../../../core/client/resend.ts";
import { tablePath } from "../../../core/protocol/addresses.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { go } from "../../route.ts";
import { SERVER } from "../../table/venue.ts";
import { useLoaded } from "../../ui/hooks/use-loaded.ts";
import { Message } from "../../ui/message.tsx";
import { forgetRoom } from "../../visits.ts";
import { words } from "../../words/index.ts";
import { NoTable } from "./missing.tsx";
import { sentFor } from "./sent.ts";
import { Trouble } from "./table-page.tsx";

/** A room's link, which leads to the table that is in play. */
export function RoomPage({ id }: { id: string }): JSX.Element {
  const failure = useLoaded(async () => {
    const reply = sentFor(id) ?? (await resending(() => SERVER.readRoom(id)));
    if (!isRefusal(reply)) return go(tablePath(reply.table) + location.hash, "replaceState");
    return { refusal: reply, known: reply.code === "not-found" ? forgetRoom(id) : undefined };
  });
  if (!failure) return <Message title={words().loading} />;
  return failure.refusal.code === "not-found" ? (
    <NoTable known={failure.known} />
  ) : (
    <Trouble refusal={failure.refusal} />
  );
}
