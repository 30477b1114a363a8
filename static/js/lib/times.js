/** The server writes moments in UTC. This shows them in the phone's zone. */
export function localiseTimes(root) {
  const page = document.documentElement.lang;
  const locale = navigator.languages.find((tag) => tag.startsWith(page)) ?? page;
  for (const time of root.querySelectorAll("time[data-local]")) {
    const moment = new Date(time.dateTime);
    const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const day = { weekday: "short", day: "numeric", month: "short", year };
    const clock = time.dataset.local === "day" ? {} : { hour: "numeric", minute: "2-digit" };
    time.textContent = moment.toLocaleString(locale, { ...day, ...clock });
  }
}
