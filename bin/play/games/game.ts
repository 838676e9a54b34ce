import type { PlayerMove } from "../../../core/client/transport.ts";
import type { Beat, ThrowBeat } from "../../../core/table/beats.ts";
import type { Player, Table } from "../../../core/table/table.ts";
import type { Narration, Reader } from "../../../core/words/call.ts";
import type { Question } from "../question.ts";

export const THROW: PlayerMove = { type: "turn" };

interface Moment {
  readonly table: Table;
  readonly me: Player;
  /** Whether the rules would let me throw now. */
  readonly mayThrow: boolean;
  /** I have just asked to play, and have not been kept waiting since. */
  readonly isEager: boolean;
  readonly lastBets: Player["bets"];
}

/** All that `dicehall play` knows of a game. */
export interface TerminalGame {
  /** How to play, for someone who has just sat down. */
  introduce(table: Table): string;
  narrate(beat: ThrowBeat, reader: Reader): Narration;
  /** What else a beat has to tell, such as a stake put down. */
  remarks?(beat: Beat, reader: Reader): string[];
  /** What to keep in mind now. It is said whenever it changes. */
  scene?(table: Table, reader: Reader): string | null;
  /** A move that needs no asking, a question that leads to one, or null to wait for the others. */
  next(moment: Moment): PlayerMove | Question<PlayerMove> | null;
}
