import "./sheets.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { words } from "../../words/index.ts";

export type Row = [label: string, act: () => unknown, isOffered: unknown];

/** A button for each row that is offered. */
export const buttonsFor = (rows: readonly Row[]): JSX.Element[] =>
  rows
    .filter(([, , isOffered]) => isOffered)
    .map(([label, act]) => (
      <Button key={label} look="row" onPress={act}>
        {label}
      </Button>
    ));

interface NameProps {
  readonly label: string;
  readonly was?: string;
  /** The words on the button. */
  readonly action: string;
  readonly onName: (name: string) => unknown;
}

export function NameForm({ label, was = "", action, onName }: NameProps): JSX.Element {
  const name = useSignal(was);
  function submit(event: Event): void {
    event.preventDefault();
    onName(name.value);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <Field label={label} text={name} />
      <Button look="action" submits changes>
        {action}
      </Button>
    </form>
  );
}

export function QrCode({ text }: { text: string }): JSX.Element {
  const code = useLoaded(async () => (await import("uqr")).encode(text, { border: 3 }), text);
  const squares = code?.data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])));
  const size = code?.size ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words().sheets.invite.code}>
      <path d={squares?.join("")} />
    </svg>
  );
}
