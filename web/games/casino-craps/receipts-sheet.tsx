import type { JSX } from "preact";
import { Sheet } from "../../parts/sheet.tsx";
import type { Call } from "../../stage/call.ts";
import { casinoWords } from "./words.ts";

export function Receipts({ call }: { call: Call }): JSX.Element {
  return (
    <Sheet title={casinoWords().receipts}>
      <h3>{call.text}</h3>
      <ul class="rows">
        {call.receipts.map((receipt, index) => (
          <li key={index}>{receipt}</li>
        ))}
      </ul>
    </Sheet>
  );
}
