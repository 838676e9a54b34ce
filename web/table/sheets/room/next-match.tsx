import type { JSX } from "preact";
import { mayRematch } from "../../../../core/table/moves.ts";
import { isFinished, type Player } from "../../../../core/table/table.ts";
import { GameChoice, Questions, useSetup } from "../../../setup/form.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { words } from "../../../words/index.ts";
import type { Session } from "../../session.ts";
import { useRoom } from "./score.tsx";

/** The seat in this browser that may start the next match. */
export function rematcher(session: Session): Player | undefined {
  const { table, guided, mine } = session;
  return guided || isFinished(table) ? undefined : mine.value.find((player) => mayRematch(table, player));
}

export function NextMatch({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.setup;
  const { table, venue } = session;
  const setup = useSetup(table.game, table, venue.isOnline, useRoom(session)?.settings);
  function start(): void {
    const settings = setup.read();
    if (settings) void session.move({ type: "rematch", ...settings }, rematcher(session));
  }
  const foot = (
    <Button look="action" changes onPress={start}>
      {t.startNext}
    </Button>
  );
  return (
    <Sheet title={t.nextMatch} foot={foot}>
      {table.throws > 0 && !table.podium && <p class="aside">{t.endsMatch}</p>}
      <GameChoice setup={setup} />
      <Questions setup={setup} />
    </Sheet>
  );
}
