// Buttons, their keys, and the fields of forms.

/** @import { Attributes, Child } from "./dom.js" */
import { el, focus, span } from "./dom.js";

/** Where ← and → lead from anywhere else: the place in a hand or on a board that Tab stops at. */
const ARROWED = '.fan.live > [tabindex="0"], .sheep-tile[tabindex="0"]';

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Attributes & {key?: string}} attributes `key` is a letter or a digit that presses it
 */
export function button(text, onclick, { key, ...attributes } = {}) {
  const hint = key && el("kbd", { "aria-hidden": true }, key);
  return el(
    "button",
    { type: "button", onclick, "aria-keyshortcuts": key, ...attributes },
    text,
    hint,
  );
}

/**
 * Whether a key is meant for the game, and not for the browser, a field or a dialog.
 * @param {KeyboardEvent} event
 */
export function isGameKey(event) {
  const isTaken =
    event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
  return !(
    isTaken ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.repeat ||
    event.defaultPrevented
  );
}

export function listenForShortcuts() {
  document.addEventListener("keydown", (event) => {
    document.documentElement.classList.add("keyed");
    if (!isGameKey(event)) return;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") focus(document.querySelector(ARROWED));
    if (!/^[a-z0-9]$/i.test(event.key)) return;
    const target = document.querySelector(`button[aria-keyshortcuts="${event.key.toUpperCase()}"]`);
    if (target instanceof HTMLElement) target.click();
  });
}

/** @type {(label: string, control: Child) => HTMLElement} */
export const field = (label, control) => el("label", { class: "field" }, span("", label), control);

/**
 * @template T
 * @param {[value: T, text: string][]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} onChoose
 * @param {Attributes} attributes
 */
export function select(choices, chosen, onChoose, attributes = {}) {
  const options = choices.map(([value, text]) =>
    el("option", { value: `${value}`, selected: value === chosen }, text),
  );
  const onchange = () => onChoose(choices[element.selectedIndex][0]);
  const element = el("select", { ...attributes, onchange }, ...options);
  return element;
}

/**
 * A line of text that keeps `values[name]` as it is typed.
 * @template {string} Name
 * @param {Record<NoInfer<Name>, string>} values
 * @param {Name} name
 * @param {Attributes} attributes
 */
export function textInput(values, name, attributes = {}) {
  const oninput = () => (values[name] = input.value);
  const plain = { type: "text", autocomplete: "off", spellcheck: "false" };
  const input = el("input", { ...plain, name, value: values[name], oninput, ...attributes });
  return input;
}

/** @type {(label: string, checked: boolean, onToggle: (checked: boolean) => unknown) => HTMLElement} */
export function checkbox(label, checked, onToggle) {
  const input = el("input", { type: "checkbox", checked, onchange: () => onToggle(input.checked) });
  return el("label", { class: "check" }, input, label);
}

/** @type {(className: string, submit: () => unknown, ...children: Child[]) => HTMLFormElement} */
export function form(className, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return el("form", { class: className, onsubmit }, ...children);
}
