// The seats: known players by a tap, new ones typed, and always one more to fill.

import { _, andList } from "../../../lib/i18n.ts";
import type { Game, Player } from "../../../rules/game.ts";
import { nameKey } from "../../../rules/names.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { FEWEST_PLAYERS } from "../../../rules/seating.ts";
import { type Child, fieldOf, h, type Tag } from "../../shell/elements.ts";
import { type Form, fold, NAME_INPUT } from "../../shell/form.ts";
import { icon } from "../../shell/parts.ts";
import { phone } from "../../shell/phone.ts";
import { nameAt, SEATS, seatSamePlayers, setName, takenSeats, teamsIn } from "./choices.ts";

/** With no names to tap, more empty seats show that the table is not just for two. */
const SEATS_WITHOUT_NAMES = 4;

const tableIsFull = (): string => _("The table is full: at most 16 players can sit at it.");

/** The last table first, in its order. */
function knownPlayers(last: Game | undefined): Player[] {
  const seats = last?.players.map((each) => each.id) ?? [];
  const placeOf = ({ id }: Player) => (seats.includes(id) ? seats.indexOf(id) : seats.length);
  const active = phone.group().players.filter((each) => !each.retired);
  return active.sort((a, b) => placeOf(a) - placeOf(b) || a.name.localeCompare(b.name));
}

export function samePlayersButton(form: Form, last: Game | undefined): Child {
  if (!last) return null;
  const onclick = () => form.attempt(() => seatSamePlayers(form, last, knownPlayers(last)));
  return h("button.button", { onclick }, _("Same players"));
}

export function playerFields(form: Form, last: Game | undefined): Tag {
  const known = knownPlayers(last);
  const fewest = known.length ? FEWEST_PLAYERS : SEATS_WITHOUT_NAMES;
  const shown = SEATS.slice(0, Math.max(fewest, (takenSeats(form).pop() ?? 0) + 2));
  // A tapped name keeps its place, so that the next one does not move from under the finger.
  const offered = known.filter(({ name }) => !form.value("same") || seatOf(form, name) < 0);
  const chips = offered.map((player) => chip(form, player));
  return h(
    "fieldset.stack",
    h("legend", _("Players, in seat order")),
    chips.length > 0 && h("div.pills.known", chips.slice(0, SEATS.length)),
    chips.length > SEATS.length &&
      fold(_("More names"), "", h("div.pills.known", chips.slice(SEATS.length))),
    h(
      "div.joined",
      shown.map((seat) => seatField(form, seat, known)),
    ),
    teamsLine(form),
    form.error("players") ??
      (takenSeats(form).length === SEATS.length && h("p.hint", tableIsFull())),
  );
}

const seatOf = (form: Form, name: string): number =>
  SEATS.findIndex((seat) => nameKey(nameAt(form, seat)) === nameKey(name));

/** Teams are chosen in a fold, but must not come along unseen with the last game's players. */
function teamsLine(form: Form): Child {
  const names = takenSeats(form).map((seat) => nameAt(form, seat));
  const teams = teamsIn(form).map((team) => andList(team.flatMap((index) => names[index] ?? [])));
  return teams.length > 0 && h("p.hint", _("Teams: %(teams)s", { teams: teams.join(" · ") }));
}

function chip(form: Form, { id, name, colour }: Player): Tag {
  const taken = seatOf(form, name);
  function toggle(): void {
    const seat = taken < 0 ? seatOf(form, "") : taken;
    if (seat < 0) throw new Refusal(tableIsFull(), "players");
    setName(form, seat, taken < 0 ? name : "");
  }
  const attributes = { type: "button", key: id, onclick: () => form.attempt(toggle) };
  const look = { class: `colour-${colour}`, "aria-pressed": taken >= 0 };
  return h("button.pill", { ...attributes, ...look }, name);
}

function seatField(form: Form, seat: number, known: readonly Player[]): Tag {
  const name = nameAt(form, seat);
  const player = known.find((each) => nameKey(each.name) === nameKey(name));
  // The keyboard goes straight from name to name, and has its own ways to empty one.
  const remove = { type: "button", tabindex: -1, onclick: () => setName(form, seat, "") };
  return h(
    "div.name",
    { class: player && `colour-${player.colour}` },
    h("span", { "aria-hidden": true }, seat + 1),
    form.input(`players-${seat}`, {
      ...NAME_INPUT,
      "aria-label": _("Player %(seat)s", { seat: seat + 1 }),
      placeholder: _("Name"),
      enterkeyhint: "next",
      oninput: (event) => setName(form, seat, fieldOf(event).value),
      onkeydown: (event) => goOnAtEnter(event, seat),
    }),
    name &&
      h(
        "button.icon-button",
        { ...remove, "aria-label": _("Remove %(name)s", { name }) },
        icon("close"),
      ),
    form.error(`players-${seat}`),
  );
}

/** Enter goes on to the next name. On an empty seat it starts the game. */
function goOnAtEnter(event: KeyboardEvent, seat: number): void {
  const next = document.getElementById(`players-${seat + 1}`);
  if (event.key !== "Enter" || event.isComposing || !fieldOf(event).value || !next) return;
  event.preventDefault();
  next.focus();
}
