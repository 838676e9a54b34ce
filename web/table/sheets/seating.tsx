import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Player, TEMPERS, type Temper } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { rememberName } from "../../name.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { closeSheet } from "../../ui/open-sheet.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import { sitOrAsk } from "../is-this-you.tsx";
import type { Session } from "../session.ts";

/** One phone can hold every seat. */
export function AddPlayer({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.add;
  const name = useSignal("");
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    await sitOrAsk(session, name.value);
  }
  return (
    <Sheet title={words().emptySeats.addPlayer}>
      <p>{t.intro}</p>
      <form class="stack" onSubmit={add}>
        <Field label={t.name} text={name} />
        <Button look="action" submits changes>
          {t.add}
        </Button>
      </form>
    </Sheet>
  );
}

export function Rename({ session, player }: { session: Session; player: Player }): JSX.Element {
  const t = words().sheets.rename;
  const name = useSignal(player.name);
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await session.move({ type: "rename", name: name.value }, player))) return;
    if (session.reader.value) rememberName(name.value.trim());
    closeSheet();
  }
  return (
    <Sheet title={session.reader.value ? t.title : t.named(isolated(player.name))}>
      <form class="stack" onSubmit={save}>
        <Field label={t.name} text={name} />
        <Button look="action" submits changes>
          {t.save}
        </Button>
      </form>
    </Sheet>
  );
}

export function AddComputer({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.computers;
  const add = async (temper: Temper): Promise<unknown> =>
    (await session.move({ type: "computer", temper }, session.leader())) && closeSheet();
  return (
    <Sheet title={words().emptySeats.addComputer}>
      <p>{t.intro}</p>
      <div>
        {TEMPERS.map((temper) => (
          <Button key={temper} look="row" changes onPress={() => add(temper)}>
            <Icon name="computer" />
            <span>
              <b>{t.tempers[temper].name}</b> <small>{t.tempers[temper].line}</small>
            </span>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
