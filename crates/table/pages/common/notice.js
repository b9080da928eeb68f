// Panels that interrupt: a dead end, and a dialog.

/** @import { Child } from "./dom.js" */
import { button } from "./controls.js";
import { box, el, icon } from "./dom.js";
import { tr } from "./language.js";
import { addressOf } from "./transport.js";

/**
 * A screen that says why nothing else can be shown.
 * @param {string} text
 * @param {...Child} actions
 */
export function notice(text, ...actions) {
  const home = el("a", { class: "button", href: addressOf("") }, tr("All games", "全部游戏"));
  return box(
    "page narrow",
    box("panel notice", el("p", { role: "alert" }, text), box("actions", ...actions, home)),
  );
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  const close = {
    class: "plain",
    "aria-label": tr("Close", "关闭"),
    onclick: () => dialog.close(),
  };
  const dialog = el(
    "dialog",
    { class: "panel", "aria-label": title, onclose: () => dialog.remove() },
    box("panel-head", el("h2", {}, title), el("button", close, icon("close"))),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title also the button that agrees
 * @param {string} consequence
 * @param {() => unknown} act
 */
export function confirmFirst(title, consequence, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const cancel = button(tr("Cancel", "取消"), () => dialog.close());
  const actions = box("actions", cancel, button(title, agree, { class: "primary" }));
  const dialog = openDialog(title, el("p", {}, consequence), actions);
}
