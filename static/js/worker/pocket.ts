// The pocket edition: one document, in a folder of a host that may hold other pages too.

import { keepCopy } from "./copies.ts";
import { stored } from "./files.ts";
import { ROOT, warn } from "./release.ts";

const DOCUMENT = `${ROOT}index.html`;

export const install = (): Promise<void> => keepCopy(DOCUMENT);

/** The browser may have emptied the cache since. */
export async function keep(_url: string): Promise<void> {
  if (!(await stored(DOCUMENT))) await install();
}

export function navigate(event: FetchEvent, url: string): void {
  if (url === ROOT || url === DOCUMENT) event.respondWith(answerPage(event.request));
}

async function answerPage(request: Request): Promise<Response> {
  return (await stored(DOCUMENT).catch(warn)) ?? fetch(request);
}
