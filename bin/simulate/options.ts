import { PACES } from "../../core/extras/lab/questions.ts";
import { SETUP_FIELDS, USUAL_SETUP } from "../../core/extras/lab/setup.ts";
import { CASINO_CHOICES } from "../../core/games/casino-craps/state.ts";
import { SET_NAMES } from "../../core/games/chinchirorin/sets.ts";
import { PRESET_NAMES } from "./inputs.ts";

const TEXT = { type: "string" } as const;
const SWITCH = { type: "boolean" } as const;

/** A flag for each field of the lab's setup, and the command's own. */
export const OPTIONS = {
  ...Object.fromEntries([...SETUP_FIELDS, "rolls", "as", "threads", "game", "set"].map((flag) => [flag, TEXT])),
  crapless: SWITCH,
  json: SWITCH,
  csv: SWITCH,
};

/** The flags that the command reads itself. The rest are left to `readSetup`. */
export type Flags = Partial<
  Record<"rolls" | "as" | "threads" | "game" | "set" | "hours" | "throws" | "shooters", string>
> &
  Partial<Record<"json" | "csv", boolean>>;

const { chips, rules, throws, sessions, seed } = USUAL_SETUP;
const paces = Object.entries(PACES).map(([name, pace]) => `${name} (${pace})`);
const presets = PRESET_NAMES.join(", ").replace(/(.{70,}?,) /g, "$1\n    ");

export const SIMULATE_HELP = `simulate Play casino craps strategies on the same dice. Each is a JSON file or a preset:
    ${presets}
  --ask WHAT     lasts: how long will my money last, what should I bring, and what does an hour cost?
                 odds: how much odds should I take?
  --goal N       End a session at N chips, and give the chance of that.
  --chips N      The bankroll. Default ${chips}.
  --min N        The table's minimum, which is one unit. Default ${rules.min}. Also --max N.
  --throws N     A session's length. Default ${throws}. Or --hours N, or --shooters N.
  --pace N       Throws an hour, or a table: ${paces.join(", ")}. Default ${USUAL_SETUP.pace}.
  --sessions N   Default ${sessions}.
  --seed TEXT    The same seed gives the same figures. Default ${seed}.
  --rolls FILE   Play these rolls once instead: totals such as 7, or faces such as 3+4.
  --as FORM      faces or totals, where the rolls can be read either way.
  --threads N    Default: every core, when the work is worth it.
  --json, --csv  Print that instead of a table.
  House rules:   --odds ${CASINO_CHOICES.odds.join("|")}  --field double|triple-12  --bar 12|2
                 --commission on-win|up-front  --bonus 30-30-150|34-34-175  --crapless
  --game GAME    With craps or chinchirorin, and no strategy: play --sessions games.
  --set SET      For chinchirorin: ${SET_NAMES.join(", ")}.`;
