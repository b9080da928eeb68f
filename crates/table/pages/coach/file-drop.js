// A place to choose a record's file, or to drop it.

import { el, icon, span } from "../common/dom.js";
import { decodeText } from "../common/files.js";
import { toast } from "../common/frame.js";
import { tr } from "../common/language.js";

const LARGEST_BYTES = 1 << 20;

/** @param {(text: string) => void} onText */
export function createFileDrop(onText) {
  const chosen = span("level-name");

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    if (file.size > LARGEST_BYTES)
      return toast(tr("A record here has at most 1 MiB.", "这里的牌谱不能超过 1 MiB。"));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return toast(tr("That cannot be read as a file.", "读不了这个文件。"));
    chosen.textContent = file.name;
    onText(decodeText(new Uint8Array(bytes)));
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });

  return {
    /** @param {string} label */
    draw(label) {
      const onchange = () => {
        take(input.files?.[0]);
        input.value = "";
      };
      const input = el("input", { type: "file", class: "spoken", onchange });
      return el("label", { class: "drop" }, input, icon("file"), label, chosen);
    },
  };
}
