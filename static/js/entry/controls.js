// What each tap on the keypad's screen does to the draft.

import { me } from "../board/identity.js";
import { changed } from "../board/state.js";
import { byId } from "../lib/dom.js";
import { DOUBLE_TAP_MS, shield } from "../lib/shield.js";
import { keep, load } from "../lib/storage.js";
import { closeEntry } from "./address.js";
import { isOnSide, KNOCKED_OUT } from "./deck.js";
import { emptyHand, isEntered, draft as openDraft, storeDraft } from "./draft.js";
import { advance, deleteRound } from "./saving.js";
import { bringUp, MOST_POINTS, merged, sheetOf } from "./sheet.js";
import { changeRound, joinOpenRound } from "./starting.js";
import { renderEntry } from "./view.js";

let advancedAt = -DOUBLE_TAP_MS;

function handOf(draft, owner = draft.way.pile ? "pile" : sheetOf(draft).current) {
  if (owner === "pile") return draft.pile;
  draft.hands[owner] ??= emptyHand();
  return draft.hands[owner];
}

function setWay(draft, change) {
  Object.assign(draft.way, change);
  keep("way", { ...load("way"), ...change });
}

function answer(draft, change) {
  const differs = Object.entries(change).some(([key, value]) => draft[key] !== value);
  // On a pile it does not matter whose cards they were, so none may drop out with the new winner.
  if (draft.way.pile) Object.assign(draft, { pile: sheetOf(draft).round.pile, hands: {} });
  draft.asking = null;
  if (differs) changeRound(draft, change);
}

const VALUES = {
  card(draft, code) {
    const hand = handOf(draft);
    // Whoever adds to a hand has seen what this side leaves of it.
    hand.cards = hand.cards.filter((each) => isOnSide(each, draft.side));
    if (draft.way.pile || !hand.cards.includes(KNOCKED_OUT)) hand.cards.push(code);
  },
  digit(draft, digit) {
    const hand = handOf(draft);
    const loose = (hand.loose ?? 0) * 10 + Number(digit);
    if (loose <= MOST_POINTS) hand.loose = loose;
  },
  index(draft, index, { owner }) {
    if (index === "loose") handOf(draft, owner).loose = null;
    else handOf(draft, owner).cards.splice(index, 1);
  },
  holder(draft, id) {
    draft.current = id;
    bringUp(draft, [id]);
  },
  out: (draft, out) => answer(draft, { out }),
  endsOn: (draft, side) => answer(draft, { side }),
  do: (draft, name) => COMMANDS[name](draft),
};

const COMMANDS = {
  advance,
  close: closeEntry,
  delete: deleteRound,
  join: () => joinOpenRound(me()),
  "ask-out": (draft) => Object.assign(draft, { asking: draft.asking ? null : "out" }),
  "ask-side": (draft) => Object.assign(draft, { asking: "side" }),
  "add-hands": (draft) => Object.assign(draft, { withHands: true }),
  "use-cards": (draft) => setWay(draft, { points: false }),
  "use-points": (draft) => setWay(draft, { points: true }),
  "toggle-pile"(draft) {
    setWay(draft, { pile: !draft.way.pile });
    if (draft.way.pile) bringUp(draft, sheetOf(draft).holders);
    if (draft.way.pile || !isEntered(draft.pile)) return;
    // What was put straight on the pile goes to the hand that is up, where it stays in sight.
    Object.assign(handOf(draft), merged([handOf(draft), draft.pile]));
    draft.pile = emptyHand();
  },
  erase(draft) {
    const owners = draft.way.pile ? [...Object.keys(sheetOf(draft).typed), "pile"] : [undefined];
    const hand = owners.map((owner) => handOf(draft, owner)).findLast(isEntered);
    if (!hand) return;
    const last = hand.cards.findLastIndex((code) => isOnSide(code, draft.side));
    if (hand.loose !== null && draft.way.points) hand.loose = Math.floor(hand.loose / 10) || null;
    else if (last >= 0) hand.cards.splice(last, 1);
    else hand.loose = null;
  },
};

byId("entry").addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const draft = openDraft();
  const kind = button && Object.keys(VALUES).find((name) => name in button.dataset);
  if (!kind || !draft) return;
  const advances = button.id === "entry-main";
  if (advances && event.timeStamp - advancedAt < DOUBLE_TAP_MS) return;
  advancedAt = advances ? event.timeStamp : -DOUBLE_TAP_MS;
  draft.problem = null;
  if (!advances) draft.warning = null;
  // A key stays where it is, so its tap is spared the measuring.
  const area = kind !== "card" && kind !== "digit" && button.getBoundingClientRect();
  VALUES[kind](draft, button.dataset[kind], button.dataset);
  if (openDraft()) {
    storeDraft(openDraft());
    renderEntry();
  } else changed();
  const replacedTheScreen = !openDraft() || kind === "out" || kind === "endsOn";
  if (replacedTheScreen) shield(event, area);
  if (area && !button.offsetParent && openDraft()) byId("entry").focus({ preventScroll: true });
});
