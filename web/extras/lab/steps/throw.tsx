import type { JSX } from "preact";
import type { RuleEffect } from "../../../../core/extras/lab/strategy/advise.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { WalkedThrow } from "../../../../core/extras/lab/walk.ts";
import { reasonFor } from "../../../../core/extras/lab/words/narration/index.ts";
import { totalOf } from "../../../../core/maths/dice.ts";
import { signed } from "../../../../core/words/numbers.ts";
import { refusalText } from "../../../../core/words/refusal.ts";
import { Faces } from "../../../ui/pieces/dice.tsx";
import { words } from "../../../words/index.ts";
import { labWords } from "../words.ts";

function effectText(effect: RuleEffect): string {
  const { steps: t } = labWords();
  const { bet: nameOf } = words().casino;
  switch (effect.did) {
    case "bet": {
      const made = effect.amount ? t.bet(nameOf(effect.bet), effect.amount) : t.tookDown(nameOf(effect.bet));
      if (effect.refusal) return t.passedOver(made, refusalText(words(), effect.refusal));
      return effect.asked ? t.capped(made, effect.asked) : made;
    }
    case "call": {
      const call = effect.working ? "on" : "off";
      return t.called(nameOf(effect.bet), t.working[effect.working === null ? "usual" : call]);
    }
    case "count":
      return t.counted(effect.counter, effect.value);
    case "move":
      return t.moved;
    case "stop":
      return t.stopped;
  }
}

interface Props {
  readonly strategy: Strategy;
  readonly walked: WalkedThrow;
  /** Of some rolls only the total is known. */
  readonly hasFaces: boolean;
}

export function ThrowView({ strategy, walked, hasFaces }: Props): JSX.Element {
  const t = labWords().steps;
  const { table, effects, bets, dice, results, player } = walked;
  const { point } = table.play;
  const { bet: nameOf } = words().casino;
  const wording = { words: labWords(), rules: { min: 1, ...table.rules } };
  const felt = Object.entries(bets).map(([bet, amount]) => t.bet(nameOf(bet), amount));
  return (
    <div class="walked" aria-live="polite">
      <h3>{point === null ? t.comeOut : t.point(point)}</h3>
      {effects.length === 0 && <p class="aside">{t.nothing}</p>}
      {strategy.rules.map((_, index) => {
        const own = effects.filter((effect) => effect.rule === index);
        if (!own[0]) return null;
        return (
          <div key={index} class="walked-rule">
            {own.map((effect, place) => (
              <p key={place}>{effectText(effect)}</p>
            ))}
            <small>{reasonFor(wording, strategy, own[0])}</small>
          </div>
        );
      })}
      <p class="aside">{t.onFelt(words().listed(felt))}</p>
      <h3>
        {hasFaces && <Faces faces={dice} />} {t.rolled(totalOf(dice))}
      </h3>
      {results.length === 0 && <p class="aside">{t.unsettled}</p>}
      {results.map(({ bet = "", outcome, net }) => (
        <p key={bet} class="walked-result">
          {nameOf(bet)} <b data-tone={outcome}>{signed(net)}</b>
        </p>
      ))}
      <p class="walked-rack">{t.after(player.chips, signed(player.net))}</p>
    </div>
  );
}
