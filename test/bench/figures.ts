export const times = (count) => Array.from({ length: count }, (_, index) => index);

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => quantile(values, 0.5);

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

/** A line of the report. `met` is left out where there is no target. */
export function report(measure, figure, target, met) {
  console.log(`| ${measure} | ${figure} | ${target ? `${target}: ${met ? "met" : "MISSED"}` : ""} |`);
}

/**
 * Runs every contender once in each round, starting with a different one each time, so that a noisy spell falls on
 * all alike. The first fifth of the rounds only warm up. Gives each contender's figures, one a round.
 */
export async function interleave(contenders, rounds) {
  const names = Object.keys(contenders);
  const figures = Object.fromEntries(names.map((name) => [name, []]));
  for (const round of times(rounds)) {
    for (const place of times(names.length)) {
      const name = names[(round + place) % names.length];
      const figure = await contenders[name]();
      if (round >= rounds / 5) figures[name].push(figure);
    }
  }
  return figures;
}

export async function sample(count, measure) {
  const values = [];
  for (const _ of times(count)) values.push(await measure());
  return values;
}

export const medianOf = (count, measure) => async () => median(await sample(count, measure));

/** The median of the rounds' ratios, and in words with the middle half of them. */
export function ratio(figures, base) {
  const ratios = figures.map((figure, round) => figure / base[round]);
  const [low, value, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share));
  return { value, words: `${value.toFixed(2)} × (${low.toFixed(2)} to ${high.toFixed(2)})` };
}
