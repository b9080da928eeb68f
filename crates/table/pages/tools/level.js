// The level tool: drop in a level file, and step through its solution in the sheep viewer.

/** @import { Prop, SolvedLevel } from "../protocol.js" */
import { Refusal } from "../common/api.js";
import { checkbox, field, form, textInput } from "../common/controls.js";
import { box, el, icon, span } from "../common/dom.js";
import { drawBar, fileAt, main } from "../common/frame.js";
import { lang, plural, tr } from "../common/language.js";
import { offline } from "../common/transport.js";
import { PROPS, propName } from "../sheep/props.js";
import { createAsker } from "./asker.js";
import { examples } from "./common.js";

const LARGEST_BYTES = 4 << 20;

/**
 * The text of a file, in the encodings that editors save: UTF-16 with its mark, or else UTF-8.
 * @param {Blob} file
 */
async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {SolvedLevel} level */
function summary({ verdict, tiles, steps, map_seed: seed }) {
  const outcome = {
    solved: tr(
      `Solved: ${plural(tiles, "tile")} in ${plural(steps.length, "step")}.`,
      `有解：${tiles} 张牌，${steps.length} 步。`,
    ),
    unsolvable: tr("Unsolvable with these props.", "用这些道具无解。"),
    unknown: tr("Undecided: the search ran out of time or memory.", "尚无结论：时间或内存不够。"),
  }[verdict];
  return (
    outcome + (seed ? tr(` Dealt by the map seed ${seed}.`, `发牌用的 map seed 是 ${seed}。`) : "")
  );
}

export function open() {
  const values = { title: "", level: "", seed: "" };
  /** @type {Set<Prop>} */
  const props = new Set();
  const asker = createAsker("level");
  const area = box("level-result");
  const chosen = span("level-name");
  /** @type {SolvedLevel | null} */
  let answer = null;

  async function solve() {
    if (!values.title) return main.querySelector("input")?.click();
    const { level, title, seed } = values;
    const reply = await asker.ask({
      level,
      title,
      map_seed: seed.trim() || null,
      props: [...props].join() || "none",
      lang,
    });
    if (reply === undefined) return;
    answer = reply;
    drawAnswer();
    if (answer) area.scrollIntoView({ block: "nearest" });
  }

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    const fail = (/** @type {string} */ en, /** @type {string} */ zh) =>
      asker.fail(new Refusal({ code: "bad_input", text: { en, zh } }));
    if (file.size > LARGEST_BYTES)
      return fail("A level file has at most 4 MiB.", "关卡文件不能超过 4 MiB。");
    try {
      values.level = await readText(file);
    } catch {
      return fail("That cannot be read as a file.", "读不了这个文件。");
    }
    chosen.textContent = values.title = file.name;
    solve();
  }

  async function tryExample() {
    const sample = await fetch(fileAt("tools/sample-level.json")).then(
      (response) => response.blob(),
      () => null,
    );
    if (sample) take(new File([sample], "sample-level.json"));
    else asker.fail(offline());
  }

  function drawAnswer() {
    if (!answer) return area.replaceChildren();
    const link = el(
      "a",
      { href: answer.viewer, target: "_blank" },
      tr("Open in its own tab", "在新标签页打开"),
    );
    const frame = el("iframe", {
      src: answer.viewer,
      title: tr("The solution, step by step", "逐步解法"),
    });
    area.replaceChildren(el("p", { role: "status" }, summary(answer), " ", link), frame);
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });

  return () => {
    const onchange = () => {
      take(picker.files?.[0]);
      // So that the same file can be chosen again after an edit.
      picker.value = "";
    };
    const picker = el("input", { type: "file", class: "spoken", onchange });
    const choices = PROPS.filter((prop) => prop !== "hint" && prop !== "undo").map((prop) =>
      checkbox(propName(prop), props.has(prop), (isOn) =>
        isOn ? props.add(prop) : props.delete(prop),
      ),
    );
    const panel = form(
      "panel",
      solve,
      el(
        "label",
        { class: "drop" },
        picker,
        icon("file"),
        tr("Drop a level file here, or choose one", "把关卡文件拖到这里，或点击选择"),
        chosen,
      ),
      el(
        "fieldset",
        { class: "actions start" },
        el("legend", {}, tr("Props that the solution may use", "解法可以使用的道具")),
        ...choices,
      ),
      box(
        "ask",
        field(
          tr("Map seed of a layout (optional)", "布局的 map seed（可不填）"),
          textInput(values, "seed", { placeholder: "A,B,C,D" }),
        ),
        el("button", { class: "primary" }, tr("Solve", "求解")),
      ),
      examples([tr("A sample level", "示例关卡")], tryExample),
      asker.status(),
    );
    drawBar(tr("Solve a level", "关卡求解"));
    main.replaceChildren(box("page tool beside", panel, area));
    drawAnswer();
  };
}
