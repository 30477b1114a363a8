// Someone with a phone, who knows what the table really played but makes slips and changes their mind.

import assert from "node:assert/strict";
import { isTie } from "../../../static/js/rules/replay.ts";
import { opponents } from "../../../static/js/rules/scoring.ts";
import { snapshotOf } from "../../../static/js/rules/snapshot.ts";
import { newId } from "../../../static/js/store/ids.ts";
import { adjustmentOf, handOf, NAMES, pileOf, realRoundOf, totalOf } from "./marks.ts";

export class Player {
  /** The marks of all that they ever entered, and of what they have not taken back. */
  entered = new Set();
  owed = new Set();
  /** The real rounds that they have entered whole. */
  done = new Set();
  undo = null;

  constructor(name, evening, device) {
    Object.assign(this, { name, evening, tabs: [device] });
  }

  get device() {
    return this.tabs[0];
  }

  marksIn = (round) => this.evening.marksIn(round);

  realRoundIn(round) {
    const [mark] = this.marksIn(round);
    return mark ? realRoundOf(mark) : this.evening.meant.get(round.id);
  }

  /** The keypad asks for the hands of those whom this phone has at the table, rightly or not. */
  holders(real, table = snapshotOf(this.device.shown).table) {
    const { shown, id } = this.device;
    return opponents(shown, table, id(this.evening.played[real - 1].out));
  }

  /** They remember each bonus or penalty of the round only now and then. */
  entryFor(real, holders, mayPile = false) {
    const { dice, played, nameOf } = this.evening;
    const { out, adjusted } = played[real - 1];
    const slip = () => (dice.chance(0.1) ? dice.pick([1, 2, 3]) : 0);
    const hands = holders.map(nameOf).map((name) => [name, handOf(real, name, slip())]);
    const adjustments = adjusted
      .filter(({ name }) => this.knows(name) && dice.chance(0.6))
      .map(({ name, reason }) => ({
        player: this.device.id(name),
        points: adjustmentOf(real, reason, slip()),
        reason,
      }));
    const entry = this.device.entry(out, Object.fromEntries(hands), { adjustments });
    if (!mayPile || this.device.shown.method !== "A" || !dice.chance(0.3)) return entry;
    return { ...entry, hands: {}, pile: pileOf(real, totalOf(entry)) };
  }

  knows = (name) => this.device.shown.players.some((each) => each.name === name);

  /** `replaced` is what the player saw on the screen, and knowingly gives up. */
  give(change, replaced) {
    const marks = this.marksIn(change.entry);
    const given = replaced
      ? [replaced, ...this.evening.sameCardsAs(replaced)].flatMap(this.marksIn)
      : [];
    const undo = this.device.give(change);
    this.evening.note(change.type, this.name, change.round.slice(0, 4), marks);
    for (const each of given) this.owed.delete(each);
    for (const each of marks) this.owed.add(each) && this.entered.add(each);
    if (change.entry) this.evening.entries.push(change.entry);
    this.undo = { undo, real: marks[0] && realRoundOf(marks[0]) };
  }

  change(change) {
    this.evening.note(change.type, this.name, this.evening.nameOf(change.player) ?? "");
    this.undo = { undo: this.device.give(change) };
  }

  playOn() {
    const { game, outcome } = snapshotOf(this.device.shown);
    if (`${outcome.endings}` === "hand") return this.change({ type: "reopen" });
    if (isTie(game, outcome)) return this.change({ type: "one-more-round" });
    const target = Math.max(0, ...Object.values(outcome.totals)) + this.evening.dice.pick([5, 450]);
    this.change({ type: "change-end", end: { target, rounds: null, minutes: null } });
  }

  /** The open round, or else the one just played, unless the board shows it already. */
  roundToEnter() {
    const { shown } = this.device;
    if (snapshotOf(shown).outcome.finished) return this.playOn();
    const open = shown.open_round;
    if (open) return { round: open.id, real: this.realRoundIn(open) };
    const real = this.evening.played.length;
    if (this.done.has(real) || shown.rounds.some((each) => this.realRoundIn(each) === real))
      return null;
    const { out } = this.evening.played[real - 1];
    if (!this.knows(out)) return this.seat(out);
    const round = newId();
    this.evening.meant.set(round, real);
    return { round, real };
  }

  /** What `entry` takes the place of in the open round. */
  overruledBy(entry) {
    const { hands = {}, adjustments = [] } = this.device.shown.open_round ?? {};
    const isEnteredAgain = ({ reason }) => entry.adjustments.some((each) => each.reason === reason);
    const held = Object.entries(hands).filter(([id]) => entry.pile || entry.hands[id]);
    return { hands: Object.fromEntries(held), adjustments: adjustments.filter(isEnteredAgain) };
  }

  enterRound() {
    const { round, real } = this.roundToEnter() ?? {};
    if (!real) return;
    const entry = this.entryFor(real, this.holders(real), true);
    this.give({ type: "save-round", round, entry }, this.overruledBy(entry));
    this.done.add(real);
  }

