const SETTLED_MS = 3000;

/** Has the service worker keep the app on this phone. Plain HTTP has none. */
export function keepForOffline(workerUrl: string | null): void {
  const workers = navigator.serviceWorker;
  if (!workerUrl || !workers) return;
  const language = document.documentElement.lang;
  const post = async (message: string) => (await workers.ready).active?.postMessage(message);
  const ask = () => post(language);
  // The other languages are no part of a first load. They come once that has settled.
  workers.ready.then(() => setTimeout(post, SETTLED_MS, "*"));
  // Ask again when a new worker takes over, since the old one refuses a page of this release.
  workers.addEventListener("controllerchange", ask);
  workers
    .register(workerUrl)
    // Registering again does not look for a new release, and the browser's own check may be late.
    .then((registration) => Promise.all([ask(), registration.active && registration.update()]))
    .catch((reason) => console.warn("The stored app was not updated.", reason));
}
