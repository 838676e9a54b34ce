import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { words } from "../words/index.ts";

interface Props {
  readonly text: string;
  /** The name of the box that shows the text, and of the button that copies it. */
  readonly label: string;
  readonly action: string;
  /** Offers the phone's share sheet, where there is one. */
  readonly share?: ShareData;
}

/** A text to pass on. It is in view too, since on plain http a browser has neither a clipboard nor a share sheet. */
export function Copyable({ text, label, action, share }: Props): JSX.Element {
  const t = words().sheets.invite;
  const box = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal("");
  const canShare = share && "share" in navigator && matchMedia("(pointer: coarse)").matches;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = t.copied;
    } catch {
      box.current?.select();
      outcome.value = document.execCommand("copy") ? t.copied : t.copyByHand;
    }
  }

  return (
    <div class="copyable">
      <textarea ref={box} readOnly aria-label={label} rows={text.split("\n").length} value={text} />
      <div class="buttons">
        {canShare && (
          // Closing the share sheet rejects, and is no failure.
          <button type="button" class="action" onClick={() => navigator.share(share).catch(() => undefined)}>
            {t.share}
          </button>
        )}
        <button type="button" class={share && !canShare ? "action" : "plain"} onClick={copy}>
          {action}
        </button>
      </div>
      <p role="status">{outcome}</p>
    </div>
  );
}
