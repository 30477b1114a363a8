// The API request that carries a command.

import type { CommandOf } from "../rules/commands.ts";
import type { Player } from "../rules/game.ts";
import type { Outgoing } from "../store/records.ts";

export type Request = [method: string, path: string, body?: object];

const namesOf = (players: Player[]) =>
  Object.fromEntries(players.map(({ id, name }) => [id, name]));

export function requestFor(game: string, command: Outgoing, at: string): Request {
  if (command.type === "restore") return ["DELETE", `deleted-games/${game}`];
  const [method, path, body] = underGame(command, at);
  return [method, `games/${game}${path}`, body];
}

function underGame(command: Exclude<Outgoing, { type: "restore" }>, entered_at: string): Request {
  const { type, ...body } = command;
  switch (command.type) {
    case "start": {
      const { players, end } = command;
      const table = { players: players.map(({ id }) => id), new_players: namesOf(players) };
      return ["PUT", "", { ...body, ...end, ...table, started_at: entered_at }];
    }
    case "save-round":
    case "share-hands": {
      const played = command.type === "save-round" && command.as_played;
      const path = `/${type === "save-round" ? "rounds" : "open-round"}/${command.round}`;
      const { number, replaces, before, open_round, entry } = command as CommandOf<"save-round">;
      const table = played && { ...played, as_played: true };
      return [
        "PUT",
        path,
        { ...entry, number, replaces, before, open_round, entered_at, ...table },
      ];
    }
    case "correct-round": {
      const { entry, version, dealer } = command;
      return ["PUT", `/rounds/${command.round}`, { ...entry, version, dealer }];
    }
    case "delete-round":
      return ["DELETE", `/rounds/${command.round}${command.dealt ? "?dealt=true" : ""}`];
    case "restore-round":
      return ["DELETE", `/deleted-rounds/${command.round}`];
    case "cancel-round":
      return ["DELETE", `/open-round/${command.round}`];
    case "set-phone":
      return [command.has_phone ? "PUT" : "DELETE", `/phones/${command.player}`];
    case "set-presence":
      return ["PUT", `/players/${command.player}/presence`, body];
    case "join": {
      const { player } = command;
      return ["POST", "/players", { ...body, player: player.id, new_players: namesOf([player]) }];
    }
    case "withdraw":
      return ["DELETE", `/players/${command.player}`];
    case "change-start": {
      const path = `/players/${command.player}/start`;
      if (command.start !== null) return ["PUT", path, body];
      return ["DELETE", command.undoing ? `${path}?undoing=true` : path];
    }
    case "move-seat":
      return ["PUT", `/players/${command.player}/seat`, body];
    case "change-seats":
      return ["PUT", "/seats", body];
    case "choose-dealer":
      return ["PUT", "/dealer", { dealer: command.player }];
    case "end":
      return ["PUT", "/ended", { entered_at }];
    case "reopen":
      return ["DELETE", "/ended"];
    case "change-end":
      return ["PUT", "/end", { ...command.end, entered_at, undoing: command.undoing }];
    case "one-more-round":
      return ["PUT", "/one-more-round"];
    case "take-back-one-more-round":
      return ["DELETE", "/one-more-round"];
    case "describe":
      return ["PUT", "/details", body];
    case "delete":
      return ["DELETE", ""];
  }
}
