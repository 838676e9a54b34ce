import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Sheet } from "../parts/sheet.tsx";
import type { Proof as ThrowProof } from "../stage/stage.ts";
import type { Session } from "../table/session.ts";
import { words } from "../words/index.ts";

export function Proof({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.proof;
  const proof = session.scene.stage.toss.value?.named?.proof;
  const alarm = session.feed.alarm.value;
  const { fair } = session.table;
  return (
    <Sheet title={t.title}>
      {alarm && <p class="alarm">{words().alarm(words().faults[alarm.fault], alarm.seq)}</p>}
      {!fair && <p>{t.entered}</p>}
      {fair && !alarm && (proof && !proof.fault ? <Checked proof={proof} /> : <p>{t.noThrow}</p>)}
      {fair && <p class="aside">{t.limits}</p>}
      {proof?.draw && <Numbers proof={proof} />}
      <WholeTable session={session} />
    </Sheet>
  );
}

function Checked({ proof }: { proof: ThrowProof }): JSX.Element {
  const t = words().sheets.proof;
  const others = proof.draw?.entropy ? t.theirs : t.nobodys;
  return (
    <>
      <ol class="steps">
        {t.checked.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ol>
      <p>{proof.mine ? t.mine : others}</p>
    </>
  );
}

function Numbers({ proof: { fair, draw } }: { proof: ThrowProof }): JSX.Element {
  const t = words().sheets.proof;
  const numbers = [
    [t.seal, fair?.anchors[0]],
    [t.link, draw?.link],
    [t.pool, fair?.pool],
    [t.entropy, draw?.entropy ?? t.none],
  ];
  return (
    <details>
      <summary>{t.numbers}</summary>
      <dl class="numbers">
        {numbers.flatMap(([name, value]) => [<dt key={name}>{name}</dt>, <dd key={`${name} value`}>{value}</dd>])}
      </dl>
    </details>
  );
}

function WholeTable({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.proof;
  const progress = useSignal<number | null>(null);
  const verdict = useSignal<{ text: string; failed: boolean } | null>(null);

  async function check(): Promise<void> {
    if (progress.value !== null) return;
    progress.value = 0;
    verdict.value = null;
    try {
      const { checkTable } = await import("../history/check-table.ts");
      const outcome = await checkTable(session.scene.game.rules, session.feed.head, (share) => {
        progress.value = share;
      });
      if ("throws" in outcome) verdict.value = { text: t.allWell(outcome.entries, outcome.throws), failed: false };
      else {
        const fault = outcome.fault === "not-as-seen" ? t.notAsSeen : words().faults[outcome.fault];
        verdict.value = { text: words().alarm(fault, outcome.seq), failed: true };
      }
    } catch {
      verdict.value = { text: words().unreachable, failed: false };
    }
    progress.value = null;
  }

  return (
    <>
      <div class="buttons">
        <button type="button" class="action" onClick={check}>
          {t.checkAll}
        </button>
        <a class="plain" href={`/api/tables/${session.id}/record`} download>
          {t.download}
        </a>
      </div>
      {progress.value !== null && <progress aria-label={t.checkAll} value={progress.value} />}
      <p role="status" class={verdict.value?.failed ? "alarm" : "verdict"}>
        {verdict.value?.text}
      </p>
    </>
  );
}
