// The page's end of the Web Worker, which is started when it is first needed.

import { Refusal } from "./api.js";

const CRASHED = {
  code: "failed",
  text: {
    en: "The game's engine could not be loaded, or has stopped. Check the connection, and try again.",
    zh: "游戏引擎加载失败或已停止。请检查网络后重试。",
  },
};

/** @type {Worker | null} */
let worker = null;
/** @type {Set<(news: any) => void>} */
const listeners = new Set();
let lastId = 0;

/** @param {any} news */
const spread = (news) => [...listeners].forEach((listener) => listener(news));

/**
 * Hears all that the worker says, until the returned function is called.
 * @param {(news: any) => void} listener
 */
export function listen(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Ends the worker, and fails all that waits for it. The next message starts another. */
export function restart() {
  worker?.terminate();
  worker = null;
  spread({ type: "crashed", refusal: CRASHED });
}

/** @param {{type: string} & Record<string, unknown>} message */
export function tell(message) {
  if (!worker && message.type === "close") return;
  if (!worker) {
    const own = (worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" }));
    worker.onmessage = ({ data }) => {
      if (own !== worker) return;
      if (data.type === "crash") restart();
      else spread(data);
    };
    worker.onerror = () => own === worker && restart();
  }
  worker.postMessage(message);
}

/**
 * @param {Parameters<typeof tell>[0]} question
 * @param {(nodes: number) => void} [progress]
 * @returns {Promise<any>}
 */
export function ask(question, progress) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    const stopListening = listen((news) => {
      if (news.id !== id && news.type !== "crashed") return;
      if (news.type === "progress") return progress?.(news.done);
      stopListening();
      if (news.refusal) reject(new Refusal(news.refusal));
      else resolve(news.answer);
    });
    tell({ ...question, id });
  });
}
