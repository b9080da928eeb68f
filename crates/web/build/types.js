// Writes TypeScript types from the JSON Schemas of the calls and sessions.
//
// A type can differ between what paiju reads and what it writes: a field with a default may be
// left out of a request, but is always in an answer. So each side has a namespace.

const identifier = (name) => name.replace(/\W/g, "_");
const union = (types) => [...new Set(types)].join(" | ") || "never";
const comment = ({ description }) =>
  description ? `/** ${description.replaceAll("*/", "* /").replace(/\s+/g, " ")} */\n` : "";
const block = (lines) => `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}`;

/** The type of `schema`, whose references are to the namespace `side`. */
function typeOf(schema, side) {
  if (typeof schema === "boolean") return schema ? "unknown" : "never";
  const inner = (part) => typeOf(part, side);
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return union(schema.enum.map((value) => JSON.stringify(value)));
  const parts = [
    schema.$ref && `${side}.${identifier(decodeURIComponent(schema.$ref.split("/").at(-1)))}`,
    schema.type && union([schema.type].flat().map((type) => plainType(type, schema, inner))),
    ...[schema.oneOf, schema.anyOf].map((choices) => choices && union(choices.map(inner))),
    ...(schema.allOf ?? []).map(inner),
  ].filter(Boolean);
  return parts.length > 1 ? parts.map((part) => `(${part})`).join(" & ") : (parts[0] ?? "unknown");
}

function plainType(type, schema, inner) {
  if (type === "integer") return "number";
  if (type === "object") return objectType(schema, inner);
  if (type !== "array") return type;
  if (schema.prefixItems) return `[${schema.prefixItems.map(inner).join(", ")}]`;
  return `Array<${inner(schema.items ?? true)}>`;
}

function objectType({ properties, required = [], ...schema }, inner) {
  if (!properties) {
    if (schema.oneOf ?? schema.anyOf) return "object";
    const values = Object.values(schema.patternProperties ?? {})[0] ?? schema.additionalProperties;
    return `Record<string, ${inner(values ?? true)}>`;
  }
  const field = ([name, value]) =>
    `${comment(value)}${JSON.stringify(name)}${required.includes(name) ? "" : "?"}: ${inner(value)};`;
  return block(Object.entries(properties).map(field));
}

function namespace(side, { $defs }) {
  const alias = ([name, schema]) =>
    `${comment(schema)}export type ${identifier(name)} = ${typeOf(schema, side)};`;
  return `export namespace ${side} ${block(Object.entries($defs).map(alias))}`;
}

export function typeScript({ read, written }) {
  const [input, output] = ["In", "Out"].map((side) => (schema) => typeOf(schema, side));
  const calls = Object.entries(written.calls).map(([name, { answer, row }]) => {
    const request = `${input(read.calls[name].request)} & ${input(read.common)}`;
    const answers = output(answer) + (row ? ` | Array<${output(row)}>` : "");
    return `"${name}": ${block([`request: ${request};`, `answer: ${answers};`])};`;
  });
  const games = Object.entries(written.sessions).map(([name, session]) => {
    const given = ["options", "move"].map((part) => `${part}: ${input(read.sessions[name][part])};`);
    const shown = ["view", "legal", "event"].map((part) => `${part}: ${output(session[part])};`);
    return `"${name}": ${block([...given, ...shown])};`;
  });
  const shared = Object.entries(written.shared).map(([name, schema]) => `${name}: ${output(schema)};`);
  return `${[
    "// Generated from paiju's Rust types.",
    `export interface Calls ${block(calls)}`,
    `export interface Games ${block(games)}`,
    `export interface Shared ${block(shared)}`,
    namespace("In", read),
    namespace("Out", written),
  ].join("\n\n")}\n`;
}
