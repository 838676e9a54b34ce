import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Field } from "../parts/field.tsx";
import { closeSheet } from "../parts/open-sheet.ts";
import { Sheet } from "../parts/sheet.tsx";
import type { Session } from "../table/session.ts";
import { words } from "../words/index.ts";

/** With real dice, one phone can hold every seat. */
export function AddPlayer({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.add;
  const name = useSignal("");
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (await session.sit(name.value)) closeSheet();
  }
  return (
    <Sheet title={words().addPlayer}>
      <p>{t.intro}</p>
      <form onSubmit={add}>
        <Field label={t.name} text={name} />
        <div class="buttons">
          <button type="submit" class="action">
            {t.add}
          </button>
        </div>
      </form>
    </Sheet>
  );
}
