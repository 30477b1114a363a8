// Something that the server refused, shown beside what it has, with the ways out.
import { cardName, sideName } from "../entry/deck.js";
import { editRefused } from "../entry/editing.js";
import { element } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { uuid } from "../lib/storage.js";
import { handPoints } from "../points.js";
import { standsFor } from "./answers.js";
import { notice } from "./notice.js";
import { refused, revise, waiting, waitsForOpenRound } from "./outbox.js";
import { missingHands, provisional } from "./provisional.js";
import { nameOf, state } from "./state.js";
import { toast } from "./toast.js";

export function conflictNotice() {
  const refusal = refused();
  if (!refusal || waitsForOpenRound()) return null;
  const { code, error, item } = refusal;
  const { rounds, open_round: open } = state.game;
  const saved = rounds.find(({ id }) => id === refusal.round);
  const theirs = { taken: saved, changed: saved, out_differs: open, hand_differs: open }[code];
  const versions = [
    item.body.out && version(_("This phone"), item.body),
    theirs && version(_("The other phone"), theirs),
  ];
  const content = [
    element("strong", {}, error),
    element("div", { class: "versions" }, ...versions),
  ];
  return notice(content, choices(code, item, theirs), "warning");
}

function version(title, { out, side, hands = {}, pile }) {
  const line = (name, hand) => {
    const points = ngettext("%(num)s point", "%(num)s points", handPoints(state.game, side, hand));
    const parts = [
      ...hand.cards.map(cardName),
      ...(hand.cards.length && hand.loose ? [hand.loose] : []),
    ];
    return parts.length ? `${name}: ${parts.join(", ")} (${points})` : `${name}: ${points}`;
  };
  const lines = [
    _("%(name)s went out", { name: nameOf(out) }),
    side && sideName(side),
    pile && line(_("One pile"), pile),
    ...Object.entries(hands).map(([id, hand]) => line(nameOf(id), hand)),
  ];
  const paragraphs = lines.filter(Boolean).map((text) => element("p", {}, text));
  return element("div", {}, element("h2", {}, title), ...paragraphs);
}

function choices(code, item, theirs) {
  const number = state.game.rounds.length + 1;
  // Single hands would slide into a round that another phone has opened since.
  const fits = !state.game.finished && !(item.action === "share" && state.game.open_round);
  const asNext = fits && [
    _("Add mine as round %(number)s", { number }),
    () => addAsNext(item, number),
  ];
  const discard = [_("Discard mine"), () => drop(item)];
  if (item.action === "delete") {
    const body = { ...item.body, version: theirs?.version };
    return [
      [_("Keep theirs"), () => drop(item)],
      [_("Delete round"), () => revise({ ...item, body })],
    ];
  }
  if (theirs?.version) {
    const whole = item.action === "save" || !missingHands(provisional().table, item.body).length;
    return [
      [_("Keep theirs"), () => drop(item, theirs)],
      [_("Use mine"), () => correct(item, theirs)],
      code === "taken" && whole && asNext,
    ];
  }
  if (theirs) {
    return [
      [_("Keep theirs"), () => giveWay(item, theirs)],
      [_("Use mine"), () => revise({ ...item, body: { ...item.body, replaces: theirs } })],
    ];
  }
  if (code === "finished") {
    return [discard, [_("Play on and add it"), () => location.assign(`${state.game.url}/play-on`)]];
  }
  return [discard, [_("Edit"), () => editRefused(item)], code && asNext];
}

function drop(item, theirs) {
  if (theirs) standsFor(theirs.id, item.id);
  revise({ key: item.key });
  toast(_("Discarded"), () => revise(item));
}

function correct(item, theirs) {
  const { out, side, pile } = item.body;
  standsFor(theirs.id, item.id);
  // Single hands go into the saved round. A whole round replaces it.
  const hands = { ...(item.action === "share" && theirs.hands), ...item.body.hands };
  delete hands[out];
  const body = { number: theirs.number, version: theirs.version, out, side, hands, pile };
  revise({ ...item, action: "save", id: theirs.id, body });
}

/** Their word stands, and this phone's other hands still go in. */
function giveWay(item, { id, out, side, hands: theirs }) {
  const fits = ([player]) => side === item.body.side && player !== out && !theirs[player];
  const hands = Object.fromEntries(Object.entries(item.body.hands ?? {}).filter(fits));
  revise({
    ...item,
    action: "share",
    id,
    body: { number: state.game.rounds.length + 1, out, side, hands },
  });
}

/** The rounds that wait behind it move along with it. */
function addAsNext(item, number) {
  const id = uuid();
  const shift = number - item.body.number;
  const behind = waiting()
    .slice(1)
    .map((each) => ({
      ...each,
      id: each.id === item.id ? id : each.id,
      body: each.body && {
        ...each.body,
        after: each.body.after === item.id ? id : each.body.after,
        number: each.body.number + (item.body.version ? 1 : shift),
      },
    }));
  revise(
    { ...item, id, body: { ...item.body, number, version: null, after: null, seats: null } },
    ...behind,
  );
}
