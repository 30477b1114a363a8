// Who is who in two copies, and a player's new name or colour in every game.
// scorekeeper/exchange/importing/people.py does the same for a group.

import { _ } from "../lib/i18n.ts";
import { bareId, type Game, type Player, type PlayerId, seatOrder } from "../rules/game.ts";
import { LONGEST_NAME, nameKey } from "../rules/names.ts";
import { Refusal } from "../rules/refusal.ts";
import { newId, withIds } from "../store/ids.ts";
import { isLaterName } from "./ancestry.ts";
import type { Copy, KeptGame, Library, Lineages, Person, Revision } from "./format.ts";

const unique = <T>(items: T[]): T[] => [...new Set(items)];
const namesOf = ({ former_names, name }: Person): string[] => [...former_names, name];

/** The players of these games, as they are to be. Several ids may lead to one person. */
export class People {
  private readonly byId = new Map<PlayerId, Person>();
  private readonly byName = new Map<string, Person>();
  private readonly tablemates: Tablemates;

  constructor({ games, lineages }: Library) {
    const [counting, deleted] = [false, true].map((gone) =>
      games.filter((g) => g.deleted === gone),
    );
    for (const game of [...(counting ?? []), ...(deleted ?? [])]) {
      for (const { id, name, colour, former_ids } of game.players) {
        const { ids = [], former_names = [], retired } = lineages[id] ?? {};
        const known = this.byId.get(id) ?? this.named(name);
        this.add(known ?? { id, name, colour, ids: [], former_names, retired }, [
          id,
          ...former_ids,
          ...ids,
        ]);
      }
    }
    this.tablemates = tablematesIn(counting ?? []);
  }

  get all(): Person[] {
    return [...this.byName.values()];
  }

  get lineages(): Lineages {
    const entries = this.all.map(({ id, ids, former_names, retired }) => [
      id,
      { ids, former_names, retired: retired || undefined },
    ]);
    return Object.fromEntries(entries);
  }

  withId = (id: PlayerId): Person | undefined => this.byId.get(id);

  named = (name: string): Person | undefined => this.byName.get(nameKey(name));

  /** Also adds further ids to a person. An id that somebody has already stays theirs. */
  add(person: Person, ids: PlayerId[]): void {
    this.byName.set(nameKey(person.name), person);
    for (const id of ids) {
      if (this.byId.has(id)) continue;
      this.byId.set(id, person);
      person.ids.push(id);
    }
  }

  rename(person: Person, name: string, former_names = namesOf(person)): void {
    this.byName.delete(nameKey(person.name));
    this.add(Object.assign(person, { name, former_names }), []);
  }

  haveMet = (one: Person, other: Person): boolean =>
    one.ids.some((id) => other.ids.some((each) => this.tablemates.get(id)?.has(each)));

  merge(going: Person, staying: Person): void {
    this.byName.delete(nameKey(going.name));
    for (const id of going.ids) this.byId.delete(id);
    this.add(staying, going.ids);
    staying.former_names = [...staying.former_names, ...namesOf(going)];
  }

  /** The same object if nobody in it has changed. */
  seatedIn<T extends Game>(game: T): T {
    let changed = game;
    for (const player of game.players) {
      const { id, name, colour } = this.withId(player.id) ?? player;
      const isSame = name === player.name && colour === player.colour;
      // Two who have become one may still share a deleted game, and stay two there.
      if (id === player.id ? isSame : seatOrder(changed).includes(id)) continue;
      // A half-entered round finds its player by a former id.
      const former_ids = unique([...player.former_ids, player.id]).filter((each) => each !== id);
      const moved = withIds(changed, [[player.id, id]]);
      const players = moved.players.map((each) =>
        each.id === id ? { ...each, name, colour, former_ids } : each,
      );
      changed = { ...moved, players };
    }
    return changed;
  }
}

type Tablemates = Map<PlayerId, Set<PlayerId>>;

function tablematesIn(games: Game[]): Tablemates {
  const tablemates: Tablemates = new Map();
  for (const seats of games.map(seatOrder)) {
    for (const id of seats) {
      const known = tablemates.get(id) ?? new Set();
      for (const other of seats) known.add(other);
      tablemates.set(id, known);
    }
  }
  return tablemates;
}

/** A name that is taken makes the two one player, with the colour of the one who had it. */
export function withPlayerChanged(
  library: Library,
  id: PlayerId,
  { name, ...rest }: Pick<Person, "name"> & Partial<Pick<Person, "colour" | "retired">>,
): Revision {
  const people = new People(library);
  const [person, namesake] = [people.withId(id), people.named(name)];
  if (person && namesake && namesake !== person) {
    if (people.haveMet(person, namesake)) {
      const text = _(
        "%(one)s and %(other)s sit in the same game, so they cannot both be %(name)s.",
        {
          one: person.name,
          other: namesake.name,
          name: namesake.name,
        },
      );
      throw new Refusal(text, "name");
    }
    people.merge(person, namesake);
  } else if (person) {
    Object.assign(person, rest);
    if (person.name !== name) people.rename(person, name);
  }
  const games = library.games.map((game) => people.seatedIn(game));
  const changed = games.filter((game, index) => game !== library.games[index]);
  return { games: changed, lineages: people.lineages };
}

