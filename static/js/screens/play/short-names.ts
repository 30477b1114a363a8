// Names for narrow places, such as the columns of the score sheet.

import type { Player, PlayerId } from "../../rules/game.ts";

/** With less room than this, initials say as much as the beginning of a word. */
const FEWEST_TO_CUT = 7;

/** From the most telling to the least. An ellipsis is as wide as two letters. */
function shortForms(name: string, room: number): string[] {
  const letters = [...name];
  const words = name.split(/[\s-]+/);
  const initials = words.map((word) => [...word][0]).join("");
  return [
    name,
    words[0] || name,
    ...(room >= FEWEST_TO_CUT
      ? [
          `${letters
            .slice(0, room - 2)
            .join("")
            .trim()}…`,
        ]
      : []),
    ...(words.length > 1 ? [initials.toUpperCase()] : []),
    letters.slice(0, 3).join("").trim(),
    `${letters[0]}…${letters.slice(-2).join("").trim()}`,
  ];
}

/** The name in at most `room` letters, and in a form that could not stand for another player. */
export function shortName(players: readonly Player[], id: PlayerId, room: number): string {
  const seat = players.findIndex((player) => player.id === id);
  const name = players[seat]?.name ?? "";
  const fits = (text: string) => [...text].length <= room;
  if (fits(name)) return name;
  const taken = players.flatMap((each) => (each.id === id ? [] : shortForms(each.name, room)));
  const free = shortForms(name, room).find((form) => fits(form) && !taken.includes(form));
  return free ?? `${[...name][0]}·${seat + 1}`;
}
