import { EXTRAS } from "../../core/extras/index.ts";
import { GAMES } from "../../core/games/index.ts";
import { roomPath, sectionOf, tablePath } from "../../core/protocol/addresses.ts";
import { idInLink, roomInLink } from "../../core/protocol/id.ts";
import type { RoomReply, TableReply } from "../../core/protocol/messages.ts";
import { isRefusal } from "../../core/refusal.ts";
import { playerOf } from "../../core/table/table.ts";
import { type Preview, previews } from "../../core/words/en/previews.ts";
import { explainFailure } from "../table/failure.ts";
import type { Reply } from "../table/object.ts";
import { PUBLIC_HEADERS, TABLE_HEADERS } from "./headers.ts";
import { type Call, withRetry } from "./route.ts";

/** What is found at an address: what it unfurls to, and its proper spelling. */
interface Page extends Preview {
  readonly path: string;
}

type Found = Page | "missing" | "unreachable";

const PREVIEWS = new Map([previews, ...EXTRAS].flatMap((each) => Object.entries(each)));

const INVITATION = "Take a seat. No account, no install, no real money.";

/** The page, at any address that is not a file. A preview's image needs an absolute address, which only a request knows. */
export async function servePage(call: Call): Promise<Response> {
  const { origin, pathname, search } = new URL(call.req.url);
  const forEveryone = publicPage(pathname, search);
  const [shell, found] = await Promise.all([
    call.env.ASSETS.fetch(`${origin}/`),
    forEveryone ?? lookUp(call.env, pathname),
  ]);
  const response = new Response(shell.body, {
    status: found === "missing" ? 404 : 200,
    headers: { ...(forEveryone ? PUBLIC_HEADERS : TABLE_HEADERS), "content-type": "text/html; charset=utf-8" },
  });
  const page = typeof found === "object" ? found : { title: "Dicehall", description: INVITATION, path: pathname };
  return withHead(response, page, origin, call.env.SOURCE_URL?.trim());
}

/** The query is kept, since a chat may send people to `og:url`, and the lab's question is in it. */
function publicPage(asked: string, search: string): Page | undefined {
  const exact = asked.toLowerCase().replace(/(?<=\w)\W+$/, "");
  const path = PREVIEWS.has(exact) ? exact : sectionOf(asked);
  const preview = PREVIEWS.get(path);
  return preview ? { ...preview, path: path + search } : undefined;
}

/** The page is served even when its table or room cannot be read, since it is the page that explains why. */
async function lookUp(env: Env, path: string): Promise<Found> {
  const [table, room] = [idInLink(path), roomInLink(path)];
  try {
    if (table) return previewIn(await withRetry(env.TABLES, table, (stub) => stub.read()), previewOfTable);
    if (room) return previewIn(await withRetry(env.ROOMS, room, (stub) => stub.read()), previewOfRoom);
    return "missing";
  } catch (error) {
    explainFailure(error, table ?? room);
    return "unreachable";
  }
}

function previewIn<T>(reply: Reply, preview: (parsed: T) => Page): Found {
  if (isRefusal(reply)) return reply.code === "not-found" ? "missing" : "unreachable";
  return preview(JSON.parse(reply));
}

function previewOfTable({ table }: TableReply): Page {
  const host = playerOf(table, table.host);
  return {
    title: `${GAMES[table.game].title} at ${host ? `${host.name}'s table` : "Dicehall"}`,
    description: INVITATION,
    path: tablePath(table.id),
  };
}

const previewOfRoom = ({ room }: RoomReply): Page => ({
  title: room.name,
  description: INVITATION,
  path: roomPath(room.id),
});

function withHead(response: Response, { title, description, path }: Page, origin: string, source = ""): Response {
  const preview = { title, description, url: origin + path, image: `${origin}/preview.jpg` };
  const tags = [
    ...Object.entries(preview).map(([name, text]) => `<meta property="og:${name}" content="${escaped(text)}">`),
    `<meta name="description" content="${escaped(description)}">`,
    source && `<meta name="source" content="${escaped(source)}">`,
  ];
  const inTab = title.includes("Dicehall") ? title : `${title} · Dicehall`;
  return new HTMLRewriter()
    .on("title", { element: (element) => void element.setInnerContent(inTab) })
    .on("head", { element: (head) => void head.append(tags.join(""), { html: true }) })
    .transform(response);
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
