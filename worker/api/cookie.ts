import { generateCookie, getCookie } from "hono/cookie";
import { MOST_TOKENS, TOKEN } from "../../core/protocol/messages.ts";
import { type App, answer, type Call, roomIdOf, serve } from "./route.ts";
import { TokensBody, TokensReply } from "./schemas.ts";

const NAME = "seats";
/** The longest that browsers allow. Each visit to the room renews the cookie. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

/**
 * A copy of a browser's tokens for one room. Safari deletes what a site's scripts have stored after seven days without
 * a visit, but not a cookie that the site's own server has set.
 *
 * The cookie authorises nothing, and its path keeps it off every other request. Another site can neither read nor
 * replace it: both methods need a preflight, which never allows credentials.
 */
export function serveCookie(app: App): void {
  const replies = { 200: ["The tokens that the cookie now holds.", TokensReply] } as const;
  serve(app, "keepSeats", {
    summary: "Add tokens to the browser's cookie for a room",
    body: TokensBody,
    replies,
    handle: async (call, { body }) => {
      const kept = (getCookie(call, NAME) ?? "").split("!").filter((token) => TOKEN.test(token));
      // The oldest stay, since the owner's token is the first that a browser has.
      return withCookie(call, [...new Set([...kept, ...body.tokens])].slice(0, MOST_TOKENS.inCookie));
    },
  });
  serve(app, "forgetSeats", {
    summary: "Delete the browser's cookie for a room",
    replies,
    handle: async (call) => withCookie(call, []),
  });
}

function withCookie(call: Call, tokens: readonly string[]): Response {
  const response = answer(JSON.stringify({ tokens }));
  const cookie = generateCookie(NAME, tokens.join("!"), {
    path: `/api/rooms/${roomIdOf(call)}/cookie`,
    maxAge: tokens.length > 0 ? LIFE_SECONDS : 0,
    httpOnly: true,
    sameSite: "Strict",
    // A party's own server speaks plain http, where a browser would drop a secure cookie.
    secure: call.req.url.startsWith("https:"),
  });
  response.headers.set("set-cookie", cookie);
  return response;
}
