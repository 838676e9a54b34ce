import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { request } from "../../../../core/client/http.ts";
import { resending } from "../../../../core/client/transport.ts";
import type { PeopleReply, Person, PersonChange } from "../../../../core/protocol/messages.ts";
import type { RouteName } from "../../../../core/protocol/routes.ts";
import { isRefusal } from "../../../../core/refusal.ts";
import type { RoomChange } from "../../../../core/table/log.ts";
import { go } from "../../../route.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Confirm, openSheet, Sheet } from "../../../ui/sheet.tsx";
import { sayRefusal } from "../../../ui/toast.tsx";
import { forgetRoom } from "../../../visits.ts";
import { words } from "../../../words/index.ts";
import type { Session } from "../../session.ts";
import { NameForm } from "../parts.tsx";

/** Calls one of the room's routes with the owner's token. A refusal is shown to the player, and gives false. */
async function askAsOwner<Reply>(session: Session, route: RouteName, body?: object): Promise<Reply | false> {
  const asked = { params: { id: session.table.room?.id ?? "" }, token: session.ownerToken, ...(body && { body }) };
  const reply = await resending(() => request<Reply>(location.origin, route, asked));
  return isRefusal(reply) ? sayRefusal(reply) : reply;
}

export const changeRoom = (session: Session, change: RoomChange): Promise<unknown> =>
  askAsOwner(session, "changeRoom", change);

/** What only the owner can do. */
export function ManageRoom({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.room;
  const { id = "", name: was = "", locked } = session.table.room ?? {};

  async function remove(): Promise<void> {
    if (!(await askAsOwner(session, "deleteRoom"))) return;
    await forgetRoom(id);
    go("/", "replaceState");
  }

  return (
    <Sheet title={t.manage}>
      <NameForm label={t.name} was={was} action={t.rename} onName={(name) => changeRoom(session, { name })} />
      <Button changes onPress={() => changeRoom(session, { locked: !locked })}>
        <Icon name="lock" />
        {locked ? t.unlock : t.lock}
      </Button>
      <p class="aside">{locked ? t.isLocked : t.isOpen}</p>
      <People session={session} />
      <Button
        onPress={() => openSheet(<Confirm title={t.delete} text={t.deleteWhy} yes={t.deleteYes} onYes={remove} />)}
      >
        {t.delete}
      </Button>
    </Sheet>
  );
}

function People({ session }: { session: Session }): JSX.Element | null {
  const t = words().sheets.room;
  const people = useSignal<readonly Person[]>([]);
  async function ask(change?: PersonChange): Promise<void> {
    const reply = await askAsOwner<PeopleReply>(session, change ? "changePerson" : "readPeople", change);
    if (reply) people.value = reply.people;
  }
  useEffect(() => void ask(), []);
  if (people.value.length === 0) return null;
  return (
    <div>
      <h3>{t.people}</h3>
      <ul class="rows people">
        {people.value.map(({ id, name, banned }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            <Button
              label={`${banned ? t.unban : t.ban}: ${name}`}
              changes
              onPress={() => ask({ id, name, banned: !banned })}
            >
              {banned ? t.unban : t.ban}
            </Button>
          </li>
        ))}
      </ul>
      <small>{t.banWhy}</small>
    </div>
  );
}
