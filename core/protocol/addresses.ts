// The page's addresses. The page, the Worker and the command all spell them from here.

export const HERE_PATH = "/here";
export const ABOUT_PATH = "/about";

/** A path's first word with its slash, as people type it: `/Lab/build.` gives `/lab`. */
export const sectionOf = (path: string): string => /^\/[a-z]+(-[a-z]+)?/.exec(path.toLowerCase())?.[0] ?? "";

/** A table that is kept in the browser, or an evening of them. */
export const herePath = (id: string): string => `${HERE_PATH}/${id}`;

export const tablePath = (id: string): string => `/t/${id}`;

export const roomPath = (id: string): string => `/r/${id}`;

interface Place {
  readonly id: string;
  readonly room?: { readonly id: string } | undefined;
}

/** What to send to friends: a room's link leads to whichever table is in play. */
export const invitePathOf = ({ id, room }: Place): string => (room ? roomPath(room.id) : tablePath(id));
