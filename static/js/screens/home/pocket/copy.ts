// Read a copy. What follows from the rule is stored at once, and a screen asks about the rest.

import type { Copy, KeptGame } from "../../../archive/format.ts";
import { type Answer, type Plan, planCopy, type Step } from "../../../archive/plan.ts";
import { readArchive } from "../../../archive/read.ts";
import { _, ngettext } from "../../../lib/i18n.ts";
import { byPlace, summaryOf, winnersOf } from "../../../review/summary.ts";
import { nameOf } from "../../../rules/game.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { type Child, fieldOf, h, redraw, type Tag } from "../../shell/elements.ts";
import { Form } from "../../shell/form.ts";
import { currentPlace, go, goBack, href } from "../../shell/navigation.ts";
import { bar } from "../../shell/parts.ts";
import { attempt, phone } from "../../shell/phone.ts";
import type { Screen } from "../../shell/router.ts";
import { toast } from "../../shell/toast.ts";
import { lengthLabel } from "../../shell/words.ts";
import { when, wonBy } from "../games.ts";
import { noteAsCopied } from "../saving.ts";
import { askToKeepStorage } from "../storage.ts";

/** With more games than this in question, one answer can serve for all. */
const ONE_BY_ONE = 3;
const SHOWN = 20;
const ALL = "all";

/** The copy that was read last, for as long as there is something to decide about it. */
let open: { copy: Copy; steps: Step[] } | null = null;
/** Set if that copy came in a link. `opens` says whether its game is shown once it is kept. */
let sent: { opens: boolean } | null = null;

const count = (steps: Step[], ...fates: Step["fate"][]): number =>
  steps.filter(({ fate }) => fates.includes(fate)).length;

export function readCopyButton(): Tag {
  async function onchange(event: Event): Promise<void> {
    const input = fieldOf(event);
    const file = input.files?.[0];
    if (!file) return;
    // Thousands of games take some seconds.
    toast(_("Reading the copy…"));
    const text = await file.text();
    // So that the same file can be chosen again.
    input.value = "";
    await phone.loadGames();
    attempt(() => read(readArchive(text)));
    redraw();
  }
  return h("label.button.file", _("Read a copy"), h("input.unseen", { type: "file", onchange }));
}

/** Says what the last copy has that this phone chose to go without. */
export function leftOutOfCopy(): Child {
  const steps = open?.steps ?? [];
  const [deleted, differing] = [count(steps, "deleted"), steps.filter(isUndecided).length];
  return (
    deleted + differing > 0 &&
    h(
      "p.hint",
      deleted > 0 && [deletedHere(deleted), " "],
      differing > 0 && [notTheSame(differing), " "],
      h("a", { href: href("pocket/copy") }, _("Choose what to keep")),
    )
  );
}

const isUndecided = ({ rival, fate }: Step) => rival && (fate === "asked" || fate === "left");

function read(copy: Copy): void {
  const plan = planCopy(copy, phone.library());
  [open, sent] = [{ copy, steps: plan.steps }, null];
  if (count(plan.steps, "asked")) go("pocket/copy", { replace: currentPlace() !== "" });
  else carryOut(copy, plan);
}

/** Whoever taps this has seen the game, and so wants it even if it was deleted here. */
export function keepSentGame(copy: Copy, opens: boolean): void {
  const plan = planCopy(copy, phone.library(), { restore: true });
  [open, sent] = [{ copy, steps: plan.steps }, { opens }];
  if (plan.steps[0]?.rival) go("pocket/copy", { replace: true });
  else carryOut(copy, plan);
}

async function carryOut(copy: Copy, { steps, renames, change }: Plan): Promise<void> {
  const { isStored, undo } = phone.keepChange(change);
  open = null;
  if (!(await isStored)) {
    return toast(_("This phone could not store the copy, so none of it was read."));
  }
  // A link is no saved copy, since messages get lost.
  if (!sent) noteAsCopied(copy.games);
  open = sent ? null : { copy, steps };
  askToKeepStorage();
  if (sent?.opens) go(`games/${steps[0]?.id}`, { replace: true });
  else goBack("");
  const [added, updated] = [count(steps, "added"), count(steps, "updated")];
  const left = count(steps, "left", "deleted");
  const hasSettings = Object.keys(change.settings).length > 0;
  const counts = _("Games added: %(added)s, updated: %(updated)s, left as they were: %(left)s.", {
    added,
    updated,
    left,
  });
  const said = [
    sent ? _("The game is on this phone.") : counts,
    ...(hasSettings ? [_("Settings that were missing here were added.")] : []),
    ...renames.map(([old, name]) => `${_("%(old)s is now %(name)s", { old, name })}.`),
  ];
  const isChange =
    hasSettings || added + updated + renames.length > 0 || steps.some(({ answer }) => answer);
  const takeBack = () => {
    undo();
    open = null;
    goBack("");
  };
  toast(said.join(" "), isChange ? takeBack : undefined);
}

