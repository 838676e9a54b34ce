import "./start.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { GAMES } from "../../../core/games/index.ts";
import { type Evening, KEPT } from "../../../core/local/shelf.ts";
import { herePath } from "../../../core/protocol/addresses.ts";
import { isRefusal, refuse } from "../../../core/refusal.ts";
import { DAY_MS, SEATS } from "../../../core/table/limits.ts";
import { nameKey, readName } from "../../../core/table/name.ts";
import { settingsFrom } from "../../../core/table/settings.ts";
import { GAME_IDS } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { lastName } from "../../name.ts";
import { GameChoice, Questions, useSetup } from "../../setup/form.tsx";
import { proposed } from "../../setup/usual.ts";
import { kept } from "../../storage.ts";
import { Button, Link } from "../../ui/controls/button.tsx";
import { Segments, TextBox } from "../../ui/controls/field.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Screen } from "../../ui/screen.tsx";
import { Confirm, openSheet } from "../../ui/sheet.tsx";
import { sayRefusal } from "../../ui/toast.tsx";
import { dateAndTime, words } from "../../words/index.ts";
import { type Place, PlaceList } from "../home/places.tsx";
import { openHere, tables } from "./tables.ts";

const COUNTS = Array.from({ length: SEATS }, (_, index) => index + 1);

/** The names as they were typed, one for each person. An empty one stands for the suggested name. */
const party = kept("party", (stored): string[] =>
  Array.isArray(stored) && stored.length > 0 ? stored.slice(0, SEATS).map(String) : [lastName.peek(), ""],
);

/** If a name is refused, this tells the player why and gives false. */
function readNames(typed: readonly string[]): string[] | false {
  const names: string[] = [];
  for (const [seat, text] of typed.entries()) {
    const name = readName(text.trim() || (words().here.names[seat] ?? ""));
    if (isRefusal(name)) return sayRefusal(name);
    if (names.some((other) => nameKey(other) === nameKey(name))) return sayRefusal(refuse("nameTaken", { name }));
    names.push(name);
  }
  return names;
}

/** A game, and who plays it on this phone. */
export function Start(): JSX.Element | null {
  const t = words().here;
  const setup = useSetup(proposed.peek()?.game ?? GAME_IDS[0], proposed.peek(), false);
  const typed = party.value;
  const deleted = useSignal(0);
  const evenings = useLoaded(() => tables.evenings(), deleted.value);
  // The form waits for the stored evenings, which would otherwise push it down under a finger.
  if (evenings === undefined) return null;
  const latest = evenings?.[0];

  function start(event: Event): void {
    event.preventDefault();
    const [settings, names] = [setup.read(), readNames(typed)];
    if (!settings || !names) return;
    const refusal = settingsFrom(GAMES[settings.game], settings);
    if (isRefusal(refusal)) sayRefusal(refusal);
    else void openHere(settings, names);
  }

  return (
    <Screen title={words().front.passItRound.name}>
      <div class="here columns">
        {latest && <CarryOn evening={latest} />}
        <form class="panel stack" onSubmit={start}>
          <GameChoice setup={setup} />
          <Segments
            label={t.howMany}
            options={COUNTS.map((count) => [count, `${count}`] as const)}
            value={typed.length}
            onPick={(length) => (party.value = Array.from({ length }, (_, seat) => typed[seat] ?? ""))}
          />
          <div class="names">
            {typed.map((name, seat) => (
              <TextBox
                key={seat}
                label={t.numbered(seat + 1)}
                hidesLabel
                placeholder={t.names[seat]}
                value={name}
                onType={(text) => (party.value = typed.with(seat, text))}
              />
            ))}
          </div>
          <Questions setup={setup} />
          <Button look="action" submits>
            {t.start}
          </Button>
        </form>
        {evenings && latest && <Evenings evenings={evenings} onDeleted={() => deleted.value++} />}
      </div>
    </Screen>
  );
}

const pathOf = ([{ table, ledger }]: Evening): string => herePath(ledger?.id ?? table.id);

const peopleAt = ([{ table }]: Evening): string =>
  words().listed([...new Set(table.players.map((player) => isolated(player.name)))]);

/** The way back to an evening that may still be going on. */
function CarryOn({ evening }: { evening: Evening }): JSX.Element | null {
  if (Date.now() - evening[0].table.time > DAY_MS / 2) return null;
  return (
    <Link class="carry-on" to={pathOf(evening)}>
      {words().here.carryOn(peopleAt(evening))}
    </Link>
  );
}

/** The tables that this phone keeps, an evening to a line. */
function Evenings({ evenings, onDeleted }: { evenings: readonly Evening[]; onDeleted(): void }): JSX.Element {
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
