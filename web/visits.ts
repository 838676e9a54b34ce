import { request } from "../core/client/http.ts";
import { randomText } from "../core/protocol/id.ts";
import { MOST_TOKENS, TOKEN } from "../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../core/refusal.ts";
import { GAME_IDS, type GameId, type PlayerId, type Table } from "../core/table/table.ts";
import { keysStarting, load, save } from "./storage.ts";

/** Tokens by the id of their seat, or of the claim that they have made to one. */
export type Tokens = Readonly<Record<PlayerId, string>>;

/** What this browser keeps of one table. Each has its own key, so that tabs at different tables never collide. */
export interface Visit {
  readonly format: 1;
  readonly id: string;
  readonly game: GameId;
  readonly time: number;
  /** The seats that this browser holds. */
  readonly tokens: Tokens;
  /** The token for its next seat. It is kept before it is sent, so that a double click or a lost reply makes one seat. */
  readonly spare: string;
  // The rest is as last seen. The first release kept none of it.
  readonly names?: Readonly<Record<PlayerId, string>>;
  readonly room?: { readonly id: string; readonly name: string } | undefined;
  readonly rematch?: string | null;
}

const keyOf = (id: string): string => `table.${id}`;

const isText = (value: unknown): boolean => typeof value === "string";

const holdsTexts = (value: unknown): boolean => value instanceof Object && Object.values(value).every(isText);

/** A damaged visit is passed over, so that it cannot take the front page down with it. */
function loadVisit(key: string): Visit | undefined {
  const visit: Visit = Object(load(key));
  const { id, game, time, tokens, spare, names = {}, room = { id: "", name: "" } } = visit;
  const hasTexts = [id, spare, room?.id, room?.name].every(isText) && [tokens, names].every(holdsTexts);
  return hasTexts && GAME_IDS.includes(game) && Number.isFinite(time) ? visit : undefined;
}

const newestFirst = (): Visit[] =>
  keysStarting("table.")
    .flatMap((key) => loadVisit(key) ?? [])
    .sort((a, b) => b.time - a.time);

export const visitTo = (id: string): Visit | undefined => loadVisit(keyOf(id));

export const tokensAt = (id: string): Tokens => visitTo(id)?.tokens ?? {};

/** Remembers the table as it now is, with the tokens that this browser has `gained` there and without those it has `lost`. */
export function noteVisit(table: Table, gained: Tokens = {}, lost: readonly string[] = []): Visit {
  const { id, game, rematch } = table;
  const { tokens: before = {}, spare = randomText() } = visitTo(id) ?? {};
  const replaced = [...lost, ...Object.values(gained)];
  const tokens = {
    ...Object.fromEntries(Object.entries(before).filter(([, token]) => !replaced.includes(token))),
    ...gained,
  };
  const named = table.players.filter((player) => player.status !== "left" || player.id in tokens);
  const visit: Visit = {
    format: 1,
    id,
    game,
    time: Date.now(),
    tokens,
    spare: replaced.includes(spare) ? randomText() : spare,
    names: Object.fromEntries(named.map((player) => [player.id, player.name])),
    room: table.room && { id: table.room.id, name: table.room.name },
    rematch,
  };
  save(keyOf(id), visit);
  if (Object.values(gained).some((token) => !Object.values(before).includes(token))) void copyTokens(table);
  return visit;
}

/** This browser's tokens for the table and for the matches that led to it, latest first. */
export function knownTokens(table: Table): string[] {
  const leadsHere = ({ room, rematch }: Visit): boolean =>
    rematch === table.id || (!!room && room.id === table.room?.id);
  const held = [
    tokensAt(table.id),
    ...newestFirst()
      .filter(leadsHere)
      .map(({ tokens }) => tokens),
  ];
  return [...new Set(held.flatMap(Object.values))].filter((token) => TOKEN.test(token)).slice(0, MOST_TOKENS.asked);
}

/** Adds this browser's tokens to the room's cookie, which outlasts Safari's purge of storage. Gives all that the cookie holds. */
export async function copyTokens(table: Table): Promise<string[]> {
  if (!table.room) return [];
  const asked = { params: { id: table.room.id }, body: { tokens: knownTokens(table) } };
  const reply = await request<{ tokens: string[] }>(location.origin, "keepSeats", asked);
  return isRefusal(reply) ? [] : reply.tokens;
}

const isSamePlace = (a: Visit, b: Visit): boolean =>
  (!!a.room && a.room.id === b.room?.id) ||
  Object.values(a.tokens).some((token) => Object.values(b.tokens).includes(token));

/** The latest visit to each room, or run of rematches, where this browser holds a seat. */
export function places(): Visit[] {
  const seated = newestFirst().filter(({ tokens }) => Object.keys(tokens).length > 0);
  return seated.filter((visit) => seated.find((other) => isSamePlace(visit, other)) === visit);
}

/** Gives up this browser's seats at a place. A room's cookie is the server's to delete, so that can be refused. */
export async function forgetPlace(place: Visit): Promise<Refusal | undefined> {
  if (place.room) return forgetRoom(place.room.id);
  for (const visit of newestFirst()) if (isSamePlace(visit, place)) forgetTable(visit.id);
}

export async function forgetRoom(id: string): Promise<Refusal | undefined> {
  const reply = await request<object>(location.origin, "forgetSeats", { params: { id } });
  if (isRefusal(reply)) return reply;
  for (const visit of newestFirst()) if (visit.room?.id === id) forgetTable(visit.id);
}

export const forgetTable = (id: string): void => save(keyOf(id), undefined);
