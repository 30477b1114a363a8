// What every page of the history does: it follows the phone's clock.
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;
const language = document.documentElement.lang;
const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

// The server needs the zone to tell where a month or a year begins.
const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
const { root } = document.querySelector("script[data-root]").dataset;
// biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API
document.cookie = `scorekeeper_zone=${zone}; path=${root}; max-age=${YEAR_IN_SECONDS}; samesite=lax`;

for (const time of document.querySelectorAll("time[data-clock]")) {
  time.textContent = new Date(time.dateTime).toLocaleTimeString(locale, { timeStyle: "short" });
}

// A day without a time stays that day, and is only worded like the moments beside it.
for (const time of document.querySelectorAll("time[data-day]")) {
  const noon = new Date(`${time.dateTime}T12:00`);
  const year = noon.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = { weekday: "short", day: "numeric", month: "short", year };
  time.textContent = noon.toLocaleDateString(locale, day);
}

// The chosen period may lie beyond the edge of its strip.
const period = document.querySelector(".periods [aria-current]");
if (period) {
  const strip = period.parentElement;
  const middle = period.offsetLeft - strip.offsetLeft + period.offsetWidth / 2;
  strip.scrollLeft = middle - strip.clientWidth / 2;
}
