// Times, as people read them.
import { _ } from "./i18n.ts";

/** The phone's own manner of writing the app's language. */
function locale(): string {
  const language = document.documentElement.lang;
  const isOfLanguage = (tag: string) => tag.split("-")[0] === language.split("-")[0];
  return navigator.languages.find(isOfLanguage) ?? language;
}

/** A day without a time stays that day. */
const momentOf = (time: string): Date => new Date(time.includes("T") ? time : `${time}T12:00`);

const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format is slow, and a list has many dates. */
function format(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([document.documentElement.lang, options]);
  const found = formats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  formats.set(key, found);
  return found;
}

/** In the phone's zone: whole, or only its "day" or its "clock". A "date" always has its year. */
export function localTime(time: string, part?: string): string {
  const moment = momentOf(time);
  const isThisYear = moment.getFullYear() === new Date().getFullYear();
  const year = isThisYear && part !== "date" ? undefined : "numeric";
  const day = { weekday: "short", day: "numeric", month: "short", year } as const;
  const clock = { hour: "numeric", minute: "2-digit" } as const;
  return format({ day, date: day, clock }[part ?? ""] ?? { ...day, ...clock }).format(moment);
}

export const dayRange = (from: string, to: string): string =>
  format({ dateStyle: "medium" }).formatRange(momentOf(from), momentOf(to));

export const monthName = (month: string): string =>
  format({ month: "long" }).format(momentOf(`${month}-01`));

export function timeLeft(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return seconds > 0 ? _("%(time)s left", { time }) : _("Last round");
}
