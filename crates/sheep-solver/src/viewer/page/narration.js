// The verdict and the next step, in words.

/** @import { Lang, Layout, Scene, Step, Walkthrough } from "./data.js" */
import { WORDS } from "./words.js";

/**
 * @typedef {object} Caption
 * @property {string | number} symbol
 * @property {string} headline
 * @property {string} detail
 */

/**
 * @param {Walkthrough} walkthrough
 * @param {Lang} lang
 */
export function describeVerdict({ verdict, needsLuck, steps, props }, lang) {
  const words = WORDS[lang];
  if (verdict === "solved") return words.solved(steps.length);
  if (verdict === "unknown") return needsLuck ? words.needsLuck : words.unknown;
  const names = props.map(({ name, uses }) => (uses > 1 ? `${name[lang]} ×${uses}` : name[lang]));
  return words.unsolvable(names.join(words.comma));
}

/**
 * What to do in `scene`, or how the line has ended if there is no next step.
 * @param {Walkthrough} walkthrough
 * @param {Scene} scene
 * @param {Step | undefined} next
 * @param {Lang} lang
 * @returns {Caption}
 */
export function describeStep({ layout, props, verdict, needsLuck }, scene, next, lang) {
  const words = WORDS[lang];
  if (next?.tile !== undefined) {
    const kind = layout.kinds[scene.kinds[next.tile]];
    const tap = words.tap(kind.name[lang]);
    const place = describePlace(layout, scene, next.tile, lang);
    if (next.saucer) {
      const detail = `${place} · ${words.saucerTakes(next.saucer)}`;
      return { symbol: kind.picture, headline: `${tap} · ${words.saucer}`, detail };
    }
    const headline = next.triple ? `${tap} · ${words.triple}` : tap;
    return { symbol: kind.picture, headline, detail: place };
  }
  const used = props.find(({ prop }) => prop === next?.prop);
  if (used) {
    const { prop, name } = used;
    return { symbol: prop, headline: words.use(name[lang]), detail: words.effects[prop] };
  }
  const [headline, detail] = words.endings[needsLuck ? "needsLuck" : verdict];
  return { symbol: verdict === "solved" ? "sheep" : "stop", headline, detail };
}

/**
 * Rows and columns count from the outermost tiles of the full board, as on the command line.
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {number} tile
 * @param {Lang} lang
 */
function describePlace({ tiles, tileSize }, scene, tile, lang) {
  const stack = scene.stacks.findIndex((held) => held.includes(tile));
  if (stack >= 0) return WORDS[lang].stack(stack + 1);
  const count = (/** @type {"x" | "y"} */ axis) =>
    1 + (tiles[tile][axis] - Math.min(...tiles.map((other) => other[axis]))) / tileSize;
  return WORDS[lang].place(count("y"), count("x"), tiles[tile].layer);
}
