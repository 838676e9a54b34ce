import type { Game } from "../../table/game.ts";
import { raceOf } from "../../table/standings.ts";
import type { Table } from "../../table/table.ts";
import { inOneLine, type Reader, who } from "../call.ts";
import type { TableWords } from "../en/table.ts";

/** Announces the last round, and how far `player` is from the lead. With no player it says who leads. */
export function lastRoundCall(words: TableWords, game: Game, table: Table, player: Reader, reader: Reader): string {
  const id = player ?? raceOf(game, table, null).rivals[0]?.player.id;
  const race = id === undefined ? undefined : raceOf(game, table, id);
  const [rival] = race?.rivals ?? [];
  if (!id || !race || !rival) return words.lastRound;
  const [own, other, lead] = [who(table, id, reader), who(table, rival.player.id, reader), race.score - rival.score];
  if (lead < 0) return inOneLine([words.lastRound, words.behind(own, -lead, other)]);
  if (lead > 0) return inOneLine([words.lastRound, words.leadsBy(own, lead)]);
  const level = race.rivals.filter(({ score }) => score === race.score).length;
  return inOneLine([words.lastRound, words.sharesLead(own, other, level)]);
}
