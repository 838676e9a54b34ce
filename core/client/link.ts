import { tablePath } from "../protocol/addresses.ts";
import { idInLink } from "../protocol/id.ts";
import type { RoomReply } from "../protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { request } from "./http.ts";
import { resending } from "./transport.ts";

export interface TableLink {
  readonly origin: string;
  readonly id: string;
}

export type Link = TableLink | { readonly origin: string; readonly room: string };

const LINK = /(?:(https?):\/\/)?(\[[\da-f:.]+\]|[\p{L}\p{N}._-]+)(:\d+)?\/(t|r|api\/tables)\/(\S+)/iu;
/** With no scheme, these are taken for `dicehall serve`, which speaks plain http. */
const NEAR_HOST = /^(localhost|[\d.]+|\[.*\])$/i;

/** Finds a table's or a room's link in what was pasted: with words or punctuation round it, or with no scheme. */
export function readLink(pasted: string): Link | null {
  const [, scheme, host = "", port = "", kind, rest] = LINK.exec(pasted.normalize("NFKC")) ?? [];
  const id = idInLink(tablePath(rest ?? ""));
  const isNear = port !== "" || NEAR_HOST.test(host);
  const origin = urlFrom(`${scheme ?? (isNear ? "http" : "https")}://${host}${port}`)?.origin;
  if (!id || !origin || !(scheme || isNear || host.includes("."))) return null;
  return kind?.toLowerCase() === "r" ? { origin, room: id } : { origin, id };
}

/** `URL.parse` and `URL.canParse` are newer than the browsers that the page supports. */
function urlFrom(address: string): URL | null {
  try {
    return new URL(address);
  } catch {
    return null;
  }
}

/** The table that a link leads to. For a room that is the one now in play. */
export async function tableOf(link: Link): Promise<TableLink | Refusal> {
  if ("id" in link) return link;
  const { origin, room: id } = link;
  const reply = await resending(() => request<Partial<RoomReply>>(origin, "readRoom", { params: { id } }));
  if (isRefusal(reply)) return reply;
  return reply.room ? { origin, id: reply.room.table } : refuse("notDicehall", { origin });
}
