import { atTable, type Room, type Settings, type Table, type Temper } from "../table/table.ts";
import { type Roster, type SeatKey, tokenHashOf } from "./roster.ts";

/** A table that is about to open. Its guests are seated at once, with the tokens that they had at the last one. */
export interface Opening {
  readonly id: string;
  readonly settings: Settings;
  readonly guests: readonly { readonly name: string; readonly tokenHash: string }[];
  /** Seated after the guests, by the host among them. */
  readonly computers?: readonly { readonly name: string; readonly temper: Temper }[];
  readonly room?: Omit<Room, "owner"> | undefined;
  readonly roster?: Roster | undefined;
}

/** Who and what follows a table to its rematch. */
export function followers(
  table: Table,
  keys: readonly SeatKey[],
  roster: Roster,
  next: Settings,
): Omit<Opening, "id" | "settings"> {
  const { room } = table;
  const guests = atTable(table).flatMap((player) => {
    const tokenHash = tokenHashOf(keys, player);
    return tokenHash ? { name: player.name, tokenHash } : [];
  });
  const computers = atTable(table).flatMap(({ name, computer }) => (computer ? [{ name, temper: computer }] : []));
  return {
    guests,
    computers: next.game === table.game ? computers : [],
    room: room && { id: room.id, name: room.name, locked: room.locked },
    roster: room && roster,
  };
}
