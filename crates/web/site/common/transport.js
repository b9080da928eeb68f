// How the static site's pages reach their rooms and tools: through a Web Worker.
// This takes the place of crates/table/pages/common/transport.js, and exports the same.

/** @import * as Served from "../../../table/pages/common/transport.js" */
import { Refusal } from "./api.js";
import { ask, listen, restart, tell } from "./engine.js";
import { loadRoom, saveRoom } from "./saved-rooms.js";

/** @type {typeof Served.hasFriends} */
export const hasFriends = false;

// A file host has no routes, so the page is named in the query.
/** @type {typeof Served.pageName} */
export const pageName = () => new URLSearchParams(location.search).get("page") ?? "";

/** @type {typeof Served.addressOf} */
export const addressOf = (page) => (page ? `?page=${page}` : location.pathname);

/** @type {typeof Served.offline} */
export const offline = () =>
  new Refusal({
    code: "offline",
    text: {
      en: "That cannot be loaded. Check the connection, and reload the page.",
      zh: "加载失败。请检查网络，然后刷新页面。",
    },
  });

const NO_ROOM = {
  code: "no_room",
  text: {
    en: "This game is not saved in this browser. Playing with friends needs “paiju serve”.",
    zh: "这个浏览器里没有保存这局游戏。要和朋友一起玩，需要运行“paiju serve”。",
  },
};

const REPLACED = {
  code: "replaced",
  text: { en: "This game was opened in another tab.", zh: "这局游戏已在另一个标签页打开。" },
};

/** @type {typeof Served.openSocket} */
export function openSocket(room) {
  // Two tabs must not both write one game, so a tab that opens it closes it in the others.
  const tabs = new BroadcastChannel(`paiju.room.${room}`);
  const name = Math.random();
  /** @type {Served.Socket} */
  const socket = {
    readyState: WebSocket.OPEN,
    onopen: null,
    onmessage: null,
    onclose: null,
    send(text) {
      const { type, id } = JSON.parse(text);
      // A worker that is slow to load or to deal is not a lost connection.
      if (type === "ping") deliver({ type: "ok", id });
      else tell({ type: "hear", text });
    },
    close() {
      tabs.close();
      stopListening();
      tell({ type: "close" });
    },
  };
  const deliver = (/** @type {object} */ frame) =>
    socket.onmessage?.({ data: JSON.stringify(frame) });
  const end = (/** @type {object} */ refusal) => deliver({ ...refusal, type: "error", id: null });

  const stopListening = listen((news) => {
    if (news.type === "crashed") end(news.refusal);
    else if (news.socket !== name) return;
    else if (news.type === "frame") socket.onmessage?.({ data: news.text });
    else if (news.type === "save") saveRoom(room, news.text);
    else end({ ...news.refusal, code: "failed" });
  });
  tabs.onmessage = () => end(REPLACED);
  tabs.postMessage(null);
  setTimeout(() => {
    const saved = loadRoom(room);
    if (saved === null) return end({ ...NO_ROOM, code: "expired" });
    tell({ type: "open", socket: name, saved });
    socket.onopen?.(null);
  });
  return socket;
}

/** @type {typeof Served.request} */
export async function request(path, body, { signal, progress } = {}) {
  const [route, name] = path.split("/");
  if (route === "tools" || route === "call") {
    // A busy worker hears no message, so the only way to stop it is to end it.
    signal?.addEventListener("abort", restart);
    const answer = await ask({ type: "tool", name, body }, progress).finally(() =>
      signal?.removeEventListener("abort", restart),
    );
    return name === "level" ? { ...answer, viewer: publish(answer.viewer) } : answer;
  }
  // Only someone without a seat asks about a room, and they cannot join it.
  if (name) throw new Refusal(NO_ROOM);
  const { saved, ...created } = await ask({ type: "create", body });
  saveRoom(created.room, saved);
  return created;
}

let lastPage = "";

/**
 * Gives an address for the viewer's page, which lasts until the next.
 * @param {string} html
 */
function publish(html) {
  URL.revokeObjectURL(lastPage);
  lastPage = URL.createObjectURL(new Blob([html]));
  return new URL(`../viewer.html?${lastPage}`, import.meta.url).href;
}

// Without HTTPS there is no service worker, and the site works only online.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
