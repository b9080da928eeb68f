// How the others are doing: everyone's progress in a race, and the other tray in a duel.

/** @import { SheepState } from "../protocol.js" */
import { picture } from "/viewer/dom.js";
import { box, el, span } from "../common/dom.js";
import { plural, say, tr } from "../common/language.js";
import { avatar, nameTag, plate, seatName } from "../room/plate.js";

/** @param {SheepState} state */
export function lanes({ room, view, seat: mine, watching }) {
  const { tiles, traySize } = view.layout;
  return (view.progress ?? []).map(({ cleared, tray, status }, seat) => {
    const note = {
      playing: tr(`tray ${tray}/${traySize}`, `槽位 ${tray}/${traySize}`),
      full: tr("full", "槽位满"),
      won: tr("done", "通关"),
      lost: tr("out", "出局"),
    }[status];
    const label = tr(`Tiles cleared by ${seatName(room, seat)}`, `${seatName(room, seat)}消除的牌`);
    return el(
      "li",
      { class: `lane ${status}${seat === mine && !watching ? " mine" : ""}`, "data-seat": seat },
      avatar(room, seat),
      nameTag(room, seat),
      span("lane-note", note),
      el("progress", { max: tiles.length, value: cleared, "aria-label": label }),
      span("lane-count", `${cleared}/${tiles.length}`),
    );
  });
}

/** @type {(state: SheepState, seat: number) => HTMLElement} */
export function duellist(state, seat) {
  const triples = state.view.triples?.[seat] ?? 0;
  return plate(state, seat, span("badge", tr(plural(triples, "triple"), `消除 ${triples} 次`)));
}

/** @type {(state: SheepState, seat: number) => HTMLElement} */
export function otherTray({ room, view: { layout, scene, trays } }, seat) {
  const held = trays?.[seat] ?? [];
  const tiles = held.map((tile) => {
    const kind = layout.kinds[scene.kinds[tile]];
    return el(
      "div",
      { class: "sheep-tile", role: "img", "aria-label": kind && say(kind.name), "data-held": tile },
      picture(kind?.picture ?? "back"),
    );
  });
  const tray = box(`sheep-tray${held.length === layout.traySize ? " sheep-full" : ""}`, ...tiles);
  tray.role = "group";
  tray.ariaLabel = tr(`${seatName(room, seat)}'s tray`, `${seatName(room, seat)}的槽位`);
  return tray;
}
