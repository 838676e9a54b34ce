import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { EDITION, type Editioned, follows } from "./editions.ts";
import { NAME, ROOM_NAME } from "./limits.ts";
import { atTable, type PersonId, type Player, type Table } from "./table.ts";

const LATEST: Editioned = { edition: EDITION };

/** Controls, halves of surrogate pairs, and the embeddings, overrides and isolates that turn text round. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
/** U+2800 is the blank braille cell. */
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u;
/** The object replacement character, the null notehead and the Khitan filler draw nothing either. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\ufffc\u{1d159}]|\u{16fe4}/gu;

type Longest = Readonly<Record<keyof typeof NAME, number>>;

export function readName(typed: string, table = LATEST, longest: Longest = NAME): string | Refusal {
  const name = typed
    .replace(/[\s\p{White_Space}]+/gu, " ")
    .trim()
    .normalize();
  if (FORBIDDEN.test(name)) return refuse("oddName");
  if (!VISIBLE.test(follows(table, "lookAlikeNames") ? name.replace(UNSEEN, "") : name)) return refuse("emptyName");
  return isTooLong(name, longest) ? refuse("longName", longest) : name;
}

export const readRoomName = (typed: string): string | Refusal => readName(typed, LATEST, ROOM_NAME);

/** Two names are the same name when their keys are equal: case, width and what shows nothing make no difference. */
export function nameKey(name: string): string {
  const seen = name.replace(UNSEEN, "").normalize("NFKC");
  return caseless(seen.replace(/[\s\u2800]+/g, " ").trim());
}

export type Named = Pick<Player, "name" | "person" | "computer">;

/** Computers are known by their names, as people were before edition 4. The two kinds never share an identity. */
export const legacyIdentity = ({ name, computer }: Named): PersonId =>
  `${computer ? "computer" : "person"} ${nameKey(name)}`;

/** What standings and scores go by. */
export const identityOf = (named: Named): PersonId => named.person ?? legacyIdentity(named);

export const isSamePerson = (a: Named, b: Named): boolean => identityOf(a) === identityOf(b);

/** The player who holds a seat under this name. */
export function namesakeAt(table: Table, name: string): Player | undefined {
  const key = follows(table, "lookAlikeNames") ? nameKey : caseless;
  return atTable(table).find((player) => key(player.name) === key(name));
}

/** For someone who is seated without being asked for a name: this one if the table takes it, or else "Jo 2". */
export function freeName(table: Table, wanted: string, avoided: readonly string[] = []): string {
  const isFree = (name: string): boolean =>
    !isRefusal(readName(name)) && !namesakeAt(table, name) && !avoided.map(nameKey).includes(nameKey(name));
  const stem = [...wanted]
    .filter((character) => !FORBIDDEN.test(character))
    .slice(0, NAME.characters - 3)
    .join("");
  let name = wanted;
  for (let number = 2; !isFree(name); number++) name = `${stem.trim()} ${number}`;
  return name;
}

/** Going through upper case folds ß with ss and ς with σ. */
function caseless(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase()
    .toUpperCase()
    .normalize();
}

function isTooLong(name: string, { characters, bytes }: Longest): boolean {
  if (name.length <= characters) return false;
  if (new TextEncoder().encode(name).length > bytes) return true;
  return [...new Intl.Segmenter().segment(name)].length > characters;
}
