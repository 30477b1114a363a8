const page = document.documentElement.lang;
const locale = navigator.languages.find((tag) => tag.startsWith(page)) ?? page;

/**
 * The server writes times in UTC. This shows `<time data-local>` in the phone's zone: whole, or
 * only its "day" or its "clock". A day without a time stays that day.
 */
export function localiseTimes(root) {
  for (const time of root.querySelectorAll("time[data-local]")) {
    const { dateTime, dataset } = time;
    const moment = new Date(dateTime.includes("T") ? dateTime : `${dateTime}T12:00`);
    const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const day = { weekday: "short", day: "numeric", month: "short", year };
    const clock = { hour: "numeric", minute: "2-digit" };
    const parts = { day, clock }[dataset.local] ?? { ...day, ...clock };
    time.textContent = moment.toLocaleString(locale, parts);
  }
}
