import type { JSX } from "preact";
import { Button } from "../../ui/controls/button.tsx";
import { say } from "../../ui/toast.tsx";
import { labWords } from "./words.ts";

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const DownloadCsv = ({ name, csv }: { name: string; csv: () => string }): JSX.Element => (
  <Button onPress={() => download(name, "text/csv", csv())}>{labWords().download}</Button>
);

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
    // Unlike `file.text()`, a FileReader heeds the byte-order mark of the UTF-16 that Windows saves.
    const reader = new FileReader();
    reader.onload = () => onText(`${reader.result}`, file.name);
    reader.onerror = () => refuse(t.cannotRead);
    say("");
    if (file.size > mostBytes) refuse(t.findings.problem({ problem: "tooLarge", most: mostBytes }));
    else reader.readAsText(file);
    // The input is emptied, or choosing the same file again would do nothing.
    input.value = "";
  }
  return (
    <label class="plain open-file">
      {label}
      <input type="file" onChange={({ currentTarget }) => open(currentTarget)} />
    </label>
  );
}
