import type { JSX } from "preact";
import type { Narration } from "../../../../core/words/call.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import { loadGuideWords } from "../guide-words.ts";

export async function loadReceipts(call: Narration): Promise<JSX.Element> {
  const t = await loadGuideWords();
  return (
    <Sheet title={t.receipts}>
      <h3>{call.text}</h3>
      <ul class="rows">
        {call.receipts.map((receipt, index) => (
          <li key={index}>{receipt}</li>
        ))}
      </ul>
    </Sheet>
  );
}
