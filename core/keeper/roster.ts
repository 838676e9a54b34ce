import type { Person } from "../protocol/messages.ts";
import type { Sit } from "../table/log.ts";
import { nameKey } from "../table/name.ts";
import { type PlayerId, playerOf, type Table } from "../table/table.ts";

/** Of members and of bans alike. It bounds a row that is copied to every table of the room. */
const REMEMBERED = 2000;
/** How many of each keep their names. */
const NAMED = 500;

/** What a table keeps of a seat's token. */
export interface SeatKey {
  readonly player: PlayerId;
  readonly tokenHash: string;
}

/**
 * Whom a room knew when this table opened, by token hash. Each table hands it to the next, so that sitting down
 * never has to ask the room.
 */
export interface Roster {
  readonly owner: string | null;
  readonly members: readonly string[];
  readonly banned: readonly string[];
  /** The name that each last had. Release 1.1.0 kept none. */
  readonly names?: Readonly<Record<string, string>>;
}

export const NOBODY: Roster = { owner: null, members: [], banned: [] };

/** The owner's token hash. Null until someone has sat down in the room. */
export function ownerOf(roster: Roster, seats: readonly SeatKey[], { room }: Table): string | null {
  return roster.owner ?? seats.find(({ player }) => player === room?.owner)?.tokenHash ?? null;
}

/** What the room knows of a token that is new to this table. */
export function standingOf(roster: Roster, { room }: Table, tokenHash: string): Pick<Sit, "as" | "was"> {
  if (!room) return {};
  const was = roster.names?.[tokenHash];
  const isFirst = roster.owner === null && room.owner === null;
  if (isFirst || tokenHash === roster.owner) return { as: "owner", was };
  return roster.members.includes(tokenHash) ? { as: "member", was } : {};
}

export function rosterAfter(roster: Roster, seats: readonly SeatKey[], table: Table): Roster {
  const latest = (before: readonly string[], now: readonly SeatKey[]): string[] => {
    const hashes = now.map(({ tokenHash }) => tokenHash);
    return [...before.filter((hash) => !hashes.includes(hash)), ...hashes].slice(-REMEMBERED);
  };
  const isBanned = ({ player }: SeatKey): boolean => !!playerOf(table, player)?.banned;
  const [members, banned] = [latest(roster.members, seats), latest(roster.banned, seats.filter(isBanned))];
  const here = seats.map(({ player, tokenHash }) => [tokenHash, playerOf(table, player)?.name]);
  const known = { ...roster.names, ...Object.fromEntries(here) };
  const named = [...members.slice(-NAMED), ...banned.slice(-NAMED)].filter((hash) => hash in known);
  const names = Object.fromEntries(named.map((hash) => [hash, known[hash]]));
  return { owner: ownerOf(roster, seats, table), members, banned, names };
}

/** Everyone but the owner, latest first, with their tokens. One who was banned with no name on record goes by a number. */
export function peopleIn({ owner, members, banned, names = {} }: Roster): (Person & { tokenHashes: string[] })[] {
  const people = new Map<string, Person & { tokenHashes: string[] }>();
  for (const hash of new Set([...banned, ...members].reverse())) {
    const isBanned = banned.includes(hash);
    const name = names[hash] ?? (isBanned ? `#${hash.slice(0, 6)}` : undefined);
    if (hash === owner || name === undefined) continue;
    const person = people.get(nameKey(name)) ?? { name, banned: false, tokenHashes: [] };
    people.set(nameKey(name), {
      ...person,
      banned: person.banned || isBanned,
      tokenHashes: [...person.tokenHashes, hash],
    });
  }
  return [...people.values()];
}
