import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { ORIGIN, openTable, request } from "../support/client.ts";

/** The Open Graph tags of a page, as a parser reads them. */
async function previewOf(response) {
  const tags = {};
  const decoded = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const reader = new HTMLRewriter().on('meta[property^="og:"]', {
    element(tag) {
      tags[tag.getAttribute("property")] = decoded(tag.getAttribute("content"));
    },
  });
  return { html: await reader.transform(response).text(), tags };
}

describe("a table's link", () => {
  test("unfurls with the game and the host's name, and holds no token", async () => {
    const table = await openTable({ game: "chinchirorin" }, 2);
    const { html, tags } = await previewOf(await request(`/t/${table.id}?token=${table.seats[0].token}`));
    expect(tags).toMatchObject({ "og:title": "Chinchirorin at Aki's table", "og:url": `${ORIGIN}/t/${table.id}` });
    expect(tags["og:image"]).toBe(`${ORIGIN}/preview.jpg`);
    for (const { token } of table.seats) expect(html).not.toContain(token);
  });

  test("unfurls with the game alone while nobody is the host", async () => {
    const { id } = await openTable({ game: "craps" });
    expect((await previewOf(await request(`/t/${id}`))).tags["og:title"]).toBe("Craps at Dicehall");
  });

  test.for(['"><script>x()</script>', "' onload='x()", "&#34; &amp; $& $`", "</head><!--", "親 🎲"])(
    "keeps the name %s as text",
    async (name) => {
      const table = await openTable({ game: "craps" });
      const plain = await previewOf(await request(`/t/${table.id}`));
      await table.sit(name);
      const { html, tags } = await previewOf(await request(`/t/${table.id}`));
      expect(tags["og:title"]).toBe(`Craps at ${name}'s table`);
      expect(html.split("<")).toHaveLength(plain.html.split("<").length);
    },
  );

  test.for([".", "/", ")", "!", ",%20see", "。", "%", "?from=chat"])("works with %s after it", async (tail) => {
    const { id } = await openTable({ game: "craps" });
    const response = await request(`/t/${id.toUpperCase()}${tail}`);
    expect(response.status).toBe(200);
    expect((await previewOf(response)).tags["og:url"]).toBe(`${ORIGIN}/t/${id}`);
  });

  test.for(["/t/0123456789ab", "/t/short", "/t/", "/elsewhere"])(
    "%s is a 404 with the page to explain",
    async (path) => {
      const response = await request(path);
      expect([response.status, response.headers.get("content-type")]).toEqual([404, "text/html; charset=utf-8"]);
      expect(await response.text()).toContain(await scriptPath());
    },
  );
});

test("a room's link unfurls with its name, and a dead one is a 404 with the page", async () => {
  const name = '"><b>金曜 & co';
  const { id } = (await (await openTable({ game: "craps", room: { name } })).read()).room;
  const response = await request(`/r/${id.toUpperCase()}。`);
  expect([response.status, (await request("/r/0123456789ab")).status]).toEqual([200, 404]);
  expect((await previewOf(response)).tags).toMatchObject({ "og:title": name, "og:url": `${ORIGIN}/r/${id}` });
});

test("a room's link comes with its table, and names the files of that game and the browser's language alone", async () => {
  const table = await openTable({ game: "chinchirorin", room: {} }, 1);
  const { room } = await table.read();
  const headers = { "accept-language": "fr-CA, ja;q=0.9, en;q=0.8" };
  const { html } = await previewOf(await request(`/r/${room.id}`, { headers }));
  expect(new Set(html.match(/(?<=data-for=")[\w-]+/g))).toEqual(new Set(["ja", "chinchirorin"]));
  expect(html).toMatch(new RegExp(`<meta name="table" content="[^"]*${table.id}`));
});

test.for(["/", "/lab", "/learn", "/learn/odds", "/drills/", "/challenge?from=chat"])(
  "%s is the page, open to search engines, with a preview's image",
  async (path) => {
    const response = await request(path);
    expect([response.status, response.headers.get("x-robots-tag")]).toEqual([200, null]);
    expect((await previewOf(response)).tags["og:image"]).toBe(`${ORIGIN}/preview.jpg`);
  },
);

async function scriptPath() {
  const [path] = /\/assets\/[^"]+\.js/.exec(await (await env.ASSETS.fetch(ORIGIN)).text());
  return path;
}

const ofTable = (path) => async () => request(path((await openTable({ game: "craps" })).id));

const FILES = [
  ["the front page", () => request("/")],
  ["a script", async () => env.ASSETS.fetch(ORIGIN + (await scriptPath()))],
];
const PAGES = [
  ["a table's page", ofTable((id) => `/t/${id}`)],
  ["a dead link", () => request("/t/0123456789ab")],
];
const API = [
  ["a table", ofTable((id) => `/api/tables/${id}`)],
  ["a record", ofTable((id) => `/api/tables/${id}/record`)],
  ["a refusal by the Worker", () => request("/api/tables", { method: "POST" })],
  ["a refusal by the table", () => request("/api/tables/0123456789ab/record")],
  ["a missing script", () => request("/assets/gone.js")],
];

async function headersOf(ask) {
  const response = await ask();
  await response.arrayBuffer();
  return Object.fromEntries(response.headers);
}

describe("headers", () => {
  test.for([...FILES, ...PAGES, ...API])("on %s forbid outside code, framing and referrers", async ([, ask]) => {
    const headers = await headersOf(ask);
    expect(headers).toMatchObject({ "referrer-policy": "no-referrer", "x-content-type-options": "nosniff" });
    expect(headers["strict-transport-security"]).toMatch(/max-age=\d{8}/);
    const policy = headers["content-security-policy"];
    for (const part of [
      "default-src 'none'",
      "script-src 'self';",
      "font-src 'self';",
      "worker-src 'self';",
      "frame-ancestors 'none'",
    ]) {
      expect(policy).toContain(part);
    }
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
    expect(headers).not.toHaveProperty("set-cookie");
  });

  test.for([...PAGES, ...API])("on %s keep it out of caches and search engines", async ([, ask]) => {
    expect(await headersOf(ask)).toMatchObject({ "cache-control": "no-store", "x-robots-tag": "noindex" });
  });

  test("let the front page be indexed and refreshed, and a script be cached for good", async () => {
    const [front, script] = await Promise.all(FILES.map(([, ask]) => headersOf(ask)));
    expect(front).not.toHaveProperty("x-robots-tag");
    expect(front["cache-control"]).toContain("max-age=0");
    expect(script["cache-control"]).toContain("immutable");
  });

  test.for(API)("on %s let another site read it", async ([, ask]) => {
    expect(await headersOf(ask)).toMatchObject({
      "content-type": "application/json",
      "access-control-allow-origin": "*",
      "access-control-expose-headers": "retry-after",
    });
  });

  test("on a preflight allow every method and a token", async () => {
    const response = await request("/api/tables/0123456789ab/bets", { method: "OPTIONS" });
    expect(response.status).toBe(204);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "access-control-allow-methods": "GET, POST, PATCH, DELETE",
      "access-control-allow-headers": "authorization, content-type",
    });
  });
});
