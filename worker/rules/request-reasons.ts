import { type Reasons, refuser } from "./refusal.ts";

/** Why a request may be refused before the rules hear of it. The page translates these too. */
export const REQUEST_REASONS = {
  brokenJson: ["invalid", "The body is not valid JSON in UTF-8."],
  badField: ["invalid", "{field}: {problem}"],
  notASocket: ["invalid", "This address takes a WebSocket."],
  emptyName: ["invalid", "A name needs at least one visible character."],
  longName: ["invalid", "That name is too long: {characters} characters is the most."],
  oddName: ["invalid", "A name cannot hold control or text-direction characters."],
  noToken: ["unauthorized", "Sit down first, and send your token as Authorization: Bearer TOKEN."],
  badToken: ["unauthorized", "That token has no seat at this table. Sit down first."],
  noTable: [
    "not-found",
    "There is no such table. The link may be mistyped, or the table was deleted after {days} idle days.",
  ],
  noRoute: ["not-found", "There is no such route. They are listed in /api/openapi.json."],
  tooLarge: ["too-large", "A body holds at most {bytes} bytes."],
  seatTooFast: ["too-fast", "You are acting too fast. Try again in {seconds} s."],
  addressTooFast: ["too-fast", "Too many requests came from your address. Try again in {seconds} s."],
  tooManySockets: ["too-fast", "This table has its {most} connections. Try again in {seconds} s."],
  quotaSpent: [
    "unavailable",
    "This site has used up today's free quota, which returns at midnight UTC. Your table is safe.",
  ],
  unavailable: ["unavailable", "The table cannot be reached or saved just now. Try again in a moment."],
  internal: ["internal", "Something went wrong on the server. Try again in a moment."],
} as const satisfies Reasons;

export const refuseRequest = refuser(REQUEST_REASONS);
