import "./bout.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HALL_PATH } from "../../../../core/extras/challenge/addresses.ts";
import { outcomeOf } from "../../../../core/extras/challenge/bout.ts";
import { rivalAt } from "../../../../core/extras/challenge/rivals.ts";
import type { ChallengeWords } from "../../../../core/extras/challenge/words/en.ts";
import { type BowlTable, leastStake } from "../../../../core/games/chinchirorin/round.ts";
import { Bowl } from "../../../games/chinchirorin/bowl.tsx";
import { go } from "../../../route.ts";
import { Controls } from "../../../table/controls/controls.tsx";
import type { Session } from "../../../table/session.ts";
import { TableView } from "../../../table/view.tsx";
import { useLoaded } from "../../../ui/hooks/use-loaded.ts";
import { language } from "../../../words/book.ts";
import { openBout, putAwayResult } from "../table.tsx";
import { Head } from "./head.tsx";
import { Result } from "./result.tsx";

/** The bout in hand, and then its result. Both are read from its table, so a reload changes nothing. */
export function Bout({ t }: { t: ChallengeWords }): JSX.Element | null {
  const [tries, setTries] = useState(0);
  const session = useLoaded(openBout, `${tries} ${language()}`);
  const isGone = session === null || session?.live.status.value === "gone";
  useEffect(() => (isGone ? go(HALL_PATH, "replaceState") : undefined), [isGone]);
  async function again(): Promise<void> {
    session?.close();
    await putAwayResult();
    setTries(tries + 1);
  }
  return session ? <AtTheBowl key={session.table.id} t={t} session={session} onAgain={again} /> : null;
}

interface Props {
  readonly t: ChallengeWords;
  readonly session: Session<BowlTable>;
  readonly onAgain: () => unknown;
}

function AtTheBowl({ t, session, onAgain }: Props): JSX.Element {
  const { table } = session;
  const rival = rivalAt(table);
  const { name, game } = t.rivals[rival.id];
  const outcome = outcomeOf(table);
  const isSettled = useSignal(outcome !== undefined);
  useEffect(() => () => session.close(), [session]);
  if (isSettled.value) return <Result t={t} rival={rival} table={table} onAgain={onAgain} />;

  const settle = (): void => {
    isSettled.value = true;
  };
  return (
    <TableView session={session} title={game} back={HALL_PATH} head={<Head t={t} rival={rival} session={session} />}>
      {outcome && (
        <div class="board decided">
          <Bowl scene={session.scene} session={session} />
          <Controls session={session} prompt={{ label: outcome === "won" ? t.takePurse : t.payUp, act: settle }}>
            <p>{outcome === "won" ? t.rivalIsOut(name, leastStake(table)) : t.youAreOut(leastStake(table))}</p>
          </Controls>
        </div>
      )}
    </TableView>
  );
}
