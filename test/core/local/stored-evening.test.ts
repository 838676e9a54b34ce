import { expect, test } from "vitest";
import { GAMES } from "../../../core/games/index.ts";
import { Keeper } from "../../../core/keeper/keeper.ts";
import { MemoryStore } from "../../../core/keeper/store.ts";
import { afterMatch, roomView } from "../../../core/room/ledger.ts";
import { settingsAfter } from "../../../core/table/settings.ts";
import database from "../../fixtures/here/database.json" with { type: "json" };

test("an evening that release 1.2.0 stored keeps each person's line when two of them swap names", () => {
  const [key, head] = database.heads.find(([, { ledger }]) => ledger?.matches.length > 0);
  const [game, craps, now] = [GAMES[head.table.game], GAMES.craps, head.table.time];
  const store = new MemoryStore(game);
  store.catchUp(
    head,
    database.entries.flatMap(([[table], json]) => (table === key ? json : [])),
  );
  const opening = Keeper.load(store).planRematch("p1", settingsAfter(GAMES, head.table, { game: "craps" }), now);
  const ledger = afterMatch(head.ledger, game, head.table, opening.id);
  const next = Keeper.open(craps, new MemoryStore(craps), opening, now);
  for (const [by, name] of [
    ["p1", "Zed"],
    ["p2", "Jo"],
    ["p1", "Aki"],
  ])
    next.commit({ type: "rename", by, name }, now, {});

  const { scores } = roomView(ledger, craps, next.table);
  expect(Object.fromEntries(scores.map(({ name, net }) => [name, net]))).toEqual({ Jo: 40, さくら: -10, Aki: -30 });
});
