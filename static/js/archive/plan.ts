// What reading a copy would do to this phone's games. Nothing here stores anything.
// scorekeeper/exchange/importing/copies.py does the same for a group.

import { newId } from "../store/ids.ts";
import { playMark, STANDINGS, type Standing, sharedChanges, standing } from "./ancestry.ts";
import {
  type Copy,
  familyOf,
  type KeptGame,
  type Library,
  originOf,
  type Revision,
} from "./format.ts";
import { People, takePlayers } from "./people.ts";
import { takeSettings } from "./settings.ts";

/** About a game that has changed both here and in the copy. */
export type Answer = "skip" | "replace" | "add";

export type Wishes = {
  /** By the game's origin in the copy. */
  answer?: (origin: string) => Answer | undefined;
  /** Games that were deleted here come back. */
  restore?: boolean;
};

export type Step = {
  copy: KeptGame;
  fate: "added" | "updated" | "left" | "deleted" | "asked";
  /** This phone's game, if both have changed. */
  rival?: KeptGame;
  answer?: Answer;
  /** Of the game that stands for it on this phone. */
  id?: string;
};

export type Plan = {
  steps: Step[];
  renames: [old: string, name: string][];
  /** It leaves out what is still asked about. */
  change: Required<Revision>;
};

export function planCopy(copy: Copy, library: Library, wishes: Wishes = {}): Plan {
  const people = new People(library);
  const before = byFamily(library.games);
  const { games, renames } = takePlayers(people, copy, (game) => before.get(familyOf(game)) ?? []);
  const own = library.games.map((game) => people.seatedIn(game));
  const changed = new Map<string, KeptGame>();
  for (const [index, game] of own.entries()) {
    if (game !== library.games[index]) changed.set(game.id, game);
  }
  const ours = byFamily(own);
  const pairs = new Map(
    [...byFamily(games)].flatMap(([family, copies]) => [...paired(copies, ours.get(family) ?? [])]),
  );
  const taken = new Set(own.map(({ id }) => id));
  const addedAs = new Map<KeptGame, string>();

  function keep(game: KeptGame, fate: Step["fate"]): Step["fate"] {
    changed.set(game.id, game);
    return fate;
  }

  /** A second version of a game needs an origin of its own. */
  function add(game: KeptGame): Step["fate"] {
    const id = taken.has(game.id) ? newId() : game.id;
    taken.add(id);
    addedAs.set(game, id);
    return keep(
      id === game.id ? game : { ...game, id, origin: id, split_from: familyOf(game) },
      "added",
    );
  }

  function stepFor(copy: KeptGame): Step {
    const [own, verdict] = pairs.get(copy) ?? [];
    const isErased = !wishes.restore && library.erased?.includes(familyOf(copy));
    if (!own) return { copy, fate: isErased ? "deleted" : add(copy) };
    if (own.deleted) {
      const isBehind = verdict === "later" || verdict === "both-changed";
      const back = isBehind ? inPlaceOf(own, copy) : { ...own, deleted: false };
      return { copy, fate: wishes.restore ? keep(back, "added") : "deleted" };
    }
    if (verdict === "later") return { copy, fate: keep(inPlaceOf(own, copy), "updated") };
    // With the other's ancestry, its next change follows from this state too.
    if (verdict === "same" && copy.ancestry && copy.ancestry !== own.ancestry) {
      keep({ ...own, ancestry: copy.ancestry }, "left");
    }
    if (verdict !== "both-changed") return { copy, fate: "left" };
    const { skipped = [] } = own;
    const wasSkipped = skipped.includes(playMark(copy));
    const answer = wishes.answer?.(copy.id) ?? (wasSkipped ? "skip" : undefined);
    let fate: Step["fate"] = answer ? "left" : "asked";
    if (answer === "add") fate = add(copy);
    if (answer === "replace") fate = keep(inPlaceOf(own, copy), "updated");
    if (answer === "skip" && !wasSkipped)
      keep({ ...own, skipped: [...skipped, playMark(copy)] }, fate);
    return { copy, fate, rival: own, answer };
  }

  const idOf = (game: KeptGame) => addedAs.get(game) ?? pairs.get(game)?.[0].id;
  const steps = games.map((game) => ({ ...stepFor(game), id: idOf(game) }));
  const settings =
    library.settings && copy.settings ? takeSettings(library.settings, copy.settings) : {};
  const change = { games: [...changed.values()], lineages: people.lineages, settings };
  return { steps, renames, change };
}

function byFamily(games: readonly KeptGame[]): Map<string, KeptGame[]> {
  const families = new Map<string, KeptGame[]>();
  for (const game of games) {
    families.set(familyOf(game), [...(families.get(familyOf(game)) ?? []), game]);
  }
  return families;
}

/** Each copy with the game of its family that it stands closest to. One that is left over is new. */
function paired(copies: KeptGame[], ours: KeptGame[]): Map<KeptGame, [KeptGame, Standing]> {
  const pairs = new Map<KeptGame, [KeptGame, Standing]>();
  const free = new Set(ours);
  for (const wanted of STANDINGS) {
    for (const copy of copies.filter((each) => !pairs.has(each))) {
      const [own] = [...free]
        .filter((each) => standing(copy, each) === wanted)
        .sort((a, b) => sharedChanges(b, copy) - sharedChanges(a, copy) || +a.deleted - +b.deleted);
      if (!own) continue;
      pairs.set(copy, [own, wanted]);
      free.delete(own);
    }
  }
  return pairs;
}

/** It keeps its address, its identity, and what no copy holds. */
function inPlaceOf(own: KeptGame, copy: KeptGame): KeptGame {
  const { id, split_from, skipped, rematch, cancelled_round_ids } = own;
  const origin = originOf(own).slice(0, 32) + originOf(copy).slice(32);
  return { ...copy, id, origin, split_from, skipped, rematch, cancelled_round_ids };
}
