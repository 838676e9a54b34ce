import type { JSX } from "preact";
import { chanceInTurn } from "../../../core/games/chinchirorin/chances.ts";
import { handOf, pointOf } from "../../../core/games/chinchirorin/hands.ts";
import { BOWL_CHOICES, USUAL_ANTE } from "../../../core/games/chinchirorin/index.ts";
import { type BowlTable, setOf } from "../../../core/games/chinchirorin/round.ts";
import type { Rung } from "../../../core/games/chinchirorin/sets.ts";
import { everyThrow } from "../../../core/maths/dice.ts";
import { toNumber, toText } from "../../../core/maths/fraction.ts";
import type { Table } from "../../../core/table/table.ts";
import { markOf, nameOf } from "../../../core/words/narration/hand-names.ts";
import { percent } from "../../../core/words/numbers.ts";
import { Face } from "../../parts/dice.tsx";
import { words } from "../../words/index.ts";
import type { Guide } from "../page-game.ts";

function Rules({ table: shown }: { table: Table }): JSX.Element {
  const t = words().bowlGuide;
  const table = shown as BowlTable;
  const set = setOf(table);
  const outright = set.ladder.some((rung) => rung.outright);
  const flow = set.pot ? [t.forPot(table.rules.ante)] : [t.againstBank, outright ? t.outright : t.doubled];
  return (
    <>
      <h3>{t.sets[table.rules.set]}</h3>
      <p>
        {t.scoring} {set.tries ? t.tries(set.tries) : t.untilScored}
      </p>
      <p>{flow.join(" ")}</p>
      <table class="grid">
        <thead>
          <tr>
            <th>{t.hand}</th>
            {!set.pot && <th>{t.effect}</th>}
            <th>{t.chance}</th>
          </tr>
        </thead>
        <tbody>
          {set.ladder.map((rung) => (
            <RungRow key={rung} table={table} rung={rung} />
          ))}
        </tbody>
      </table>
      {!set.pot && table.rules.bank === "rotating" && <p>{t.rotating}</p>}
    </>
  );
}

function RungRow({ table, rung }: { table: BowlTable; rung: Rung }): JSX.Element | null {
  const t = words().bowlGuide;
  const set = setOf(table);
  // Fair dice stay in the bowl.
  const hands = rung.hands.filter((hand) => hand !== "out" || !table.fair);
  const [first] = hands;
  if (!first) return null;
  const names = words().bowl.hands[table.rules.set];
  const example = everyThrow(3).find((dice) => handOf(dice) === first) ?? [];
  const chance = chanceInTurn(set, hands);
  const effects = [
    rung.outright && t.effects[rung.outright],
    rung.wins && rung.wins > 1 && t.wins(rung.wins),
    rung.loses && t.loses(rung.loses),
  ];
  return (
    <tr>
      <th scope="row">
        <span class="example" role="img" aria-label={example.join("-") || markOf(first, words().bowl)}>
          {example.map((face, index) => (
            <Face key={index} face={face} />
          ))}
        </span>
        {[...new Set(hands.map((hand) => nameOf(names, hand)))].join(" / ")}
        {hands.length > 2 && <small>{t.threeAlike}</small>}
      </th>
      {!set.pot && <td>{effects.filter(Boolean).join(", ") || "×1"}</td>}
      <td>
        {percent(toNumber(chance))} <small>{toText(chance)}</small>
      </td>
    </tr>
  );
}

export default {
  Rules,
  choices() {
    const t = words().bowlGuide;
    const { set, bank } = BOWL_CHOICES;
    return [
      { rule: "set", label: t.setLabel, usual: set[0], values: set.map((value) => [value, t.sets[value]]) },
      { rule: "bank", label: t.bankLabel, usual: bank[0], values: bank.map((value) => [value, t.banks[value]]) },
      { rule: "ante", label: t.anteLabel, usual: USUAL_ANTE },
    ];
  },
  kindOf(dice) {
    const hand = handOf(dice);
    if (hand.startsWith("triple")) return { label: words().bowlGuide.triples, order: 8 };
    return { label: markOf(hand, words().bowl), order: pointOf(hand) ?? (hand === "low-run" ? -1 : 7) };
  },
} satisfies Guide;
