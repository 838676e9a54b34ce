import type { JSX } from "preact";
import { without } from "../../../../core/extras/lab/steps/edit.ts";
import { isLadder, isOdds } from "../../../../core/extras/lab/strategy/amounts.ts";
import { betsNamed, EVERY_BET } from "../../../../core/extras/lab/strategy/bets.ts";
import type { BetRule, Rule } from "../../../../core/extras/lab/strategy/format.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { betsListed, nameText } from "../../../../core/extras/lab/words/narration/rules.ts";
import { Segments } from "../../../ui/controls/segments.tsx";
import { labWords } from "../words.ts";
import { AmountForm, formOf } from "./amount.tsx";
import { BetsButton } from "./bets.tsx";
import { AMOUNTS } from "./blanks.ts";
import { ClauseForm } from "./clause.tsx";
import { Conditions } from "./conditions.tsx";
import { Choice, Switch } from "./controls.tsx";

interface Props<Edited> {
  readonly wording: Wording;
  readonly rule: Edited;
  readonly onChange: (rule: Rule) => void;
}

/** One rule's sentence, with a control for each word that can change. */
export function RuleForm({ wording, rule, onChange }: Props<Rule>): JSX.Element {
  const { editor: t, rules } = labWords();
  return (
    <>
      <h2>{rule.when?.length ? t.when : t.always}</h2>
      <Conditions
        wording={wording}
        within="rule"
        conditions={rule.when ?? []}
        onChange={(when) => onChange({ ...rule, when })}
      />
      <h2>{t.action}</h2>
      {rule.do === "bet" ? (
        <BetForm wording={wording} rule={rule} onChange={onChange} />
      ) : (
        <ClauseForm wording={wording} template={rules.actions[rule.do][1]} clause={rule} onChange={onChange} />
      )}
    </>
  );
}

const areOdds = (names: readonly string[]): boolean => betsNamed(EVERY_BET, names).every(([, bet]) => bet.behind);

/** Odds start as a multiple, and no other bet can be one. */
function withBets(rule: BetRule, on: string[]): BetRule {
  if (areOdds(on)) return { ...rule, on, amount: areOdds(rule.on) ? rule.amount : AMOUNTS.odds };
  return { ...rule, on, amount: isOdds(rule.amount) ? AMOUNTS.chips : rule.amount };
}

function BetForm({ wording, rule, onChange }: Props<BetRule>): JSX.Element {
  const { editor: t, rules } = labWords();
  const form = formOf(rule.amount);
  const forms = (["chips", "odds", "sum", "ladder"] as const).filter((each) => each !== "odds" || areOdds(rule.on));
  const bets = betsListed(wording, rule.on);
  const [first] = bets;
  const { follows } = rule;
  return (
    <>
      <ClauseForm
        wording={wording}
        template={rules.actions.bet[1]}
        clause={{ on: rule.on }}
        onChange={({ on }) => onChange(withBets(rule, on))}
      />
      <Segments
        label={first && bets.size > 1 && form !== "odds" ? t.amountOn(rules.bet(first[0])) : t.amountIs}
        options={forms.map((each) => [each, t.forms[each]] as const)}
        value={form}
        onPick={(picked) => picked !== form && onChange({ ...rule, amount: AMOUNTS[picked] })}
      />
      {first && (
        <AmountForm
          wording={wording}
          bet={first[1]}
          amount={rule.amount}
          onChange={(amount) => onChange({ ...rule, amount })}
        />
      )}
      {(isLadder(rule.amount) || form === "sum" || follows) && (
        <Switch
          label={t.follows}
          on={Boolean(follows)}
          onSet={(on) => onChange(on ? { ...rule, follows: rule.on } : without(rule, "follows"))}
        />
      )}
      {follows && (
        <BetsButton
          wording={wording}
          label={t.followed}
          text={rules.either(follows.map((name) => nameText(wording, name)))}
          chosen={follows}
          onChoose={(names) => onChange({ ...rule, follows: names })}
        />
      )}
      {(bets.size > 1 || rule.first) && (
        <div class="clause">
          {t.first}{" "}
          <Choice
            label={t.first}
            values={[0, 1, 2, 3, 4, 5]}
            value={rule.first ?? 0}
            nameOf={t.firstMany}
            onPick={(many) => onChange(many ? { ...rule, first: many } : without(rule, "first"))}
          />
        </div>
      )}
      {(rule.uncovered || [...bets.values()].some(({ number }) => number)) && (
        <Switch
          label={t.uncovered}
          on={rule.uncovered === true}
          onSet={(uncovered) => onChange({ ...rule, uncovered })}
        />
      )}
    </>
  );
}
