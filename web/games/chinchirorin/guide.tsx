import type { JSX } from "preact";
import { everyThrow } from "../../../worker/rules/dice.ts";
import { toNumber, toText } from "../../../worker/rules/fraction.ts";
import { chanceInTurn } from "../../../worker/rules/games/chinchirorin/chances.ts";
import { handOf, pointOf } from "../../../worker/rules/games/chinchirorin/hands.ts";
import { BOWL_CHOICES, USUAL_ANTE } from "../../../worker/rules/games/chinchirorin/index.ts";
import { type BowlTable, setOf } from "../../../worker/rules/games/chinchirorin/round.ts";
import type { Rung } from "../../../worker/rules/games/chinchirorin/sets.ts";
import type { Table } from "../../../worker/rules/table.ts";
import { Face } from "../../parts/dice.tsx";
import { book } from "../../words/book.ts";
import { percent } from "../../words/numbers.ts";
import type { Guide } from "../page-game.ts";
import type { BowlGuideWords } from "./guide-en.ts";
import { markOf, nameOf } from "./hand-names.ts";
import { bowlWords } from "./words.ts";

const guideWords = book<BowlGuideWords>({ en: () => import("./guide-en.ts"), ja: () => import("./guide-ja.ts") });

function Rules({ table: shown }: { table: Table }): JSX.Element {
  const t = guideWords();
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
  const t = guideWords();
  const set = setOf(table);
  // Fair dice stay in the bowl.
  const hands = rung.hands.filter((hand) => hand !== "out" || !table.fair);
  const [first] = hands;
  if (!first) return null;
  const names = bowlWords().hands[table.rules.set];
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
        <span class="example" role="img" aria-label={example.join("-") || markOf(first, bowlWords())}>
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
  loadWords: () => Promise.all([guideWords.load(), bowlWords.load()]),
  Rules,
  choices() {
    const t = guideWords();
    const { set, bank } = BOWL_CHOICES;
    return [
      { rule: "set", label: t.setLabel, usual: set[0], values: set.map((value) => [value, t.sets[value]]) },
      { rule: "bank", label: t.bankLabel, usual: bank[0], values: bank.map((value) => [value, t.banks[value]]) },
      { rule: "ante", label: t.anteLabel, usual: USUAL_ANTE },
    ];
  },
  kindOf(dice) {
    const hand = handOf(dice);
    if (hand.startsWith("triple")) return { label: guideWords().triples, order: 8 };
    return { label: markOf(hand, bowlWords()), order: pointOf(hand) ?? (hand === "low-run" ? -1 : 7) };
  },
} satisfies Guide;
