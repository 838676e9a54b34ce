import { isIP } from "node:net";
import { idInLink } from "../core/protocol/id.ts";

export interface Link {
  readonly origin: string;
  readonly id: string;
}

const LINK = /(?:(https?):\/\/)?(\[[\da-f:.]+\]|[\p{L}\p{N}._-]+)(:\d+)?\/(?:t|api\/tables)\/(\S+)/iu;

/** Finds a table's link in what was pasted: with words or punctuation round it, or with no scheme. */
export function readLink(pasted: string): Link | null {
  const [, scheme, host = "", port = "", rest] = LINK.exec(pasted.normalize("NFKC")) ?? [];
  const id = idInLink(`/t/${rest ?? ""}`);
  const isNear = port !== "" || host === "localhost" || isIP(host.replace(/[[\]]/g, "")) > 0;
  if (!id || !(scheme || isNear || host.includes("."))) return null;
  const url = URL.parse(`${scheme ?? (isNear ? "http" : "https")}://${host}${port}`);
  return url && { origin: url.origin, id };
}

export const apiOf = ({ origin, id }: Link): string => `${origin}/api/tables/${id}`;
