// What a strategy's figures leave out, without which it would look safer than it is.

import { isPlayable } from "../../figures/endings.ts";
import type { Figures, Replay } from "../../figures/figures.ts";
import { share } from "../../figures/text.ts";
import type { Setup, Stakes } from "../../setup.ts";
import type { Playable } from "../../strategy/format.ts";
import { type RefusedBet, refusedBets } from "../../strategy/refused.ts";
import type { FindingWords } from "../en/findings.ts";

export interface CautionWords {
  readonly findings: FindingWords;
  betName(bet: string): string;
}

/** Which of a strategy's bets this table never takes, and why. */
export const refusedCautions = (words: CautionWords, strategy: Playable, { rules }: Stakes): string[] =>
  refusedSentences(words, refusedBets(strategy, rules));

/** One sentence for each reason. */
export function refusedSentences({ findings, betName }: CautionWords, refused: readonly RefusedBet[]): string[] {
  return [...new Set(refused.map(({ reason }) => reason))].map((reason) => {
    const bets = refused.filter((each) => each.reason === reason).map(({ bet }) => betName(bet));
    return findings.refused(bets, reason);
  });
}

export function cautionsOf(words: CautionWords, strategy: Playable, stakes: Stakes, figures: Figures): string[] {
  const { findings } = words;
  const lines = refusedCautions(words, strategy, stakes);
  if (!isPlayable(figures)) lines.push(lines.length > 0 ? findings.notRanked : findings.noBets);
  if (figures.capped > 0) lines.push(findings.capped(share(figures.capped)));
  return lines;
}

/** Why a strategy that was played has no amount to bring, or no cost of an hour. */
export function missingFigures(findings: FindingWords, { goal }: Setup, figures: Figures): string[] {
  if (!isPlayable(figures)) return [];
  const lines = figures.needs || goal ? [] : [findings.noNeeds];
  return figures.whyNoHourly ? [...lines, findings.noHourly[figures.whyNoHourly]] : lines;
}

export function replayCautionsOf(
  words: CautionWords,
  strategy: Playable,
  stakes: Stakes,
  { capped }: Replay,
): string[] {
  return [...refusedCautions(words, strategy, stakes), ...(capped ? [words.findings.cappedOnce] : [])];
}
