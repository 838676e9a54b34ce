import "./play.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { refusedSentences } from "../../../../core/extras/lab/words/narration/findings.ts";
import type { Player } from "../../../../core/table/table.ts";
import type { Bettor } from "../../../games/casino-craps/bettor.ts";
import { go } from "../../../route.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { openSheet, Sheet } from "../../../ui/sheet.tsx";
import { say } from "../../../ui/toast.tsx";
import { words } from "../../../words/index.ts";
import { mine } from "../strategies/mine.ts";
import { lineOf, titleOf } from "../strategies/titles.ts";
import { cautionWords, labWords } from "../words.ts";
import { playedIn, queryFor } from "./address.ts";
import { Autoplay, recall, unitAt } from "./autoplay.ts";

export const books = [labWords];

/** A strategy at the felt, in the coach's place. */
export default function PlayStrategy({ bettor }: { bettor: Bettor }): JSX.Element | null {
  const me = bettor.me.value;
  return me ? <Bar bettor={bettor} player={me} /> : null;
}

function Bar({ bettor, player }: { bettor: Bettor; player: Player }): JSX.Element {
  const t = labWords().play;
  const { session } = bettor;
  const chosen = useSignal(playedIn(location.href));
  const { strategy, goal, start } = chosen.value;
  const autoplay = useLoaded(async () => {
    // The strategy stays with the seat that it began at, though the controls may pass among several on one phone.
    const isMine = start && start.seat in session.seats.tokens.value;
    const own = isMine ? start : { seat: session.mine.value[0]?.id ?? player.id, seq: 0 };
    return strategy && new Autoplay(bettor, await recall(session, strategy, own, unitAt(bettor)), goal);
  }, chosen.value);

  function pick(picked: Strategy): void {
    chosen.value = { strategy: picked, goal, start: { seat: player.id, seq: session.table.seq } };
    go(location.pathname + queryFor(picked, goal, chosen.value.start), "replaceState");
  }
  function close(): void {
    bettor.playsStrategy.value = false;
    go(location.pathname, "replaceState");
  }
  const notes = refusedSentences(cautionWords(), autoplay?.refused ?? []).join(" ");
  const choose = (): unknown => openSheet(<Chooser unit={unitAt(bettor)} note={notes} onPick={pick} />);
  useEffect(() => void (strategy || choose()), []);
  useEffect(() => (notes ? say(notes) : undefined), [autoplay]);

  return (
    <div class="autoplay">
      <Button look="bare" onPress={choose}>
        <b>{strategy ? titleOf(strategy) : t.choose}</b>{" "}
        <span>{autoplay === null ? words().sheets.refusals.unreachable : autoplay && statusOf(autoplay)}</span>
      </Button>
      {autoplay && <Switches autoplay={autoplay} />}
      <Button icon="close" label={t.close} onPress={close} />
    </div>
  );
}

function statusOf({ proposal, end, isAuto, refused }: Autoplay): string {
  const t = labWords().play;
  if (end.value && !proposal.value) return t[end.value.end];
  if (refused.length > 0) return t.lacking;
  if (isAuto.value) return t.playing;
  if (!proposal.value) return t.ready;
  const { bets = {}, working = {} } = proposal.value;
  const changes = Object.keys({ ...bets, ...working }).length;
  const [[bet, amount] = ["", 0]] = Object.entries(bets);
  return changes === 1 && amount ? t.proposed(words().casino.bet(bet), amount) : t.changes(changes);
}

function Switches({ autoplay }: { autoplay: Autoplay }): JSX.Element {
  const t = labWords().play;
  useLayoutEffect(() => autoplay.start(), [autoplay]);
  const { isAuto, proposal, end } = autoplay;
  const toggle = (): unknown => (isAuto.value = !isAuto.value);
  const place = proposal.value && !isAuto.value ? () => autoplay.place() : undefined;
  return (
    <>
      <Button class={place ? "lit" : ""} onPress={place}>
        {t.place}
      </Button>
      <Button class={isAuto.value ? "lit" : ""} changes onPress={end.value && !isAuto.value ? undefined : toggle}>
        {isAuto.value ? t.stop : t.auto}
      </Button>
    </>
  );
}

interface ChooserProps {
  readonly unit: number;
  /** What is wrong with the strategy in play, if anything. */
  readonly note: string;
  readonly onPick: (strategy: Strategy) => void;
}

function Chooser({ unit, note, onPick }: ChooserProps): JSX.Element {
  const t = labWords().play;
  return (
    <Sheet title={t.choose}>
      {note && <p>{note}</p>}
      <p class="aside">{t.unit(unit)}</p>
      <div>
        {[...mine.value, ...PRESETS].map((strategy, index) => (
          <Button key={index} look="row" onPress={() => onPick(strategy)}>
            <span>
              <b>{titleOf(strategy)}</b> <small>{lineOf(strategy)}</small>
            </span>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
