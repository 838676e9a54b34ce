import { idInLink, roomInLink } from "../../../core/protocol/id.ts";

/** What a link can hold, up to its last character that is not a sentence's punctuation. */
const ADDRESS = /^\/[!-~]*[\w/=~%-]/;

/** The address on this site that a pasted text links to, with its query and its seat. */
export function addressIn(pasted: string, host: string): { address: string } | { problem: "elsewhere" | "none" } {
  const text = pasted.normalize("NFKC");
  const afterEachHost = text.split(new RegExp(host.replace(/\W/g, "\\$&"), "i")).slice(1);
  const [address] = afterEachHost.flatMap((rest) => ADDRESS.exec(rest) ?? []);
  if (address) return { address };
  return { problem: idInLink(text) || roomInLink(text) ? "elsewhere" : "none" };
}
