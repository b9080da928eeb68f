// Requests to the server, and its refusals.

/** @import { Text } from "../protocol.js" */
import { sentence } from "./language.js";

export class Refusal extends Error {
  /** @param {{code: string, text: Text}} refusal */
  constructor({ code, text }) {
    super(text.en);
    this.code = code;
    this.text = text;
  }
}

export const offline = () =>
  new Refusal({
    code: "offline",
    text: {
      en: "The server cannot be reached. Is paiju serve still running?",
      zh: "连不上服务器。paiju serve 还在运行吗？",
    },
  });

/**
 * The sentence to show for a refusal. Any other error is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  return sentence(error.text);
}

/**
 * Gets `/api/path`, or posts `body` to it.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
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
