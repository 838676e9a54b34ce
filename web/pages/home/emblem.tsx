import "./emblem.css";
import type { JSX } from "preact";
import type { GameId } from "../../../core/table/table.ts";
import { Chip } from "../../ui/pieces/chip.tsx";
import { Face } from "../../ui/pieces/dice.tsx";

const faces = (...each: number[]): JSX.Element[] => each.map((face) => <Face key={face} face={face} />);

const PIECES: Readonly<Record<GameId, () => JSX.Element[]>> = {
  chinchirorin: () => faces(4, 5, 6),
  craps: () => faces(5, 2),
  "casino-craps": () => [100, 5, 25].map((amount) => <Chip key={amount} amount={amount} />),
};

/** The picture on a game's card. */
export function Emblem({ of: game }: { of: GameId }): JSX.Element {
  return (
    <span class="emblem" data-of={game} aria-hidden="true">
      {PIECES[game]()}
    </span>
  );
}

/** The picture on any other card of the front page: an SVG path in a square of 32. */
export function Drawing({ path }: { path: string }): JSX.Element {
  return (
    <span class="emblem">
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <path d={path} />
      </svg>
    </span>
  );
}
