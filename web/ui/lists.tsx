import type { ComponentChildren, JSX } from "preact";

interface GridProps {
  readonly class?: string;
  readonly caption?: string;
  readonly head?: readonly ComponentChildren[];
  /** The first cell of each row is its heading. */
  readonly rows: readonly (readonly ComponentChildren[])[];
}

export function Grid({ class: kind = "", caption, head, rows }: GridProps): JSX.Element {
  return (
    <table class={`grid ${kind}`}>
      {caption && <caption class="aside">{caption}</caption>}
      {head && (
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={column}>{name}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface TermsProps {
  readonly class?: string;
  readonly isBusy?: boolean;
  /** Each is a name and its value. A value that has yet to come is shown as "…". */
  readonly terms: readonly (readonly ComponentChildren[])[];
}

export function Terms({ class: kind, isBusy, terms }: TermsProps): JSX.Element {
  return (
    <dl class={kind} aria-busy={isBusy}>
      {terms.map(([name, value], place) => (
        <div key={place}>
          <dt>{name}</dt>
          <dd>{value ?? "…"}</dd>
        </div>
      ))}
    </dl>
  );
}
