import type { JSX } from "preact";
import { refuse } from "../../core/refusal.ts";
import { follows } from "../../core/table/editions.ts";
import { freeName, nameKey } from "../../core/table/name.ts";
import { isPerson, playerOf } from "../../core/table/table.ts";
import { isolated } from "../../core/words/call.ts";
import { rememberName } from "../name.ts";
import { Button } from "../ui/controls/button.tsx";
import { closeSheet, openSheet, Sheet } from "../ui/sheet.tsx";
import { say } from "../ui/toast.tsx";
import { explain, words } from "../words/index.ts";
import type { Session } from "./session.ts";

/** Someone who has played here before. There is a token if they did so in this browser. */
interface Earlier {
  readonly name: string;
  readonly token?: string;
}

/** Seats someone under the name that they typed. If they may have played here before, it asks them first. */
export async function sitOrAsk(session: Session, name: string): Promise<void> {
  const earlier = whoItMayBe(session, name);
  if (earlier) await openSheet(<IsThisYou session={session} typed={name} earlier={earlier} />);
  else await sit(session, name);
}

const namesIn = ({ table, seats }: Session): string[] => [
  ...table.players.filter(isPerson).map(({ name }) => name),
  ...seats.known.value.names,
];

function whoItMayBe(session: Session, typed: string): Earlier | undefined {
  const { table, seats, mine, venue } = session;
  const isTyped = ({ name }: Earlier): boolean => name !== "" && nameKey(name) === nameKey(typed);
  if (mine.value.some(isTyped)) return;
  const mayClaim = venue.isOnline && follows(table, "identities");
  const elsewhere = mayClaim ? namesIn(session).map((name) => ({ name })) : [];
  // The first to sit down on a phone may well be whoever last did, under a new name.
  return [...seats.idle, ...elsewhere].find(isTyped) ?? (mine.value.length === 0 ? seats.idle[0] : undefined);
}

async function sit({ seats, mine, venue }: Session, name: string, token?: string): Promise<void> {
  const isFirst = mine.value.length === 0 && venue.isOnline;
  if (!(await seats.sit(name, token))) return;
  if (isFirst) rememberName(name);
  closeSheet();
}

function IsThisYou({ session, typed, earlier }: { session: Session; typed: string; earlier: Earlier }): JSX.Element {
  const t = words().seat;
  const name = isolated(earlier.name || typed);
  // Two lines under one name could not be told apart when it is time to settle up.
  const other = freeName(session.table, typed, namesIn(session));
  async function claim(): Promise<void> {
    if (!(await session.seats.claim(earlier.name))) return;
    closeSheet();
    if (session.me.value) say(t.asked(name));
  }
  const { table, ownerToken } = session;
  const isOwners = !earlier.token && playerOf(table, table.room?.owner)?.name === earlier.name;
  const elsewhere = isOwners ? explain(refuse("ownersSeat", { name: earlier.name })) : t.playedElsewhere(name);
  // Someone who typed a new name is more likely to be a new person.
  const isLikely = !isOwners && other !== typed;
  return (
    <Sheet title={t.isThisYou}>
      <p>{earlier.token ? t.playedHere(name) : elsewhere}</p>
      {!isOwners && (
        <Button
          look={isLikely ? "action" : "plain"}
          changes
          onPress={earlier.token ? () => sit(session, typed, earlier.token) : claim}
        >
          {earlier.token ? t.yes(name) : t.ask}
        </Button>
      )}
      {(!table.room?.locked || ownerToken) && (
        <Button look={isLikely ? "plain" : "action"} changes onPress={() => sit(session, other)}>
          {t.no(isolated(other))}
        </Button>
      )}
    </Sheet>
  );
}
