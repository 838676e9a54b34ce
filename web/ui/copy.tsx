import "./copy.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { words } from "../words/index.ts";
import { Button, Buttons } from "./controls/button.tsx";

interface Props {
  readonly text: string;
  /** The name of the box that shows the text, and of the button that copies it. */
  readonly label: string;
  readonly action: string;
  /** Offers the phone's share sheet, where there is one. */
  readonly share?: ShareData;
  /** The page says the same already, so the text is shown only if it cannot be copied. */
  readonly isRepeat?: boolean;
}

/** A text to pass on. On plain http a browser has neither a clipboard nor a share sheet, so it can be shown too. */
export function Copyable({ text, label, action, share, isRepeat }: Props): JSX.Element {
  const t = words();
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

  const isShown = !isRepeat || outcome.value === t.copyByHand;
  return (
    <div class="copyable">
      <textarea
        ref={box}
        class={isShown ? "" : "unseen"}
        readOnly
        tabIndex={isShown ? 0 : -1}
        aria-label={label}
        rows={Math.max(2, text.split("\n").length)}
        value={text}
      />
      <Buttons>
        {canShare && (
          // Closing the share sheet rejects, and is no failure.
          <Button look={isRepeat ? "plain" : "action"} onPress={() => navigator.share(share).catch(() => undefined)}>
            {t.share}
          </Button>
        )}
        <Button look={share && !canShare && !isRepeat ? "action" : "plain"} onPress={copy}>
          {action}
        </Button>
      </Buttons>
      <p role="status">{outcome}</p>
    </div>
  );
}
