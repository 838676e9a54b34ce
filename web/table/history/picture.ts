import type { Course } from "../../../core/table/courses.ts";
import { marked } from "../../../core/words/call.ts";
import type { Story } from "../../../core/words/narration/story.ts";
import { signed } from "../../../core/words/numbers.ts";
import { pointsIn } from "../../ui/chart/chart.tsx";
import { colourOf } from "../../ui/pieces/player.tsx";
import { words } from "../../words/index.ts";
import { frameOf, pointsOf } from "./plots.tsx";

// In pixels.
const WIDTH = 1080;
const MARGIN = 64;
const ROW = 64;
const PLOT = { width: WIDTH - 2 * MARGIN, height: 340 };

/** A canvas cannot read a CSS variable, such as "var(--gold)", so this looks up its value. */
const resolved = (variable: string): string => getComputedStyle(document.body).getPropertyValue(variable.slice(4, -1));

/** The match as a PNG: its places, the plot of its scores, its story and a link. */
export function pictureOf(title: string, courses: readonly Course[], story: Story, link: string): Promise<Blob> {
  const plotTop = (courses.length + 2.5) * ROW;
  const height = plotTop + PLOT.height + (3.4 + story.lead.length * 0.8 + story.moments.length * 1.6) * ROW;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw");
  const serif = resolved("var(--serif)");

  /** Writes one line between the margins, narrowed if it is longer than `room`. */
  const write = (
    text: string,
    y: number,
    font: string,
    colour: string,
    textAlign = "left",
    room = PLOT.width,
  ): void => {
    Object.assign(pen, { font, fillStyle: resolved(colour), textAlign });
    pen.fillText(text, textAlign === "left" ? MARGIN : WIDTH - MARGIN, y, room);
  };
  const stroke = (points: string, colour: string, lineWidth: number): void => {
    const path = new Path2D();
    path.addPath(new Path2D(`M${points}`), { a: PLOT.width / 100, d: PLOT.height / 100, e: MARGIN, f: plotTop });
    Object.assign(pen, { strokeStyle: resolved(colour), lineWidth, lineJoin: "round" }).stroke(path);
  };

  Object.assign(pen, { fillStyle: resolved("var(--felt-deep)"), strokeStyle: resolved("var(--gold-deep)") });
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeRect(20, 20, WIDTH - 40, height - 40);
  write(title, 1.8 * ROW, `52px ${serif}`, "var(--gold)");

  const frame = frameOf(courses);
  stroke(`0,${(100 * frame.high) / (frame.high - frame.low)} h100`, "var(--line)", 2);
  for (const [index, course] of [...courses.entries()].reverse()) {
    const { player, place, score } = course;
    const [y, font] = [(index + 3) * ROW, `${place === 1 ? "bold 52px" : "40px"} system-ui`];
    write(`${place}.  ${marked(words(), player)}`, y, font, colourOf(player), "left", PLOT.width * 0.7);
    write(signed(score), y, font, colourOf(player), "right", PLOT.width * 0.28);
    stroke(pointsIn(frame, pointsOf(course)), colourOf(player), place === 1 ? 8 : 4);
  }

  let y = plotTop + PLOT.height + 0.4 * ROW;
  for (const sentence of story.lead) {
    y += 0.8 * ROW;
    write(sentence, y, "32px system-ui", "var(--ivory)");
  }
  for (const moment of story.moments) {
    y += 1.6 * ROW;
    write(moment.title, y - 42, `32px ${serif}`, "var(--gold)");
    write(moment.text, y, "32px system-ui", "var(--ivory)");
  }
  write(words().sheets.story.join, height - 1.6 * ROW, `32px ${serif}`, "var(--gold)");
  write(link, height - 0.9 * ROW, "32px system-ui", "var(--ivory)");
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
}
