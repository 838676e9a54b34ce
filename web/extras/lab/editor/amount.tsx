// A bet's amount is shown and typed in the chips of its first bet, and is kept in units so that it scales.
import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { without } from "../../../../core/extras/lab/steps/edit.ts";
import { fixedStake, isLadder, isOdds, unitOn } from "../../../../core/extras/lab/strategy/amounts.ts";
import {
  type Amount,
  type Ladder,
  ROUNDINGS,
  type Sum,
  type Terms,
} from "../../../../core/extras/lab/strategy/format.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { TERMS } from "../../../../core/extras/lab/words/narration/rules.ts";
import type { Bet } from "../../../../core/games/casino-craps/kinds.ts";
import { same } from "../../../../core/maths/same.ts";
import { labWords } from "../words.ts";
import { AMOUNTS } from "./blanks.ts";
import { ClauseForm } from "./clause.tsx";
import { Add, Choice, filled, NumberBox, Remove, Switch } from "./controls.tsx";

export const MULTIPLES = [1, 2, 3, 4, 5, 10, "full"] as const;

const NOTHING: Sum = { chips: 0 };

export function formOf(amount: Amount): keyof typeof AMOUNTS {
  if (isOdds(amount)) return "odds";
  if (isLadder(amount)) return "ladder";
  return typeof amount === "number" || same(Object.keys(amount), ["units"]) || same(amount, NOTHING) ? "chips" : "sum";
}

interface Props<Edited> {
  readonly wording: Wording;
  readonly bet: Bet;
  readonly amount: Edited;
  readonly onChange: (amount: Edited) => void;
}

export function AmountForm({ amount, ...props }: Props<Amount>): JSX.Element {
  const { editor: t, rules } = labWords();
  if (isLadder(amount)) return <LadderForm {...props} amount={amount} />;
  if (!isOdds(amount)) return <Rung {...props} amount={amount} label={t.chips} />;
  return (
    <Choice<number | "full">
      label={t.forms.odds}
      values={MULTIPLES}
      value={amount.odds}
      nameOf={rules.multiple}
      onPick={(odds) => props.onChange({ odds })}
    />
  );
}

function Rung({ label, ...props }: Props<number | Sum> & { label: string }): JSX.Element {
  const { wording, bet, amount, onChange } = props;
  const { min } = wording.rules;
  if (typeof amount === "object" && formOf(amount) === "sum") return <SumForm {...props} amount={amount} />;
  return (
    <NumberBox
      label={label}
      value={fixedStake(amount, bet, min)}
      least={0}
      most={MOST.units}
      onValue={(chips) => onChange(chips > 0 ? { units: chips / unitOn(bet, min) } : NOTHING)}
    />
  );
}

/** A ladder that doubles goes on doubling, and any other goes up as it last did. */
function nextRung(ladder: Ladder["ladder"], bet: Bet, min: number): Sum {
  const stakes = ladder.filter((rung) => formOf(rung) === "chips").map((rung) => fixedStake(rung, bet, min));
  const [last = 0, before = 0] = stakes.toReversed();
  const chips = last === 2 * before ? 2 * last : last + Math.max(0, last - before);
  return chips > 0 ? { units: Math.min(chips, MOST.units) / unitOn(bet, min) } : AMOUNTS.chips;
}

function LadderForm({ amount, onChange, ...props }: Props<Ladder>): JSX.Element {
  const { editor: t, rules } = labWords();
  const { ladder } = amount;
  const setRungs = (rungs: Ladder["ladder"]): void => onChange({ ...amount, ladder: rungs });
  return (
    <>
      <ol class="rungs">
        {ladder.map((rung, index) => (
          <li key={index}>
            <Rung
              {...props}
              label={t.rung(index + 1)}
              amount={rung}
              onChange={(next) => setRungs(ladder.with(index, next))}
            />
            {ladder.length > 1 && (
              <Remove label={t.remove(t.rung(index + 1))} onPress={() => setRungs(ladder.toSpliced(index, 1))} />
            )}
          </li>
        ))}
      </ol>
      {ladder.length < MOST.rungs && (
        <Add
          label={t.addRung}
          items={["chips", "sum"] as const}
          nameOf={(form) => t.forms[form]}
          onAdd={(form) =>
            setRungs([...ladder, form === "chips" ? nextRung(ladder, props.bet, props.wording.rules.min) : AMOUNTS.sum])
          }
        />
      )}
      <ClauseForm<Ladder>
        wording={props.wording}
        template={rules.ladder}
        clause={{ top: "stay", ...amount }}
        onChange={onChange}
      />
    </>
  );
}

function SumForm({ amount, onChange, ...props }: Props<Sum>): JSX.Element {
  const { editor: t, rules } = labWords();
  return (
    <div class="sum">
      <TermsForm {...props} amount={amount} onChange={onChange} />
      <Choice
        label={t.rounding}
        values={ROUNDINGS}
        value={amount.round ?? "up"}
        nameOf={(round) => rules.round[round]}
        onPick={(round) => onChange({ ...amount, round })}
      />
      <Switch
        label={t.onlyWon}
        on={"only" in amount}
        onSet={(on) => onChange(on ? { ...amount, only: "won" } : without(amount, "only"))}
      />
      <Switch
        label={t.atMost}
        on={"most" in amount}
        onSet={(on) => onChange(on ? { ...amount, most: { units: 10 } } : without(amount, "most"))}
      />
      {amount.most && (
        <fieldset aria-label={t.atMost}>
          <TermsForm {...props} amount={amount.most} onChange={(most) => onChange({ ...amount, most })} />
        </fieldset>
      )}
    </div>
  );
}

function TermsForm<Edited extends Terms>({ wording, bet, amount, onChange }: Props<Edited>): JSX.Element {
  const t = labWords().editor;
  const others = TERMS.filter((term) => !(term in amount));
  return (
    <div class="terms">
      {TERMS.filter((term) => term in amount).map((term, place) => {
        const [label, template] = t.terms[term];
        const scale = term === "units" ? unitOn(bet, wording.rules.min) : 1;
        const box = (
          <NumberBox
            label={label}
            value={(amount[term] ?? 0) * scale}
            least={-MOST.units}
            most={MOST.units}
            fractions={term !== "units" && term !== "chips"}
            onValue={(typed) => onChange({ ...amount, [term]: typed / scale })}
          />
        );
        return (
          <span key={term}>
            {place > 0 && "+"}
            {filled(template, () => box)}
          </span>
        );
      })}
      {others.length > 0 && (
        <Add
          label={t.addTerm}
          items={others}
          nameOf={(term) => t.terms[term][0]}
          onAdd={(term) => onChange({ ...amount, [term]: 1 })}
        />
      )}
    </div>
  );
}
