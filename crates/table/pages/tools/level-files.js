// The files of the level tool: the map, and the game's start reply, which may go with it.

/** @typedef {{name: string, text: string}} LevelFile */
/** @typedef {{map?: LevelFile, reply?: LevelFile}} LevelFiles */

import { Refusal } from "../common/api.js";
import { decodeText } from "../common/files.js";

const LARGEST_BYTES = 4 << 20;

/** @type {(en: string, zh: string) => Refusal} */
const refusal = (en, zh) => new Refusal({ code: "bad_input", text: { en, zh } });

/**
 * A file as the tool takes it: a binary map in Base64, and text from the encodings that editors
 * save, which are UTF-16 with its mark, or else UTF-8.
 * @param {File} file
 * @returns {Promise<LevelFile>}
 */
export async function readFile(file) {
  if (file.size > LARGEST_BYTES)
    throw refusal("A level file has at most 4 MiB.", "关卡文件不能超过 4 MiB。");
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal("That cannot be read as a file.", "读不了这个文件。");
  });
  const bytes = new Uint8Array(buffer);
  const binary = (/** @type {Uint8Array} */ part) =>
    Array.from(part, (byte) => String.fromCharCode(byte)).join("");
  if (binary(bytes.slice(0, 4)) === ".map") return { name: file.name, text: btoa(binary(bytes)) };
  return { name: file.name, text: decodeText(bytes) };
}

/**
 * Tells the map from the reply. Whether either is sound is for the solver to say.
 * @param {LevelFile[]} files
 * @returns {LevelFiles}
 */
export function sortFiles(files) {
  const isReply = (/** @type {LevelFile} */ { text }) =>
    /err_?code|map_?md5|match_?data|map_?seed/i.test(text) && !/"\d+"\s*:\s*[[{]/.test(text);
  const [maps, replies] = [files.filter((file) => !isReply(file)), files.filter(isReply)];
  if (maps.length > 1 || replies.length > 1)
    throw refusal(
      "Give one map and one start reply, from the same attempt.",
      "请只给出同一局的一张地图和一个开局响应。",
    );
  return { ...(maps[0] && { map: maps[0] }), ...(replies[0] && { reply: replies[0] }) };
}