  enterHand() {
    const { round, real } = this.roundToEnter() ?? {};
    if (!real) return;
    const { dice } = this.evening;
    const holder = dice.pick(this.holders(real));
    const onlyOpens = !holder || (!this.device.shown.open_round && dice.chance(0.5));
    const entry = this.entryFor(real, onlyOpens ? [] : [holder]);
    this.give({ type: "share-hands", round, entry }, this.overruledBy(entry));
  }

  correct() {
    const round = this.evening.dice.pick(this.device.shown.rounds);
    if (!round) return;
    const real = this.realRoundIn(round);
    const entry = this.entryFor(real, this.holders(real, round), true);
    this.give({ type: "correct-round", round: round.id, entry }, round);
  }

  remove() {
    const round = this.evening.dice.pick(this.device.shown.rounds);
    if (round) this.give({ type: "delete-round", round: round.id }, round);
    if (round) this.undo.again = this.realRoundIn(round);
  }

  cancel() {
    const open = this.device.shown.open_round;
    if (open) this.give({ type: "cancel-round", round: open.id }, open);
    if (open) this.undo.again = this.realRoundIn(open);
  }

  /** Each phone makes up its own id for a name that it does not know. */
  seat(name = this.evening.dice.pick(NAMES.slice(4))) {
    const { pick } = this.evening.dice;
    if (this.knows(name)) {
      const player = this.device.id(name);
      const presence = pick(["playing", "resting", "left"]);
      const withdrawal = { type: "withdraw", player };
      return this.change(pick([withdrawal, { type: "set-presence", player, presence }]));
    }
    const [player] = this.device.phone.playersNamed([name]);
    this.evening.names.set(player.id, name);
    const team = pick([null, this.device.shown.players[0].team]);
    this.change({ type: "join", player, team, seat: pick([null, 2]), start: pick([null, 0]) });
  }

  changeTable() {
    const { pick } = this.evening.dice;
    const { players, ended_by_hand } = this.device.shown;
    const [player, other] = [pick(players).id, pick(players).id];
    this.change(
      pick([
        { type: "move-seat", player, ahead_of: other },
        { type: "choose-dealer", player },
        { type: "set-presence", player, presence: pick(["playing", "playing", "resting"]) },
        { type: ended_by_hand ? "reopen" : "end" },
      ]),
    );
  }

  takeBack() {
    if (!this.undo) return;
    const { undo, real, again } = this.undo;
    this.undo = null;
    this.evening.note("undo", this.name);
    if (again) this.insist(again);
    const known = this.device.shown.open_round?.id;
    undo();
    const opened = this.device.shown.open_round?.id;
    if (again && opened && opened !== known && !this.evening.meant.has(opened))
      this.evening.meant.set(opened, again);
    for (const mark of this.owed) if (realRoundOf(mark) === real) this.owed.delete(mark);
  }

  bringBack() {
    const aside = this.evening.dice.pick(this.device.aside);
    if (!aside) return;
    this.evening.note(
      "brought back",
      this.name,
      aside.change?.type ?? aside.why,
      this.marksIn(aside.round),
    );
    if (aside.change) return aside.bringBack();
    for (const mark of this.marksIn(aside.round)) this.owed.add(mark);
    this.insist(this.realRoundIn(aside.round));
    aside.bringBack();
  }

  insist(real) {
    const { insisted } = this.evening;
    insisted.set(real, (insisted.get(real) ?? 0) + 1);
  }

  /** Any choice, except that they never say that their hand belongs to another real round. */
  answer() {
    const { kind, mine, theirs, choices, command, error, code } = this.device.conflict;
    // What was played must never have to be given up just because the rules refuse it.
    const isDeadEnd = kind === "refused" && command.entry && !code && choices.length < 2;
    assert.ok(choices.length && !isDeadEnd, `no way out of ${kind} ${command.type}: ${error}`);
    const { finished } = snapshotOf(this.device.shown).outcome;
    if ([kind, code].includes("finished") && finished && this.evening.dice.chance(0.7)) {
      this.evening.note("conflict finished: play on", this.name);
      return this.playOn();
    }
    const [own, other] = [mine, theirs].map((round) => round && this.realRoundIn(round));
    const choice = this.evening.dice.pick(
      choices.filter((each) => each.kind !== "join" || own === other),
    );
    this.evening.note(
      `conflict ${kind}: ${choice.kind}`,
      this.name,
      command.type,
      this.marksIn(mine),
      "/",
      this.marksIn(theirs),
    );
    if (own === other ? choice.kind === "both" : ["both", "mine"].includes(choice.kind))
      this.insist(own);
    if (choice.kind === "add") this.insist(own);
    // Giving way to another real round says that the two are one, which hides its later copies.
    if (other && own !== other) this.insist(other);
    choice.choose();
    const isGivenUp = ["theirs", "discard"].includes(choice.kind) && !command.round;
    if (isGivenUp) assert.ok(this.device.aside.some(({ change }) => change?.type === command.type));
  }
}
