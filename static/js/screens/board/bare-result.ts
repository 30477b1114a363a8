// Stands in for the result, if the network died before that had loaded.
import { andList, ngettext } from "../../lib/i18n.ts";
import { nameOf } from "../../rules/game.ts";
import { type Child, h } from "../shell/index.ts";
import type { Board } from "./state.ts";

export function bareResult({ game, outcome: { winners, standings } }: Board): Child {
  const names = andList(winners.map((id) => nameOf(game, id)));
  return [
    names &&
      h("h2", ngettext("%(names)s won", "%(names)s won together", winners.length, { names })),
    standings.map(({ player, total }) =>
      h("p.row", h("bdi.row-text", nameOf(game, player)), h("b", total)),
    ),
  ];
}
