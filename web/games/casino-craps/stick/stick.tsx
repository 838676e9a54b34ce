import "./stick.css";
import "./slip.css";
import type { ComponentChildren, JSX } from "preact";
import type { CasinoTable } from "../../../../core/games/casino-craps/state.ts";
import { standingThrows } from "../../../../core/table/beats.ts";
import { toneOf } from "../../../../core/words/call.ts";
import { receiptsIn } from "../../../../core/words/narration/casino.ts";
import type { Receipt } from "../../../../core/words/narration/casino-receipts.ts";
import { Caption } from "../../../stage/caption.tsx";
import { isMotionReduced } from "../../../stage/flight.ts";
import { RecentThrows } from "../../../stage/recent-throws.tsx";
import { pace, type Scene } from "../../../stage/scene.ts";
import { Surface } from "../../../stage/surface.tsx";
import { ThrowMark } from "../../../table/controls/throw-mark.tsx";
import type { Session } from "../../../table/session.ts";
import { openSheet, Sheet } from "../../../ui/sheet.tsx";
import { words } from "../../../words/index.ts";
import { paidThrow } from "../felt/view.ts";
import { useFit } from "./fit.ts";

/**
 * The parts above the layout, in the order in which they are given room. "stack" is large dice over the call, and not
 * small ones beside it. A slip that gets no room is behind its stub, and never over the felt, where it would take a tap.
 */
const CLAIMS = {
  play: ["outlook", "coach", "slip", "reasons", "stack", "hand"],
  /** A lesson talks of the receipts and of the outlook. */
  lesson: ["slip", "outlook", "reasons", "stack", "hand"],
};

function receiptsAt(scene: Scene<CasinoTable>): Receipt[] {
  const paid = paidThrow(scene);
  return paid ? receiptsIn(words().casino, paid, scene.reader.value) : [];
}

interface Props {
  readonly session: Session<CasinoTable>;
  /** Advice for the next bet. */
  readonly children: ComponentChildren;
}

/** The stickman's part of the table. It takes the height that the layout leaves, so that no spot ever moves for it. */
export function Stick({ session, children }: Props): JSX.Element {
  const { scene, guided } = session;
  const t = words().casino;
  const room = useFit(guided ? CLAIMS.lesson : CLAIMS.play);
  const receipts = receiptsAt(scene);
  const showAll = (): unknown =>
    openSheet(
      <Sheet title={words().sheets.casino.receipts}>
        <h3>{scene.call.peek()?.text}</h3>
        <Slip receipts={receipts} />
      </Sheet>,
    );
  return (
    <div class="stick" ref={room}>
      <div>
        <Throw scene={scene} hint={!guided && t.welcome}>
          <ThrowMark session={session} />
          {receipts.length > 0 && (
            <button
              type="button"
              class="stub"
              data-count={receipts.length}
              aria-label={t.allReceipts(receipts.length)}
              onClick={showAll}
            />
          )}
        </Throw>
        {receipts.length > 0 && <Slip key={session.table.throws} receipts={receipts} />}
        <Hand scene={scene} />
        {children}
      </div>
    </div>
  );
}

/** A replay's dice, call and receipts. It can scroll, so nothing is left out. */
export function ReplayedThrow({ scene }: { scene: Scene<CasinoTable> }): JSX.Element {
  const receipts = receiptsAt(scene);
  return (
    <>
      <Throw scene={scene} />
      {receipts.length > 0 && <Slip receipts={receipts} />}
    </>
  );
}

interface ThrowProps {
  readonly scene: Scene<CasinoTable>;
  readonly hint?: string | false;
  /** The buttons beside the dice. */
  readonly children?: ComponentChildren;
}

function Throw({ scene, hint, children }: ThrowProps): JSX.Element {
  // The dice cross a felt of their own, over the layout, and are brought back to the lane when the bets are paid.
  const isRolling = scene.stage.toss.value && !paidThrow(scene) && pace.value !== "instant" && !isMotionReduced();
  return (
    <div class="throw">
      <Surface scene={scene} class="lane" closeUp={!isRolling} />
      <Caption scene={scene} callOnly>
        {hint}
      </Caption>
      {children}
    </div>
  );
}

/** The shooter's count and the last throws. */
function Hand({ scene }: { scene: Scene<CasinoTable> }): JSX.Element | null {
  const t = words().casino;
  const { play, lastThrow } = scene.stage.table.value;
  if (!lastThrow) return null;
  const throws = play.fresh ? [] : standingThrows(scene.past.value);
  // A long hand may have begun before the beats that are kept.
  const first = throws.findLastIndex(({ before }) => before.play.fresh);
  return (
    <div class="hand-so-far">
      <span>{t.handLength(throws.length - Math.max(0, first), first < 0 && !play.fresh)}</span>
      <RecentThrows scene={scene} />
    </div>
  );
}

/** A throw's receipts on till paper. Where room is short, the style sheet leaves out the reasons. */
function Slip({ receipts }: { receipts: readonly Receipt[] }): JSX.Element {
  return (
    <ul class="slip">
      {receipts.map(({ text, settled }, index) => (
        <li key={index} class="receipt">
          {settled ? (
            <>
              <b>{settled.name}</b> <span class={`sum ${toneOf(settled.net)}-sum`}>{settled.sum}</span>{" "}
              <small>{settled.why}</small>
            </>
          ) : (
            text
          )}
        </li>
      ))}
    </ul>
  );
}
