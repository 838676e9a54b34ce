import type { ComponentType, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LAB_PATH } from "../../../../core/extras/lab/addresses.ts";
import { isProblem, type Problem } from "../../../../core/extras/lab/problem.ts";
import { readSetup, type Setup } from "../../../../core/extras/lab/setup.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { PlanWords } from "../../../../core/extras/lab/words/en/plan.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { Link } from "../../../ui/controls/button.tsx";
import { Message } from "../../../ui/message.tsx";
import { book } from "../../../words/book.ts";
import { type Linked, readAddress } from "../link.ts";
import { labWords } from "../words.ts";

const planWords = book({
  en: async () => (await import("../../../../core/extras/lab/words/en/plan.ts")).plan,
  ja: async () => (await import("../../../../core/extras/lab/words/ja/plan.ts")).plan,
});

export const books = [planWords, labWords];

interface Chosen {
  readonly strategy: Strategy;
  readonly setup: Setup;
  /** The same, for the addresses of the other pages. */
  readonly linked: Linked;
}

export interface ChosenProps extends Chosen {
  readonly t: PlanWords;
  readonly wording: Wording;
}

function chosenIn(href: string): Chosen | Problem {
  const { typed, strategies, problem } = readAddress(href);
  const [strategy] = strategies;
  const setup = readSetup(typed);
  if (problem || !strategy) return problem ?? { problem: "cutShort" };
  return isProblem(setup) ? setup : { strategy, setup, linked: { typed, strategies: [strategy] } };
}

/** A page about the first strategy of a lab's link, at that link's table. */
export function LinkedStrategy({ Page }: { Page: ComponentType<ChosenProps> }): JSX.Element {
  const [t, lab] = [planWords(), labWords()];
  const [href, setHref] = useState(location.href);
  const chosen = useMemo(() => chosenIn(href), [href]);
  useEffect(() => {
    const listening = new AbortController();
    // Two links that differ only after the # do not load the page again.
    addEventListener("hashchange", () => setHref(location.href), listening);
    return () => listening.abort();
  }, []);

  if (isProblem(chosen)) {
    return (
      <Message title={t.cannotOpen} text={lab.findings.problem(chosen)}>
        <Link look="action" to={LAB_PATH + location.search + location.hash}>
          {t.toLab}
        </Link>
      </Message>
    );
  }
  return <Page key={href} t={t} wording={{ words: lab, rules: chosen.setup.rules }} {...chosen} />;
}
