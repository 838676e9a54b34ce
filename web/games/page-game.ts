import type { ComponentChild, ComponentType } from "preact";
import type { Dice } from "../../core/maths/dice.ts";
import type { Beat, ThrowBeat } from "../../core/table/beats.ts";
import type { Game } from "../../core/table/game.ts";
import type { Player, RuleValue, Table } from "../../core/table/table.ts";
import type { Narration, Reader } from "../../core/words/call.ts";
import type { Flight } from "../stage/flight.ts";
import type { Scene } from "../stage/scene.ts";
import type { Sound } from "../stage/sound.ts";
import type { Session } from "../table/session.ts";

/** What a seat shows under its name. */
export interface SeatNote {
  readonly figure: ComponentChild;
  readonly detail?: string | undefined;
  /** Such as "banker". */
  readonly role?: string | undefined;
}

/** A game's side of the page. */
export interface PageGame {
  readonly rules: Game;
  /** What its dice land on. */
  readonly surface: Sound;
  narrate(beat: ThrowBeat, reader: Reader): Narration;
  flights(beat: Beat, reader: Reader): Flight[];
  seatNote(table: Table, player: Player): SeatNote;
  /** The dice and the call. A replay shows this alone. */
  readonly Arena: ComponentType<{ scene: Scene }>;
  /** All that is under the seats. */
  readonly Board: ComponentType<{ session: Session }>;
}

/** What is said about a game, which is not needed to play it. */
export interface Guide {
  readonly Rules: ComponentType<{ table: Table }>;
  /** The rules that a table may choose: those with a list of values, and those that take a number. */
  choices(): readonly Choice[];
  /** The kind of throw that this is, in the plot of throws against those expected. */
  kindOf(dice: Exclude<Dice, "out">): { readonly label: string; readonly order: number };
}

export interface Choice {
  readonly rule: string;
  readonly label: string;
  readonly usual: RuleValue;
  readonly values?: readonly (readonly [RuleValue, string])[];
}
