// A game as a whole: starting, describing and deleting it.

import { _ } from "../../lib/i18n.ts";
import { checkAwards } from "../awards.ts";
import type { Cards } from "../deck.ts";
import { checkEnd, countedFrom } from "../ends.ts";
import type {
  Dating,
  End,
  Game,
  KnownResult,
  Participant,
  Player,
  PlayerId,
  Time,
} from "../game.ts";
import { allows, type Method } from "../methods.ts";
import { cleanLine, cleanNames, cleanNote, LONGEST_TITLE, nameKey } from "../names.ts";
import { compare } from "../numbers.ts";
import { excerpt, Refusal } from "../refusal.ts";
import { readResult } from "../results.ts";
import { checkPlayerCount, stillIn } from "../seating.ts";
import type { Definitions } from "./definition.ts";

export const COLOURS = 16;
/** The others are harder to tell apart, so only a large table gets them. */
export const USUAL_COLOURS = 10;

export type Plan = {
  /** In seat order. */
  players: Player[];
  method: Method;
  deck: string;
  cards: Cards;
  end: End;
  rotating: boolean;
  knockout: boolean;
  awards?: number[] | null;
  teams: PlayerId[][];
  /** Default: the last seat. */
  dealer?: PlayerId | null;
  title: string;
  /** These three are for a game that has been played already. */
  result?: KnownResult;
  started_at?: Time;
  dating?: Dating;
};

type Start = Plan & { type: "start"; game: string; at: Time; rematch_of?: string | null };

export type GameCommand =
  | Start
  | { type: "describe"; title?: string; note?: string }
  | { type: "delete" }
  | { type: "restore" };

export const gameCommands: Definitions<GameCommand> = {
  start: {
    // A game that is there already stays as it is.
    apply() {},
    request({ players, end, ...plan }, at) {
      const table = { players: players.map(({ id }) => id), new_players: namesById(players) };
      return ["PUT", "games/{game}", { started_at: at, ...plan, ...end, ...table }];
    },
    opposite: () => [{ type: "delete" }],
    wording: () => _("New game"),
  },

  describe: {
    kind: "detail",
    apply(game, { title = game.title, note = game.note }) {
      game.title = cleanLine(title, LONGEST_TITLE, "title");
      game.note = cleanNote(note);
    },
    request: ({ title, note }) => ["PUT", "games/{game}/details", { title, note }],
    opposite: (_command, { title, note }) => [{ type: "describe", title, note }],
    wording: ({ title, note }) => [_("Title and note"), title, note].filter(Boolean).join(" · "),
    subject: (game, { title, note }) => [
      title !== undefined && game.title,
      note !== undefined && game.note,
    ],
  },

  delete: {
    apply(game) {
      game.deleted = true;
    },
    request: () => ["DELETE", "games/{game}"],
    opposite: () => [{ type: "restore" }],
    wording: () => _("Game deleted"),
    subject: progressOf,
  },

  restore: {
    apply(game) {
      game.deleted = false;
    },
    request: () => ["DELETE", "deleted-games/{game}"],
    opposite: () => [{ type: "delete" }],
    wording: () => _("Bring it back"),
  },
};

/** How far the table has played: its rounds, and whose hands are in for the next. */
export function progressOf(game: Game): unknown {
  return [game.rounds.length, Object.keys(game.open_round?.hands ?? {}).sort()];
}

export const namesById = (players: Player[]): Record<PlayerId, string> =>
  Object.fromEntries(players.map(({ id, name }) => [id, name]));

