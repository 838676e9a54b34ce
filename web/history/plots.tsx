import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { chanceOfStraying } from "../../core/maths/chi-squared.ts";
import { count, short, signed } from "../../core/words/numbers.ts";
import { useLoaded } from "../parts/use-loaded.ts";
import { colourOf } from "../table/colour.ts";
import type { Session } from "../table/session.ts";
import { words } from "../words/index.ts";
import { type Figures, figuresOf, type Line } from "./figures.ts";

const [WIDTH, HEIGHT] = [340, 170];

/** Lines differ by their dashes as well as their colour. */
const DASHES = ["none", "7 3", "2 3", "9 3 2 3"];

export function Plots({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.history;
  const { table, scene } = session;
  const read = useSignal(0);
  const figures = useLoaded(async () =>
    figuresOf(scene.game.rules, await session.loadGuide(), table, (seq) => {
      read.value = seq;
    }),
  );
  if (figures === null) return <p>{words().unreachable}</p>;
  if (!figures) return <progress aria-label={t.plots} max={table.seq} value={read} />;
  if (figures.throws === 0) return <p>{t.none}</p>;
  const title = scene.game.rules.usesChips ? t.net : t.wins;
  return (
    <>
      <h3>{title}</h3>
      <Scores lines={figures.lines} title={title} />
      <h3>{t.throws}</h3>
      <Throws figures={figures} />
    </>
  );
}

function Scores({ lines, title }: { lines: readonly Line[]; title: string }): JSX.Element {
  const t = words().sheets.history;
  const high = Math.max(1, ...lines.map((line) => line.high));
  const low = Math.min(-1, ...lines.map((line) => line.low));
  const rounds = Math.max(1, lines[0]?.points.at(-1)?.[0] ?? 0);
  const x = (round: number): number => 40 + (round / rounds) * (WIDTH - 46);
  const y = (score: number): number => 8 + ((high - score) / (high - low)) * (HEIGHT - 30);
  const stroke = ({ player }: Line, seat: number): Record<string, string> => ({
    stroke: colourOf(player),
    strokeDasharray: DASHES[seat % DASHES.length] ?? "none",
  });
  const marks = [0, ...[high, low].filter((score) => Math.abs(y(score) - y(0)) > 12)];
  return (
    <>
      <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
        {marks.map((score) => (
          <g key={score}>
            <path class="rule" d={`M${x(0)} ${y(score)}H${x(rounds)}`} />
            <text x={x(0) - 5} y={y(score) + 4} text-anchor="end">
              {short(score)}
            </text>
          </g>
        ))}
        <text x={x(rounds)} y={HEIGHT - 4} text-anchor="end">
          {t.round(rounds)}
        </text>
        {lines.map((line, seat) => (
          <polyline
            key={line.player.id}
            style={stroke(line, seat)}
            points={line.points.map(([round, score]) => `${x(round)},${y(score)}`).join(" ")}
          />
        ))}
      </svg>
      <ul class="legend">
        {lines.map((line, seat) => (
          <li key={line.player.id}>
            <svg viewBox="0 0 28 8" aria-hidden="true">
              <polyline style={stroke(line, seat)} points="0,4 28,4" />
            </svg>
            {t.line(line.player.name, signed(line.points.at(-1)?.[1] ?? 0), signed(line.high), signed(line.low))}
          </li>
        ))}
      </ul>
    </>
  );
}

function verdictOn({ tallies, throws }: Figures): string {
  const t = words().sheets.history;
  const chance = chanceOfStraying(tallies);
  if (chance === null) return t.tooFew(throws);
  return chance < 0.01 ? t.unusual(throws) : t.ordinary(throws, Math.min(99, Math.round(chance * 100)));
}

function Throws({ figures }: { figures: Figures }): JSX.Element {
  const t = words().sheets.history;
  const { tallies } = figures;
  const most = Math.max(...tallies.flatMap(({ thrown, expected }) => [thrown, expected]));
  const rowHeight = 19;
  const x = (times: number): number => 62 + (times / most) * (WIDTH - 110);
  return (
    <>
      <svg class="plot" viewBox={`0 0 ${WIDTH} ${tallies.length * rowHeight}`} role="img" aria-label={t.throws}>
        {tallies.map(({ label, thrown, expected }, row) => (
          <g key={label} transform={`translate(0 ${row * rowHeight})`}>
            <text x={x(0) - 6} y="13" text-anchor="end">
              {label}
            </text>
            <rect x={x(0)} y="3" width={x(thrown) - x(0)} height="13" rx="2" />
            <path class="expected" d={`M${x(expected)} 1v17`} />
            <text x={x(Math.max(thrown, expected)) + 6} y="13">
              {count(thrown)}
            </text>
          </g>
        ))}
      </svg>
      <p class="aside">{t.key}</p>
      <p>{verdictOn(figures)}</p>
      <details>
        <summary>{t.asTable}</summary>
        <table class="grid">
          <thead>
            <tr>
              <th>{t.kind}</th>
              <th>{t.thrown}</th>
              <th>{t.expected}</th>
            </tr>
          </thead>
          <tbody>
            {tallies.map(({ label, thrown, expected }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{count(thrown)}</td>
                <td>{expected.toFixed(1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
