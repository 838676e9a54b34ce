export interface Tally {
  readonly thrown: number;
  readonly expected: number;
}

/** Below this expected count the chi-squared test is no longer a fair approximation. */
const LEAST_EXPECTED = 5;

/** How often fair dice stray at least this far from their averages. Null when the throws are too few to say. */
export function chanceOfStraying(tallies: readonly Tally[]): number | null {
  const groups = pooled(tallies);
  if (groups.length < 2) return null;
  const distance = groups.reduce((sum, { thrown, expected }) => sum + (thrown - expected) ** 2 / expected, 0);
  return chiSquaredTail(distance, groups.length - 1);
}

/** Joins neighbours until each group is large enough. */
function pooled(tallies: readonly Tally[]): Tally[] {
  const groups: Tally[] = [];
  const join = (tally: Tally): void => {
    const last = groups.pop() ?? { thrown: 0, expected: 0 };
    groups.push({ thrown: last.thrown + tally.thrown, expected: last.expected + tally.expected });
  };
  const lastIsSmall = (): boolean => (groups.at(-1)?.expected ?? 0) < LEAST_EXPECTED;
  for (const tally of tallies) {
    if (lastIsSmall()) join(tally);
    else groups.push(tally);
  }
  if (lastIsSmall()) for (const rest of groups.splice(-1)) join(rest);
  return groups;
}

/** One less the regularised lower gamma function, summed as a series. */
export function chiSquaredTail(distance: number, freedom: number): number {
  const [half, shape] = [distance / 2, freedom / 2];
  // The first term would underflow, and the tail is far below anything that is shown.
  if (half > 300) return 0;
  let gamma = freedom % 2 === 0 ? 1 : Math.sqrt(Math.PI);
  for (let factor = shape; factor > 0; factor--) gamma *= factor;
  let term = (half ** shape * Math.exp(-half)) / gamma;
  let lower = 0;
  for (let step = 1; step <= half || term > 1e-15; step++) {
    lower += term;
    term *= half / (shape + step);
  }
  return Math.max(0, 1 - lower);
}
