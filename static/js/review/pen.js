// Drawing on a canvas, in the dark theme's colours whatever the phone's own theme.
export const NIGHT = "#14161f";
export const INK = "#f3f4f8";
export const MUTED = "#aab0c6";
export const LINE = "#343950";

export class Pen {
  constructor(canvas, width, height, scale) {
    canvas.width = width * scale;
    canvas.height = height * scale;
    this.context = canvas.getContext("2d");
    this.context.scale(scale, scale);
    this.context.textRendering = "geometricPrecision";
    Object.assign(this.context, { lineCap: "round", lineJoin: "round", textBaseline: "middle" });
  }

  /** Text wider than `room` gets smaller, down to `least`, and is then cut. Returns its width. */
  text(
    words,
    x,
    y,
    { size, weight = 400, colour = INK, align = "left", room = Infinity, least = size },
  ) {
    const { context } = this;
    const fits = (text) => context.measureText(text).width <= room;
    do context.font = `${weight} ${size}px system-ui, sans-serif`;
    while (!fits(words) && --size >= least);
    const letters = [...words];
    while (!fits(words) && letters.pop()) words = `${letters.join("")}…`;
    Object.assign(context, { fillStyle: colour, textAlign: align });
    context.fillText(words, x, y);
    return context.measureText(words).width;
  }

  line(path, colour, width, dashes = []) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width });
    this.context.setLineDash(dashes);
    this.context.stroke(new Path2D(path));
  }

  box(x, y, width, height, radius, colour) {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    // Safari 15 has no roundRect.
    const [right, bottom] = [x + width, y + height];
    context.moveTo(x + radius, y);
    context.arcTo(right, y, right, bottom, radius);
    context.arcTo(right, bottom, x, bottom, radius);
    context.arcTo(x, bottom, x, y, radius);
    context.arcTo(x, y, right, y, radius);
    context.fill();
  }

  dot(x, y, radius, colour) {
    this.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, colour);
  }

  shifted(x, y, draw) {
    this.context.save();
    this.context.translate(x, y);
    draw();
    this.context.restore();
  }
}
