// What a strategy's figures leave out. Unsaid, each would make it look safer than it is.

import { isRanked, YARDSTICKS } from "../../answers/yardsticks.ts";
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

/** Which of its bets this table never takes, and why. */
export const refusedCautions = (words: CautionWords, strategy: Playable, { rules }: Stakes): string[] =>
  refusedSentences(words, refusedBets(strategy, rules));

/** One for each reason. */
export function refusedSentences({ findings, betName }: CautionWords, refused: readonly RefusedBet[]): string[] {
  return [...new Set(refused.map(({ reason }) => reason))].map((reason) => {
    const bets = refused.filter((each) => each.reason === reason).map(({ bet }) => betName(bet));
    return findings.refused(bets, reason);
  });
}

function unanswered({ findings }: CautionWords, { ask, goal }: Setup, figures: Figures): string[] {
  if (isRanked(ask, figures)) return [];
  if (figures.refused.length > 0) return [findings.notRanked];
  if (YARDSTICKS[ask].figureOf(figures) !== null) return [findings.noBets];
  if (ask === "hourly") return [findings.noHourly];
  return [goal ? findings.noNeedsWithGoal : findings.noNeeds];
}

export function cautionsOf(words: CautionWords, strategy: Playable, setup: Setup, figures: Figures): string[] {
  const capped = figures.capped > 0 ? [words.findings.capped(share(figures.capped))] : [];
  return [...refusedCautions(words, strategy, setup), ...unanswered(words, setup, figures), ...capped];
}

export function replayCautionsOf(
  words: CautionWords,
  strategy: Playable,
  stakes: Stakes,
  { capped }: Replay,
): string[] {
  return [...refusedCautions(words, strategy, stakes), ...(capped ? [words.findings.cappedOnce] : [])];
}
