// The scene after any number of steps, from the changes that were recorded for each.

/** @import { Scene, Walkthrough } from "./data.js" */

/**
 * Applies the changes from the start. Even a thousand steps take well under a frame.
 * @param {Walkthrough} walkthrough
 * @param {number} made how many steps have been made
 * @returns {Scene}
 */
export function sceneAfter({ start, steps }, made) {
  const scene = { ...start, looks: [...start.looks], kinds: [...start.kinds] };
  for (const step of steps.slice(0, made)) {
    for (const [tile, look] of step.looks ?? []) scene.looks[tile] = look;
    for (const [tile, kind] of step.kinds ?? []) scene.kinds[tile] = kind;
    scene.tray = step.tray ?? scene.tray;
    scene.stacks = step.stacks ?? scene.stacks;
    scene.charges = step.charges ?? scene.charges;
    scene.meter = step.saucer ? undefined : (step.meter ?? scene.meter);
  }
  return scene;
}

/**
 * The props that the line uses, each with how many of those uses are still to come.
 * @param {Walkthrough} walkthrough
 * @param {number} made
 */
export function propsToCome({ props, steps }, made) {
  const used = props.filter(({ prop }) => steps.some((step) => step.prop === prop));
  return used.map((entry) => ({
    ...entry,
    uses: steps.slice(made).filter((step) => step.prop === entry.prop).length,
  }));
}
