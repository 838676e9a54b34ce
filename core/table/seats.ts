import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { readingUntil } from "./clock.ts";
import { follows } from "./editions.ts";
import type { Dealer, Game } from "./game.ts";
import { PATIENCE_MS, PLAYERS_IN_A_LIFE, SEATS } from "./limits.ts";
import type { Ban, Move, Sit } from "./log.ts";
import { freeName, isSamePerson, namesakeAt, readName } from "./name.ts";
import {
  atTable,
  isPerson,
  isPresent,
  type PersonId,
  type Player,
  type PlayerId,
  phoneOf,
  playerOf,
  roundFrom,
  type Table,
  type Temper,
} from "./table.ts";

/** Tortoise, tiger and hound, for a computer player who is given no name. */
export const COMPUTER_NAMES: Readonly<Record<Temper, string>> = { steady: "Kame", bold: "Tora", chaser: "Inu" };

const nextPlayerId = (table: Table): PlayerId => `p${table.players.length + 1}`;

export const isOwner = (table: Table, id: PlayerId | undefined): boolean => !!id && table.room?.owner === id;

export const seatsOwner = (table: Table, { by, as }: Sit): boolean =>
  isOwner(table, by) || (as === "owner" && table.room?.owner === null);

export function sit(game: Game, dealer: Dealer, action: Sit): Refusal | undefined {
  const { name, by } = action;
  const known = playerOf(dealer.table, by);
  if (known?.banned) return refuse("banned");
  if (known && known.status !== "left") return comeBack(dealer, known.id);
  const owner = seatsOwner(dealer.table, action);
  if (owner) makeWayForOwner(game, dealer, name);
  else {
    if (!known && !action.as && dealer.table.room?.locked) return refuse("roomLocked");
    const refusal = (known ? undefined : refuseOneMore(dealer.table)) ?? freeSeat(game, dealer);
    if (refusal) return refusal;
  }
  const namesake = namesakeAt(dealer.table, name);
  if (namesake) return refuse("nameTaken", { name: namesake.name });

  const { room, chips } = dealer.table;
  const player = known?.id ?? nextPlayerId(dealer.table);
  if (known) dealer.emit({ type: "returned", player, name });
  else
    dealer.emit({ type: "joined", player, name, chips: game.usesChips ? chips : 0, ...whoSits(dealer.table, action) });
  if (owner && room?.owner === null) dealer.emit({ type: "room", room: { ...room, owner: player } });
}

/** Someone whom the room does not know yet is known from now on by the seat that they first took. */
function whoSits(table: Table, { person, phone, was }: Sit): { person?: PersonId; phone?: PersonId; was?: string } {
  if (!follows(table, "identities")) return was ? { was } : {};
  return { person: person ?? `${table.id}/${nextPlayerId(table)}`, ...(phone && { phone }) };
}

/** Before edition 4 the seats that a person has left under the old name take the new one too, and so keep their losses. */
export function rename(dealer: Dealer, player: Player, typed: string): Refusal | undefined {
  const { table } = dealer;
  if (!follows(table, "renaming")) return refuse("olderTable");
  const name = readName(typed);
  if (isRefusal(name)) return name;
  const namesake = namesakeAt(table, name);
  if (namesake && namesake.id !== player.id) return refuse("nameTaken", { name: namesake.name });
  const seats = table.players.filter((each) => isSamePerson(each, player) && each.name !== name);
  for (const { id } of seats) dealer.emit({ type: "renamed", player: id, name });
}

export function seatComputer(
  dealer: Dealer,
  { temper, name: typed }: Move & { type: "computer" },
): Refusal | undefined {
  const { table } = dealer;
  const name = typed === undefined ? freeName(table, COMPUTER_NAMES[temper]) : readName(typed);
  if (isRefusal(name)) return name;
  const refusal = refuseOneMore(table);
  if (refusal) return refusal;
  if (isFull(table)) return refuse("tableFull", { seats: SEATS });
  const namesake = namesakeAt(table, name);
  if (namesake) return refuse("nameTaken", { name: namesake.name });
  dealer.emit({ type: "joined", player: nextPlayerId(table), name, chips: table.chips, computer: temper });
}

export function refuseComputers(game: Game, table: Table): Refusal | undefined {
  if (!game.seatsComputers) return refuse("noComputers");
  return follows(table, "computers") ? undefined : refuse("olderTable");
}

