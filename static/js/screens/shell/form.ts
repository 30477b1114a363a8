// A form's state and its fields. A refusal shows beside the field that it names, and in view.

import { _, currentLanguage } from "../../lib/i18n.ts";
import { excerpt, Refusal, refusalOf } from "../../rules/refusal.ts";
import { type Attributes, type Child, fieldOf, h, type Tag } from "./elements.ts";
import { guard } from "./shield.ts";

export type Values = Record<string, string>;
export type Option = readonly [value: string | number, label: string];

export class Form {
  readonly id: string;
  /** What the user has typed or chosen, by field name. */
  readonly typed: Values;
  /** The values of the fields that the user has not touched. They may depend on the typed ones. */
  offered: () => Values = () => ({});
  /** Throws what sending the form would. Without it, any change counts as mending an error. */
  check: () => void = () => {};
  private refusal: Refusal | null = null;
  private isRefusalShown = false;
  private attempts = 0;

  constructor(id: string, typed: Values = {}) {
    this.id = id;
    this.typed = typed;
  }

  value(name: string): string {
    return this.typed[name] ?? this.offered()[name] ?? "";
  }

  set(name: string, value: string): void {
    this.typed[name] = value;
    if (this.refusal && refusalOf(this.check)?.message !== this.refusal.message)
      this.refusal = null;
  }

  /** Null for an empty field. */
  number(name: string): number | null {
    const typed = this.value(name).trim().replace("−", "-");
    // The thousands separator, as in "1.000". It is allowed only between groups of three digits,
    // so that a decimal is never read as thousands.
    const mark = (10_000).toLocaleString(currentLanguage())[2];
    const whole = new RegExp(`^-?(\\d+|[1-9]\\d{0,2}([\\s${mark}]\\d{3})+)$`);
    if (whole.test(typed)) return Number(typed.replace(/[^\d-]/g, ""));
    if (!typed) return null;
    throw new Refusal(_("“%(word)s” is not a whole number.", { word: excerpt(typed) }), name);
  }

  attempt(action: () => void): void {
    this.refusal = refusalOf(action);
    this.attempts += 1;
  }

  /** The form around `fields`. It shows a refusal that none of them has shown. */
  around(submit: () => void, ...fields: Child[]): Tag {
    const general = !this.isRefusalShown && this.error(this.refusal?.field ?? null);
    this.isRefusalShown = false;
    const onsubmit = (event: Event) => {
      event.preventDefault();
      this.attempt(submit);
    };
    return h("form.stack", { id: this.id, onsubmit, novalidate: true }, general, fields);
  }

  submitButton(label: string): Tag {
    return h("button.button.primary", { form: this.id, onclick: guard }, label);
  }

  error(name: string | null): Child {
    if (!this.refusal || this.refusal.field !== name) return null;
    this.isRefusalShown = true;
    const attributes = { id: `${name}-error`, role: "alert", key: this.attempts, mounted: reveal };
    return h("p.error", attributes, this.refusal.message);
  }

  /** The attributes that tie an input, a select or a textarea to its value and its error. */
  bound(name: string): Attributes {
    const isRefused = this.refusal?.field === name;
    return {
      id: name,
      name,
      value: this.value(name),
      oninput: (event) => this.set(name, fieldOf(event).value),
      "aria-invalid": isRefused || null,
      "aria-describedby": isRefused ? `${name}-error` : null,
    };
  }

  input(name: string, more: Attributes = {}): Tag {
    return h("input", { type: "text", autocomplete: "off", ...this.bound(name), ...more });
  }

  field(name: string, label: string, control: Tag = this.input(name), hint?: Child): Tag {
    const labelled = h("label", { for: name }, label);
    return h("div.field", labelled, control, hint && h("p.hint", hint), this.error(name));
  }

  numberField(name: string, label: string, hint?: Child): Tag {
    return this.field(name, label, this.input(name, { inputmode: "numeric" }), hint);
  }

  select(name: string, label: string, options: readonly Option[]): Tag {
    const listed = options.map(([value, text]) => h("option", { value: String(value) }, text));
    return this.field(name, label, h("select", this.bound(name), listed));
  }

  radio(name: string, value: string, label: string, hint?: Child): Tag {
    const checked = this.value(name) === value;
    const onchange = () => this.set(name, value);
    return choice({ type: "radio", name, value, checked, onchange }, label, hint);
  }

  /** Its value is "y" or empty, as the server's forms have it. */
  checkbox(name: string, label: string, hint?: Child): Tag {
    const checked = Boolean(this.value(name));
    const onchange = () => this.set(name, checked ? "" : "y");
    return choice({ type: "checkbox", name, value: "y", checked, onchange }, label, hint);
  }
}

export const NAME_INPUT = { autocapitalize: "words", autocorrect: "off", spellcheck: "false" };

const choice = (input: Attributes, label: string, hint?: Child): Tag =>
  h("label.choice", h("input", input), h("span", label, hint && [" ", h("small", hint)]));

/** A line that unfolds. `summary` says what is chosen inside. */
export function fold(label: Child, summary: string, ...content: Child[]): Tag {
  function ontoggle(event: Event): void {
    const details = event.target as HTMLDetailsElement;
    if (details.open) details.scrollIntoView({ block: "nearest" });
  }
  const line = h("summary", label, " ", h("span", summary));
  return h("details.fold", { ontoggle }, line, h("div.stack", content));
}

function reveal(error: HTMLElement): void {
  error.closest("details")?.setAttribute("open", "");
  error.parentElement?.querySelector<HTMLElement>("[aria-invalid]")?.focus({ preventScroll: true });
  error.scrollIntoView({ block: "center" });
}