export function startGame(start: Start): Game {
  const { method, deck, cards, end, rotating, knockout, awards = null } = start;
  const { started_at = start.at } = start;
  const names = cleanNames(start.players.map((each) => each.name));
  checkPlayerCount(names.length);
  if (knockout && !allows(method, "knockout")) {
    throw new Refusal(_("Knockout only works with the method Own hand (B)."), "knockout");
  }
  if (rotating && !allows(method, "rotating")) {
    throw new Refusal(_("Numbers only rotate with the method Seat number (B)."), "rotating");
  }
  if (awards && !allows(method, "awards")) {
    throw new Refusal(_("Awards only work with the method Finishing order."), "awards");
  }
  if (awards) checkAwards(awards);
  checkEnd(end, knockout);
  const players = start.players.map((each, seat) =>
    newParticipant({ ...each, name: names[seat] ?? "" }, null),
  );
  formTeams(players, start.teams);
  const game: Game = {
    id: start.game,
    title: cleanLine(start.title, LONGEST_TITLE, "title"),
    note: "",
    started_at,
    dating: start.dating ?? "time",
    method,
    deck,
    cards,
    rotating,
    knockout,
    awards,
    end: countedFrom(end, started_at),
    agreed_end: end,
    tie_break: null,
    ended_by_hand: false,
    result: null,
    deleted: false,
    players,
    dealer_in_turn: among(players, start.dealer ?? players[players.length - 1]?.id ?? "", "dealer")
      .id,
    dealer_chosen: false,
    rounds: [],
    deleted_rounds: [],
    open_round: null,
    cancelled_round_ids: [],
    rematch: null,
  };
  return start.result ? { ...game, result: readResult(game, start.result) } : game;
}

/** The game's settings, for those who are still at the table. */
export function planLike(game: Game): Plan {
  const { method, deck, cards, rotating, knockout, awards } = game;
  const staying = stillIn(game);
  const numbers = [...new Set(staying.flatMap((each) => each.team ?? []))].sort((a, b) => a - b);
  const teams = numbers.map((team) =>
    staying.filter((each) => each.team === team).map((each) => each.id),
  );
  const players = staying.map(({ id, name, colour }) => ({ id, name, colour }));
  return {
    players,
    method,
    deck,
    cards,
    end: game.agreed_end,
    rotating,
    knockout,
    awards,
    teams,
    title: "",
  };
}

/** The player of each name. A new one gets a colour that is free at this table and rare in the group. */
export function findOrAddPlayers(
  names: readonly string[],
  known: readonly Player[],
  newId: () => PlayerId,
): Player[] {
  const byKey = new Map(known.map((each) => [nameKey(each.name), each]));
  const atTable = new Set(names.map((name) => byKey.get(nameKey(name))?.colour));
  const cost = (colour: number) => [
    +atTable.has(colour),
    +(colour >= USUAL_COLOURS),
    known.filter((each) => each.colour === colour).length,
  ];
  return names.map((name) => {
    const found = byKey.get(nameKey(name));
    if (found) return found;
    const [colour = 0] = [...Array(COLOURS).keys()].sort((a, b) => compare(cost(a), cost(b)));
    atTable.add(colour);
    return { id: newId(), name, colour };
  });
}

export const newParticipant = ({ id, name, colour }: Player, team: number | null): Participant => ({
  id,
  name,
  colour,
  team,
  presence: "playing",
  has_phone: false,
  former_ids: [],
  start: 0,
  start_follows: false,
  offer: null,
});

function among(players: Participant[], id: PlayerId, field: string): Participant {
  const player = players.find((each) => each.id === id);
  if (!player) throw new Refusal(_("%(name)s is not in this game.", { name: excerpt(id) }), field);
  return player;
}

function formTeams(players: Participant[], teams: PlayerId[][]): void {
  if (!teams.length) return;
  if (teams.length < 2 || teams.some((team) => !team.length)) {
    throw new Refusal(_("Make at least two teams, each with a player in it."), "teams");
  }
  for (const [index, team] of teams.entries()) {
    for (const id of team) {
      const player = among(players, id, "teams");
      if (player.team)
        throw new Refusal(_("%(name)s can only be in one team.", { name: player.name }), "teams");
      player.team = index + 1;
    }
  }
  const loner = players.find((each) => !each.team);
  if (loner) throw new Refusal(_("%(name)s is in no team yet.", { name: loner.name }), "teams");
}
