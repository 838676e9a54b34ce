import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { isMainThread } from "node:worker_threads";
import { SET_NAMES } from "../core/games/chinchirorin/sets.ts";
import { version } from "../package.json" with { type: "json" };
import { usualFolder } from "./data-folder.ts";
import { failureOf, WrongCall } from "./failure.ts";
import { printable } from "./output.ts";
import { playAlone, playAt } from "./play/index.ts";
import { serve, USUAL_PORT } from "./serve.ts";
import { answerJobs, simulate } from "./simulate/index.ts";
import { OPTIONS, SIMULATE_HELP } from "./simulate/inputs.ts";
import { verify } from "./verify.ts";

const HELP = `Dicehall: a dice table for friends. No account, no real money.

Usage:
  dicehall serve [--port PORT] [--host HOST] [--data DIR]
  dicehall play [LINK | --set SET --seed TEXT]
  dicehall verify FILE|LINK [--expect HASH]
  dicehall simulate STRATEGY... [OPTIONS]
  dicehall --help | --version

serve    Host the page and its tables on this machine.
  --port PORT    Default ${USUAL_PORT}. With 0, any free port.
  --host HOST    Default 127.0.0.1. With 0.0.0.0, everyone on your network can play.
  --data DIR     Where tables are kept. Default ${usualFolder()}
  In the environment, RATE_LIMITS=off lifts the rate limits, and ADMIN_TOKEN=SECRET allows deleting any table.

play     Play in this terminal: alone, or with friends at LINK, a room's or a table's.
  --set SET      Alone: play chinchirorin under this rule set, one of ${SET_NAMES.join(", ")}.
  --seed TEXT    Alone: the same seed and the same answers give the same game.

verify   Check a table's record: its chain, faces, turn order and payouts.
  --expect HASH  Also require a commitment or link that you saved. May be repeated.

${SIMULATE_HELP}

Exits 0 on success, 1 on a failure or a failed check, and 2 on a wrong call.`;

const TEXT = { type: "string" } as const;

/** Each command reads the words that follow its name. */
const COMMANDS: Readonly<Record<string, (args: string[]) => Promise<void>>> = {
  serve: (args) => serve(read(args, { port: TEXT, host: TEXT, data: TEXT }, 0).values),
  play(args) {
    const { values, positionals } = read(args, { set: TEXT, seed: TEXT }, 1);
    return positionals[0] === undefined ? playAlone(values) : playAt(positionals[0], values);
  },
  verify(args) {
    const { values, positionals } = read(args, { expect: { ...TEXT, multiple: true } }, 1);
    if (!positionals[0]) throw new WrongCall("verify needs a record's file or a table's link.");
    return verify(positionals[0], values.expect ?? []);
  },
  simulate(args) {
    const { values, positionals } = read(args, OPTIONS, Infinity);
    return simulate(positionals, values, new URL(import.meta.url));
  },
};

/** Node's own complaints run to several lines and speak of its API, so the flags are looked over first. */
function read<const Options extends ParseArgsOptionsConfig>(args: string[], options: Options, mostWords: number) {
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(options, token.name)) throw new WrongCall(`There is no option ${token.rawName} here.`);
    if (options[token.name]?.type === "boolean") {
      if (token.value !== undefined) throw new WrongCall(`${token.rawName} takes no value.`);
      continue;
    }
    const isMissing = !token.value || (!token.inlineValue && token.value.startsWith("-"));
    if (isMissing) throw new WrongCall(`${token.rawName} needs a value.`);
  }
  const call = parseArgs({ args, options, allowPositionals: true });
  const extra = call.positionals[mostWords];
  if (extra !== undefined) throw new WrongCall(`"${extra}" is one word too many.`);
  return call;
}

async function run([name = "", ...args]: string[]): Promise<void> {
  const asks = (...flags: string[]): boolean => [name, ...args].some((word) => flags.includes(word));
  if (name === "help" || asks("--help", "-h")) return console.log(HELP);
  if (asks("--version", "-v")) return console.log(version);
  const [, command] = Object.entries(COMMANDS).find(([each]) => each === name.toLowerCase()) ?? [];
  if (command) return command(args);
  const known = Object.keys(COMMANDS).join(", ");
  throw new WrongCall(name ? `"${name}" is not a command. Choose from ${known}.` : `Choose a command: ${known}.`);
}

try {
  if (isMainThread) await run(process.argv.slice(2));
  else answerJobs();
} catch (error) {
  const failure = failureOf(error);
  if (!failure) throw error;
  const isWrongCall = failure instanceof WrongCall;
  console.error(printable(`dicehall: ${failure.message}${isWrongCall ? " See dicehall --help." : ""}`));
  process.exit(isWrongCall ? 2 : 1);
}
