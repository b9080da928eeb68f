// Calls and sessions, with plain values in and out. api.d.ts describes them.

import * as engine from "./paiju.js";

export class PaijuError extends Error {
  name = "PaijuError";

  constructor({ code, field = null, text }) {
    super(field ? `${field}: ${text.en}` : text.en);
    Object.assign(this, { code, field, text });
  }
}

const badRequest = (field, en, zh) => new PaijuError({ code: "bad_request", field, text: { en, zh } });

/** The field to blame for the value at a JSON `key`. The root and the items of a list have none. */
const named = (key) => (/^\d*$/.test(key) ? null : key);

/** Refuses the numbers that JSON would silently turn into `null`, or that have lost digits. */
function checkNumber(field, value) {
  const isNumber = typeof value === "number" || typeof value === "bigint";
  if (!isNumber) return value;
  if (Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER) return Number(value);
  throw badRequest(
    named(field),
    `${value} is not a number within ±${Number.MAX_SAFE_INTEGER}`,
    `${value} 不是 ±${Number.MAX_SAFE_INTEGER} 以内的数`,
  );
}

/** Refuses bytes, which JSON would turn into an object of numbers. */
function checkValue(field, value) {
  // A Buffer is already converted in `value`.
  const given = this[field];
  if (!(given instanceof ArrayBuffer || ArrayBuffer.isView(given))) return checkNumber(field, value);
  throw badRequest(
    named(field),
    "give a file as its text, or a binary map as Base64, and not as bytes",
    "文件应以文本传入，二进制地图用 Base64，不能直接传字节",
  );
}

const toJson = (value) => JSON.stringify(value, checkValue);

function checkSeat(seat) {
  if (Number.isInteger(seat) && seat >= 0) return seat;
  throw badRequest("seat", "give a seat's number, from 0", "应为座位号，从 0 开始");
}

/** Runs the engine, which throws its refusals as JSON. */
function checked(work) {
  try {
    return work();
  } catch (error) {
    throw typeof error === "string" ? new PaijuError(JSON.parse(error)) : error;
  }
}

function checkText(field, value) {
  if (typeof value === "string") return value;
  throw badRequest(field, "give a string", "应为字符串");
}

/** Makes a call, and gives what `read` takes from its reply. */
function withReply(name, request = {}, { onProgress, onNote, shouldStop } = {}, read) {
  // An exception must not unwind the engine's stack. It stops the call, and is thrown afterwards.
  const thrown = [];
  const guarded = (listener) => (json) => {
    try {
      return thrown.length > 0 || Boolean(listener?.(json && JSON.parse(json)));
    } catch (error) {
      thrown.push(error);
      return true;
    }
  };
  const watcher = { progress: guarded(onProgress), note: guarded(onNote), shouldStop: guarded(shouldStop) };
  let reply;
  try {
    reply = checked(() => engine.call(checkText("name", name), toJson(request), watcher));
    if (thrown.length === 0) return read(reply);
  } catch (error) {
    thrown.push(error);
  } finally {
    reply?.free();
  }
  throw thrown[0];
}

export const call = (name, request, watch) =>
  withReply(name, request, watch, (reply) => JSON.parse(reply.json()));

export const report = (name, request, watch) =>
  withReply(name, request, watch, (reply) => ({
    answer: JSON.parse(reply.json()),
    ...JSON.parse(reply.summary()),
  }));

export class Session {
  #game;

  constructor(game, options, seed) {
    this.#game =
      game instanceof engine.Game ? game : checked(() => engine.Game.deal(toJson([game, options, seed])));
  }

  static fromRecord(text) {
    return new Session(checked(() => engine.Game.resume(checkText("record", text))));
  }

  #ask = (method) => JSON.parse(checked(() => this.#game.ask(toJson(method))));

  get game() {
    return this.#ask("game");
  }

  get options() {
    return this.#ask("options");
  }

  get seats() {
    return this.#ask("seats");
  }

  turn() {
    return this.#ask("turn");
  }

  view(seat) {
    return this.#ask({ view: checkSeat(seat) });
  }

  legal(seat) {
    return this.#ask({ legal: checkSeat(seat) });
  }

  moves(seat) {
    return this.#ask({ moves: checkSeat(seat) });
  }

  eventCount() {
    return this.#ask("eventCount");
  }

  events(seat, since = 0) {
    return this.#ask({ events: [checkSeat(seat), since] });
  }

  play(seat, move) {
    this.#ask({ play: [checkSeat(seat), move] });
  }

  botMove(seat, bot = "normal", effort = {}) {
    return this.#ask({ botMove: [checkSeat(seat), bot, effort] });
  }

  hint(seat, effort = {}) {
    return this.#ask({ hint: [checkSeat(seat), effort] });
  }

  outcome() {
    return this.#ask("outcome");
  }

  record(seat = 0) {
    return this.#ask({ record: checkSeat(seat) });
  }

  clone() {
    return new Session(this.#game.fork());
  }

  free() {
    this.#game.free();
  }
}
