import { GAMES } from "../../core/games/index.ts";
import { idInLink } from "../../core/protocol/id.ts";
import type { TableReply } from "../../core/protocol/messages.ts";
import { isRefusal } from "../../core/protocol/refusal.ts";
import { playerOf, type Table } from "../../core/table/table.ts";
import { explainFailure } from "../table/failure.ts";
import { TABLE_HEADERS } from "./headers.ts";
import { type Call, withRetry } from "./route.ts";

/** The page, at any address that is not a file. A table's link gets the tags that make it unfurl in a chat. */
export async function servePage(call: Call): Promise<Response> {
  const { origin, pathname } = new URL(call.req.url);
  const id = idInLink(pathname);
  const [shell, table] = await Promise.all([
    call.env.ASSETS.fetch(`${origin}/`),
    id ? lookUp(call.env, id) : "missing",
  ]);
  const page = new Response(shell.body, {
    status: table === "missing" ? 404 : 200,
    headers: { ...TABLE_HEADERS, "content-type": "text/html; charset=utf-8" },
  });
  return typeof table === "string" ? page : withPreview(page, origin, table);
}

/** The page is served even when the table cannot be read, since it is the page that explains why. */
async function lookUp(env: Env, id: string): Promise<Table | "missing" | "unreachable"> {
  try {
    const reply = await withRetry(env, id, (table) => table.read());
    if (isRefusal(reply)) return reply.code === "not-found" ? "missing" : "unreachable";
    return (JSON.parse(reply) as TableReply).table;
  } catch (error) {
    explainFailure(error, id);
    return "unreachable";
  }
}

function withPreview(page: Response, origin: string, table: Table): Response {
  const host = playerOf(table, table.host);
  const { title } = GAMES[table.game];
  const tags = {
    "og:title": host ? `${title} at ${host.name}'s table` : `${title} at Dicehall`,
    "og:url": `${origin}/t/${table.id}`,
    "og:image": `${origin}/icon-512.png`,
  };
  const html = Object.entries(tags).map(([name, text]) => `<meta property="${name}" content="${escaped(text)}">`);
  return new HTMLRewriter()
    .on('meta[property="og:title"]', { element: (tag) => void tag.replace(html.join(""), { html: true }) })
    .transform(page);
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
