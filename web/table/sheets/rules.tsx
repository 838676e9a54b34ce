import type { JSX } from "preact";
import { lastRoundOf } from "../../../core/table/standings.ts";
import { Examples } from "../../ui/pieces/dice.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Guide } from "../page-game.ts";
import type { Session } from "../session.ts";

export async function loadRules(session: Session): Promise<JSX.Element> {
  return <Rules session={session} guide={await session.game.loadGuide()} />;
}

function Rules({ session: { table, game }, guide }: { session: Session; guide: Guide }): JSX.Element {
  const t = words().sheets;
  const { min, max } = guide.limits?.(table) ?? table.rules;
  const last = lastRoundOf(game.rules, table);
  const notes = [
    min && t.minimum(Number(min)),
    max && t.maximum(Number(max)),
    last && t.length(last),
    table.clock > 0 && t.clock(table.clock),
    game.rules.usesChips && t.noMoney,
  ];
  return (
    <Sheet title={words().rules}>
      <Examples of={game.examples(table)} />
      <guide.Rules table={table} />
      <p class="aside">{notes.filter(Boolean).join(" ")}</p>
    </Sheet>
  );
}
