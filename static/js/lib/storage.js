// localStorage, one item each. Where the browser refuses it, items last as long as the page.
const PREFIX = "scorekeeper:";
const unstored = new Map();

export function attempt(action) {
  try {
    return action(localStorage);
  } catch (error) {
    console.warn("Storage is unavailable", error);
    return null;
  }
}

export const isFailing = () => unstored.size > 0;

export function load(key) {
  if (unstored.has(key)) return JSON.parse(unstored.get(key));
  return attempt((store) => JSON.parse(store.getItem(PREFIX + key)));
}

export function keep(key, value) {
  unstored.set(key, JSON.stringify(value));
  attempt((store) => {
    store.setItem(PREFIX + key, unstored.get(key));
    unstored.delete(key);
  });
}

export function forget(key) {
  unstored.delete(key);
  attempt((store) => store.removeItem(PREFIX + key));
}

export function keysUnder(start) {
  const stored = (attempt(Object.keys) ?? []).map((key) => key.replace(PREFIX, ""));
  return [...new Set([...stored, ...unstored.keys()])]
    .filter((key) => key.startsWith(start))
    .sort();
}

/** crypto.randomUUID is missing on plain HTTP. */
export function uuid() {
  const random = () => crypto.getRandomValues(new Uint8Array(1))[0] & 15;
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => random().toString(16));
}
