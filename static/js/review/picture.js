// A result as a picture. The phone draws it, so every name has its font and no link is involved.
import { INK, LINE, MUTED, NIGHT, Pen } from "./pen.js";

const WIDTH = 360;
const SCALE = 3;
const MARGIN = 12;
const CHART_TOP = 150;
const ROW = 30;

/** `colourOf` gives a player's colour from its number. */
export function drawResult(canvas, { chart, places }, words, colourOf) {
  const placesTop = CHART_TOP + chart.height + 4;
  const height = placesTop + ROW * places.length + (words.remark ? 38 : 10);
  const pen = new Pen(canvas, WIDTH, height, SCALE);
  const centred = { align: "center", room: WIDTH - 4 * MARGIN, least: 9 };
  const middle = WIDTH / 2;

  pen.box(0, 0, WIDTH, height, 0, NIGHT);
  pen.text(words.heading, middle, 21, { ...centred, size: 13, weight: 600, colour: MUTED });
  pen.box(MARGIN, 40, WIDTH - 2 * MARGIN, 100, 18, words.colour);
  const onColour = { ...centred, colour: NIGHT };
  pen.text(words.caption.toUpperCase(), middle, 58, { ...onColour, size: 12, weight: 700 });
  pen.text(words.winners, middle, 89, { ...onColour, size: 38, weight: 800, least: 13 });
  pen.text(words.facts, middle, 122, { ...onColour, size: 12 });
  pen.shifted(MARGIN, CHART_TOP, () => drawChart(pen, chart, colourOf));
  for (const [index, place] of places.entries()) {
    drawPlace(pen, place, placesTop + ROW * index, colourOf);
  }
  pen.text(words.remark, middle, height - 20, { ...centred, size: 12, colour: MUTED });
}

function drawChart(pen, chart, colourOf) {
  const axis = { size: 11, colour: MUTED };
  for (const [value, y] of chart.levels) {
    const path = `M${chart.left},${y}H${chart.right}`;
    if (y === chart.target) pen.line(path, MUTED, 1, [3, 4]);
    else pen.line(path, LINE, 0.6);
    pen.text(`${value}`, chart.left - 5, y, { ...axis, align: "right" });
  }
  for (const [number, x] of chart.steps) {
    pen.text(`${number}`, x, chart.height - 9, { ...axis, align: "center" });
  }
  for (const line of chart.lines) {
    const colour = colourOf(line.colour);
    const pointer = `M${line.end}H${chart.right}L${chart.label_x - 3},${line.label_y}`;
    pen.line(line.path, colour, line.leads ? 3.2 : 2);
    pen.line(pointer, colour, 1, [1, 2.5]);
    pen.dot(...line.end, 3.5, colour);
    const width = pen.text(line.name, chart.label_x, line.label_y, {
      size: 12,
      weight: 650,
      colour,
    });
    pen.text(`${line.total}`, chart.label_x + width + 4, line.label_y, { size: 12 });
  }
}

function drawPlace(pen, [place, name, colour, total], top, colourOf) {
  const y = top + ROW / 2;
  const right = WIDTH - MARGIN - 6;
  pen.line(`M${MARGIN},${top}H${WIDTH - MARGIN}`, LINE, 0.6);
  pen.text(`${place}`, 26, y, { size: 14, colour: MUTED, align: "center" });
  pen.dot(48, y, 6, colourOf(colour));
  const width = pen.text(`${total}`, right, y, {
    size: 17,
    weight: 750,
    colour: INK,
    align: "right",
  });
  pen.text(name, 62, y, { size: 15, weight: 600, room: right - width - 72, least: 12 });
}
