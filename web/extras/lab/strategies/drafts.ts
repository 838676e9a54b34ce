import * as z from "zod/mini";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { systemFields } from "../../../../core/extras/lab/steps/format.ts";
import { rulesSchema } from "../../../../core/extras/lab/strategy/format.ts";
import { kept } from "../../../storage.ts";

/** Unlike a strategy it may lack a name, bets or rules. With `rules`, the system is only there to go back to. */
export const draftSchema = z.object({
  name: z.string(),
  min: systemFields.min,
  system: z.optional(z.strictObject(systemFields)),
  rules: z.optional(z.array(rulesSchema.def.element).check(z.maxLength(MOST.rules))),
});

export type Draft = z.infer<typeof draftSchema>;

/** By the reference to the strategy that each began as, which is empty for a new one. */
const stored = kept("drafts", (all) => z.record(z.string(), z.unknown()).safeParse(all).data ?? {});

export const draftOf = (reference: string): Draft | undefined => draftSchema.safeParse(stored.value[reference]).data;

export function drafts(): [reference: string, draft: Draft][] {
  return Object.keys(stored.value).flatMap((reference) => {
    const draft = draftOf(reference);
    return draft ? [[reference, draft]] : [];
  });
}

/** With no draft, it throws the last one away. */
export function keepDraft(reference: string, draft?: Draft): void {
  const { [reference]: _, ...others } = stored.value;
  stored.value = draft ? { ...others, [reference]: draft } : others;
}
