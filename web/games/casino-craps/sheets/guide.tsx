import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import { CASINO_CHOICES, type CasinoTable } from "../../../../core/games/casino-craps/state.ts";
import { COMMISSION_RATE, edgeOf, paysOf } from "../../../../core/words/narration/casino-bets.ts";
import type { Guide } from "../../../table/page-game.ts";
import { Grid, Terms } from "../../../ui/lists.tsx";
import { words } from "../../../words/index.ts";
import crapsGuide from "../../craps/guide.tsx";

/** The bets that a newcomer meets first. Every other one explains itself on the felt. */
const FIRST_BETS = [
  ...["pass", "pass-odds", "dont-pass", "dont-pass-odds", "come"],
  ...["place-6", "place-5", "place-4", "place-3", "place-2", "buy-4", "field", "hard-6", "any-seven"],
];

const RULES = Object.keys(CASINO_CHOICES) as (keyof typeof CASINO_CHOICES)[];

function Rules({ table }: { table: CasinoTable }): JSX.Element {
  const t = words().sheets.casino;
  const options = words().sheets.setup.casino;
  const { rules } = table;
  const shown = RULES.filter((rule) => rule !== "bar" || !rules.crapless);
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
      <Grid
        head={[t.bet, t.pays, t.edge]}
        rows={rows.map(({ id, bet, percent, exact }) => [
          words().casino.bet(id),
          paysOf(t, table, bet),
          <>
            {percent} <small>{exact}</small>
          </>,
        ])}
      />
      <p class="aside">{t.edgeMeans}</p>
      <h3>{t.thisTable}</h3>
      <Terms class="facts" terms={shown.map((rule) => [options[rule].label, options[rule].value(`${rules[rule]}`)])} />
      <p>{t.commission[rules.commission](COMMISSION_RATE)}</p>
    </>
  );
}

export default { Rules, kindOf: crapsGuide.kindOf } satisfies Guide<CasinoTable>;
