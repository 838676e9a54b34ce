import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LAB_PATH } from "../../../../core/extras/lab/addresses.ts";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { isProblem, type Problem } from "../../../../core/extras/lab/problem.ts";
import { readSetup, type Setup } from "../../../../core/extras/lab/setup.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { PlanWords } from "../../../../core/extras/lab/words/en/plan.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { isWhole } from "../../../../core/maths/whole.ts";
import { Link } from "../../../ui/controls/button.tsx";
import { useAddress } from "../../../ui/hooks.ts";
import { Message } from "../../../ui/message.tsx";
import { book } from "../../../words/index.ts";
import { type Linked, readAddress } from "../link.ts";
import { labWords } from "../words.ts";

const planWords = book({
  en: async () => (await import("../../../../core/extras/lab/words/en/plan.ts")).plan,
  ja: async () => (await import("../../../../core/extras/lab/words/ja/plan.ts")).plan,
});

export const books = [planWords, labWords];

export interface ChosenProps {
  readonly strategy: Strategy;
  readonly setup: Setup;
  /** The strategy and the fields as they were typed, for the addresses of the other pages. */
  readonly linked: Linked;
  /** What the lab said to bring, if that has taken the place of the typed bankroll in `setup`. */
  readonly bring: number | undefined;
  readonly typedChips: number;
  readonly t: PlanWords;
  readonly wording: Wording;
  /** Turns this page to another address of its own. */
  readonly turnTo: (address: string) => void;
}

function chosenIn(href: string): Omit<ChosenProps, "t" | "wording" | "turnTo"> | Problem {
  const { typed, strategies, problem } = readAddress(href);
  const [strategy] = strategies;
  const setup = readSetup(typed);
  if (problem || !strategy) return problem ?? { problem: "cutShort" };
  if (isProblem(setup)) return setup;
  // An answer that is too large to be a bankroll, as a martingale's may be, leaves the typed one in place.
  const answer = Number(new URL(href).searchParams.get("bring"));
  const bring = isWhole(answer, 1, MOST.chips) && !setup.goal ? answer : undefined;
  const linked = { typed, strategies: [strategy] };
  return { strategy, setup: { ...setup, chips: bring ?? setup.chips }, linked, bring, typedChips: setup.chips };
}

/** A page about the first strategy of a lab's link, at that link's table. */
export function LinkedStrategy({ Page }: { Page: ComponentType<ChosenProps> }): JSX.Element {
  const [t, lab] = [planWords(), labWords()];
  const [href, turnTo] = useAddress();
  const chosen = useMemo(() => chosenIn(href), [href]);

  if (isProblem(chosen)) {
    return (
      <Message title={t.cannotOpen} text={lab.findings.problem(chosen)}>
        <Link look="action" to={LAB_PATH + location.search + location.hash}>
          {t.toLab}
        </Link>
      </Message>
    );
  }
  return <Page key={href} t={t} turnTo={turnTo} wording={{ words: lab, rules: chosen.setup.rules }} {...chosen} />;
}
