// Small helpers for the DOM. Text only ever goes in as text, never as markup.

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function box(className, ...children) {
  const element = document.createElement("div");
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * A symbol of pictures.svg, which must be in the document.
 * @param {string | number} name
 */
export function picture(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "sheep-picture");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#sheep-${name}`);
  return svg;
}

/**
 * The element under `root` that the markup promises.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Gives an element a role and a name for screen readers.
 * @param {Element} element
 * @param {string} role
 * @param {string} name
 */
export function label(element, role, name) {
  element.setAttribute("role", role);
  element.setAttribute("aria-label", name);
}

/**
 * Plays an animation, unless the user has asked for less motion.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration in milliseconds
 */
export function animate(element, keyframes, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate(keyframes, { duration, easing: "ease-out" });
}
