import type { JSX } from "preact";
import { PEOPLE, type Showdown } from "../../../core/extras/who-loses/contest.ts";
import { NAME } from "../../../core/table/limits.ts";
import { Segments, TextBox } from "../../ui/controls/field.tsx";
import { Faces } from "../../ui/pieces/dice.tsx";
import { Avatar, ShortName } from "../../ui/pieces/player.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { change, contest, nameOf, whoLosesWords } from "./contest.ts";

const COUNTS = Array.from({ length: PEOPLE.most - PEOPLE.least + 1 }, (_, index) => PEOPLE.least + index);

export function HowMany(): JSX.Element {
  const { names } = contest.value;
  return (
    <Segments
      label={whoLosesWords().howMany}
      options={COUNTS.map((count) => [count, `${count}`] as const)}
      value={names.length}
      onPick={(length) => change({ names: Array.from({ length }, (_, person) => names[person] ?? "") })}
    />
  );
}

export function Names(): JSX.Element {
  const t = whoLosesWords();
  const { names } = contest.value;
  return (
    <Sheet title={t.names} done={t.done}>
      {names.map((name, person) => (
        <TextBox
          key={person}
          label={t.numbered(person + 1)}
          hidesLabel
          placeholder={t.numbered(person + 1)}
          maxLength={NAME.characters}
          value={name}
          onType={(typed) => change({ names: names.with(person, typed) })}
        />
      ))}
    </Sheet>
  );
}

function stateOf({ queue, lowest }: Showdown, person: number): "next" | "waiting" | "lowest" | "loser" | "safe" {
  if (queue.includes(person)) return queue[0] === person ? "next" : "waiting";
  if (!lowest.includes(person)) return "safe";
  return queue.length > 0 ? "lowest" : "loser";
}

/** Everyone, with the hand that they threw and how they stand. */
export function People({ showdown }: { showdown: Showdown }): JSX.Element {
  const { marks } = whoLosesWords();
  return (
    <ol class="contestants">
      {contest.value.names.map((name, person) => {
        const state = stateOf(showdown, person);
        const dice = showdown.hands[person]?.toSorted();
        return (
          <li key={person} data-state={state} aria-current={state === "next"}>
            <Avatar player={{ id: `p${person + 1}`, name: name.trim() || `${person + 1}` }} />
            <ShortName name={nameOf(person)} among={contest.value.names} />
            <span class="hand">
              {dice && <Faces faces={dice} label={dice.join("-")} />}
              {state !== "next" && state !== "waiting" && marks[state]}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