export const chooseFromCopy: Screen = () => {
  const title = _("Read a copy");
  const heading = bar(title, { back: "" });
  if (!open) return () => ({ title, content: [heading, h("main.stack", readCopyButton())] });
  const { copy } = open;
  const { steps } = planCopy(copy, phone.library());
  const rivals = steps.filter(({ rival }) => rival).sort((a, b) => +!b.answer - +!a.answer);
  const deleted = count(steps, "deleted");
  const form = new Form("copy");
  const earlier = rivals.map(({ copy, answer }): [string, string] => [copy.id, answer ?? ""]);
  const offered = (all = form.typed[ALL]) => earlier.map(([id, answer]) => [id, all ?? answer]);
  form.offered = () => Object.fromEntries(offered());
  let shown = SHOWN;

  function submit(): void {
    const answers = { ...form.offered(), ...form.typed };
    const answer = (origin: string) => (answers[origin] || undefined) as Answer | undefined;
    const restore = Boolean(form.value("restore"));
    // Another tab may have changed a game meanwhile, so the plan is made afresh.
    const plan = planCopy(copy, phone.library(), { answer, restore });
    const unanswered = plan.steps.find(({ fate }) => fate === "asked");
    if (unanswered) {
      throw new Refusal(
        _("Choose what to keep"),
        rivals.length > ONE_BY_ONE ? ALL : unanswered.copy.id,
      );
    }
    carryOut(copy, plan);
  }

  const question = (name: string, legend: Child, here?: Child, there?: Child): Tag =>
    h(
      "fieldset.choices",
      { key: name },
      h("legend", legend),
      form.radio(name, "skip", _("Keep what is here"), here),
      form.radio(name, "replace", _("Take what the file has"), there),
      form.radio(name, "add", _("Keep both, as two games")),
      form.error(name),
    );
  const more = () => {
    shown += SHOWN;
  };

  return () => {
    const fields = [
      rivals.length > 0 && h("p", notTheSame(rivals.length), " ", _("Nothing is stored yet.")),
      rivals.length > ONE_BY_ONE &&
        question(ALL, _("For every game that has no answer of its own")),
      rivals
        .slice(0, shown)
        .map(({ copy, rival = copy }) =>
          question(copy.id, when(summaryOf(rival)), version(rival), version(copy)),
        ),
      rivals.length > shown && h("button.link", { type: "button", onclick: more }, _("More games")),
      deleted > 0 && form.checkbox("restore", _("Bring back deleted games"), deletedHere(deleted)),
    ];
    return {
      title,
      content: [heading, h("main", form.around(submit, fields))],
      dock: form.submitButton(_("Save")),
    };
  };
};

/** Who won, the totals, the rounds, and when the last one was played. */
function version(game: KeptGame): Child {
  const players = new Map(game.players.map((each) => [each.id, each]));
  const summary = summaryOf(game);
  const totals = byPlace(summary).map(({ player, total }, place) => [
    place > 0 && ", ",
    h("bdi", nameOf(game, player)),
    summary.hasTotals && [" ", total],
  ]);
  return [
    h(
      "b",
      winnersOf(summary).length ? wonBy(summary, { players }) : _("Unfinished"),
      game.title && ` · ${game.title}`,
    ),
    h("br"),
    totals,
    h("br"),
    `${lengthLabel(game)} · `,
    when({ ...summary, start: summary.lastPlayed }),
  ];
}

const notTheSame = (games: number): string =>
  ngettext(
    "%(num)s game is not the same here and in the file.",
    "%(num)s games are not the same here and in the file.",
    games,
  );

const deletedHere = (games: number): string =>
  ngettext(
    "%(num)s game of the file was deleted here.",
    "%(num)s games of the file were deleted here.",
    games,
  );
