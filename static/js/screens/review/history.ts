// History: the group's games by game night, with a search and filters.

import { _, ngettext, withColon } from "../../lib/i18n.ts";
import { methodsIn, type Section, sectionsOf, selected } from "../../review/history.ts";
import { byName, findMember, type GameList } from "../../review/list.ts";
import { isBulk, isRunning, type Night, winnersOfNight } from "../../review/nights.ts";
import { counts, oldestFirst, type Summary } from "../../review/summary.ts";
import { isMethod, METHODS, type Method } from "../../rules/methods.ts";
import { type Child, fieldOf, h, type Tag } from "../shell/elements.ts";
import { fold } from "../shell/form.ts";
import { currentQuery, go, href } from "../shell/navigation.ts";
import { icon } from "../shell/parts.ts";
import { phone } from "../shell/phone.ts";
import { isolated, namesOf } from "../shell/words.ts";
import { listScreen } from "./page.ts";
import {
  colourClass,
  dateOf,
  dotted,
  empty,
  gamesLabel,
  membersOf,
  methodLabel,
  newGameLink,
  olderGames,
  pastGame,
  type Query,
  rowsShown,
  soleColour,
  winsLabel,
} from "./parts.ts";
import { type Chosen, choose, chosenPeriod, option, periodChooser, select } from "./period.ts";

type Filters = ReturnType<typeof filtersOf>;

/** A merged player's old id finds today's player. */
function filtersOf(list: GameList) {
  const query = currentQuery();
  const idOf = (id: string) => findMember(list, id)?.id ?? id;
  return {
    search: query.get("search") ?? "",
    players: (query.get("player") ?? "").split(",").filter(Boolean).map(idOf),
    winner: idOf(query.get("winner") ?? ""),
    method: (query.get("method") ?? "") as Method,
  };
}

/** Another choice starts again from the newest game. */
const narrow = (changes: Query): void => choose(changes, "history");

export const history = listScreen((list, { params }) => {
  const frame = { title: _("History"), tab: "history" } as const;
  if (!list.games.length) {
    const sentence = _("Every game will appear here, night by night, with who won the night.");
    return { ...frame, content: empty(_("No games yet"), sentence, newGameLink()) };
  }
  const [filters, period] = [filtersOf(list), chosenPeriod(list)];
  const before = list.games.find(({ id }) => id === params.game);
  const games = selected(list, { ...filters, days: period.days }).filter(
    (game) => !period.problem && (!before || oldestFirst(game, before) < 0) && game !== before,
  );
  const shown = games.slice(0, rowsShown());
  const [usual] = methodsIn(shown);
  const oninput = (event: Event) => narrow({ search: fieldOf(event).value });
  const label = _("Search titles, notes and names");
  const search = { type: "search", value: filters.search, placeholder: label, oninput };
  const content = [
    h("input.search", { ...search, "aria-label": label }),
    filterFold(list, filters, period),
    before && h("button.button", { onclick: () => narrow({}) }, _("Newest games")),
    h(
      "div.stack",
      sectionsOf(list, shown).map((section) => nightSection(list, section, usual)),
    ),
    !games.length && empty(_("No such games"), _("No game fits this choice."), showAll()),
    games.length > shown.length && olderGames(),
  ];
  return { ...frame, content };
});

const showAll = (): Tag =>
  h("button.button", { onclick: () => go("history", { replace: true }) }, _("Show all games"));

function filterFold(list: GameList, filters: Filters, period: Chosen): Tag {
  const { search, players, winner, method } = filters;
  const everyone = membersOf(
    list,
    [...list.players.keys()].sort((a, b) => byName(list, a, b)),
  );
  const options = (members: typeof everyone) => members.map(({ id, name }) => option(id, name));
  const playedBy = (ids: string[]) => narrow({ player: ids.join() });
  const pills = membersOf(list, players).map(({ name, colour }, index) => {
    const onclick = () => playedBy(players.filter((_id, other) => other !== index));
    return h(
      "button.pill",
      { class: colourClass(colour), "aria-pressed": true, onclick },
      name || "?",
    );
  });
  const others = [
    option("", players.length ? _("Together with…") : _("Everyone")),
    options(everyone.filter(({ id }) => !players.includes(id))),
  ];
  const winners = [option("", _("Everyone")), options(everyone)];
  const methods = [
    option("", _("All methods")),
    (Object.keys(METHODS) as Method[]).map((each) => option(each, methodLabel(each))),
  ];
  const chosen = [
    search.trim() && `“${isolated(search.trim())}”`,
    players.length > 0 && _("With %(names)s", { names: namesOf(membersOf(list, players)) }),
    winner && _("Won by %(name)s", { name: namesOf(membersOf(list, [winner])) }),
    isMethod(method) && methodLabel(method),
    period.code && (period.label || period.problem),
  ].filter(Boolean);
  return h(
    "div.filters",
    fold(
      _("Filter"),
      dotted(...chosen) || _("All games"),
      h(
        "div.chooser",
        select("player", _("Player"), "", others, (id) => playedBy([...players, id])),
        select("winner", _("Won by"), winner, winners, (winner) => narrow({ winner })),
      ),
      pills.length > 0 && h("div.chosen", pills),
      periodChooser(
        list,
        period,
        select("method", _("Method"), method, methods, (method) => narrow({ method })),
        narrow,
      ),
      chosen.length > 0 && showAll(),
    ),
  );
}

function nightSection(list: GameList, { night, games }: Section, usual?: Method): Tag {
  const first = night?.[0] ?? (games[0] as Summary);
  const count = night && !isBulk(night) && [" ", h("small", countOf(night, games))];
  return h(
    "section.night",
    { key: night ? first.id : "undated" },
    h("header", h("h2", dateOf(first), count), night && nightWinner(list, night)),
    games.map((game) => pastGame(game, usual)),
  );
}

/** A night's own page counts only finished games, so the others are named here. */
function countOf(night: Night, { length: count }: Summary[]): string {
  if (count < night.length)
    return _("%(count)s of %(games)s games", { count, games: night.length });
  const open = count - night.filter(counts).length;
  return dotted(
    gamesLabel(count),
    open && ngettext("%(num)s unfinished", "%(num)s unfinished", open),
  );
}

function nightWinner(list: GameList, night: Night): Child {
  const best = winnersOfNight(list, night);
  if (!best[0]) return null;
  const winners = membersOf(
    list,
    best.map(({ player }) => player),
  );
  const names = namesOf(winners);
  const words = isRunning(night, phone.now())
    ? `${withColon(_("In the lead"))} ${names}`
    : ngettext("%(names)s won the night", "%(names)s shared the night", winners.length, { names });
  return h(
    "a.night-winner",
    { href: href(`nights/${night[0].id}`), class: colourClass(soleColour(winners)) },
    icon("crown"),
    h("span", words, night.length > 1 && [" ", h("small", winsLabel(best[0].wins, best.length))]),
    icon("forward"),
  );
}
