import "./bill.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HALL_PATH } from "../../../core/extras/challenge/addresses.ts";
import { outcomeOf } from "../../../core/extras/challenge/bout.ts";
import { RIVALS, type Rival, rivalAt } from "../../../core/extras/challenge/rivals.ts";
import type { ChallengeWords } from "../../../core/extras/challenge/words/en.ts";
import { type BowlTable, leastStake } from "../../../core/games/chinchirorin/round.ts";
import { Bowl } from "../../games/chinchirorin/bowl.tsx";
import { go } from "../../route.ts";
import { Controls } from "../../table/controls/controls.tsx";
import type { Session } from "../../table/session.ts";
import { TableView } from "../../table/view.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { useLoaded, useStart } from "../../ui/hooks.ts";
import { Screen } from "../../ui/screen.tsx";
import { language } from "../../words/book.ts";
import { Head } from "./head.tsx";
import { Lineup, run, Share } from "./run.tsx";
import { Speech } from "./speech.tsx";
import { openBout, putAwayResult } from "./table.tsx";

/** The current bout, and then its result. Both are read from the bout's table, so a reload changes nothing. */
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

interface ResultProps {
  readonly t: ChallengeWords;
  readonly rival: Rival;
  readonly table: BowlTable;
  readonly onAgain: () => unknown;
}

function Result({ t, rival, table, onAgain }: ResultProps): JSX.Element {
  const { name } = t.rivals[rival.id];
  const isWon = outcomeOf(table) === "won";
  const next = RIVALS[RIVALS.indexOf(rival) + 1];
  const onward = next ? t.meet(t.rivals[next.id].name) : t.finish;
  const action = useStart<HTMLButtonElement>();
  return (
    <Screen title={t.title} back={HALL_PATH}>
      <section class="panel bill alone">
        <Lineup />
        <h2>{isWon ? t.won(name) : t.lost(name)}</h2>
        <Speech t={t} rival={rival} occasion={isWon ? "beaten" : "triumphs"} turn={1} />
        <p>
          {isWon ? t.wonIn(table.rounds, 2 * rival.purse) : t.lostIn(table.rounds)}{" "}
          {isWon && run.value.last?.isBest && <b data-tone="win">{t.newBest}</b>}
        </p>
        <Button look="action" element={action} onPress={isWon ? () => go(HALL_PATH, "replaceState") : onAgain}>
          {isWon ? onward : t.again}
        </Button>
        {isWon && <Share t={t} />}
      </section>
    </Screen>
  );
}
