import * as z from "zod/mini";
import { USUAL_SETUP } from "../../../../core/extras/lab/setup.ts";
import { inChipsAt } from "../../../../core/extras/lab/steps/edit.ts";
import { oneGroupSchema, systemSchema } from "../../../../core/extras/lab/steps/format.ts";
import { systemFrom } from "../../../../core/extras/lab/steps/read.ts";
import { kept } from "../../../storage.ts";

/** Unlike a strategy, a draft may lack a name or bets. While it has `text`, `system` is kept only to go back to. */
export const draftSchema = z.strictObject({
  name: z.string(),
  about: z.optional(z.string()),
  system: z.optional(systemSchema),
  text: z.optional(z.string()),
});

export type Draft = z.infer<typeof draftSchema>;

/** Rules as they are edited, with a line for each field. */
export function textOfRules(rules: readonly object[]): string {
  const lineOf = ([field, value]: [string, unknown]): string =>
    `"${field}": ${JSON.stringify(value, null, 1).replace(/\n */g, " ")}`;
  return `[\n${rules.map((rule) => `{${Object.entries(rule).map(lineOf).join(",\n ")}}`).join(",\n\n")}\n]`;
}

/** Release 1.2.0 kept a draft's rules as a list, and showed its steps scaled to a minimum of its own. */
const olderSchema = z.object({
  name: z.string(),
  min: z.int(),
  system: z.optional(oneGroupSchema),
  rules: z.optional(z.array(z.looseObject({}))),
});

function readDraft(stored: unknown): Draft | undefined {
  const older = olderSchema.safeParse(stored).data;
  if (!older) return draftSchema.safeParse(stored).data;
  const { name, min, system, rules } = older;
  return {
    name,
    ...(system && { system: inChipsAt(systemFrom(system), { ...USUAL_SETUP.rules, min }) }),
    ...(rules && { text: textOfRules(rules) }),
  };
}

/** The drafts, each under the reference to the strategy that it began as. A new strategy's reference is empty. */
const stored = kept("drafts", (all) => z.record(z.string(), z.unknown()).safeParse(all).data ?? {});

export const draftOf = (reference: string): Draft | undefined => readDraft(stored.value[reference]);

export function drafts(): [reference: string, draft: Draft][] {
  return Object.keys(stored.value).flatMap((reference) => {
    const draft = draftOf(reference);
    return draft ? [[reference, draft]] : [];
  });
}

/** With no draft, throws the last one away. */
export function keepDraft(reference: string, draft?: Draft): void {
  const { [reference]: _, ...others } = stored.value;
  stored.value = draft ? { ...others, [reference]: draft } : others;
}
