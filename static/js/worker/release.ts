// What this worker is to keep. scorekeeper/web/offline.py writes it above the script.

type Release = {
  version: string;
  /** The app's files. All paths here are relative to the worker. */
  files: string[];
  /** Each language's catalogue. A first load keeps only the one in use. */
  sentences: Record<string, string>;
  /** Null in the pocket edition, which has no server pages. */
  offlinePage: string | null;
};

export const worker = self as unknown as ServiceWorkerGlobalScope & { release: Release };
export const RELEASE = worker.release;
export const ROOT = worker.registration.scope;

export const warn = (reason: unknown): void =>
  console.warn("The stored app was not updated.", reason);
