// The socket to a room. It pairs answers with messages, and comes back by itself when it drops.

/** @import { LiveState } from "../protocol.js" */
/** @import { Socket } from "../common/transport.js" */
import { Refusal } from "../common/api.js";
import { offline, openSocket, request } from "../common/transport.js";

const RETRY_MS = { first: 250, most: 5000 };
/** A socket that has said nothing from one ping to the next is taken for dead. */
const PING_MS = 10_000;
/** The errors after which the seat is no longer this page's. */
const FINAL = ["replaced", "removed", "expired", "failed"];
/** The errors to a first message that may not come again. */
const PASSING = ["too_fast", "busy"];

/**
 * @typedef {object} Listener
 * @property {(token: string) => void} seated
 * @property {(state: LiveState) => void} state
 * @property {() => void} dropped the next `state` says that it is back
 * @property {(refusal: Refusal) => void} ended
 */

/**
 * @param {string} room
 * @param {{type: "join", name: string, wait: true} | {type: "resume", token: string}} greeting
 * @param {Listener} listener
 */
export function connect(room, greeting, listener) {
  /** @type {Socket | null} */
  let socket = null;
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (refusal: Refusal) => void}>} */
  const waiting = new Map();
  let lastId = 0;
  let delay = RETRY_MS.first;
  let retry = 0;
  let isSilent = false;
  let isEnded = false;
  const pinger = setInterval(ping, PING_MS);

  function open() {
    if (socket || isEnded) return;
    clearTimeout(retry);
    isSilent = false;
    socket = openSocket(room);
    socket.onopen = greet;
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = drop;
  }

  async function greet() {
    try {
      const { token } = await send(greeting);
      greeting = { type: "resume", token };
      delay = RETRY_MS.first;
      listener.seated(token);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "offline" && !PASSING.includes(error.code)) end(error);
    }
  }

  /** @param {any} message */
  function receive(message) {
    isSilent = false;
    if (message.type === "state") return listener.state(message);
    const asker = waiting.get(message.id);
    waiting.delete(message.id);
    if (message.type !== "error") asker?.resolve(message);
    else if (FINAL.includes(message.code)) end(new Refusal(message));
    else asker?.reject(new Refusal(message));
  }

  /**
   * @param {object} message
   * @returns {Promise<any>}
   */
  function send(message) {
    return new Promise((resolve, reject) => {
      if (socket?.readyState !== WebSocket.OPEN) return reject(offline());
      waiting.set(++lastId, { resolve, reject });
      socket.send(JSON.stringify({ ...message, id: lastId }));
    });
  }

  function ping() {
    if (socket && isSilent) return drop();
    isSilent = true;
    send({ type: "ping" }).catch(() => {});
  }

  function hangUp() {
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
    for (const { reject } of waiting.values()) reject(offline());
    waiting.clear();
  }

  function drop() {
    hangUp();
    listener.dropped();
    retry = setTimeout(open, delay);
    delay = Math.min(2 * delay, RETRY_MS.most);
    // A browser does not say why a socket was refused, so ask whether the room is still there.
    request(`rooms/${room}`).catch((error) => error.code === "no_room" && end(error));
  }

  function close() {
    isEnded = true;
    clearInterval(pinger);
    hangUp();
  }

  /** @param {Refusal} refusal */
  function end(refusal) {
    if (isEnded) return;
    close();
    listener.ended(refusal);
  }

  addEventListener("online", open);
  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
  return { send, close };
}
