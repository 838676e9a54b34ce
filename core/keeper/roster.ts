import { legacyIdentity } from "../table/name.ts";
import { type PersonId, type Player, phoneOf, type Table } from "../table/table.ts";

/** How many members are remembered, and how many more who are banned. The roster is one row, copied to every table. */
const REMEMBERED = 2000;

/** What a table keeps of a token. `player` is the id of the seat, or of the claim to one, that came with the token. */
export interface SeatKey {
  readonly player: string;
  readonly tokenHash: string;
}

/** Someone who has sat in a room. */
export interface Member {
  readonly tokenHash: string;
  /** The name that they last had. Release 1.1.0 kept none. */
  readonly name?: string | undefined;
  /** Missing until they have sat at a table of edition 4. */
  readonly person?: PersonId | undefined;
  readonly phone?: PersonId | undefined;
  readonly banned: boolean;
}

/** Whom a room knew when this table opened. Each table hands it to the next, so that sitting down never asks the room. */
export interface Roster {
  /** The owner's token hash. Null until someone has sat down in the room. */
  readonly owner: string | null;
  /** The latest to have sat comes last. */
  readonly people: readonly Member[];
}

/** A roster as formats 2 and 3 stored it, by token hash. */
export interface OldRoster {
  readonly owner: string | null;
  readonly members: readonly string[];
  readonly banned: readonly string[];
  readonly names?: Readonly<Record<string, string>>;
}

export const NOBODY: Roster = { owner: null, people: [] };

export function readRoster(stored: Roster | OldRoster): Roster {
  if ("people" in stored) return stored;
  const { owner, members, banned, names = {} } = stored;
  const hashes = new Set([...banned, ...(owner ? [owner] : []), ...members].reverse());
  const people = [...hashes].map((hash) => ({ tokenHash: hash, name: names[hash], banned: banned.includes(hash) }));
  return { owner, people: people.reverse() };
}

/** A seat that has been handed over belongs to the token that claimed it, and no longer to the one that first took it. */
export const holds = (key: SeatKey, { id, claim }: Player): boolean => key.player === (claim ?? id);

export const tokenHashOf = (keys: readonly SeatKey[], player: Player): string | undefined =>
  keys.find((key) => holds(key, player))?.tokenHash;

export const sharePhone = (a: Member, b: Member): boolean =>
  a.tokenHash === b.tokenHash || (!!a.person && phoneOf(a) === phoneOf(b));

/** The roster as it now stands, with all that has happened at this table. */
export function rosterAfter(roster: Roster, keys: readonly SeatKey[], table: Table): Roster {
  const here = table.players.flatMap((player) => {
    const { name, person, phone, banned = false } = player;
    const tokenHash = tokenHashOf(keys, player);
    return tokenHash ? { tokenHash, name, person, phone, banned } : [];
  });
  const isHere = ({ tokenHash, person }: Member): boolean =>
    here.some((each) => each.tokenHash === tokenHash || (!!person && each.person === person));
  const isBannedHere = (member: Member): boolean => here.some((each) => each.banned && sharePhone(each, member));
  const absent = roster.people.filter((member) => !isHere(member));
  const people = [...absent.map((member) => ({ ...member, banned: member.banned || isBannedHere(member) })), ...here];

  const owner = roster.owner ?? keys.find(({ player }) => player === table.room?.owner)?.tokenHash ?? null;
  const latest = (banned: boolean): Member[] => people.filter((each) => each.banned === banned).slice(-REMEMBERED);
  const kept = new Set([...latest(true), ...latest(false)]);
  return { owner, people: people.filter((member) => kept.has(member) || member.tokenHash === owner) };
}

/**
 * A member's identity. Before edition 4 scores went by name, so a member from then takes over the line under their
 * name, unless a namesake has done so first.
 */
export function identityIn({ people }: Roster, member: Member, typed: string): PersonId | undefined {
  const line = legacyIdentity({ name: member.name ?? typed });
  return member.person ?? (people.some(({ person }) => person === line) ? undefined : line);
}
