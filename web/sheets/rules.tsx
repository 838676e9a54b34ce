import type { JSX } from "preact";
import type { Guide } from "../games/page-game.ts";
import { Sheet } from "../parts/sheet.tsx";
import type { Session } from "../table/session.ts";
import { words } from "../words/index.ts";

export async function loadRules(session: Session): Promise<JSX.Element> {
  return <Rules session={session} guide={await session.loadGuide()} />;
}

function Rules({ session: { table, scene }, guide }: { session: Session; guide: Guide }): JSX.Element {
  const t = words().sheets;
  return (
    <Sheet title={words().rules}>
      <guide.Rules table={table} />
      <p class="aside">
        {table.clock > 0 && t.clock(table.clock)} {scene.game.rules.usesChips && t.noMoney}
      </p>
    </Sheet>
  );
}
