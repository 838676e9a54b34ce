// `node test/core/extras/lab/schema.ts` rewrites the published schema after a change to the format.
import { writeFileSync } from "node:fs";
import { toJSONSchema } from "zod/mini";
import { fileSchema } from "../../../../core/extras/lab/steps/format.ts";

export const PUBLISHED = new URL("../../../../web/public/strategy.schema.json", import.meta.url);

export const jsonSchema = () => ({ title: "A Dicehall strategy", ...toJSONSchema(fileSchema) });

if (import.meta.main) writeFileSync(PUBLISHED, JSON.stringify(jsonSchema()));
