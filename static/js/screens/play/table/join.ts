// A late joiner: who, in which team, in which seat and with which starting total.

import { _, andList, figure } from "../../../lib/i18n.ts";
import {
  isOutOfTournament,
  lowestStart,
  offeredStart,
  takesPlayers,
  teamsInPlay,
} from "../../../rules/changes.ts";
import {
  type Game,
  nameOf,
  type Participant,
  type Player,
  playerWithId,
} from "../../../rules/game.ts";
import { lowestWins } from "../../../rules/methods.ts";
import { cleanName, nameKey } from "../../../rules/names.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Snapshot } from "../../../rules/snapshot.ts";
import { type Child, h, type Tag } from "../../shell/elements.ts";
import { Form, NAME_INPUT, type Option } from "../../shell/form.ts";
import { goBack } from "../../shell/navigation.ts";
import { bar } from "../../shell/parts.ts";
import { offerUndo, phone, submitChange } from "../../shell/phone.ts";
import { gameScreen } from "../game-screen.ts";

/** With `?me=1`, this phone becomes the joiner's. */
export const join = gameScreen(({ params, query }) => {
  const form = new Form("join");
  phone.loadListings();
  const isMe = query.has("me");
  const back = isMe ? `games/${params.game}` : `games/${params.game}/table`;

  function add(snapshot: Snapshot): void {
    const { game } = snapshot;
    const player = joinerIn(form, snapshot);
    const team = form.number("team");
    const typed = team === null ? form.number("start") : null;
    const start = typed === offeredStart(snapshot) ? null : typed;
    const command = { type: "join", player, team, start, seat: form.number("seat") } as const;
    submitChange(game, command);
    if (isMe) phone.become(game.id, player.id);
    goBack(back);
  }

  return (snapshot) => {
    const { game, nextNumber: number } = snapshot;
    const teams = [...teamsInPlay(snapshot)].sort(([, a], [, b]) => a.length - b.length);
    form.offered = () => ({
      team: `${teams[0]?.[0] ?? ""}`,
      start: figure(offeredStart(snapshot)),
    });
    const hint =
      (lowestWins(game) || offeredStart(snapshot) < 0) &&
      _("The worst total still in play is offered, so that coming late is no advantage.");
    const fields = [
      whoFields(form, snapshot),
      teams.length > 0 && teamFields(form, snapshot),
      !form.value("team") && startField(form, game, hint),
      seatField(form, snapshot),
    ];
    return {
      title: _("Add a player"),
      content: [
        bar(_("Add a player"), { subtitle: _("From round %(number)s on", { number }), back }),
        h(
          "main",
          form.around(() => add(snapshot), fields),
        ),
      ],
      dock: form.submitButton(_("Add to the game")),
    };
  };
});

/** Many number pads have no minus. */
function startField(form: Form, game: Game, hint: Child): Tag {
  const input = form.input("start", { inputmode: lowestStart(game) < 0 ? "text" : "numeric" });
  return form.field("start", _("Starting total"), input, hint);
}

function joinerIn(form: Form, { game }: Snapshot): Player {
  const chosen = phone.group().players.find((each) => each.id === form.value("known"));
  const name = cleanName(chosen?.name ?? form.value("player"), "player");
  const names = [...game.players.map((each) => each.name), name];
  const seated = game.players.find((each) => nameKey(each.name) === nameKey(name));
  // The rules accept a repeated join, because a command may be sent twice. So refuse it here.
  if (seated?.presence === "playing") {
    throw new Refusal(_("%(name)s is in this game already.", { name: seated.name }), "player");
  }
  if (!takesPlayers(game))
    throw new Refusal(_("Only those who were drawn for it play in this game."), "player");
  const player = phone.playersNamed(names).pop() as Player;
  if (isOutOfTournament(game, player.id))
    throw new Refusal(_("%(name)s is knocked out.", { name: player.name }), "player");
  return player;
}

function whoFields(form: Form, { game }: Snapshot): Child {
  const absent = phone
    .group()
    .players.filter(
      ({ id, retired }) => !retired && !playerWithId(game, id) && !isOutOfTournament(game, id),
    );
  const mounted = (input: HTMLElement) => absent.length || input.focus();
  const known = absent.map(({ id, name }) => form.radio("known", id, name));
  return [
    known.length > 0 &&
      h(
        "fieldset",
        h("legend", _("Who joins?")),
        h("div.strip", form.radio("known", "", _("Someone new")), known),
      ),
    !form.value("known") &&
      form.field("player", _("Name"), form.input("player", { ...NAME_INPUT, mounted })),
  ];
}

function teamFields(form: Form, snapshot: Snapshot): Tag {
  const teams = [...teamsInPlay(snapshot)].map(([number, members]) => {
    const names = andList(members.map((each) => each.name));
    const points = snapshot.outcome.totals[members[0]?.id ?? ""] ?? 0;
    const hint = _("Shares the total of %(names)s: %(points)s", { names, points });
    return form.radio("team", `${number}`, _("Team %(number)s", { number }), hint);
  });
  const alone = form.radio("team", "", _("Alone, as a new team"));
  return h("fieldset.choices", h("legend", _("Team")), teams, alone, form.error("team"));
}

function seatField(form: Form, { game, table }: Snapshot): Tag {
  const seats = table.seats.map((id, index): Option => {
    const seat = index + 1;
    return [seat, _("%(seat)s, before %(name)s", { seat, name: nameOf(game, id) })];
  });
  return form.select("seat", _("Seat"), [...seats, ["", _("The last seat")]]);
}

/** Corrects the total that a joiner started with, also after the game has ended. */
export const start = gameScreen(({ params }) => {
  const form = new Form("starting-total");
  const back = `games/${params.game}/table`;

  /** A `start` of null goes back to the offered total. */
  function save(game: Game, player: Participant, start: number | null): void {
    const command = { type: "change-start", player: player.id, start } as const;
    if (start !== player.start)
      offerUndo(phone.dispatch(game.id, command), _("Starting total changed"));
    goBack(back);
  }

  return ({ game }) => {
    const player = playerWithId(game, params.player);
    const title = _("Starting total");
    if (!player) {
      const why = h("p.box", _("This player is not in the game."));
      return { title, content: [bar(title, { back }), h("main", why)] };
    }
    const { name } = player;
    form.offered = () => ({ start: figure(player.start) });
    const onclick = () => form.attempt(() => save(game, player, null));
    const fields = [
      startField(form, game, _("The points of the rounds played since come on top.")),
      player.start_follows
        ? h(
            "p.hint",
            _(
              "This is the offered total. It follows corrections of the rounds before %(name)s joined.",
              { name },
            ),
          )
        : player.offer &&
          h("button.button", { type: "button", onclick }, _("Use the offered total again")),
    ];
    const submit = () => save(game, player, form.number("start") ?? 0);
    return {
      title,
      content: [bar(name, { back }), h("main", form.around(submit, fields))],
      dock: form.submitButton(_("Save")),
    };
  };
});
