import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Amounts, partnerOf, withoutBet } from "../../../../core/games/casino-craps/amounts.ts";
import { limitsOn, oddsLimit } from "../../../../core/games/casino-craps/betting.ts";
import type { Bet } from "../../../../core/games/casino-craps/kinds.ts";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import type { BetId, Player } from "../../../../core/table/table.ts";
import { inOneLine } from "../../../../core/words/call.ts";
import { edgeOf, needsOf, paysOf } from "../../../../core/words/narration/casino-bets.ts";
import { readCount } from "../../../../core/words/numbers.ts";
import { Button, Buttons } from "../../../ui/controls/button.tsx";
import { Field, Segments } from "../../../ui/controls/field.tsx";
import { Terms } from "../../../ui/lists.tsx";
import { closeSheet, openSheet, Sheet } from "../../../ui/sheet.tsx";
import { say } from "../../../ui/toast.tsx";
import { words } from "../../../words/index.ts";
import type { Bettor } from "../bettor.ts";
import { placeOrAsk } from "../place-or-ask.tsx";

interface Props {
  readonly bettor: Bettor;
  readonly id: BetId;
}

export function BetSheet({ bettor, id }: Props): JSX.Element {
  const t = words().sheets.casino;
  const { table } = bettor;
  const bet = layoutOf(table.rules).get(id);
  if (!bet) throw new Error(`This table has no bet ${id}`);
  const me = bettor.me.value;
  const partner = partnerOf(table, id);
  const edge = useMemo(() => edgeOf(table.rules, id), [table.rules, id]);
  const exactly = edge.exact && <small class="exact">{t.exactly(edge.exact)}</small>;
  return (
    <Sheet title={words().casino.bet(id)}>
      <Terms
        class="facts"
        terms={[
          [t.needsLabel, needsOf(t, table, id, bet)],
          [t.pays, paysOf(t, table, bet)],
          [t.edge, [edge.percent, " ", exactly]],
        ]}
      />
      <p class="aside">{edge.exact.startsWith("-") ? t.yourEdge : t.edgeMeans}</p>
      {me && <Amount bettor={bettor} id={id} bet={bet} me={me} />}
      {me?.bets[id] && bet.worksOnComeOut !== undefined && (
        <>
          <Segments
            label={t.working}
            options={[
              [null, t.calls.usual],
              [true, t.calls.on],
              [false, t.calls.off],
            ]}
            value={me.working[id] ?? null}
            onPick={(call) => bettor.place({ working: { [id]: call } })}
          />
          <p class="aside">{bet.worksOnComeOut ? t.usuallyOn : t.usuallyOff}</p>
        </>
      )}
      {partner && (
        <Button look="row" onPress={() => openSheet(<BetSheet key={partner} bettor={bettor} id={partner} />)}>
          {t.see(words().casino.bet(partner))}
        </Button>
      )}
    </Sheet>
  );
}

/** An exact amount for the bet. Unlike a chip, it is not rounded to one that pays in full. */
function Amount({ bettor, id, bet, me }: Props & { bet: Bet; me: Player }): JSX.Element {
  const t = words().sheets.casino;
  const typed = useSignal(`${me.bets[id] ?? ""}`);
  const { min } = limitsOn(bettor.rules, bet);
  const max = bet.behind ? oddsLimit(bet, bettor.table.play, me.bets) : bettor.rules.max;
  const limits = inOneLine([min > 1 ? t.least(min) : "", max ? t.limit(max) : ""]);

  function place(amounts: Amounts): void {
    if (amounts[id] === (me.bets[id] ?? 0) || placeOrAsk(bettor, id, amounts)) closeSheet();
  }

  function submit(event: Event): void {
    event.preventDefault();
    const amount = readCount(typed.value);
    if (amount === null) say(t.typeAmount);
    else place({ [id]: amount });
  }

  return (
    <form class="stack" onSubmit={submit}>
      <Field label={t.amount} text={typed} numeric />
      {limits && <p class="aside">{limits}</p>}
      <Buttons>
        {me.bets[id] && <Button onPress={() => place(withoutBet(bettor.table, id))}>{words().casino.takeDown}</Button>}
        <Button look="action" submits>
          {t.set}
        </Button>
      </Buttons>
    </form>
  );
}
