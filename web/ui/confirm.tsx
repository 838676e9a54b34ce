import type { JSX } from "preact";
import { words } from "../words/index.ts";
import { Button, Buttons } from "./controls/button.tsx";
import { closeSheet } from "./open-sheet.ts";
import { Sheet } from "./sheet.tsx";

interface Props {
  readonly title: string;
  readonly text: string;
  /** The words on the button that goes ahead. */
  readonly yes: string;
  readonly onYes: () => unknown;
}

/** A sheet that asks before something that cannot be taken back. */
export function Confirm({ title, text, yes, onYes }: Props): JSX.Element {
  function agree(): void {
    closeSheet();
    onYes();
  }
  return (
    <Sheet title={title}>
      <p>{text}</p>
      <Buttons>
        <Button onPress={closeSheet}>{words().cancel}</Button>
        <Button look="action" onPress={agree}>
          {yes}
        </Button>
      </Buttons>
    </Sheet>
  );
}
