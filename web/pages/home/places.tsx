import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { invitePathOf } from "../../../core/protocol/addresses.ts";
import { isolated } from "../../../core/words/call.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { openSheet } from "../../ui/open-sheet.ts";
import { forgetPlace, places, type Visit } from "../../visits.ts";
import { dateAndTime, words } from "../../words/index.ts";
import { PlaceList } from "./place-list.tsx";

const nameOf = ({ room, game }: Visit): string => room?.name ?? words().games[game].name;

function notesOf({ room, game, names = {}, tokens, time }: Visit): string {
  const t = words();
  const others = Object.entries(names).flatMap(([id, name]) => (id in tokens ? [] : isolated(name)));
  const notes = [room && t.games[game].name, others.length > 0 && t.front.company(t.listed(others)), dateAndTime(time)];
  return notes.filter(Boolean).join(" · ");
}

/** Every room and table where this browser holds a seat. */
export function Places(): JSX.Element | null {
  const t = words().front;
  const listed = useSignal(places());
  if (listed.value.length === 0) return null;

  function askToForget(place: Visit): void {
    const forget = (): void => {
      forgetPlace(place);
      listed.value = places();
    };
    void openSheet(
      <Confirm title={t.forget(isolated(nameOf(place)))} text={t.forgetWhy} yes={t.forgetYes} onYes={forget} />,
    );
  }

  const shown = listed.value.map((place) => ({
    to: invitePathOf(place),
    name: nameOf(place),
    notes: notesOf(place),
    removal: t.forget(nameOf(place)),
    onRemove: () => askToForget(place),
  }));
  return <PlaceList title={t.places} places={shown} />;
}
