// A control that has just appeared ignores taps for a moment, since they were aimed at whatever was
// there before: the second half of a double tap, or a tap that the end of the game overtook.

/** A board and a hand on offer count as one control each. A tap on any other card only selects it. */
const CONTROLS = "button:not(.card, .sgs-card), a, .sheep-frame, .offered";
/** Where a move can be followed at once by another question, with the same buttons. */
const ANSWERS = ":is(.doudizhu, .sgs) :is(.actions, .sgs-ways)";
const SETTLE_MS = 400;
const SETTLING = "settling";

/**
 * What makes a control the same one, though its element is replaced. All are new in a new game, and
 * answers after each move. A player stays the same, whatever their seat now says.
 * @param {Element} control
 */
function identify(control) {
  const play = control.closest(".play");
  const step = control.closest(ANSWERS) && play?.getAttribute("data-step");
  const words = control.matches(".sgs-seat") || control.textContent;
  return [play?.getAttribute("data-round"), step, control.tagName, control.getAttribute("name"), words].join();
}

/**
 * The time for which the control's panel is still invisible. A style sheet gives it in milliseconds.
 * @param {Element} control
 */
const delayOf = (control) => parseFloat(getComputedStyle(control).getPropertyValue("--entrance")) || 0;

export function guardNewControls() {
  /** @type {Map<string, number>} when each control that is showing takes taps */
  let readyAt = new Map();
  const isSettling = (/** @type {Element} */ control) =>
    control.getAnimations().some(({ id }) => id === SETTLING);

  function survey() {
    const [now, earlier] = [performance.now(), readyAt];
    readyAt = new Map();
    for (const control of document.querySelectorAll(CONTROLS)) {
      if (control.closest("[hidden]")) continue;
      const identity = identify(control);
      const ready = earlier.get(identity) ?? now + delayOf(control) + SETTLE_MS;
      readyAt.set(identity, ready);
      // An animation ends by itself, and changes no attribute that `update` would compare.
      if (ready > now && !isSettling(control))
        control.animate({ pointerEvents: ["none", "none"] }, { id: SETTLING, duration: ready - now });
    }
  }

  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "data-step"] };
  new MutationObserver(survey).observe(document.body, changes);

  // The same goes for Enter and Space on a control that was handed the focus. A shortcut names its control.
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (!event.isTrusted || !(event.target instanceof Element) || !isSettling(event.target)) return;
    // Enter in a field clicks its form's button, and is no slip.
    if (event.target !== document.activeElement) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", onClick, { capture: true });
}
