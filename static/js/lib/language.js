// English is written in place. The server finds it there, and sends the translations along.
const messages = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");
const language = document.documentElement.lang;
const fill = (template, values) => template.replace(/%\((\w+)\)s/g, (_all, key) => values[key]);

export const _ = (english, values) => fill(messages[english] ?? english, values);

export function ngettext(singular, plural, num) {
  const translated = messages[singular]?.[new Intl.PluralRules(language).select(num)];
  return fill(translated ?? (num === 1 ? singular : plural), { num });
}

export const andList = (names) => new Intl.ListFormat(language).format(names);
