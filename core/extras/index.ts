// The registry of extras, for the Worker: the addresses that each one answers at. web/extras/index.ts has their pages.

import type { Previews } from "../words/en/previews.ts";
import { previews as challenge } from "./challenge/addresses.ts";
import { previews as lab } from "./lab/addresses.ts";
import { previews as learn } from "./learn/addresses.ts";
import { previews as whoLoses } from "./who-loses/addresses.ts";

export const EXTRAS: readonly Previews[] = [whoLoses, challenge, learn, lab];
