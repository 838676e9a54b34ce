import { count } from "../../../../words/numbers.ts";
import type { Marking } from "../../plan/practice.ts";
import { leaves } from "../../plan/session.ts";
import type { Strategy } from "../../strategy/format.ts";
import type { PracticeWords } from "../en/practice.ts";
import { reasonFor } from "./index.ts";
import { amountsText, betsText, type Wording } from "./layout.ts";

export function verdictText(t: PracticeWords, wording: Wording, { isRight, corrections, causes }: Marking): string {
  const ids = Object.keys(corrections).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  if (isRight) return t.right;
  if (ids.length === 0) return leaves(causes) ? t.shouldLeave : t.shouldStay;
  const [up, down] = [ids.filter((id) => corrections[id]), ids.filter((id) => !corrections[id])];
  const parts = amountsText(wording, up, (id) => count(corrections[id] ?? 0));
  if (down.length > 0) parts.push(t.nothingOn(betsText(wording, down)));
  return t.shouldBe(wording.words.system.together(parts));
}

export function reasonsText(t: PracticeWords, wording: Wording, strategy: Strategy, verdict: Marking): string {
  const reasons = new Set(verdict.causes.map((cause) => reasonFor(wording, strategy, cause)));
  return [...reasons, ...(verdict.isStill ? [t.noStep] : [])].join(" ");
}
