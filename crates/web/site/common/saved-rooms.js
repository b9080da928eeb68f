// The rooms that this browser keeps, each in the form that `paiju serve --data` writes.

import { recall, remember } from "./storage.js";

const KEPT_ROOMS = 20;

/** @type {Map<string, string>} what the browser would not store */
const unsaved = new Map();

/** @returns {[room: string, text: string][]} the latest first */
const stored = () => recall("localStorage", "rooms") ?? [];

/** @param {string} room */
export const loadRoom = (room) => unsaved.get(room) ?? new Map(stored()).get(room) ?? null;

/**
 * @param {string} room
 * @param {string | undefined} text `undefined` deletes it
 */
export function saveRoom(room, text) {
  const others = stored().filter(([other]) => other !== room);
  const rooms = text === undefined ? others : [[room, text], ...others].slice(0, KEPT_ROOMS);
  const hasWarned = unsaved.delete(room);
  if (remember("localStorage", "rooms", rooms) || text === undefined) return;
  unsaved.set(room, text);
  if (!hasWarned) setTimeout(warn);
}

async function warn() {
  // The frame imports the transport, so it cannot be imported first.
  const [{ toast }, { tr }] = await Promise.all([import("./frame.js"), import("./language.js")]);
  toast(
    tr(
      "The browser's storage is full or forbidden, so a reload will lose this game.",
      "浏览器的存储已满或被禁用，刷新后这局游戏会丢失。",
    ),
  );
}
