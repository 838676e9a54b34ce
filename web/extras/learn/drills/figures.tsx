import type { JSX } from "preact";

/** A few large figures side by side, each under its name. */
export function Figures({ figures }: { figures: readonly (readonly [label: string, figure: string])[] }): JSX.Element {
  return (
    <dl class="drill-figures">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
