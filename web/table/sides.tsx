import "./sides.css";
import type { ComponentChildren, JSX } from "preact";
import { matching } from "../ui/hooks.ts";
import { LastRounds } from "./round.tsx";
import type { Session } from "./session.ts";

/** The same query as the style sheet's. */
export const hasSides = matching("(min-width: 60em) and (min-height: 36em)");

interface Props {
  readonly session: Session;
  /** What helps to read a throw. */
  readonly help: JSX.Element;
  readonly children: ComponentChildren;
}

/** A board with no betting layout. A wide screen has room beside it for help and for the last rounds. */
export function BoardWithSides({ session, help, children }: Props): JSX.Element {
  return (
    <div class="with-sides">
      {hasSides.value && help}
      <div class="board">{children}</div>
      {hasSides.value && <LastRounds session={session} />}
    </div>
  );
}
