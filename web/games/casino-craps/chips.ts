export const CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000];

/** An amount takes the colour of the largest chip in it, as in a casino: white 1, red 5, green 25, black 100. */
export const chipClass = (amount: number): string => `chip c${CHIPS.findLastIndex((chip) => amount >= chip)}`;
