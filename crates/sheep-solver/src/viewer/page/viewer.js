// Steps through a walkthrough: joins the table, the caption and the controls of page.html.

/** @import { Lang, Walkthrough } from "./data.js" */
import { box, find, label, picture } from "./dom.js";
import { describeStep, describeVerdict } from "./narration.js";
import { createTable } from "./table.js";
import { propsToCome, sceneAfter } from "./timeline.js";
import { WORDS } from "./words.js";

/** Autoplay's time for a step at 1×, in milliseconds. */
const STEP_TIME = 1200;
/** A prop takes a player longer than a tap does. */
const PROP_PAUSE = 2.5;

/**
 * Brings the markup under `root` to life. `onChange` hears of every move and change of language.
 * @param {HTMLElement} root
 * @param {Walkthrough} walkthrough
 * @param {{ lang: Lang, made: number, onChange: (made: number, lang: Lang) => void }} options
 */
export function createViewer(root, walkthrough, { lang, made, onChange }) {
  const { steps } = walkthrough;
  const part = (/** @type {string} */ name) => find(root, `.${name}`, HTMLElement);
  const slider = find(root, ".slider", HTMLInputElement);
  const speed = find(root, ".speed", HTMLSelectElement);
  const table = createTable(part("table"), walkthrough.layout, (tile) => {
    if (tile === steps[made]?.tile) seek(made + 1);
  });
  const props = table.shelf.appendChild(box("props"));
  /** @type {number | undefined} */
  let timer;

  /** @param {number} target */
  function show(target) {
    const moved = target === made + 1 ? steps[made]?.tile : undefined;
    made = Math.max(0, Math.min(target, steps.length));
    const scene = sceneAfter(walkthrough, made);
    const next = steps.at(made);
    table.draw(scene, { lang, marked: next?.tile, moved });

    const { symbol, headline, detail } = describeStep(walkthrough, scene, next, lang);
    part("face").replaceChildren(picture(symbol));
    part("headline").textContent = headline;
    part("detail").textContent = detail;
    part("banner").replaceChildren(picture(symbol), headline);
    // A board that cannot be cleared is left in plain view.
    part("banner").hidden = next ? !next.prop : walkthrough.verdict !== "solved";
    drawProps();
    drawControls();
    onChange(made, lang);
  }

  function drawProps() {
    const chips = propsToCome(walkthrough, made).map(({ prop, name, uses }) => {
      const chip = box("prop", picture(prop), box("sheep-count", String(uses)));
      label(chip, "img", WORDS[lang].propLeft(name[lang], uses));
      chip.title = name[lang];
      chip.classList.toggle("spent", uses === 0);
      chip.classList.toggle("due", prop === steps[made]?.prop);
      return chip;
    });
    props.replaceChildren(...chips);
    table.shelf.hidden = chips.length === 0 && walkthrough.start.stacks.flat().length === 0;
  }

  function drawControls() {
    slider.value = String(made);
    slider.setAttribute("aria-valuetext", WORDS[lang].progress(made, steps.length));
    part("counter").textContent = `${made} / ${steps.length}`;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const name of ["first", "back"]) part(name).ariaDisabled = String(made === 0);
    for (const name of ["forward", "last"]) part(name).ariaDisabled = String(made === steps.length);
    const action = timer === undefined ? "play" : "pause";
    if (part("play").dataset.action !== action) part("play").replaceChildren(picture(action));
    part("play").dataset.action = action;
    part("play").ariaLabel = part("play").title = WORDS[lang].controls[action];
    // A screen reader could not keep up with autoplay.
    part("caption").ariaLive = timer === undefined ? "polite" : "off";
  }

  function translate() {
    const words = WORDS[lang];
    const { title, levelKey } = walkthrough;
    const heading = [title, levelKey && words.level(levelKey)].filter(Boolean).join(" · ");
    part("title").textContent = part("title").title = heading || words.game;
    part("verdict").textContent = describeVerdict(walkthrough, lang);
    part("language").textContent = words.otherLanguage;
    part("keys").textContent = words.keys;
    for (const [name, text] of Object.entries(words.controls)) {
      const control = root.querySelector(`.${name}`);
      if (control instanceof HTMLElement) control.ariaLabel = control.title = text;
    }
    show(made);
  }

  /** @param {Lang} wanted */
  function speak(wanted) {
    lang = wanted;
    translate();
  }

  function pause() {
    clearTimeout(timer);
    timer = undefined;
  }

  /** Shows `target`, and goes on from there until the end. @param {number} target */
  function playFrom(target) {
    pause();
    if (target < steps.length) {
      const time = (STEP_TIME * (steps[target].prop ? PROP_PAUSE : 1)) / Number(speed.value);
      timer = setTimeout(() => playFrom(target + 1), time);
    }
    show(target);
  }

  /** A move by hand, which stops autoplay. @param {number} target */
  function seek(target) {
    pause();
    show(target);
  }

  /** @type {Record<string, () => void>} */
  const buttons = {
    first: () => seek(0),
    back: () => seek(made - 1),
    forward: () => seek(made + 1),
    last: () => seek(steps.length),
    play: () => (timer === undefined ? playFrom(made < steps.length ? made : 0) : seek(made)),
    language: () => speak(lang === "en" ? "zh" : "en"),
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    Home: buttons.first,
    ArrowLeft: buttons.back,
    ArrowRight: buttons.forward,
    End: buttons.last,
    PageUp: () => seek(made - 10),
    PageDown: () => seek(made + 10),
    " ": buttons.play,
  };

  for (const [name, press] of Object.entries(buttons)) part(name).addEventListener("click", press);
  slider.max = String(steps.length);
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  speed.addEventListener("change", () => timer !== undefined && playFrom(made));
  root.dataset.verdict = walkthrough.verdict;
  part("controls").hidden = steps.length === 0;
  translate();

  return {
    seek,
    speak,
    /** Acts on a key, unless the browser or the focused control needs it. @param {KeyboardEvent} event */
    handleKey(event) {
      const press = keys[event.key];
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
      if (!press || pressesButton || isShortcut || event.target === speed) return;
      event.preventDefault();
      press();
    },
  };
}
