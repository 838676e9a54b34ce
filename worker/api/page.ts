import { EXTRAS } from "../../core/extras/index.ts";
import { GAMES } from "../../core/games/index.ts";
import { roomPath, sectionOf, tablePath } from "../../core/protocol/addresses.ts";
import { idInLink, roomInLink } from "../../core/protocol/id.ts";
import type { RoomReply, TableReply, TableView } from "../../core/protocol/messages.ts";
import { accepted, Refused } from "../../core/refusal.ts";
import { playerOf } from "../../core/table/table.ts";
import { type Preview, previews } from "../../core/words/en/previews.ts";
import { languageIn } from "../../core/words/languages.ts";
import { explainFailure } from "../table/failure.ts";
import { PUBLIC_HEADERS, TABLE_HEADERS } from "./headers.ts";
import { type Call, withRetry } from "./route.ts";

/** What is found at an address: what it unfurls to, and its proper spelling. */
interface Page extends Preview {
  readonly path: string;
  /** The table to be shown. It is sent with the page, which saves the page asking for it. */
  readonly table?: TableView;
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
  const language = languageIn(call.req.header("accept-language")?.split(",") ?? []);
  return withPreloads(withHead(response, page, origin, call.env.SOURCE_URL?.trim()), [language, page.table?.game]);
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
    if (table) return await tablePage(env, table);
    return room ? await roomPage(env, room) : "missing";
  } catch (error) {
    const { code } = error instanceof Refused ? error.cause : explainFailure(error, table ?? room);
    return code === "not-found" ? "missing" : "unreachable";
  }
}

async function tablePage(env: Env, id: string): Promise<Page> {
  const reply = await withRetry(env.TABLES, id, (stub) => stub.read("last-throw"));
  const { table }: TableReply = JSON.parse(accepted(reply));
  const host = playerOf(table, table.host);
  const title = `${GAMES[table.game].title} at ${host ? `${host.name}'s table` : "Dicehall"}`;
  return { title, description: INVITATION, path: tablePath(id), table };
}

async function roomPage(env: Env, id: string): Promise<Page> {
  const { room }: RoomReply = JSON.parse(accepted(await withRetry(env.ROOMS, id, (stub) => stub.read())));
  return { ...(await tablePage(env, room.table)), title: room.name, path: roomPath(id) };
}

/** The build lists the files of every language and game in the page. This keeps those that the visitor will need. */
function withPreloads(response: Response, wanted: readonly (string | undefined)[]): Response {
  function keepIfWanted(link: Element): void {
    if (!wanted.includes(link.getAttribute("data-for") ?? "")) link.remove();
  }
  return new HTMLRewriter().on("link[data-for]", { element: keepIfWanted }).transform(response);
}

function withHead(
  response: Response,
  { title, description, path, table }: Page,
  origin: string,
  source = "",
): Response {
  const preview = { title, description, url: origin + path, image: `${origin}/preview.jpg` };
  const tags = [
    ...Object.entries(preview).map(([name, text]) => `<meta property="og:${name}" content="${escaped(text)}">`),
    `<meta name="description" content="${escaped(description)}">`,
    source && `<meta name="source" content="${escaped(source)}">`,
    table && `<meta name="table" content="${escaped(JSON.stringify(table))}">`,
  ];
  const inTab = title.includes("Dicehall") ? title : `${title} · Dicehall`;
  return new HTMLRewriter()
    .on("title", { element: (element) => void element.setInnerContent(inTab) })
    .on("head", { element: (head) => void head.append(tags.join(""), { html: true }) })
    .transform(response);
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
