// The registry of extras, and the only file through which the rest of the page knows them.
import { challenge } from "./challenge/extra.ts";
import type { Extra } from "./extra.ts";
import { lab } from "./lab/extra.ts";
import { learn } from "./learn/extra.ts";
import { whoLoses } from "./who-loses/extra.ts";

/** In the order of their cards on the front page. */
export const EXTRAS: readonly Extra[] = [whoLoses, challenge, learn, lab];
