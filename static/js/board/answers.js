// What the server made of this phone's own changes, for the changes that build on them.
// A version is never guessed: the next one may be another phone's.
const ids = new Map();
const places = new Map();
const versions = new Map();

/** The saved round takes this phone's round's place, as the one that the next comes after. */
export const standsFor = (saved, mine) => places.set(mine, saved);

export function learnFrom({ action, id, body }, answer) {
  if (answer.code === "duplicate") {
    standsFor(answer.round, id);
  } else if (action === "share") {
    // Another phone may have opened the same round first, under its own id.
    ids.set(id, (answer.open_round ?? answer.rounds.at(-1)).id);
  } else if (action === "save" && body.version) {
    const { version } = answer.rounds.find((round) => round.id === id);
    if (version > body.version) versions.set(`${id} ${body.version}`, version);
  }
}

export function withAnswers(item) {
  const id = ids.get(item.id) ?? item.id;
  const body = item.body && { ...item.body };
  if (body?.after) body.after = ids.get(body.after) ?? places.get(body.after) ?? body.after;
  while (versions.has(`${id} ${body?.version}`))
    body.version = versions.get(`${id} ${body.version}`);
  return { ...item, id, body };
}
