import type { ComponentChild, JSX } from "preact";
import type { Faces } from "../../core/maths/dice.ts";
import type { Beat } from "../../core/table/beats.ts";
import type { BetLimits } from "../../core/table/choices.ts";
import type { Game } from "../../core/table/game.ts";
import type { Player, Table } from "../../core/table/table.ts";
import type { Reader } from "../../core/words/call.ts";
import type { Scene, StagedGame } from "../stage/scene.ts";
import type { Example } from "../ui/pieces/dice.tsx";
// biome-ignore lint/suspicious/noImportCycles: two types in one folder, which name each other
import type { Session } from "./session.ts";

/** What a seat shows under its name. */
export interface SeatNote {
  readonly figure: string;
  /** The figure for a seat that is only as wide as a finger. */
  readonly shortFigure?: string;
  /** What the last throw won or lost them. */
  readonly gain?: number | undefined;
  readonly side?: "with" | "against" | undefined;
  readonly detail?: ComponentChild;
  /** They have finished betting. */
  readonly isReady?: boolean | undefined;
  /** Such as "banker". */
  readonly role?: string | undefined;
}

/** A game's side of the page. `T` is its kind of table. */
export interface PageGame<T extends Table = Table> extends StagedGame<T> {
  readonly rules: Game;
  /** Its layout needs the height, so the seats keep to one row. */
  readonly hasLayout?: boolean;
  seatNote(table: T, player: Player, past: readonly Beat<T>[], reader: Reader): SeatNote;
  /** What someone should know before they leave now. */
  leavingNote(table: T, player: Player): string | undefined;
  /** When this player's time to bet ends, where that is not the table's own deadline. */
  bettingEnds?(table: T, player: Player): number | undefined;
  /** Players whom the table does not wait for, but to whom a shared phone must turn before it goes on. */
  toAskFirst?(table: T): Player[];
  /** A few throws that show a newcomer how the game goes. */
  examples(table: T): Example[];
  /** What this player should know of the stakes in this round, where they change as the match goes on. */
  stakesNote?(table: T, player: Player | undefined): string | undefined;
  stakesHaveRisen?(table: T): boolean;
  /** The table with no controls, for a replay. */
  Replay(props: { scene: Scene<T> }): JSX.Element;
  /** The live table with no controls, for a wide screen that only watches. */
  Show(props: { scene: Scene<T>; session?: Session | undefined }): JSX.Element;
  /** All that is under the seats. */
  Board(props: { session: Session<T> }): JSX.Element;
  loadGuide(): Promise<Guide<T>>;
}

/** What is said about a game, which is not needed to play it. */
export interface Guide<T extends Table = Table> {
  Rules(props: { table: T }): JSX.Element;
  /** The limits that hold now, where they are not simply those of the table's rules. */
  limits?(table: T): BetLimits;
  /** The kind of throw that this is, in the plot of throws against those expected. */
  kindOf(dice: Faces): { readonly label: string; readonly order: number };
}