export function comeBack(dealer: Dealer, id: PlayerId): undefined {
  const player = playerOf(dealer.table, id);
  if (player?.status === "away" || (player?.status === "seated" && player.excused)) {
    dealer.emit({ type: "back", player: id });
  }
}

/** Whether `remove` would be taken. For a room's owner that only marks them away. */
export function mayRemove(table: Table, by: PlayerId, player: PlayerId, now: number): boolean {
  const isInCharge = isOwner(table, by) || (by === table.host && !isOwner(table, player));
  const waitedSince = Math.max(table.wait?.on[player] ?? now, readingUntil(table));
  return by === player || isInCharge || now - waitedSince >= PATIENCE_MS;
}

export function remove(game: Game, dealer: Dealer, by: Player, move: Move & { type: "remove" }): Refusal | undefined {
  const { table } = dealer;
  const player = playerOf(table, move.player);
  if (!player) return refuse("noPlayer");
  const owner = isOwner(table, player.id);
  if (move.ban && owner) return refuse("ownerStays", { name: player.name });
  if (move.ban && player.person) {
    const players = table.players.filter((each) => phoneOf(each) === phoneOf(player)).map(({ id }) => id);
    return changeBans(game, dealer, { type: "ban", players, banned: true });
  }
  if (move.ban && !player.banned) dealer.emit({ type: "banned", player: player.id });
  if (player.status === "left") return;
  if (!mayRemove(table, by.id, player.id, table.time)) {
    return refuse(owner ? "ownerStays" : "notOverdue", { name: player.name });
  }
  // An owner keeps their seat, but must not hold up a table that has no clock.
  if (owner && player.id !== by.id) dealer.emit({ type: "away", player: player.id });
  else leave(game, dealer, player);
}

export function changeBans(game: Game, dealer: Dealer, { players, banned }: Ban): Refusal | undefined {
  if (!dealer.table.room) return refuse("ownerOnly");
  if (!follows(dealer.table, "liftingBans")) return refuse("olderTable");
  for (const id of players) {
    const player = playerOf(dealer.table, id);
    if (!player) return refuse("noPlayer");
    if (isOwner(dealer.table, id)) return refuse("ownerStays", { name: player.name });
    if (banned !== !!player.banned) dealer.emit({ type: banned ? "banned" : "unbanned", player: id });
    if (banned && player.status !== "left") leave(game, dealer, player);
  }
}

export function passHost(dealer: Dealer): void {
  const { table } = dealer;
  const heirs = [playerOf(table, table.room?.owner), playerOf(table, table.host), ...roundFrom(table, table.host)];
  const player = heirs.find((heir) => heir && isPresent(heir) && isPerson(heir))?.id ?? null;
  if (player !== table.host) dealer.emit({ type: "host", player });
}

const isFull = (table: Table): boolean => atTable(table).length >= SEATS;

function refuseOneMore({ players }: Table): Refusal | undefined {
  return players.length < PLAYERS_IN_A_LIFE ? undefined : refuse("tooManyPlayers", { most: PLAYERS_IN_A_LIFE });
}

/** At a full table a computer gives way, or else whoever has been away longest. */
function whoGivesWay(table: Table): Player | undefined {
  const away = table.players.filter(({ id, status }) => status === "away" && !isOwner(table, id));
  const [longestAway] = away.sort((a, b) => (a.awaySince ?? 0) - (b.awaySince ?? 0));
  return atTable(table).findLast(({ computer }) => computer) ?? longestAway;
}

export const hasSeatForNewcomer = (table: Table): boolean => !isFull(table) || whoGivesWay(table) !== undefined;

function freeSeat(game: Game, dealer: Dealer): Refusal | undefined {
  if (!isFull(dealer.table)) return;
  const player = whoGivesWay(dealer.table);
  if (!player) return refuse("tableFull", { seats: SEATS });
  leave(game, dealer, player);
}

/** Neither taking the owner's name nor filling the table keeps the owner out. */
function makeWayForOwner(game: Game, dealer: Dealer, name: string): void {
  const namesake = namesakeAt(dealer.table, name);
  if (namesake) leave(game, dealer, namesake);
  const latest = atTable(dealer.table).at(-1);
  if (freeSeat(game, dealer) && latest) leave(game, dealer, latest);
}

function leave(game: Game, dealer: Dealer, player: Player): void {
  game.returnBets(dealer, player);
  dealer.emit({ type: "left", player: player.id });
}
