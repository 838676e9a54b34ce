/** The lab's limits. Each is well above real use, and keeps a mistake from tying up a phone. */
export const MOST = {
  strategies: 32,
  rules: 100,
  conditions: 20,
  bets: 40,
  rungs: 100,
  groups: 6,
  units: 1_000_000,
  strategyBytes: 200_000,
  rollsBytes: 2_000_000,
  rolls: 100_000,
  chips: 1_000_000_000,
  throws: 1_000_000,
  shooters: 10_000,
  sessions: 100_000_000,
  /** The throws of a session that can be stepped through. */
  steps: 2000,
} as const;
