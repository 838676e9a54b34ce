import "./emblem.css";
import type { JSX } from "preact";
import type { GameId } from "../../../core/table/table.ts";
import { Chip } from "../../ui/pieces/chip.tsx";
import { Face } from "../../ui/pieces/dice.tsx";

/** Each game's dice or chips, and how they lie in its square. */
const PIECES = {
  chinchirorin: [
    { value: 4, top: "23%", left: "21%", rotate: "-14deg" },
    { value: 5, top: "25%", left: "53%", rotate: "12deg" },
    { value: 6, top: "55%", left: "35%", rotate: "24deg" },
  ],
  craps: [
    { value: 5, top: "12%", left: "4%", rotate: "-14deg" },
    { value: 2, top: "42%", left: "48%", rotate: "16deg" },
  ],
  "casino-craps": [
    { value: 100, top: "0", left: "21%" },
    { value: 5, top: "38%", left: "0" },
    { value: 25, top: "40%", left: "42%" },
  ],
} satisfies Record<GameId, unknown>;

/** The picture on a game's card. */
export function Emblem({ of: game }: { of: GameId }): JSX.Element {
  return (
    <span class="emblem" data-of={game} aria-hidden="true">
      {PIECES[game].map(({ value, ...place }) => (
        <span key={value} style={place}>
          {game === "casino-craps" ? <Chip amount={value} /> : <Face face={value} />}
        </span>
      ))}
    </span>
  );
}
