// The level tool: give it the game's files, and step through their solution in the sheep viewer.

/** @import { Prop, SolvedLevel } from "../protocol.js" */
/** @import { LevelFile, LevelFiles } from "./level-files.js" */
import { button, checkbox, field, form, textInput } from "../common/controls.js";
import { box, el, icon, span, update } from "../common/dom.js";
import { drawBar, fileAt, main, toast } from "../common/frame.js";
import { lang, tr } from "../common/language.js";
import { keep, recallKept } from "../common/storage.js";
import { offline } from "../common/transport.js";
import { explainProps, propName } from "../sheep/props.js";
import { createAsker } from "./asker.js";
import { examples } from "./common.js";
import { readFile, sortFiles } from "./level-files.js";
import { RESCUE, createResult } from "./level-result.js";

/** @type {Prop[]} */
const PLANNED_PROPS = [...RESCUE, "shuffle"];

/**
 * @typedef {object} Question
 * @property {LevelFiles} files
 * @property {string} seed
 * @property {Prop[]} props
 * @property {string} [randomSeed] once the player asks for a random deal: "", and then its seed
 * @property {string[]} [steps] the solution, once there is one
 */

export function open() {
  /** @type {Question} */
  let question = { files: {}, seed: "", props: [], ...recallKept("level") };
  const asker = createAsker("level");
  const result = createResult((made) => keep("level-step", made), rescue);
  const panel = box("");
  const page = box("page tool beside", panel, result.element);
  const pasted = el("textarea", { name: "pasted", rows: 2, spellcheck: "false" });
  const hasFiles = () => Boolean(question.files.map ?? question.files.reply);
  /** Whether the files lack their map or their seed. The next file then joins them. */
  const lacks = (/** @type {string} */ what) => asker.refused() === `needs_${what}`;

  /**
   * @param {string[]} [steps] a solution to show, so that nothing is searched for
   * @param {number} [made] how many of them have been made
   */
  async function solve(steps, made = 0) {
    const { files, seed, props } = question;
    const randomSeed = seed.trim() ? undefined : question.randomSeed;
    const isRandom = randomSeed !== undefined;
    const level = files.map ?? files.reply;
    if (!level) return panel.querySelector("input")?.click();
    keep("level", { files, seed, props, randomSeed, steps });
    keep("level-step", made);
    result.clear();
    const asked = asker.ask({
      level: level.text,
      reply: files.map && !isRandom ? files.reply?.text : null,
      title: level.name,
      map_seed: seed.trim() || randomSeed,
      random_seed: isRandom,
      props: props.join() || "none",
      steps,
      lang,
    });
    drawPanel();
    /** @type {SolvedLevel | null | undefined} */
    const answer = await asked;
    if (answer === undefined) return;
    if (!answer) return drawPanel();
    question.randomSeed = (answer.random_seed && answer.map_seed) || undefined;
    const solution = answer.verdict === "solved" ? answer.steps : undefined;
    // Not `question`: what was typed during the search is not what these steps solve.
    keep("level", { files, seed, props, randomSeed: question.randomSeed, steps: solution });
    result.show(answer, props, made);
  }

  function dealAtRandom() {
    Object.assign(question, { seed: "", randomSeed: "" });
    solve();
  }

  function rescue() {
    question.props = [...new Set([...question.props, ...RESCUE])];
    solve();
  }

  /** @param {(LevelFile | Promise<LevelFile>)[]} given */
  async function take(given) {
    if (given.length === 0) return;
    try {
      const files = sortFiles(await Promise.all(given));
      // An old file or seed must never go with a new attempt: the plan would be silently wrong.
      const isAwaited = (lacks("map") && !files.reply) || (lacks("seed") && !files.map);
      question = {
        files: isAwaited ? { ...question.files, ...files } : files,
        seed: !hasFiles() || (isAwaited && !files.reply) ? question.seed : "",
        props: question.props,
      };
    } catch (error) {
      return asker.fail(error);
    }
    pasted.value = "";
    solve();
  }

  const takeFiles = (/** @type {FileList | null | undefined} */ files) =>
    take([...(files ?? [])].map(readFile));
  const takeText = (/** @type {string} */ text) =>
    take([{ name: tr("pasted text", "粘贴的内容"), text }]);

  async function tryExample() {
    const sample = await fetch(fileAt("tools/sample-level.json")).then(
      (response) => response.text(),
      () => null,
    );
    if (sample) take([{ name: "sample-level.json", text: sample }]);
    else asker.fail(offline());
  }

  function dropZone() {
    const onchange = () => {
      takeFiles(picker.files);
      // So that the same file can be chosen again after an edit.
      picker.value = "";
    };
    const attributes = { type: "file", multiple: true, name: "files", class: "spoken" };
    const picker = el("input", { ...attributes, onchange });
    const names = [question.files.map, question.files.reply].flatMap((file) => file?.name ?? []);
    return el(
      "label",
      { class: "drop" },
      picker,
      icon("file"),
      tr(
        "Drop the map and the start reply here, or choose them",
        "把地图和开局响应拖到这里，或点击选择",
      ),
      span("level-name", names.join(" + ")),
    );
  }

  function drawPanel() {
    const choices = PLANNED_PROPS.map((prop) =>
      checkbox(propName(prop), question.props.includes(prop), (isOn) => {
        const others = question.props.filter((other) => other !== prop);
        question.props = isOn ? [...others, prop] : others;
      }),
    );
    update(
      panel,
      form(
        "panel",
        () => (pasted.value.trim() ? takeText(pasted.value) : solve()),
        dropZone(),
        asker.status(),
        lacks("seed") &&
          button(tr("Deal at random instead", "改为随机发牌"), dealAtRandom, { name: "random" }),
        field(tr("Or paste one, and then the other", "也可以先后粘贴它们的内容"), pasted),
        el(
          "fieldset",
          { class: "actions start" },
          el("legend", {}, tr("Props that the solution may use", "解法可以使用的道具")),
          ...choices,
        ),
        box(
          "ask",
          field(
            tr("Map seed, if you have no reply", "map seed（没有开局响应时填写）"),
            textInput(question, "seed", { placeholder: "A,B,C,D" }),
          ),
          el("button", { class: "primary", name: "solve" }, tr("Solve", "求解")),
        ),
        examples([tr("A sample level", "示例关卡")], tryExample),
        help(),
      ),
    );
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    takeFiles(event.dataTransfer?.files);
  });
  addEventListener("paste", (event) => {
    const { clipboardData: data, target } = event;
    if (!data || (target instanceof HTMLInputElement && target.type === "text")) return;
    event.preventDefault();
    if (data.files.length > 0) takeFiles(data.files);
    else if (data.getData("text").trim()) takeText(data.getData("text"));
  });

  if (new URLSearchParams(location.search).has("expired")) {
    const step = Number(location.hash.slice(1));
    if (step) keep("level-step", step);
    history.replaceState(null, "", location.pathname);
    toast(
      hasFiles()
        ? tr(
            "That link has expired. This is the last level that was solved here.",
            "该链接已失效。这是此处最近求解的一关。",
          )
        : tr("That link has expired. Solve the level again.", "该链接已失效，请重新求解。"),
    );
  }
  if (hasFiles()) solve(question.steps, recallKept("level-step") ?? 0);

  return () => {
    drawBar(tr("Solve a level", "关卡求解"));
    drawPanel();
    // Putting the page in again would reload the viewer.
    if (!page.isConnected) main.replaceChildren(page);
    result.translate();
  };
}

function help() {
  const needs = tr(
    "A solution needs the map (NAME.map, or its JSON) and the start reply of the same attempt, whose seed says how the tiles fall. A reply with match_data is enough alone, unless the level has special tiles. Without the reply or its four-number seed, your deal cannot be known. paiju never contacts the game, and cannot read a screenshot.",
    "求解需要地图（名称.map 或其 JSON）和同一局的开局响应，响应里的种子决定牌面。带 match_data 的响应单独就够，除非关卡有特殊牌。没有响应或那四个数的种子，就无从知道你的牌面。paiju 从不连接游戏，也不能识别截图。",
  );
  return el(
    "details",
    { class: "note" },
    el("summary", {}, tr("Which files, and what do the props do?", "需要哪些文件？道具有什么用？")),
    el("p", {}, needs),
    el("p", {}, explainProps(PLANNED_PROPS)),
  );
}
