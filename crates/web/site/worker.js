// Runs the rooms and the tools, so that the page stays responsive while a bot or a solver thinks.

import * as douDizhu from "./engine/doudizhu/paiju.js";
import * as otherGames from "./engine/other-games/paiju.js";

/** @typedef {typeof douDizhu | typeof otherGames} Engine a WebAssembly module, fetched on first use */

/** How long a tool may search. */
const TOOL_SECONDS = 10;
/** How long a bot or the coach waits for the weights. */
const WEIGHTS_SECONDS = 8;
/** The calls that ask the expert. */
const COACHING = ["ddz.hint", "ddz.companion", "ddz.review"];

/** @type {douDizhu.LocalRoom | otherGames.LocalRoom | null} */
let room = null;
let alarm = 0;

/** @type {Promise<void> | undefined} it settles when there is no more waiting for the weights */
let weights;
let awaitsWeights = false;

/** Fetches the Dou Dizhu expert's weights. Until they come, the heuristic stands in for it. */
async function fetchWeights() {
  const supplied = fetch(new URL("expert.bin", import.meta.url))
    .then((response) => response.arrayBuffer())
    .catch(() => new ArrayBuffer(0))
    .then((bytes) => {
      if (!douDizhu.supplyWeights(new Uint8Array(bytes)))
        console.warn("paiju: the bot's weights did not load");
    });
  awaitsWeights = true;
  await Promise.race([supplied, new Promise((done) => setTimeout(done, 1000 * WEIGHTS_SECONDS))]);
  awaitsWeights = false;
  clearTimeout(alarm);
  alarm = setTimeout(work);
}

/** Lets the room do one job. Messages get their turn before the next. */
function work() {
  clearTimeout(alarm);
  if (room?.needsWeights()) {
    weights ??= fetchWeights().catch(crash);
    if (awaitsWeights) return;
  }
  const wait = room?.work();
  if (wait !== undefined) alarm = setTimeout(work, Math.ceil(wait));
}

/** @type {Record<string, (message: any, engine: Engine) => string | void>} each gives its answer's JSON, if any */
const HANDLERS = {
  create: ({ body }, { createRoom }) => createRoom(JSON.stringify(body)),
  tool: ({ id, name, body }, { tool }) =>
    tool(name, JSON.stringify(body), TOOL_SECONDS, {
      progress: (json) => postMessage({ type: "progress", id, ...JSON.parse(json) }),
      note() {},
      shouldStop: () => false,
    }),
  open({ socket, saved }, { LocalRoom }) {
    room = LocalRoom.open(saved, {
      frame: (text) => postMessage({ type: "frame", socket, text }),
      save: (text) => postMessage({ type: "save", socket, text }),
    });
  },
  hear({ text }) {
    room?.hear(text);
    clearTimeout(alarm);
    alarm = setTimeout(work);
  },
  close() {
    room?.free();
    room = null;
  },
};

/**
 * @param {any} message
 * @returns {Engine | undefined} none if the message is for the room that is open
 */
function engineFor({ type, name, body, saved }) {
  if (type === "tool") return name === "level" ? otherGames : douDizhu;
  if (type === "create") return body.game === "doudizhu" ? douDizhu : otherGames;
  // A damaged game is not parsed here, since either engine can say what is wrong with it.
  if (type === "open") return saved.includes('"game":"doudizhu"') ? douDizhu : otherGames;
}

/** @param {any} message */
async function handle(message) {
  const { type, id, socket } = message;
  const engine = engineFor(message);
  await engine?.default();
  if (type === "tool" && COACHING.includes(message.name)) await (weights ??= fetchWeights());
  try {
    const answer = HANDLERS[type](message, /** @type {Engine} */ (engine));
    if (answer) postMessage({ type: "answer", id, answer: JSON.parse(answer) });
  } catch (error) {
    // A refusal is thrown as JSON. Anything else is a crash.
    if (typeof error !== "string") throw error;
    postMessage({ type: "refusal", id, socket, refusal: JSON.parse(error) });
  }
}

/** @param {unknown} error */
function crash(error) {
  console.error("paiju has stopped:", error);
  postMessage({ type: "crash" });
}

// Messages keep their order while an engine loads.
let handled = Promise.resolve();
addEventListener("message", ({ data }) => (handled = handled.then(() => handle(data)).catch(crash)));
