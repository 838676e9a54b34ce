import type { JSX } from "preact";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { mine } from "../strategies/mine.ts";
import { lineOf, titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";

interface Props {
  readonly unit: number;
  /** What is wrong with the strategy in play, if anything. */
  readonly note: string;
  readonly onPick: (strategy: Strategy) => void;
}

export function Chooser({ unit, note, onPick }: Props): JSX.Element {
  const t = labWords().play;
  return (
    <Sheet title={t.choose}>
      {note && <p>{note}</p>}
      <p class="aside">{t.unit(unit)}</p>
      <div>
        {[...mine.value, ...PRESETS].map((strategy, index) => (
          <Button key={index} look="row" onPress={() => onPick(strategy)}>
            <span>
              <b>{titleOf(strategy)}</b> <small>{lineOf(strategy)}</small>
            </span>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
