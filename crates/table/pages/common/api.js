// The refusals of rooms and tools.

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

/**
 * The sentence to show for a refusal. Any other error is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  return sentence(error.text);
}
