import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { chanceOfStraying } from "../../../core/maths/chi-squared.ts";
import { marked } from "../../../core/words/call.ts";
import { count, signed } from "../../../core/words/numbers.ts";
import { Bars } from "../../ui/chart/bars.tsx";
import { Chart, Curve, PenSample, penAt } from "../../ui/chart/chart.tsx";
import { useLoaded } from "../../ui/hooks/use-loaded.ts";
import { Grid } from "../../ui/lists.tsx";
import { colourOf } from "../../ui/pieces/colour.ts";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { PlotReader, type Series, type TableFigures } from "./figures.ts";
import { ReadFailed } from "./list.tsx";

export function Plots({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.history;
  const { table, game, client } = session;
  const read = useSignal(0);
  const retries = useSignal(0);
  const reader = useMemo(async () => new PlotReader(client, await game.loadGuide()), [client, retries.value]);
  const onProgress = (seq: number): void => {
    read.value = seq;
  };
  const figures = useLoaded(
    async () => (await reader).figuresAt(table, onProgress),
    `${table.throws} ${retries.value}`,
  );
  if (figures === null) return <ReadFailed onRetry={() => retries.value++} />;
  if (!figures) return <progress aria-label={t.plots} max={table.seq} value={read} />;
  if (figures.throws === 0) return <p>{words().noRounds}</p>;
  const title = game.rules.usesChips ? t.net : t.wins;
  return (
    <>
      <h3>{title}</h3>
      <Scores lines={figures.lines} title={title} />
      <h3>{t.throws}</h3>
      <Throws figures={figures} />
    </>
  );
}

function Scores({ lines, title }: { lines: readonly Series[]; title: string }): JSX.Element {
  const t = words().sheets.history;
  const high = Math.max(1, ...lines.map((line) => line.high));
  const low = Math.min(-1, ...lines.map((line) => line.low));
  const throws = Math.max(1, lines[0]?.points.at(-1)?.[0] ?? 0);
  const frame = { width: throws, low, high };
  const penOf = ({ player }: Series, place: number) => penAt(place, colourOf(player));
  return (
    <>
      <Chart frame={frame} label={title} level={0} nameOf={signed} end={t.afterThrows(throws)}>
        {lines.map((line, place) => (
          <Curve key={line.player.id} frame={frame} pen={penOf(line, place)} points={line.points} />
        ))}
      </Chart>
      <ul class="aside">
        {lines.map((line, place) => (
          <li key={line.player.id}>
            <PenSample pen={penOf(line, place)} />
            {t.line(
              marked(words(), line.player),
              signed(line.points.at(-1)?.[1] ?? 0),
              signed(line.high),
              signed(line.low),
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function verdictOn({ tallies, throws }: TableFigures): string {
  const t = words().sheets.history;
  const chance = chanceOfStraying(tallies);
  if (chance === null) return t.tooFew(throws);
  return chance < 0.01 ? t.unusual(throws) : t.ordinary(throws, Math.min(99, Math.round(chance * 100)));
}

function Throws({ figures }: { figures: TableFigures }): JSX.Element {
  const t = words().sheets.history;
  const { tallies } = figures;
  return (
    <>
      <Bars
        label={t.throws}
        bars={tallies.map(({ label, thrown, expected }) => ({
          label,
          figure: count(thrown),
          solid: [0, thrown],
          mark: expected,
        }))}
      />
      <p class="aside">{t.key}</p>
      <p>{verdictOn(figures)}</p>
      <details>
        <summary>{t.asTable}</summary>
        <Grid
          head={[t.kind, t.thrown, t.expected]}
          rows={tallies.map(({ label, thrown, expected }) => [label, count(thrown), expected.toFixed(1)])}
        />
      </details>
    </>
  );
}