/**
 * Takes the copy's players in among `people`, with their later names and merges. Gives the copy's
 * games with the ids of this phone, and each name that has changed here.
 */
export function takePlayers(
  people: People,
  copy: Copy,
  ownCopiesOf: (game: KeptGame) => KeptGame[],
): { games: KeptGame[]; renames: [old: string, name: string][] } {
  const renames: [string, string][] = [];
  const found = matches(people, copy, ownCopiesOf);
  for (const [theirs, ours] of found) {
    const old = ours.name;
    if (
      isLaterName(namesOf(theirs), namesOf(ours)) &&
      (people.named(theirs.name) ?? ours) === ours
    ) {
      people.rename(ours, theirs.name, theirs.former_names);
      renames.push([old, ours.name]);
    }
    for (const other of unique(theirs.ids.flatMap((id) => people.withId(id) ?? []))) {
      const isOwn = [...found.values()].includes(other);
      if (isOwn || people.haveMet(other, ours) || !isLaterName(namesOf(theirs), namesOf(other)))
        continue;
      people.merge(other, ours);
      renames.push([other.name, ours.name]);
    }
    if (ours.name === theirs.name && theirs.former_names.length > ours.former_names.length) {
      ours.former_names = theirs.former_names;
    }
  }
  const players = new Map<PlayerId, Player>();
  for (const theirs of copy.players) {
    const id = theirs.ids.find((each) => !people.withId(each)) ?? newId();
    const ours = found.get(theirs) ?? {
      ...theirs,
      id,
      name: freeName(people, theirs.name),
      ids: [],
    };
    people.add(ours, [ours.id, ...theirs.ids]);
    players.set(theirs.id, ours);
  }
  const games = copy.games.map((game) => {
    const seated = game.players.map((each) => ({ ...each, ...pick(players.get(each.id) ?? each) }));
    const ids = game.players.map(({ id }, seat): [string, string] => [id, seated[seat]?.id ?? id]);
    return { ...withIds(game, ids), players: withIds(seated, ids) };
  });
  return { games, renames };
}

const pick = ({ id, name, colour }: Player): Player => ({ id, name, colour });

/** By id, else by seat, else by name. Two at one table never become the same player. */
function matches(
  people: People,
  copy: Copy,
  ownCopiesOf: (game: KeptGame) => KeptGame[],
): Map<Person, Person> {
  const found = new Map<Person, Person>();
  const standingFor = new Map<Person, PlayerId[]>();
  const tablemates = tablematesIn(copy.games);

  function take(knownAs: (theirs: Person) => Iterable<PlayerId>): void {
    // A player whose name is among the candidates has the first claim.
    for (const byOwnName of [true, false]) {
      for (const theirs of copy.players) {
        for (const ours of [...knownAs(theirs)].flatMap((id) => people.withId(id) ?? [])) {
          const others = standingFor.get(ours) ?? [];
          const isFree =
            !found.has(theirs) && !others.some((id) => tablemates.get(id)?.has(theirs.id));
          if (!isFree || (byOwnName && people.named(theirs.name) !== ours)) continue;
          found.set(theirs, ours);
          standingFor.set(ours, [...others, theirs.id]);
        }
      }
    }
  }

  take((theirs) => theirs.ids);
  const sightings = sightingsIn(copy.games, ownCopiesOf);
  take((theirs) => sightings.get(theirs.id) ?? []);
  for (const theirs of copy.players) {
    const ours = people.named(theirs.name);
    if (ours && !found.has(theirs) && !standingFor.has(ours)) found.set(theirs, ours);
  }
  return found;
}

/** Who sits in a player's seat in this phone's copy of a round. That outlasts every rename. */
function sightingsIn(games: KeptGame[], ownCopiesOf: (game: KeptGame) => KeptGame[]): Tablemates {
  const sightings: Tablemates = new Map();
  for (const game of games) {
    const ownRounds = ownCopiesOf(game).flatMap((own) => own.rounds);
    const seats = new Map(ownRounds.map((round) => [bareId(round.id), round.seats]));
    for (const round of game.rounds) {
      const here = seats.get(bareId(round.id));
      if (here?.length !== round.seats.length) continue;
      for (const [seat, id] of round.seats.entries()) {
        sightings.set(id, (sightings.get(id) ?? new Set()).add(here[seat] ?? ""));
      }
    }
  }
  return sightings;
}

function freeName(people: People, name: string): string {
  let free = name;
  for (let number = 2; people.named(free); number++) {
    free = `${[...name].slice(0, LONGEST_NAME - ` ${number}`.length).join("")} ${number}`;
  }
  return free;
}
