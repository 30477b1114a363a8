// Sentences are written in place, in English and as plain strings, where scripts/translate finds them.

type Values = Record<string, string | number>;
type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>>;
export type Catalogue = Record<string, string | PluralForms>;

let language = "en";
let sentences = new Map<string, string | PluralForms>();
let plurals: Intl.PluralRules | undefined;

export const currentLanguage = (): string => language;

export function useSentences(code: string, catalogue: Catalogue): void {
  language = code;
  sentences = new Map(Object.entries(catalogue));
  plurals = new Intl.PluralRules(code);
}

/** Call it before anything is drawn. */
export async function loadSentences(code = document.documentElement.lang): Promise<void> {
  useSentences(code, await fetchCatalogue(code));
  document.documentElement.lang = code;
}

/** Offline and with no service worker, a phone has only the languages that it has used. */
export const canSpeak = async (code: string): Promise<boolean> =>
  code === "en" || Object.keys(await fetchCatalogue(code)).length > 0;

/** If it cannot be had, the app speaks English. */
async function fetchCatalogue(code: string): Promise<Catalogue> {
  if (code === "en") return {};
  try {
    return await (await fetch(new URL(`../sentences/${code}.json`, import.meta.url))).json();
  } catch (error) {
    console.warn(`The sentences for “${code}” did not load.`, error);
    return {};
  }
}

export function _(sentence: string, values: Values = {}): string {
  const translated = sentences.get(sentence);
  return filled(typeof translated === "string" ? translated : sentence, values);
}

/** The count fills `%(num)s`. */
export function ngettext(singular: string, plural: string, num: number, values?: Values): string {
  const forms = sentences.get(singular);
  const translated =
    typeof forms === "object" && (forms[plurals?.select(num) ?? "other"] ?? forms.other);
  return filled(translated || (Math.abs(num) === 1 ? singular : plural), { num, ...values });
}

export const andList = (names: readonly string[]): string =>
  new Intl.ListFormat(language).format(names);

/** A number as people read it, with a true minus sign. Sentences and elements show theirs so. */
export const figure = (value: number | string): string =>
  typeof value === "number" ? `${value}`.replace("-", "−") : value;

/** To one decimal at most. */
export const decimal = (value: number): string =>
  value
    .toLocaleString(language, { maximumFractionDigits: 1, useGrouping: false })
    .replace("-", "−");

/** French has a space before it. */
export const withColon = (label: string): string => _("%(label)s:", { label });

const VOWEL = /^([aeiouàâäæéèêëîïôöœùûü]|y[^aeiouéè])/i;

/** In French, "de East" becomes "d’East". */
const fitted = (sentence: string, values: Values): string =>
  sentence.replace(/\b(d|qu)e (?=%\((\w+)\)s)/gi, (found, start: string, key: string) =>
    language === "fr" && VOWEL.test(`${values[key]}`) ? `${start}’` : found,
  );

const filled = (sentence: string, values: Values): string =>
  fitted(sentence, values).replace(/%\((\w+)\)s|%%/g, (_found, key?: string) =>
    key ? figure(values[key] ?? "") : "%",
  );
