// Back shows a page as it was, which may be many rounds ago. Without the server it stays so.
import { request } from "./poll.js";

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted && performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  request(location.href, { method: "HEAD" })
    .then(({ ok }) => ok && location.reload())
    .catch((failure) => console.warn("Not brought up to date", failure));
});
