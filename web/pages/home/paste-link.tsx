import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { idInLink, roomInLink } from "../../../core/protocol/id.ts";
import { go, linkTo } from "../../route.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";

/** What a link can hold, up to its last character that is not a sentence's punctuation. */
const ADDRESS = /^\/[!-~]*[\w/=~%-]/;

/** The address on this site that a pasted text links to, with its query and its seat. */
function addressIn(pasted: string, host: string): { address: string } | { problem: "elsewhere" | "none" } {
  const text = pasted.normalize("NFKC");
  const afterEachHost = text.split(new RegExp(host.replace(/\W/g, "\\$&"), "i")).slice(1);
  const [address] = afterEachHost.flatMap((rest) => ADDRESS.exec(rest) ?? []);
  if (address) return { address };
  return { problem: idInLink(text) || roomInLink(text) ? "elsewhere" : "none" };
}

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
