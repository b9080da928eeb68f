// The line that says whose turn it is and what to do, with the time that is left.

/** @import { Session } from "./session.js" */
import { box, el } from "../common/dom.js";
import { tr } from "../common/language.js";

const URGENT_SECONDS = 10;

/** @param {Session} session */
export function createPrompt(session) {
  const words = el("span", { role: "status" });
  const clock = el("span", {
    class: "clock",
    role: "timer",
    title: tr("Seconds left", "剩余秒数"),
  });
  const element = box("prompt", words, clock);
  const ticker = setInterval(() => (element.isConnected ? tick() : clearInterval(ticker)), 250);

  function tick() {
    clock.hidden = session.deadline === null;
    if (session.deadline === null) return;
    const seconds = Math.max(0, Math.ceil((session.deadline - performance.now()) / 1000));
    if (clock.textContent !== String(seconds)) clock.textContent = String(seconds);
    clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  }

  return {
    element,
    /** @param {string} text */
    say(text) {
      if (words.textContent !== text) words.textContent = text;
      element.classList.toggle("mine", session.state.legal !== null);
      element.classList.toggle("silent", !text);
      tick();
    },
  };
}
