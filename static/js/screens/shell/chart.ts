// The one chart: a game's totals round by round, or a rating game by game. Sizes are in ems, so
// that it grows with the text.

import { _ } from "../../lib/i18n.ts";
import { COLOURS } from "../../rules/commands/starting.ts";
import { type Participant, type Team, teamOf } from "../../rules/game.ts";
import type { Snapshot } from "../../rules/snapshot.ts";
import { type Line, lastPoint, lookOf, type Point, scaleOf } from "./chart-lines.ts";
import { h, type Tag } from "./elements.ts";

const [HEIGHT, TOP, BOTTOM] = [16, 1, 14];

/** One for each player or team, for as long as they took part. No two have the same colour. */
export function linesOf({ game, outcome }: Snapshot): Line[] {
  const teams = new Map<Team, Participant[]>();
  for (const player of game.players) {
    const team = teamOf(game, player.id);
    teams.set(team, [...(teams.get(team) ?? []), player]);
  }
  const taken = new Set<number>();
  const spare = [...Array(COLOURS).keys()].filter((colour) =>
    game.players.every((player) => player.colour !== colour),
  );
  return [...teams.values()].map((members, seat) => {
    const wishes = [...members.map((player) => player.colour), ...spare];
    const colour = wishes.find((wish) => !taken.has(wish)) ?? seat % COLOURS;
    taken.add(colour);
    const course: Point[] = [];
    outcome.points.forEach((scored, index) => {
      const id = members.find((player) => player.id in scored)?.id;
      if (!id) return;
      if (!course.length) course.push([index, outcome.history[index]?.[id] ?? 0]);
      course.push([index + 1, outcome.history[index + 1]?.[id] ?? 0]);
    });
    const leads = members.some(({ id }) => outcome.leaders.includes(id));
    const name = members.map((player) => player.name).join(" + ");
    return { name, players: members.map(({ id }) => id), colour, seat, leads, course };
  });
}

export const totalsChart = (snapshot: Snapshot): Tag =>
  chart(linesOf(snapshot), _("Chart of the totals after each round"), 0);

const dashes = (line: Line) => ({ "stroke-dasharray": lookOf(line).dashes.join(" ") || "none" });

const stroke = (line: Line, d: string): Tag => h("path.chart-stroke", { d, ...dashes(line) });

function mark(line: Line, x: string, y: string): Tag {
  const frame = { x, y, width: "1em", height: "1em", viewBox: "0 0 12 12" };
  return h("svg", frame, h("path.chart-mark", { d: lookOf(line).mark }));
}

/** The scale always reaches `base`. */
export function chart(all: readonly Line[], label: string, base: number): Tag {
  const lines = all.filter((line) => line.course.length);
  const { low, high, rounds, levels, steps } = scaleOf(lines, base);
  const y = (total: number) => BOTTOM - ((total - low) / (high - low)) * (BOTTOM - TOP);
  const across = (round: number) => `${(100 * round) / rounds}%`;
  const height = `${HEIGHT}em`;
  const classOf = (line: Line) => ({
    class: `colour-${line.colour} ${line.leads ? "chart-leads" : ""}`,
  });

  const scale = h(
    "svg.chart-levels",
    { width: `${Math.max(...levels.map((level) => `${level}`.length)) + 1}ch`, height },
    levels.map((level) =>
      h("text", { x: "100%", y: `${y(level)}em`, dx: "-.4em", dy: ".35em" }, level),
    ),
  );
  const strokes = h(
    "svg",
    { viewBox: `0 0 ${rounds} ${HEIGHT}`, preserveAspectRatio: "none" },
    levels.map((level) => h("path.chart-level", { d: `M0,${y(level)}H${rounds}` })),
    lines.map((line) =>
      h("g", classOf(line), stroke(line, `M${line.course.map(([x, total]) => [x, y(total)])}`)),
    ),
  );
  const ends = lines.map((line) => {
    const [round, total] = lastPoint(line);
    return h("g", classOf(line), mark(line, across(round), `${y(total)}em`));
  });
  const numbers = steps.map((round) =>
    h("text", { x: across(round), y: `${HEIGHT - 0.4}em` }, round),
  );
  const legend = lines.map((line) => {
    const piece = { x1: ".2em", x2: "2.4em", y1: ".5em", y2: ".5em", ...dashes(line) };
    const sample = [h("line.chart-stroke", piece), mark(line, "2.4em", ".5em")];
    const drawn = h("svg", { width: "3em", height: "1em" }, sample);
    return h("span", classOf(line), drawn, h("bdi", line.name));
  });
  return h(
    "div.chart",
    { role: "img", "aria-label": label },
    h("div.chart-parts", scale, h("svg.chart-plot", { height }, numbers, strokes, ends)),
    lines.length > 1 && h("div.chart-legend", legend),
  );
}
