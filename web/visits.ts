import { randomText } from "../core/protocol/random.ts";
import { nameKey } from "../core/table/name.ts";
import { atTable, GAME_IDS, type GameId, type PlayerId, playerOf, type Table } from "../core/table/table.ts";
import { keysStarting, load, save } from "./storage.ts";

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

export function noteVisit(table: Table, seat?: { id: PlayerId; token: string }): Visit {
  const { id, game, rematch } = table;
  const { tokens = {}, spare = randomText() } = visitTo(id) ?? {};
  const named = table.players.filter(
    (player) => player.status !== "left" || player.id in tokens || player.id === seat?.id,
  );
  const visit: Visit = {
    format: 1,
    id,
    game,
    time: Date.now(),
    tokens: seat ? { ...tokens, [seat.id]: seat.token } : tokens,
    spare: spare === seat?.token ? randomText() : spare,
    names: Object.fromEntries(named.map((player) => [player.id, player.name])),
    room: table.room && { id: table.room.id, name: table.room.name },
    rematch,
  };
  save(keyOf(id), visit);
  return visit;
}

/** Tokens from the matches before this one that have no seat here yet, each with the name that it last had. */
export function earlierSeats(table: Table): Map<string, string> {
  const held = Object.values(tokensAt(table.id));
  const leadsHere = ({ room, rematch }: Visit): boolean =>
    rematch === table.id || (!!room && room.id === table.room?.id);
  const seats = new Map<string, string>();
  for (const { tokens, names } of newestFirst().filter(leadsHere)) {
    for (const [player, token] of Object.entries(tokens)) {
      if (!held.includes(token) && !seats.has(token)) seats.set(token, names?.[player] ?? "");
    }
  }
  return seats;
}

/**
 * The token to sit down with. One that has played here or in this room brings back its chips and its rights, so a name
 * gets its old token, and so does the first person to sit from this browser, whatever they now call themselves.
 */
export function tokenFor(table: Table, name: string): string {
  const { tokens, spare } = noteVisit(table);
  const here = Object.entries(tokens).flatMap(([id, token]) => {
    const player = playerOf(table, id);
    return player?.status === "left" ? [[token, player.name] as const] : [];
  });
  const idle = [...here, ...earlierSeats(table)];
  const isFirst = !atTable(table).some((player) => player.id in tokens);
  const own = idle.find(([, was]) => nameKey(was) === nameKey(name)) ?? (isFirst ? idle[0] : undefined);
  return own?.[0] ?? spare;
}

const isSamePlace = (a: Visit, b: Visit): boolean =>
  (!!a.room && a.room.id === b.room?.id) ||
  Object.values(a.tokens).some((token) => Object.values(b.tokens).includes(token));

/** The latest visit to each room, or run of rematches, where this browser holds a seat. */
export function places(): Visit[] {
  const seated = newestFirst().filter(({ tokens }) => Object.keys(tokens).length > 0);
  return seated.filter((visit) => seated.find((other) => isSamePlace(visit, other)) === visit);
}

export function forgetPlace(place: Visit): void {
  for (const visit of newestFirst()) if (isSamePlace(visit, place)) forgetTable(visit.id);
}

/** Gives the name that the room had, if this browser has been there. */
export function forgetRoom(id: string): string | undefined {
  const visits = newestFirst().filter(({ room }) => room?.id === id);
  for (const visit of visits) forgetTable(visit.id);
  return visits[0]?.room?.name;
}

export const forgetTable = (id: string): void => save(keyOf(id), undefined);
