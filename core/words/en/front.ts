export const front = {
  tagline: "Dice with friends, at a link. No account, no install, no real money.",
  friends: "Play with friends",
  howTo: "Tap a game to start",
  setUp: "Set up",
  setUpGame: (game: string) => `Set up ${game}`,
  alone: "On your own",
  parts: {
    challenge: { name: "Play alone", line: "Chinchirorin against five rivals" },
    learn: { name: "Learn craps", line: "Five short lessons, and drills" },
    lab: { name: "Test a strategy", line: "How long will your chips last?" },
  },
  roomOf: (owner: string) => `${owner}'s room`,
  places: "Your rooms and tables",
  company: (names: string) => `with ${names}`,
  forget: (place: string) => `Forget ${place}`,
  forgetYes: "Forget",
  forgetWhy: "This browser will no longer hold your seat there. The others can play on.",
};

export type FrontWords = typeof front;
