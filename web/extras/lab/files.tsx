import type { JSX } from "preact";
import { say } from "../../ui/toast.tsx";
import { labWords } from "./words.ts";

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const downloadCsv = (name: string, csv: string): void => download(name, "text/csv", csv);

interface Props {
  readonly label: string;
  readonly mostBytes: number;
  readonly onText: (text: string, name: string) => void;
}

export function OpenFile({ label, mostBytes, onText }: Props): JSX.Element {
  const t = labWords();
  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    const refuse = (why: string): void => say(t.cannotUse(file.name, why));
    // Unlike `file.text()`, it heeds the byte-order mark of the UTF-16 that Windows saves.
    const reader = new FileReader();
    reader.onload = () => onText(`${reader.result}`, file.name);
    reader.onerror = () => refuse(t.cannotRead);
    say("");
    if (file.size > mostBytes) refuse(t.findings.problem({ problem: "tooLarge", most: mostBytes }));
    else reader.readAsText(file);
    // Or the same file, once mended, could not be opened again.
    input.value = "";
  }
  return (
    <label class="plain open-file">
      {label}
      <input type="file" onChange={({ currentTarget }) => open(currentTarget)} />
    </label>
  );
}
