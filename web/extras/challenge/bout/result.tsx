import "../bill.css";
import type { JSX } from "preact";
import { HALL_PATH } from "../../../../core/extras/challenge/addresses.ts";
import { outcomeOf } from "../../../../core/extras/challenge/bout.ts";
import { RIVALS, type Rival } from "../../../../core/extras/challenge/rivals.ts";
import type { ChallengeWords } from "../../../../core/extras/challenge/words/en.ts";
import type { BowlTable } from "../../../../core/games/chinchirorin/round.ts";
import { go } from "../../../route.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useStart } from "../../../ui/hooks/use-focus.ts";
import { Screen } from "../../../ui/screen.tsx";
import { Lineup } from "../lineup.tsx";
import { run } from "../saved.ts";
import { Share } from "../share.tsx";
import { Speech } from "../speech.tsx";

interface Props {
  readonly t: ChallengeWords;
  readonly rival: Rival;
  readonly table: BowlTable;
  readonly onAgain: () => unknown;
}

export function Result({ t, rival, table, onAgain }: Props): JSX.Element {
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
