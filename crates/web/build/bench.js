// Times the solvers in Node and natively: `node bench.js OUT PAIJU`, as `cargo xtask web --bench` runs it.
//
// Both sides answer the same calls on one thread. Each time is the least processor time of three runs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { readText } from "./files.js";

const [out, binary] = process.argv.slice(2).map((given) => path.resolve(given));
const { call } = await import(pathToFileURL(path.join(out, "npm/package/node.js")).href);

const hands = Array.from({ length: 20_000 }, (_, seed) => {
  const { hands: dealt } = call("deck.deal", { players: 1, cards: 20, seed });
  return dealt[0].map((card) => card.slice(1)).join(" ");
});
const file = hands.join("\n");
const layout = JSON.stringify(call("sheep.generate", { tiles: 264, kinds: 16, undealt: true, seed: 1 }));
const levels = [1, 2].map((seed) => JSON.stringify(call("sheep.deal", { layout, seed })));
const endgames = readText("crates/doudizhu-endgame/tests/data/endgames.tsv")
  .split("\n")
  .filter((line) => line.startsWith("random"))
  .map((line) => line.split("\t").slice(1, 3));

const LIMITS = { nodes: 500_000, memory: 128 };
const FLAGS = `--nodes ${LIMITS.nodes} --memory ${LIMITS.memory}`;

/** For each solver, its calls: the name, the request, and the same as a command with its input. */
const WORK = {
  split: [["ddz.split", { file, count: true }, "ddz split --count --file -", file]],
  sheep: levels.map((level) => ["sheep.solve", { level, ...LIMITS }, `sheep solve - ${FLAGS}`, level]),
  endgame: endgames.map((pair) => [
    "ddz.solve",
    { hands: pair, rules: "rlcard", ...LIMITS },
    `ddz solve ${pair.join(" ")} --rules rlcard ${FLAGS}`,
  ]),
};

function inNode([name, request]) {
  const before = process.cpuUsage();
  const answer = call(name, request);
  const { user, system } = process.cpuUsage(before);
  return { answer, seconds: (user + system) / 1e6 };
}

function timed(command, input = "") {
  const script = `TIMEFORMAT='%U %S'; { time "$0" ${command}; } 2>&1; true`;
  const options = { input, encoding: "utf8", maxBuffer: 1 << 30, env: { LC_ALL: "C" } };
  const lines = execFileSync("bash", ["--norc", "-c", script, binary], options).trim().split("\n");
  const [user, system] = lines.pop().split(" ").map(Number);
  return { answers: lines.filter((line) => line.startsWith("{")).map(JSON.parse), seconds: user + system };
}

const thrice = (run) => [run(), run(), run()].sort((a, b) => a.seconds - b.seconds)[0];
const startUp = thrice(() => timed("--version")).seconds;

console.log("| Solver | Native | Node | Ratio |\n|---|---|---|---|");
for (const [solver, calls] of Object.entries(WORK)) {
  let [native, node] = [0, 0];
  for (const work of calls) {
    const ours = thrice(() => inNode(work));
    const theirs = thrice(() => timed(`${work[2]} --json --threads 1`, work[3]));
    assert.deepEqual([ours.answer].flat(), theirs.answers);
    [native, node] = [native + theirs.seconds - startUp, node + ours.seconds];
  }
  console.log(`| ${solver} | ${native.toFixed(2)} s | ${node.toFixed(2)} s | ${(node / native).toFixed(2)} |`);
}
