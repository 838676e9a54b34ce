import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { go, linkTo } from "../../route.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import { addressIn } from "./pasted.ts";

/** A page on a Home Screen has no address bar, and storage of its own: links that are tapped open elsewhere. */
export function PasteLink(): JSX.Element {
  const t = words().front.paste;
  const pasted = useSignal("");

  function open(event: Event): void {
    event.preventDefault();
    const found = addressIn(pasted.value, location.host);
    say("problem" in found ? t[found.problem](location.host) : "");
    if ("address" in found) go(linkTo(found.address));
  }

  return (
    <Sheet title={t.title}>
      <form class="stack" onSubmit={open}>
        <p>{t.why}</p>
        <Field label={t.label} text={pasted} />
        <Button look="action" submits>
          {t.open}
        </Button>
      </form>
    </Sheet>
  );
}
