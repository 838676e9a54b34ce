import type { JSX } from "preact";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Guide } from "../page-game.ts";
import type { Session } from "../session.ts";

export async function loadRules(session: Session): Promise<JSX.Element> {
  return <Rules session={session} guide={await session.game.loadGuide()} />;
}

function Rules({ session: { table, game }, guide }: { session: Session; guide: Guide }): JSX.Element {
  const t = words().sheets;
  const { min, max } = table.rules;
  const notes = [
    min && t.minimum(Number(min)),
    max && t.maximum(Number(max)),
    table.length && t.length(table.length),
    table.clock > 0 && t.clock(table.clock),
    game.rules.usesChips && t.noMoney,
  ];
  return (
    <Sheet title={words().rules}>
      <guide.Rules table={table} />
      <p class="aside">{notes.filter(Boolean).join(" ")}</p>
    </Sheet>
  );
}
