// Reading the files that people choose.

/**
 * Text in the encodings that editors save: UTF-16 with its mark, or else UTF-8.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
