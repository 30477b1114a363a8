// What every page of the history does: it follows the phone's clock.
import "../lib/fresh.js";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

// The server needs the zone to tell where a month or a year begins.
const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
const { root } = document.querySelector("script[data-root]").dataset;
// biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API
document.cookie = `scorekeeper_zone=${zone}; path=${root}; max-age=${YEAR_IN_SECONDS}; samesite=lax`;

// The chosen period may lie beyond the edge of its strip.
const period = document.querySelector(".periods [aria-current]");
if (period) {
  const strip = period.parentElement;
  const middle = period.offsetLeft - strip.offsetLeft + period.offsetWidth / 2;
  strip.scrollLeft = middle - strip.clientWidth / 2;
}
