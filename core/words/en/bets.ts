/** A bet's English name: `dont-come-odds-6` is "Don't Come Odds 6". */
export function labelOf(bet: string): string {
  return bet
    .replace("dont", "don't")
    .replace(/(?<!\d)-/g, " ")
    .replace(/(^| )(?!and)[a-z]/g, (start) => start.toUpperCase());
}

/** As the felt prints it. */
export const betName = (bet: string): string => (bet === "pass" ? "Pass Line" : labelOf(bet));
