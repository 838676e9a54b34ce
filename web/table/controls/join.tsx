import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { playerOf } from "../../../core/table/table.ts";
import { lastName, rememberName, suggestedName } from "../../name.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { Foot } from "./foot.tsx";

export function Join({ session }: { session: Session }): JSX.Element {
  const t = words();
  const { table, game } = session;
  const before = playerOf(table, Object.keys(session.tokens.value)[0]);
  const typed = useSignal(before?.name ?? lastName.peek());
  const suggestion = suggestedName(table);
  useEffect(() => (before ? say(t.unseated(game.rules.usesChips)) : undefined), [before?.id]);

  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    say("");
    const name = typed.value.trim() || suggestion;
    if (await session.sit(name)) rememberName(name);
  }

  return (
    <form onSubmit={sit}>
      <Foot tray={<Field label={t.yourName} text={typed} placeholder={suggestion} />}>
        <Button look="action" submits changes>
          {t.sitDown}
        </Button>
      </Foot>
    </form>
  );
}
