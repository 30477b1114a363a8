// English is written in place, as plain strings. The server swaps in the reader's language.
const language = document.documentElement.lang;

export const _ = (sentence, values) => sentence.replace(/%\((\w+)\)s/g, (_all, key) => values[key]);

/** As served, `forms` has one sentence for each plural category, in place of both English ones. */
export const ngettext = (forms, _plural, num) =>
  _(forms[new Intl.PluralRules(language).select(num)] ?? forms.other, { num });

export const andList = (names) => new Intl.ListFormat(language).format(names);
