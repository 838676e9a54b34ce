import type { KnownToken, Person, PersonChange, SeatsReply } from "../protocol/messages.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { hashText } from "../table/chains.ts";
import { follows } from "../table/editions.ts";
import type { Action, Sit } from "../table/log.ts";
import { nameKey, namesakeAt } from "../table/name.ts";
import { type Player, phoneOf, type Table } from "../table/table.ts";
import { holds, identityIn, type Member, type Roster, rosterAfter, type SeatKey, sharePhone } from "./roster.ts";

/** Who each token is, at one table as it now stands and in its room. It answers questions, and changes nothing. */
export class People {
  readonly #stored: Roster;
  readonly #keys: readonly SeatKey[];
  readonly #table: Table;
  #roster: Roster | undefined;

  constructor(stored: Roster, keys: readonly SeatKey[], table: Table) {
    this.#stored = stored;
    this.#keys = keys;
    this.#table = table;
  }

  /** Worked out on demand, since a move needs only its player. */
  get roster(): Roster {
    this.#roster ??= rosterAfter(this.#stored, this.#keys, this.#table);
    return this.#roster;
  }

  playerWith(tokenHash: string): Player | undefined {
    const keys = this.#keys.filter((key) => key.tokenHash === tokenHash);
    return this.#table.players.find((player) => keys.some((key) => holds(key, player)));
  }

  memberWith(tokenHash: string | undefined): Member | undefined {
    return this.roster.people.find((member) => member.tokenHash === tokenHash);
  }

  /**
   * Whether a claim has lapsed in a way that the rules cannot see: its person has been banned from the room, or its
   * token has taken a seat meanwhile. A token with two seats would be one person twice at the next table.
   */
  hasLapsed(claimId: string): boolean {
    const claim = this.#table.claims?.find(({ id }) => id === claimId);
    const key = this.#keys.find(({ player }) => player === claimId);
    if (key && this.playerWith(key.tokenHash)) return true;
    return this.roster.people.some((each) => each.banned && identityIn(this.roster, each, "") === claim?.person);
  }

  /** What is known of each of a browser's tokens. Those that mean nothing here are left out. */
  recognise(tokens: readonly string[]): SeatsReply {
    const seats = tokens.flatMap((token): KnownToken[] => {
      const hash = hashText(token);
      const member = this.memberWith(hash);
      const playerId = this.playerWith(hash)?.id ?? null;
      const known = { token, playerId, owner: hash === this.roster.owner, banned: !!member?.banned };
      if (member) return [{ ...known, name: member.name ?? "" }];
      const key = this.#keys.findLast(({ tokenHash }) => tokenHash === hash);
      const claim = this.#table.claims?.find(({ id, granted }) => id === key?.player && !granted);
      return claim ? [{ ...known, name: claim.name, claimId: claim.id }] : [];
    });
    const absent = this.roster.people.filter(({ tokenHash }) => !this.playerWith(tokenHash));
    return { seats, names: absent.flatMap(({ name }) => name ?? []) };
  }

  /** Seats a token that is new to this table. `sponsor` is the hash of another token on the same phone. */
  toSit(name: string, tokenHash: string, sponsor?: string): Sit | Refusal {
    const { room } = this.#table;
    if (!room) return { type: "sit", name };
    const { owner } = this.roster;
    const member = this.memberWith(tokenHash);
    const isOwner = owner === null || owner === tokenHash;
    // The owner's phone is never banned as a whole, so its seats are not tied together.
    const neighbour = isOwner || sponsor === owner ? undefined : this.memberWith(sponsor);
    if (member?.banned || neighbour?.banned) return refuse("banned");
    const as = isOwner ? "owner" : member || sponsor === owner ? "member" : undefined;
    if (!follows(this.#table, "identities")) return { type: "sit", name, as, was: member?.name };
    const person = member && identityIn(this.roster, member, name);
    const phone = member ? member.phone : neighbour && (phoneOf(neighbour) ?? identityIn(this.roster, neighbour, name));
    return { type: "sit", name, as, person, phone };
  }

  /** Asks for the seat of whoever has this name: the one at the table, or else the latest to have had it. */
  toClaim(name: string): Action | Refusal {
    if (!follows(this.#table, "identities")) return refuse("olderTable");
    const seated = namesakeAt(this.#table, name);
    const member = this.#named(name).findLast(({ person }) => !seated || person === seated.person);
    const person = member && identityIn(this.roster, member, name);
    if (!member?.name || !person) return refuse("noPerson", { name });
    if (member.tokenHash === this.roster.owner) return refuse("ownersSeat", { name: member.name });
    return member.banned ? refuse("banned") : { type: "claim", person, name: member.name };
  }

  /** Lists everyone but the owner, latest first. One who was banned with no name on record goes by a number. */
  list(): Person[] {
    const listed = this.roster.people.filter((each) => each.tokenHash !== this.roster.owner && labelOf(each));
    return listed.reverse().map((member) => ({ id: idOf(member), name: labelOf(member), banned: member.banned }));
  }

  /** Those whom a ban, or the lifting of one, would reach: whoever is named, and everyone on their phones. */
  reachedBy({ id, name }: PersonChange): Member[] {
    const others = this.roster.people.filter(({ tokenHash }) => tokenHash !== this.roster.owner);
    const meant = id ? others.filter((member) => idOf(member) === id) : this.#named(name, others);
    return others.filter((member) => meant.some((each) => sharePhone(each, member)));
  }

  #named(name: string, among = this.roster.people): Member[] {
    return among.filter((member) => labelOf(member) && nameKey(labelOf(member)) === nameKey(name));
  }
}

const idOf = ({ tokenHash }: Member): string => tokenHash.slice(0, 12);

const labelOf = ({ name, banned, tokenHash }: Member): string => name ?? (banned ? `#${tokenHash.slice(0, 6)}` : "");
