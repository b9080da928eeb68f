// How the pages reach their rooms and tools: through `paiju serve`.
// The static site replaces this one file with crates/web/site/common/transport.js.

import { Refusal } from "./api.js";

/**
 * As much of a WebSocket as a room needs.
 * @typedef {object} Socket
 * @property {number} readyState
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/**
 * @typedef {object} Watch
 * @property {AbortSignal} [signal] stops the work
 * @property {(nodes: number) => void} [progress] hears how far a search has got, if it says
 */

/** Whether a room has other people, or only bots. */
export const hasFriends = /** @type {boolean} */ (true);

/** The name of the page that is open, such as "tools/split". The first screen's is "". */
export const pageName = () => location.pathname.slice(1);

/** @param {string} page */
export const addressOf = (page) => `/${page}`;

export const offline = () =>
  new Refusal({
    code: "offline",
    text: {
      en: "The server cannot be reached. Is paiju serve still running?",
      zh: "连不上服务器。paiju serve 还在运行吗？",
    },
  });

/** @type {(room: string) => Socket} */
export const openSocket = (room) =>
  new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/rooms/${room}/socket`);

/**
 * Gets `/api/path`, or posts `body` to it.
 * @param {string} path
 * @param {object} [body]
 * @param {Watch} [watch]
 * @returns {Promise<any>}
 */
export async function request(path, body, { signal } = {}) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  };
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, body ? post : {});
    answer = await response.json();
  } catch {
    throw offline();
  }
  if (!response.ok) throw answer?.text ? new Refusal(answer) : offline();
  return answer;
}
