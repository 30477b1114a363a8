// What a name may be, and when two names are the same.

import { _ } from "../lib/i18n.ts";
import { excerpt, Refusal } from "./refusal.ts";

export const LONGEST_NAME = 30;
export const LONGEST_SEASON_NAME = 40;
export const LONGEST_TITLE = 60;
export const LONGEST_NOTE = 1000;
// Emoji and several scripts need these, though they print nothing of their own.
const JOINERS = /\u200c|\u200d|[\u{e0020}-\u{e007f}]/gu;
// Chat apps put these into copied text, to steer line breaks and the direction of writing.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202d\u2060\u2066-\u2069\ufeff]/g;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/u;

export function cleanName(typed: string, field = "players"): string {
  const name = cleanLine(typed, LONGEST_NAME, field);
  if (!name.replace(JOINERS, "").trim()) throw new Refusal(_("A name cannot be empty."), field);
  return name;
}

/** Names for one table. A refusal's field is `players.<index>`. */
export function cleanNames(typed: readonly string[]): string[] {
  const keys = new Set<string>();
  return typed.map((each, index) => {
    const field = `players.${index}`;
    const name = cleanName(each, field);
    if (keys.has(nameKey(name))) {
      throw new Refusal(
        _("%(name)s is there twice. Give each player a different name.", { name }),
        field,
      );
    }
    keys.add(nameKey(name));
    return name;
  });
}

/** One line of someone's own text, which may be empty. */
export function cleanLine(typed: string, limit: number, field: string): string {
  const line = typed.replace(INVISIBLE, "").normalize().trim();
  const text = excerpt(line);
  if ([...line].length > limit) {
    throw new Refusal(
      _("“%(text)s” is too long. Use at most %(limit)s characters.", { text, limit }),
      field,
    );
  }
  if (UNPRINTABLE.test(line.replace(JOINERS, ""))) {
    throw new Refusal(_("“%(text)s” contains a character that cannot be shown.", { text }), field);
  }
  return line;
}

export function cleanNote(typed: string): string {
  const note = typed
    .replaceAll("\t", " ")
    .replace(/\r\n|[\r\v\f\x85\u2028\u2029]/g, "\n")
    .trim();
  const count = [...note].length;
  if (count > LONGEST_NOTE) {
    throw new Refusal(
      _("The note has %(count)s characters. Use at most %(limit)s.", {
        count,
        limit: LONGEST_NOTE,
      }),
      "note",
    );
  }
  return note
    .split("\n")
    .map((line) => cleanLine(line, LONGEST_NOTE, "note"))
    .join("\n");
}

/**
 * Equal for names that differ only in case or outer spaces. The way through upper case stands in
 * for Python's casefold, which makes ß and ss equal but leaves the dotless ı alone.
 */
export const nameKey = (name: string): string =>
  name
    .replace(INVISIBLE, "")
    .trim()
    .replace(/[^ı]/gu, (each) => each.toLowerCase().toUpperCase().toLowerCase())
    .normalize();
