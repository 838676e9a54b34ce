import "./tray.css";
import type { JSX } from "preact";
import { short } from "../../../../core/words/numbers.ts";
import { Icon } from "../../../ui/icon.tsx";
import { chipClass } from "../../../ui/pieces/chip.tsx";
import { words } from "../../../words/index.ts";
import type { Bettor, Tool } from "../bettor.ts";

export function Tray({ bettor }: { bettor: Bettor }): JSX.Element {
  const t = words().casino;
  const tool = (value: Tool, label: string, face: string): JSX.Element => (
    <button
      key={value}
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={bettor.tool.value === value}
      onClick={() => bettor.pick(value)}
    >
      <span class={typeof value === "number" ? chipClass(value) : "tool"}>{face}</span>
    </button>
  );
  return (
    <div class="chips">
      {bettor.chips.map((value) => tool(value, t.chip(value), short(value)))}
      {tool("down", t.takeDown, "−")}
      {tool("info", t.explain, "?")}
      <button type="button" onClick={() => bettor.undo()}>
        <Icon name="undo" />
        {t.undo}
      </button>
      <button type="button" onClick={() => bettor.use("repeat")}>
        <Icon name="repeat" />
        {t.repeat}
      </button>
    </div>
  );
}
