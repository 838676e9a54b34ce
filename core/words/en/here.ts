export const here = {
  howMany: "How many people?",
  numbered: (seat: number) => `Player ${seat}`,
  /** For those who give no name. Each has an initial of its own, for its seat. */
  names: ["Fox", "Crane", "Otter", "Tiger", "Hare", "Bear", "Wolf", "Lynx"],
  carryOn: (people: string) => `Carry on with ${people}`,
  start: "Start",
  kept: "Kept on this phone",
  howManyKept: (evenings: number) =>
    `An evening played in company stays until you delete it. Of the others, the last ${evenings} are kept.`,
  delete: (people: string) => `Delete the table of ${people}`,
  deleteWhy: "This deletes its matches and their score from this phone. It cannot be undone.",
  deleteYes: "Delete",
  notKept: "This table is not on this phone",
  notKeptWhy:
    "A table like this is kept only in the browser that played it, until it is deleted or newer ones take its place.",
};

export type HereWords = typeof here;
