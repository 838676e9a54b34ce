import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { layoutOf } from "../../../worker/rules/games/casino-craps/layout.ts";
import { CASINO_CHOICES, type CasinoRules, type CasinoTable } from "../../../worker/rules/games/casino-craps/state.ts";
import type { Table } from "../../../worker/rules/table.ts";
import crapsGuide from "../craps/guide.tsx";
import type { Choice, Guide } from "../page-game.ts";
import { edgeOf, paysOf } from "./describe.ts";
import { casinoWords, guideWords } from "./words.ts";

/** The bets that a newcomer meets first. Every other one explains itself on the felt. */
const FIRST_BETS = "pass pass-odds dont-pass come place-6 place-5 place-4 buy-4 field hard-6 any-seven".split(" ");

const RULES = Object.keys(CASINO_CHOICES) as (keyof CasinoRules)[];

function Rules({ table: shown }: { table: Table }): JSX.Element {
  const t = guideWords();
  const table = shown as CasinoTable;
  const { rules } = table;
  const rows = useMemo(
    () =>
      [...layoutOf(rules)]
        .filter(([id]) => FIRST_BETS.includes(id))
        .map(([id, bet]) => ({ id, bet, ...edgeOf(rules, id) })),
    [rules],
  );
  return (
    <>
      <p>
        {rules.crapless ? t.craplessFlow : t.flow} {t.hand}
      </p>
      <p>{t.howTo}</p>
      <table class="grid">
        <thead>
          <tr>
            <th>{t.bet}</th>
            <th>{t.pays}</th>
            <th>{t.edge}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, bet, percent, exact }) => (
            <tr key={id}>
              <th scope="row">{casinoWords().bet(id)}</th>
              <td>{paysOf(t, table, id, bet)}</td>
              <td>
                {percent} <small>{exact}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{t.edgeMeans}</p>
      <h3>{t.thisTable}</h3>
      <dl class="facts">
        {RULES.flatMap((rule) => [
          <dt key={rule}>{t.options[rule].label}</dt>,
          <dd key={`${rule} value`}>{t.options[rule].value(`${rules[rule]}`)}</dd>,
        ])}
      </dl>
    </>
  );
}

export default {
  loadWords: () => Promise.all([guideWords.load(), casinoWords.load()]),
  Rules,
  choices: () =>
    RULES.map((rule): Choice => {
      const { label, value: nameOf } = guideWords().options[rule];
      const values = CASINO_CHOICES[rule];
      return { rule, label, usual: values[0], values: values.map((value) => [value, nameOf(`${value}`)]) };
    }),
  kindOf: crapsGuide.kindOf,
} satisfies Guide;
