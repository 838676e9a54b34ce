import type { ComponentChild, ComponentType } from "preact";
import type { Dice } from "../../worker/rules/dice.ts";
import type { Game } from "../../worker/rules/game.ts";
import type { Player, RuleValue, Table } from "../../worker/rules/table.ts";
import type { Beat, ThrowBeat } from "../stage/beats.ts";
import type { Call, Reader } from "../stage/call.ts";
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
  loadWords(): Promise<unknown>;
  narrate(beat: ThrowBeat, reader: Reader): Call;
  flights(beat: Beat, reader: Reader): Flight[];
  seatNote(table: Table, player: Player): SeatNote;
  /** The dice and the call. A replay shows this alone. */
  readonly Arena: ComponentType<{ scene: Scene }>;
  /** All that is under the seats. */
  readonly Board: ComponentType<{ session: Session }>;
}

/** What is said about a game, which is not needed to play it. */
export interface Guide {
  loadWords(): Promise<unknown>;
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
