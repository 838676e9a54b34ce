import "./puck.css";
import type { JSX } from "preact";

/** Its words are printed on it, and are the same in every casino. */
export const Puck = ({ on }: { on: boolean }): JSX.Element => (
  <i class={`puck ${on ? "on" : ""}`} aria-hidden="true">
    {on ? "ON" : "OFF"}
  </i>
);
