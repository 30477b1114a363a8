// Shows the server's board, with what is still waiting written into it.
import { byId, element } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { timeLeft } from "../lib/time-left.js";
import { localiseTimes } from "../lib/times.js";
import { seatNumber } from "../points.js";
import { canGoOut } from "./provisional.js";
import { state } from "./state.js";

const shown = new Map(state.parts.map(({ id }) => [id, byId(id).cloneNode(true)]));

export function renderBoard(view, me) {
  for (const original of state.parts) {
    const part = original.cloneNode(true);
    if (view.differs) writeProvisional(part, view);
    const mine = part.querySelector(`[data-player="${me}"] strong`);
    mine?.after(" ", element("span", { class: "tag" }, _("You")));
    if (!part.isEqualNode(shown.get(part.id))) swap(part);
  }
  renderClock();
}

function swap(part) {
  shown.set(part.id, part.cloneNode(true));
  const focused = document.activeElement.id;
  const menuWasOpen = byId("menu").open;
  const { scrollLeft } = byId("rounds-strip");
  localiseTimes(part);
  byId(part.id).replaceWith(part);
  byId("menu").open = menuWasOpen;
  byId("rounds-strip").scrollLeft = scrollLeft;
  byId(focused)?.focus({ preventScroll: true });
}

function writeProvisional(part, { totals, table, rounds, number }) {
  part.classList.add("provisional");
  part.querySelector("#round-title")?.replaceChildren(_("Round %(number)s", { number }));
  for (const seat of part.querySelectorAll("[data-player]")) {
    const id = seat.dataset.player;
    const find = (selector) => seat.querySelector(selector);
    find(".total").textContent = totals[id];
    find("progress")?.setAttribute("value", totals[id]);
    find(".leads")?.remove();
    find(".deals")?.toggleAttribute("hidden", id !== table.dealer);
    find(".seat-score small")?.replaceChildren(_("provisional"));
    const number = seatNumber(state.game, table, id);
    find(".number")?.replaceChildren(_("Number %(number)s", { number }));
    find("a.seat")?.classList.toggle("away", !canGoOut(table, id));
  }
  const body = part.querySelector("#rounds tbody");
  if (!body) return;
  const stored = (round) => !round.waiting && body.querySelector(`[data-round="${round.id}"]`);
  const rows = rounds.map((round, index) => stored(round) || waitingRow(round, index + 1));
  for (const [index, row] of rows.entries()) row.firstChild.replaceChildren(index + 1);
  body.replaceChildren(...rows.reverse());
  body.closest("section").hidden = !rows.length;
}

function waitingRow({ id, points }, number) {
  const sign = state.game.method === "A" ? "+" : "";
  const cell = (player) => element("td", {}, points[player.id] ? sign + points[player.id] : "·");
  const cells = state.game.players.map(cell);
  const label = _("Waiting: edit round %(number)s", { number });
  const edit = element("a", { href: "#entry", "aria-label": label }, _("Waiting"));
  const row = [element("th", { scope: "row" }), ...cells, element("td", {}, edit)];
  return element("tr", { class: "waiting", "data-round": id }, ...row);
}

export function renderClock() {
  const left = Date.parse(state.game.end.deadline) - Date.now() - state.clockOffset;
  byId("clock")?.replaceChildren(timeLeft(left));
}
