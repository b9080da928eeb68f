// The link to a room, ready to copy.

import { button } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { toast } from "../common/frame.js";
import { tr } from "../common/language.js";
import { hasFriends } from "../common/transport.js";

/** @param {string} room */
export function invitation(room) {
  if (!hasFriends) {
    const text = tr(
      "This site runs on your device alone. To play with friends, one of you runs “paiju serve”.",
      "本站只在你的设备上运行。要和朋友一起玩，需要有人运行“paiju serve”。",
    );
    return el("p", { class: "note" }, text);
  }
  const link = `${location.origin}/r/${room}`;
  const label = tr("Link to this room", "房间链接");
  const input = el("input", {
    type: "text",
    readonly: true,
    value: link,
    "aria-label": label,
    onfocus: () => input.select(),
  });

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Plain HTTP over a network has no `navigator.clipboard`.
      input.select();
      if (!document.execCommand("copy"))
        return toast(tr("Copy the selected link.", "请手动复制选中的链接。"));
    }
    toast(tr("The link is copied.", "链接已复制。"));
  }

  const isLocal = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  const warning = tr(
    "This link works only on this computer. For other devices, run “paiju serve --host 0.0.0.0”, and open this computer's network address.",
    "这个链接只能在本机打开。要让别的设备加入，请运行“paiju serve --host 0.0.0.0”，并用本机的局域网地址打开。",
  );
  return box(
    "invitation",
    input,
    button(tr("Copy", "复制"), copy),
    isLocal && el("p", { class: "note" }, warning),
  );
}
