import type { JSX } from "preact";
import { type Evening, KEPT } from "../../../core/local/evenings.ts";
import { herePath } from "../../../core/protocol/addresses.ts";
import { DAY_MS } from "../../../core/table/limits.ts";
import { isolated } from "../../../core/words/call.ts";
import { Link } from "../../ui/controls/button.tsx";
import { Confirm, openSheet } from "../../ui/sheet.tsx";
import { dateAndTime, words } from "../../words/index.ts";
import { type Place, PlaceList } from "../home/place-list.tsx";
import { tables } from "./tables.ts";

const pathOf = ([{ table, ledger }]: Evening): string => herePath(ledger?.id ?? table.id);

const peopleAt = ([{ table }]: Evening): string =>
  words().listed([...new Set(table.players.map((player) => isolated(player.name)))]);

/** The way back to an evening that may still be going on. */
export function CarryOn({ evening }: { evening: Evening }): JSX.Element | null {
  if (Date.now() - evening[0].table.time > DAY_MS / 2) return null;
  return (
    <Link class="carry-on" to={pathOf(evening)}>
      {words().here.carryOn(peopleAt(evening))}
    </Link>
  );
}

/** The tables that this phone keeps, an evening to a line. */
export function Evenings({ evenings, onDeleted }: { evenings: readonly Evening[]; onDeleted(): void }): JSX.Element {
  const t = words().here;

  function placeOf(evening: Evening): Place {
    const [{ table }] = evening;
    const name = peopleAt(evening);
    async function remove(): Promise<void> {
      await tables.remove(evening);
      onDeleted();
    }
    return {
      to: pathOf(evening),
      name,
      notes: `${words().games[table.game].name} · ${dateAndTime(table.time)}`,
      removal: t.delete(name),
      onRemove: () => openSheet(<Confirm title={t.delete(name)} text={t.deleteWhy} yes={t.deleteYes} onYes={remove} />),
    };
  }

  return (
    <div class="stack">
      <PlaceList title={t.kept} places={evenings.map(placeOf)} />
      <small>{t.howManyKept(KEPT.evenings)}</small>
    </div>
  );
}
