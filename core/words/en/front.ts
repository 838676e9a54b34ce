export const front = {
  title: "Craps and chinchirorin with friends",
  what: "A dice table for you and your friends.",
  tagline: "No account, no install, no real money.",
  friends: "Play with friends",
  howTo: "Tap a game, then send its link",
  setUpGame: (game: string) => `Set up ${game}`,
  phone: "Play on this phone",
  study: "Learn and plan",
  passItRound: { name: "Pass it round", line: "Any game, for 1 to 8" },
  about: "About",
  roomOf: (owner: string) => `${owner}'s room`,
  places: "Carry on",
  otherPlaces: (places: number) => `Other rooms and tables (${places})`,
  standing: (wins: readonly (readonly [name: string, won: number])[]): string =>
    wins.length > 0 ? `Matches won: ${wins.map((each) => each.join(" ")).join(", ")}` : "No match finished yet",
  company: (names: string) => `with ${names}`,
  forget: (place: string) => `Forget ${place}`,
  forgetYes: "Forget",
  forgetWhy: "This gives up your seat there, with its chips.",
  forgetRoomWhy:
    "This gives up your seat there, with its chips and score. If you own the room, it gives up the room too: only a link from Move my seat could bring that back.",
  paste: {
    title: "Paste a link",
    why: "An invitation, or the link from Move my seat, which brings your seat to this page.",
    label: "Link",
    open: "Open",
    none: (host: string) => `There is no link to ${host} in that. Copy the whole link, and paste it again.`,
    elsewhere: (host: string) => `That link is not to ${host}, which this page is. Open it in your browser.`,
  },
  noServer: {
    title: "No table for friends just now",
    unreachable: "The server did not answer. You may have no signal.",
    quotaSpent: "This site has used up today's free quota, which returns at midnight UTC.",
    instead: "You can play on this phone instead, alone or passing it round.",
    yes: "Play on this phone",
  },
};

export type FrontWords = typeof front;
