import type { Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refuse.ts";
import type { Dealer, Game } from "./game.ts";
import { PATIENCE_MS, PLAYERS_IN_A_LIFE, SEATS } from "./limits.ts";
import { namesakeAt } from "./name.ts";
import { atTable, isPresent, nextPresent, type Player, type PlayerId, playerOf, type Table } from "./table.ts";

export const nextPlayerId = (table: Table): PlayerId => `p${table.players.length + 1}`;

export function sit(game: Game, dealer: Dealer, name: string, by: PlayerId | undefined): Refusal | undefined {
  const known = playerOf(dealer.table, by);
  if (known && known.status !== "left") return comeBack(dealer, known.id);
  if (!known && dealer.table.players.length >= PLAYERS_IN_A_LIFE) {
    return refuse("tooManyPlayers", { most: PLAYERS_IN_A_LIFE });
  }

  if (atTable(dealer.table).length >= SEATS) {
    const absentee = longestAway(dealer.table);
    if (!absentee) return refuse("tableFull", { seats: SEATS });
    leave(game, dealer, absentee);
  }
  const namesake = namesakeAt(dealer.table, name);
  if (namesake) return refuse("nameTaken", { name: namesake.name });

  const chips = game.usesChips ? dealer.table.chips : 0;
  if (known) dealer.emit({ type: "returned", player: known.id, name });
  else dealer.emit({ type: "joined", player: nextPlayerId(dealer.table), name, chips });
}

export function comeBack(dealer: Dealer, player: PlayerId): undefined {
  if (playerOf(dealer.table, player)?.status === "away") dealer.emit({ type: "back", player });
}

export function mayRemove(table: Table, by: PlayerId, player: PlayerId, now: number): boolean {
  return by === player || by === table.host || now - (table.wait?.on[player] ?? now) >= PATIENCE_MS;
}

export function remove(game: Game, dealer: Dealer, by: Player, id: PlayerId): Refusal | undefined {
  const player = playerOf(dealer.table, id);
  if (!player) return refuse("noPlayer");
  if (player.status === "left") return;
  if (!mayRemove(dealer.table, by.id, id, dealer.table.time)) return refuse("notOverdue", { name: player.name });
  leave(game, dealer, player);
}

export function passHost(dealer: Dealer): void {
  const { table } = dealer;
  if (isPresent(playerOf(table, table.host))) return;
  const player = nextPresent(table, table.host);
  if (player !== table.host) dealer.emit({ type: "host", player });
}

function leave(game: Game, dealer: Dealer, player: Player): void {
  game.returnBets(dealer, player);
  dealer.emit({ type: "left", player: player.id });
}

function longestAway(table: Table): Player | undefined {
  const away = table.players.filter((player) => player.status === "away");
  return away.sort((a, b) => (a.awaySince ?? 0) - (b.awaySince ?? 0))[0];
}
