import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { checkTable } from "../../../core/client/past.ts";
import type { Proof as ThrowProof } from "../../stage/stage.ts";
import { Button, Buttons } from "../../ui/controls/button.tsx";
import { Terms } from "../../ui/lists.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

export function Proof({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.proof;
  const proof = session.scene.stage.toss.value?.named?.proof;
  const alarm = session.alarm.value;
  const fair = session.table.fair && session.venue.isOnline;
  const numbers = [
    [t.seal, proof?.fair?.anchors[0]],
    [t.link, proof?.draw?.link],
    [t.pool, proof?.fair?.pool],
    [t.entropy, proof?.draw?.entropy ?? t.none],
  ];
  return (
    <Sheet title={t.title} foot={<WholeTable session={session} />}>
      {alarm && <p class="alarm">{words().alarm(words().faults[alarm.fault], alarm.seq)}</p>}
      {!fair && <p>{session.table.fair ? t.onThisPhone : t.entered}</p>}
      {fair && !alarm && (proof && !proof.fault ? <Checked proof={proof} /> : <p>{t.noThrow}</p>)}
      {fair && <p class="aside">{t.limits}</p>}
      {fair && proof?.draw && (
        <details>
          <summary>{t.numbers}</summary>
          <Terms class="numbers" terms={numbers} />
        </details>
      )}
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

function WholeTable({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.proof;
  const progress = useSignal<number | null>(null);
  const record = useMemo(() => session.venue.recordUrl(session.table), [session.table.seq]);
  useEffect(() => () => URL.revokeObjectURL(record), [record]);
  const verdict = useSignal<{ text: string; failed?: true } | null>(null);

  async function check(): Promise<void> {
    if (progress.value !== null) return;
    progress.value = 0;
    verdict.value = null;
    const outcome = await checkTable(session.client, (share) => (progress.value = share)).catch(() => null);
    progress.value = null;
    if (!outcome) verdict.value = { text: words().sheets.refusals.unreachable };
    else if ("throws" in outcome) verdict.value = { text: t.allWell(outcome.entries, outcome.throws) };
    else {
      verdict.value = { text: words().alarm(words().faults[outcome.fault], outcome.seq), failed: true };
      session.alarm.value ??= outcome;
    }
  }

  return (
    <>
      {progress.value !== null && <progress aria-label={t.checkAll} value={progress.value} />}
      <p role="status" class={verdict.value?.failed ? "alarm" : "verdict"}>
        {verdict.value?.text}
      </p>
      <Buttons>
        <Button class="lit" onPress={check}>
          {t.checkAll}
        </Button>
        <a class="plain" href={record} download={`dicehall-${session.table.id}.json`}>
          {t.download}
        </a>
      </Buttons>
    </>
  );
}
