import "./places.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { request } from "../../../core/client/http.ts";
import { invitePathOf } from "../../../core/protocol/addresses.ts";
import type { RoomReply } from "../../../core/protocol/messages.ts";
import { isRefusal } from "../../../core/refusal.ts";
import type { RoomView } from "../../../core/room/ledger.ts";
import { isolated } from "../../../core/words/call.ts";
import type { Language } from "../../../core/words/languages.ts";
import { Button, Link } from "../../ui/controls/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Confirm, openSheet } from "../../ui/sheet.tsx";
import { sayRefusal } from "../../ui/toast.tsx";
import { forgetPlace, places, type Visit } from "../../visits.ts";
import { dateAndTime, language, words } from "../../words/index.ts";

/** Somewhere to go back to. `removal` names the button that takes it off the list. */
export interface Place {
  readonly to: string;
  readonly name: string;
  readonly notes: string;
  /** The room's score. It is empty while being fetched, to keep its line so that nothing moves under a finger. */
  readonly standing?: string | undefined;
  readonly removal: string;
  readonly onRemove: () => unknown;
}

interface Props {
  readonly title: string;
  readonly places: readonly Place[];
  readonly children?: ComponentChildren;
}

export function PlaceList({ title, places, children }: Props): JSX.Element {
  return (
    <nav class="places" aria-label={title}>
      <h2>{title}</h2>
      <PlaceRows places={places} />
      {children}
    </nav>
  );
}

function PlaceRows({ places }: Pick<Props, "places">): JSX.Element {
  return (
    <ul>
      {places.map(({ to, name, notes, standing, removal, onRemove }) => (
        <li key={to}>
          <Link look="bare" to={to}>
            <bdi>{name}</bdi> <small>{notes}</small>{" "}
            {standing !== undefined && <small class="so-far">{standing}</small>}
          </Link>
          <Button icon="close" label={removal} onPress={onRemove} />
        </li>
      ))}
    </ul>
  );
}

export interface Bookmark {
  readonly to: string;
  readonly name: string;
}

/** A stored bookmark, and what to call it in every language. */
export interface Resume {
  readonly bookmark: { value: Bookmark | undefined };
  readonly words: Readonly<Record<Language, string>>;
}

const SCORES_SHOWN = 3;

const nameOf = ({ room, game }: Visit): string => room?.name ?? words().games[game].name;

function notesOf({ room, game, names = {}, tokens, time }: Visit): string {
  const t = words();
  const others = Object.entries(names).flatMap(([id, name]) => (id in tokens ? [] : isolated(name)));
  const notes = [room && t.games[game].name, others.length > 0 && t.front.company(t.listed(others)), dateAndTime(time)];
  return notes.filter(Boolean).join(" · ");
}

/** The top of a room's score as it is now. Nothing is said if the room cannot be read: its link explains why. */
async function scoresOf({ id }: { id: string }): Promise<RoomView["scores"] | null> {
  const reply = await request<RoomReply>(location.origin, "readRoom", { params: { id } });
  return isRefusal(reply) ? null : reply.room.scores.slice(0, SCORES_SHOWN);
}

/** The latest room or table where this browser holds a seat, then the bookmarks, and the other seats folded away. */
export function Places({ resumes }: { resumes: readonly Resume[] }): JSX.Element | null {
  const t = words().front;
  const listed = useSignal(places());
  const room = listed.value[0]?.room;
  const scores = useLoaded(async () => room && scoresOf(room), room?.id);

  function askToForget(place: Visit): void {
    const forget = async (): Promise<void> => {
      const refusal = await forgetPlace(place);
      if (refusal) sayRefusal(refusal);
      listed.value = places();
    };
    const text = place.room ? t.forgetRoomWhy : t.forgetWhy;
    void openSheet(<Confirm title={t.forget(isolated(nameOf(place)))} text={text} yes={t.forgetYes} onYes={forget} />);
  }

  const [latest, ...others] = listed.value.map((place) => ({
    to: invitePathOf(place),
    name: nameOf(place),
    notes: notesOf(place),
    removal: t.forget(nameOf(place)),
    onRemove: () => askToForget(place),
  }));
  const bookmarks = resumes.flatMap(({ bookmark, words: notes }) => {
    const { value } = bookmark;
    const onRemove = (): void => {
      bookmark.value = undefined;
    };
    return value ? { ...value, notes: notes[language()], removal: t.forget(value.name), onRemove } : [];
  });
  const standing = scores ? t.standing(scores.map(({ name, won }) => [isolated(name), won])) : room && "";
  const first = [...(latest ? [{ ...latest, standing }] : []), ...bookmarks];
  if (first.length === 0) return null;
  return (
    <PlaceList title={t.places} places={first}>
      {others.length > 0 && (
        <details>
          <summary class="aside">{t.otherPlaces(others.length)}</summary>
          <PlaceRows places={others} />
        </details>
      )}
    </PlaceList>
  );
}
