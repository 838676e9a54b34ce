import type { Table } from "../../core/table/table.ts";

export const tablePath = (id: string): string => `/t/${id}`;

export const roomPath = (id: string): string => `/r/${id}`;

/** What to send to friends: a room's link leads to whichever table is in play. */
export const invitePathOf = ({ id, room }: Pick<Table, "id"> & { room?: { id: string } | undefined }): string =>
  room ? roomPath(room.id) : tablePath(id);

/** Where everyone has gone, once this table's match is over. */
export const nextPathOf = ({ rematch, room }: Table): string | null => rematch && invitePathOf({ id: rematch, room });
