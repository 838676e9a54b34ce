import { parseArgs } from "node:util";
import { serve } from "./serve.ts";

const text = { type: "string" } as const;
await serve(parseArgs({ allowPositionals: true, options: { port: text, host: text, data: text } }).values);
