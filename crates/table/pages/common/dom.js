// Making and updating elements. Text only ever goes in as text, never as markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * A function is a listener, named as in `onclick`. A false attribute is left out, unless it is ARIA's.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value !== "boolean" || name.startsWith("aria-"))
      element.setAttribute(name, `${value}`);
    else element.toggleAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(className: string, ...children: Child[]) => HTMLDivElement} */
export const box = (className, ...children) => el("div", { class: className }, ...children);

/** @type {(className: string, ...children: Child[]) => HTMLSpanElement} */
export const span = (className, ...children) => el("span", { class: className }, ...children);

/**
 * A symbol of icons.svg.
 * @param {string} name
 */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));

/**
 * Replaces the children of `parent`, but keeps those that look the same, so that news from the
 * server never takes away a button under a finger. A kept child keeps its old listeners. The focus
 * passes to the control of the same `name`.
 * @param {Element} parent
 * @param {...(Element | null | undefined | false)} children
 */
export function update(parent, ...children) {
  const focused =
    parent.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  const wanted = /** @type {Element[]} */ (present(children));
  wanted.forEach((child, index) => {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (parent.children.length > wanted.length) parent.lastElementChild?.remove();
  if (focused) focus(parent.querySelector(`[name="${focused}"]`));
}

/** @param {Element | null | undefined} element */
export function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/**
 * Moves the focus to `element`, unless the user is busy somewhere outside `area`.
 * @param {Element} area
 * @param {Element | null | undefined} element
 */
export function offerFocus(area, element) {
  if (document.activeElement === document.body || area.contains(document.activeElement))
    focus(element);
}
