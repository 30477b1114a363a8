// A result as a picture. The phone draws it, so every name has its font and no link is involved.

import { figure, withColon } from "../../../lib/i18n.ts";
import { type Line, lastPoint, lookOf, scaleOf } from "../../shell/chart-lines.ts";
import { type Lettering, LINE, MUTED, NIGHT, Pen } from "./pen.ts";

/** The words of a shared picture and text. web/pages/tournament/poster.py makes one too. */
export interface Poster {
  heading: string;
  /** What `first` is, such as "Winner". */
  caption: string;
  first: string;
  /** Null where several are first. */
  colour: number | null;
  facts: string;
  lines?: Line[];
  rows: Row[];
  remark?: string;
  /** Parts a name from a figure that holds words, in the text. */
  separator?: string;
}

export interface Row {
  place?: number;
  name: string;
  colour: number | null;
  figure: string;
  note?: string;
  won?: boolean;
  /** The mark of its line in the chart. */
  mark?: string;
}

type Palette = (colour: number | null) => string;

const WIDTH = 360;
const SCALE = 3;
const MARGIN = 12;
const CHART_HEIGHT = 200;
const ROW = 30;
const NOTE = 12;
/** A longer picture could not be read in a chat. The text has everyone. */
const MOST_ROWS = 24;

export function posterText(poster: Poster): string {
  const { heading, caption, first, facts, rows, remark } = poster;
  const lines = rows.map(({ place, name, figure, note, won }) =>
    [
      place && `${place}.`,
      name,
      figure && poster.separator,
      figure,
      note && `(${note})`,
      won && "🏆",
    ]
      .filter(Boolean)
      .join(" "),
  );
  return [heading, `${withColon(caption)} ${first}`, facts, ...lines, remark]
    .filter(Boolean)
    .join("\n");
}

export function drawPoster(canvas: HTMLCanvasElement, poster: Poster, colourOf: Palette): void {
  // How far the text wraps, and so the height, is known only once it has been drawn.
  const drawAt = (height: number) => draw(new Pen(canvas, WIDTH, height, SCALE), poster, colourOf);
  drawAt(drawAt(1));
}

/** Returns the height that it takes. */
function draw(pen: Pen, poster: Poster, colourOf: Palette): number {
  const lines = poster.lines?.filter((line) => line.course.length) ?? [];
  const centred = (words: string, y: number, lettering: Lettering) =>
    pen.text(words, WIDTH / 2, y, {
      align: "center",
      room: WIDTH - 4 * MARGIN,
      least: 11,
      ...lettering,
    });

  const top = 40 + centred(poster.heading, 21, { size: 13, weight: 600, colour: MUTED });
  let y = top;
  y += centred(poster.caption.toUpperCase(), y + 18, { size: 12, weight: 700, colour: NIGHT });
  y += centred(poster.first, y + 49, { size: 38, weight: 800, least: 18, colour: NIGHT });
  y += centred(poster.facts, y + 82, { size: 12, colour: NIGHT }) + 100;
  pen.box(MARGIN, top, WIDTH - 2 * MARGIN, y - top, 18, colourOf(poster.colour));
  if (lines.length) pen.shifted(0, y + 10, () => drawChart(pen, lines, colourOf));
  y += 14 + (lines.length ? CHART_HEIGHT : 0);
  for (const row of poster.rows.slice(0, MOST_ROWS)) y = drawRow(pen, row, y, colourOf(row.colour));
  y += poster.remark ? 38 + centred(poster.remark, y + 18, { size: 12, colour: MUTED }) : 10;
  pen.box(0, 0, WIDTH, y, 0, NIGHT);
  return y;
}

function drawChart(pen: Pen, lines: readonly Line[], colourOf: Palette): void {
  const { low, high, rounds, levels, steps } = scaleOf(lines, 0);
  const [left, right, top, bottom] = [48, WIDTH - 2 * MARGIN, 12, CHART_HEIGHT - 26];
  const x = (round: number) => left + (round / rounds) * (right - left);
  const y = (total: number) => bottom - ((total - low) / (high - low)) * (bottom - top);
  const axis = { size: 11, colour: MUTED };
  for (const level of levels) {
    pen.line(`M${left},${y(level)}H${right}`, level ? LINE : MUTED, 0.6);
    pen.text(figure(level), left - 5, y(level), { ...axis, align: "right" });
  }
  for (const step of steps) pen.text(`${step}`, x(step), bottom + 15, { ...axis, align: "center" });
  for (const line of lines) {
    const [colour, { dashes, mark }] = [colourOf(line.colour), lookOf(line)];
    const path = `M${line.course.map(([round, total]) => [x(round), y(total)])}`;
    pen.line(path, colour, line.leads ? 3.2 : 2.4, dashes);
    const [round, total] = lastPoint(line);
    pen.shape(mark, x(round), y(total), colour);
  }
}

/** Returns where the next one begins. */
function drawRow(pen: Pen, row: Row, top: number, colour: string): number {
  const [y, right] = [top + ROW / 2, WIDTH - MARGIN - 6];
  pen.line(`M${MARGIN},${top}H${WIDTH - MARGIN}`, LINE, 0.6);
  pen.text(`${row.place ?? ""}`, 26, y, { size: 14, colour: MUTED, align: "center" });
  if (row.mark) pen.shape(row.mark, 48, y, colour);
  else pen.box(43, y - 7, 10, 14, 2.5, colour);
  pen.text(row.figure, right, y, { size: 16, weight: 750, align: "right" });
  const room = right - pen.widthOf(row.figure) - 72;
  const end = top + ROW + pen.text(row.name, 62, y, { size: 15, weight: 600, room, least: 12 });
  if (!row.note) return end;
  return end + NOTE + pen.text(row.note, 62, end, { size: 11, colour: MUTED, room: right - 62 });
}
