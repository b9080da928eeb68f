// A general's portrait, put together from a few parts. The name chooses among them.

/** @import { Glossary } from "./protocol.js" */
import { svg } from "../common/dom.js";

/** @type {Record<string, [sky: string, robe: string]>} */
const KINGDOMS = {
  魏: ["#9db8dc", "#27467f"],
  蜀: ["#e8b394", "#a32e22"],
  吴: ["#a9cf9f", "#256b3d"],
};
const NO_KINGDOM = ["#cdc6b8", "#5b5560"];
const SKINS = ["#f3d3ae", "#e5b587", "#d39a6e"];
const HAIRS = ["#221c1a", "#221c1a", "#46291a", "#b9b5ae"];
const TRIMS = ["#e3b23c", "#c8ccd4", "#8c6a3f", "#30343c"];

const BEARDS = [
  "",
  "M16 29q4-3 8 0-4-1-8 0zM18.5 32h3L20 38z",
  "M12 26q2 4 5 3 3-2 6 0 3 1 5-3 0 11-8 13-8-2-8-13z",
  "M15 30q5-4 10 0l-2 8-3 9-3-9z",
];
const HELMETS = [
  "M10 29V18q0-10 10-10t10 10v11l-3-2v-8H13v8zM19 8V2l7 2-5 2v2z",
  "M9 24l2-8q1-8 9-8t9 8l2 8-4-5H13zM13 11L7 3l9 6zM27 11l6-8-9 6z",
  "M8 19l4-3q2-8 7-9l1-5 1 5q5 1 7 9l4 3z",
];
const CAPS = ["M12 18l1-12q7-4 14 0l1 12z", "M12 18q0-6 4-7V4h9v7q3 1 3 7zM7 9h26v1.5H7z"];
const BUNS = [
  "M20 3a5 5 0 1 0 .1 0z",
  "M12 6a4.5 4.5 0 1 0 .1 0zM28 6a4.5 4.5 0 1 0 .1 0z",
  "M16 12Q12 1 24 3q6 3 0 9z",
];

/** @type {(fill: string, d: string) => SVGElement} */
const shape = (fill, d) => svg("path", { fill, d });

/** @type {(glossary: Glossary, name: string | null) => SVGElement} */
export function portraitOf(glossary, name) {
  const general = name && glossary.generals[name];
  return general ? portrait(name, { ...general, kingdom: general.kingdom.zh }) : portrait("");
}

/** @type {(name: string, general?: {kingdom: string, female: boolean, hp: number}) => SVGElement} */
export function portrait(name, general) {
  const [sky, robe] = KINGDOMS[general?.kingdom ?? ""] ?? NO_KINGDOM;
  let dice = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 99991, 7);
  /** @param {string[]} parts */
  const any = (parts) => {
    const part = parts[dice % parts.length];
    dice = Math.floor(dice / parts.length);
    return part;
  };
  const [skin, hair, trim] = general?.female ? [SKINS[0], HAIRS[0], TRIMS[0]] : [SKINS, HAIRS, TRIMS].map(any);
  const head = "M12 18q0-8 8-8t8 8v6q-1 9-8 10-7-1-8-10z";
  const parts = !general
    ? [shape(robe, head)]
    : [
        general.female && shape(hair, `M9 38V19q1-10 11-10t11 10v19z${any(BUNS)}`),
        shape(trim, "M13 34l7 9 7-9 3 1-10 13-10-13z"),
        shape(skin, `${head}M17 32h6v5l-3 3-3-3z`),
        shape("#221c1a", "M14 20l4.5 1v1L14 21zM26 20l-4.5 1v1L26 21zM15.5 23h2.5v1.5h-2.5zM22 23h2.5v1.5H22z"),
        shape("#b3403a", "M18 29.5h4l-2 1.5z"),
        ...(general.female
          ? [shape(hair, "M11 22q0-13 9-13t9 13q-6-2-9-8-3 6-9 8z"), shape(trim, "M22 11l11-3v2l-10 3z")]
          : [shape(hair, any(BEARDS)), shape(general.hp > 3 ? trim : robe, any(general.hp > 3 ? HELMETS : CAPS))]),
      ];
  return svg(
    "svg",
    { class: "sgs-portrait", viewBox: "0 0 40 48", preserveAspectRatio: "xMidYMid slice", "aria-hidden": true },
    shape(sky, "M0 0h40v48H0z"),
    shape(robe, "M1 48q1-12 13-14h12q12 2 13 14z"),
    ...parts,
  );
}
