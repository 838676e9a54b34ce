// A whole experiment as an address. Strategies of one's own follow the #, which is never sent to a server.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { BUILD_PATH, LAB_PATH, PLAN_PATH, PRACTICE_PATH } from "../../../core/extras/lab/addresses.ts";
import { MOST } from "../../../core/extras/lab/limits.ts";
import { PRESETS, presetNamed } from "../../../core/extras/lab/presets/index.ts";
import { isProblem, type Problem } from "../../../core/extras/lab/problem.ts";
import { SETUP_FIELDS } from "../../../core/extras/lab/setup.ts";
import { fileOf, readStrategy } from "../../../core/extras/lab/steps/read.ts";
import type { Strategy } from "../../../core/extras/lab/strategy/format.ts";

const FIELDS = ["tab", "game", "as", "of", ...SETUP_FIELDS];
const USUAL_STRATEGIES = "pass,pass-odds,place-6-8,iron-cross";

/** The set-up's fields, as they were typed. */
export type Typed = Readonly<Record<string, string>>;

export interface Linked {
  readonly typed: Typed;
  readonly strategies: readonly Strategy[];
}

/** The mark of a deflated strategy. Release 1.1.0 packed the JSON as it was. */
const DEFLATED = "z.";

export const isPreset = (strategy: Strategy): boolean => PRESETS.includes(strategy);

const isPacked = (text: string): boolean => text.startsWith(DEFLATED);

/** A strategy as a few letters of an address, in base64url, which chat apps leave whole. */
function packed(strategy: Strategy): string {
  const bytes = deflateSync(strToU8(JSON.stringify(fileOf(strategy))));
  return DEFLATED + btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const bytesOf = (text: string): Uint8Array => strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);

/** A few bytes can inflate to any size, so inflating stops one byte past the largest strategy file. */
const inflated = (bytes: Uint8Array): Uint8Array => inflateSync(bytes, { out: new Uint8Array(MOST.strategyBytes + 1) });

function unpacked(text: string): Strategy | Problem {
  try {
    const bytes = isPacked(text) ? inflated(bytesOf(text.slice(DEFLATED.length))) : bytesOf(text);
    const read = readStrategy(strFromU8(bytes));
    return "problem" in read && read.problem === "notJson" ? { problem: "cutShort" } : read;
  } catch {
    return { problem: "cutShort" };
  }
}

/** Names any strategy in an address, and saves nothing. */
export const referenceTo = (strategy: Strategy): string => (isPreset(strategy) ? strategy.name : packed(strategy));

const presetOf = (text: string): Strategy | Problem => presetNamed(text) ?? { problem: "unknownPreset", text };

export const strategyReferredTo = (text: string): Strategy | Problem =>
  isPacked(text) ? unpacked(text) : presetOf(text);

function addressAt(path: string, { typed, strategies }: Linked, fields: Typed = {}, edited = ""): string {
  const presets = strategies.filter(isPreset).map(({ name }) => name);
  const own = strategies.filter((each) => !isPreset(each)).map((each) => `own=${packed(each)}`);
  // The count of packed strategies comes first, so that a link that was cut short can be told from a whole one.
  const query = new URLSearchParams({ ...(own.length > 0 && { own: `${own.length}` }), ...typed, ...fields });
  const hash = [...(edited ? [`edit=${edited}`] : []), ...own].join("&");
  return `${path}?${query}&strategies=${presets.join(",")}${hash && `#${hash}`}`;
}

export const addressOf = (linked: Linked): string => addressAt(LAB_PATH, linked);

/** The builder carries the experiment that it will go back to. With no reference it starts a new strategy. */
export const builderAddress = (linked: Linked, reference = ""): string => addressAt(BUILD_PATH, linked, {}, reference);

/** `bring` is the lab's answer. It is kept beside the bankroll that was typed, which the lab gets back unchanged. */
export const planAddress = (linked: Linked, bring?: number, path = PLAN_PATH): string =>
  addressAt(path, linked, bring ? { bring: `${bring}` } : {});

/** Shows the experiment's first session, or the rolls that are being replayed. */
export const stepThroughAddress = (linked: Linked): string =>
  addressAt(PRACTICE_PATH, linked, { at: "0-0-0-0", show: "1" });

export const afterHash = (href: string): URLSearchParams => new URLSearchParams(new URL(href).hash.slice(1));

/** `problem` is the first reason why a strategy in the link was left out. */
export function readAddress(href: string): Linked & { readonly problem: Problem | undefined } {
  // A link that was pasted into a sentence may have brought its full stop along.
  const { searchParams: query, hash } = new URL(href.replace(/([.,;:!?)]|%E3%80%82)+$/, ""));
  const fields = [...query].filter(([field]) => FIELDS.includes(field));
  const own = new URLSearchParams(hash.slice(1)).getAll("own");
  const isCut = own.length < Number(query.get("own"));
  const names = (query.get("strategies") ?? (own.length || isCut ? "" : USUAL_STRATEGIES)).split(",").filter(Boolean);
  const read = [...new Set(names.map(presetOf)), ...own.slice(0, MOST.strategies + 1).map(unpacked)];
  const last = names.at(-1) ?? "";
  const endsMidName =
    href.endsWith(last) && !presetNamed(last) && PRESETS.some(({ name }) => last && name.startsWith(last));
  const problems: (Problem | false | undefined)[] = [
    (isCut || endsMidName) && { problem: "cutShort" },
    read.length > MOST.strategies && { problem: "tooManyStrategies", most: MOST.strategies },
    read.find(isProblem),
  ];
  return {
    typed: Object.fromEntries(fields),
    strategies: read.filter((each): each is Strategy => !isProblem(each)).slice(0, MOST.strategies),
    problem: problems.find(isProblem),
  };
}

/** The strategies in a file's text or in a link, either of which may come with a chat's words around it. */
export function strategiesIn(text: string): (Strategy | Problem)[] {
  const link = /https?:\/\/[^\s"<>]+?(\/lab\b[^\s"<>]*)/.exec(text)?.[1];
  const start = text.indexOf("{");
  if (start >= 0) return [readStrategy(text.slice(start).replace(/```\s*$/, ""))];
  if (!link) return [presetNamed(text) ?? { problem: "noStrategy" }];
  // The link's own host is left out: it makes no difference, and a mangled one would not parse.
  const { strategies, problem } = readAddress(location.origin + link);
  const own = strategies.filter((each) => !isPreset(each));
  const found = [...(own.length > 0 || problem ? own : strategies), ...(problem ? [problem] : [])];
  return found.length > 0 ? found : [{ problem: "noStrategy" }];
}
