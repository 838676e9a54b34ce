import type { JSX } from "preact";
import { outcomeOf } from "../../../core/extras/challenge/bout.ts";
import { rivalAt, settingsFor } from "../../../core/extras/challenge/rivals.ts";
import { nextRival, withBout } from "../../../core/extras/challenge/run.ts";
import { eventsOfOldBout } from "../../../core/extras/challenge/saved-by-1.1.ts";
import type { BowlTable } from "../../../core/games/chinchirorin/round.ts";
import { newTable, withEvents } from "../../../core/local/opening.ts";
import type { Saved } from "../../../core/local/shelf.ts";
import { isRefusal } from "../../../core/refusal.ts";
import type { Player, Table } from "../../../core/table/table.ts";
import chinchirorin from "../../games/chinchirorin/index.tsx";
import { usualName } from "../../name.ts";
import { sessionAt, tables } from "../../pages/here/tables.ts";
import type { Session } from "../../table/session.ts";
import { Portrait } from "./faces/portrait.tsx";
import { run } from "./run.tsx";
import { challengeWords } from "./words.ts";

const KEY = "bout";

/** Adds a bout to the run, if the bout has ended. */
function countBout(table: Table): void {
  const counted = withBout(run.peek(), table as BowlTable);
  if (counted !== run.peek()) run.value = counted;
}

function nextBout(): Saved | undefined {
  const rival = nextRival(run.peek());
  if (!rival) return;
  const computers = [{ name: challengeWords().rivals[rival.id].name, temper: rival.temper }];
  const saved = newTable(settingsFor(rival), { names: [usualName()], computers }, KEY);
  return withEvents(saved, eventsOfOldBout(rival, run.peek().bout));
}

/** The bout that is under way, or whose result has not been put away. Reading an ended bout counts it in the run. */
export async function currentBout(mayBegin = false): Promise<BowlTable | undefined> {
  const kept = await tables.find(KEY, mayBegin || run.peek().bout ? nextBout : undefined);
  if (isRefusal(kept)) return;
  const { bout, ...rest } = run.peek();
  if (bout && !kept.isAhead) run.value = rest;
  const table = kept.keeper.table as BowlTable;
  countBout(table);
  return table;
}

export const discardBout = (): Promise<void> => tables.discard(KEY);

/** Discards the stored bout, unless it is still being played against the rival who is due. */
export async function putAwayResult(): Promise<void> {
  const table = await currentBout();
  if (table && (outcomeOf(table) || rivalAt(table) !== nextRival(run.peek()))) await discardBout();
}

/** Shows the rival's name in the page's language. The log has it in the language that the bout began in. */
function inThisLanguage(table: Table): Table {
  const { name } = challengeWords().rivals[rivalAt(table).id];
  return { ...table, players: table.players.map((player) => (player.computer ? { ...player, name } : player)) };
}

/** Opens the current bout or begins the next. Null once every rival has been beaten. */
export async function openBout(): Promise<Session<BowlTable> | null> {
  const table = await currentBout(true);
  const kept = await tables.find(KEY);
  if (!table || isRefusal(kept)) return null;
  const portraitOf = ({ computer }: Player): JSX.Element | undefined => computer && <Portrait rival={rivalAt(table)} />;
  const session = await sessionAt<BowlTable>(chinchirorin, kept, { portraitOf, shown: inThisLanguage });
  session.client.subscribe(({ type }) => type === "entry" && countBout(session.client.table));
  return session;
}
