// The sum that the points pad writes, such as 7×20+2×50+9. It follows from the keys that were
// pressed, so that erasing takes back exactly one of them.

import { sum } from "../../../rules/numbers.ts";

export const isDigit = (key = ""): boolean => /^\d$/.test(key);

/** A key is a digit, "+", "×", or a whole term such as "+20". */
function withKey(text: string, key: string): string {
  if (isDigit(key)) return text.replace(/\b0$/, "") + key;
  if (key.length === 1) return text && text.replace(/[+×]$/, "") + key;
  // The plus after the term keeps the next digit out of it.
  const term = `${key.slice(1)}+`;
  if (text.endsWith("×")) return text + term;
  const before = withKey(text, "+");
  const same = new RegExp(`(^|\\+)(?:(\\d+)×)?${key.slice(1)}\\+$`);
  return same.test(before)
    ? before.replace(same, (_all, plus, count = 1) => `${plus}${Number(count) + 1}×${term}`)
    : before + term;
}

export const written = (keys: readonly string[]): string => keys.reduce(withKey, "");

const product = (term: string): number =>
  term.match(/\d+/g)?.reduce((all, each) => all * Number(each), 1) ?? 0;

export const worthOf = (keys: readonly string[]): number =>
  sum(written(keys).split("+").map(product));

/**
 * After +20 or +50, the keys 7 and 5 may mean 75 or two cards. They count as 75, as on any
 * calculator. This finds the first such number, with the keys that would make it cards.
 */
export function runTogether(keys: readonly string[]) {
  const marks = keys.map((key) => (key.length > 1 ? "c" : key)).join("");
  const [all = "", before = "", number] =
    /^(.*?c(?:.*?[c+])??)0*([1-9]\d+)(?![\d×])/.exec(marks) ?? [];
  if (!number) return null;
  const cards = [...number].join("+");
  const apart = [...keys];
  apart.splice(before.length, all.length - before.length, ...cards);
  return { number, cards, apart, at: written(apart.slice(0, before.length)).length };
}
