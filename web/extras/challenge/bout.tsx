import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HALL_PATH } from "../../../core/extras/challenge/addresses.ts";
import { outcomeOf } from "../../../core/extras/challenge/bout.ts";
import { RIVALS, rivalAt } from "../../../core/extras/challenge/rivals.ts";
import { type BowlTable, leastStake } from "../../../core/games/chinchirorin/round.ts";
import { Bowl } from "../../games/chinchirorin/bowl.tsx";
import { go } from "../../route.ts";
import { Controls } from "../../table/controls/controls.tsx";
import type { Session } from "../../table/session.ts";
import { TableView } from "../../table/view.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { useLoaded, useStart } from "../../ui/hooks.ts";
import { Screen } from "../../ui/screen.tsx";
import { language } from "../../words/index.ts";
import { Speech } from "./faces/portrait.tsx";
import { Head } from "./head.tsx";
import { Lineup, run, Share } from "./run.tsx";
import { openBout, putAwayResult } from "./table.tsx";
import { challengeWords } from "./words.ts";

/** The current bout, and then its result. Both are read from the bout's table, so a reload changes nothing. */
export function Bout(): JSX.Element | null {
  const [tries, setTries] = useState(0);
  const session = useLoaded(openBout, `${tries} ${language()}`);
  const isGone = session === null || session?.live.status.value === "gone";
  useEffect(() => (isGone ? go(HALL_PATH, "replaceState") : undefined), [isGone]);
  async function again(): Promise<void> {
    session?.close();
    await putAwayResult();
    setTries(tries + 1);
  }
  return session ? <AtTheBowl key={session.table.id} session={session} onAgain={again} /> : null;
}

interface Props {
  readonly session: Session<BowlTable>;
  readonly onAgain: () => unknown;
}

function AtTheBowl({ session, onAgain }: Props): JSX.Element {
  const t = challengeWords();
  const { table } = session;
  const { name, game } = t.rivals[rivalAt(table).id];
  const outcome = outcomeOf(table);
  const [isSettled, setSettled] = useState(outcome !== undefined);
  useEffect(() => () => session.close(), [session]);
  if (isSettled) return <Result session={session} onAgain={onAgain} />;

  const settle = (): void => setSettled(true);
  return (
    <TableView session={session} title={game} back={HALL_PATH} head={<Head session={session} />}>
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

function Result({ session: { table }, onAgain }: Props): JSX.Element {
  const t = challengeWords();
  const rival = rivalAt(table);
  const { name } = t.rivals[rival.id];
  const isWon = outcomeOf(table) === "won";
  const next = RIVALS[RIVALS.indexOf(rival) + 1];
  const onward = next ? t.meet(t.rivals[next.id].name) : t.finish;
  const action = useStart<HTMLButtonElement>();
  return (
    <Screen title={t.title} back={HALL_PATH}>
      <div class="columns">
        <section class="panel stack bill">
          <Lineup />
          <h2>{isWon ? t.won(name) : t.lost(name)}</h2>
          <Speech rival={rival} occasion={isWon ? "beaten" : "triumphs"} turn={1} />
          <p>
            {isWon ? t.wonIn(table.rounds, 2 * rival.purse) : t.lostIn(table.rounds)}{" "}
            {isWon && run.value.last?.isBest && <b data-tone="win">{t.newBest}</b>}
          </p>
          <Button look="action" element={action} onPress={isWon ? () => go(HALL_PATH, "replaceState") : onAgain}>
            {isWon ? onward : t.again}
          </Button>
          {isWon && <Share />}
        </section>
      </div>
    </Screen>
  );
}
