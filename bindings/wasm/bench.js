// Milliseconds for each request to the built package's `solve`, and their total.
// node bindings/wasm/bench.js FILE takes a puzzle a line, or the JSON Lines of `cargo bench --bench variants`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init, { solve } from "./pkg/index.js";

await init();
const lines = readFileSync(process.argv[2] ?? "tests/data/typical.txt", "utf8").trim().split("\n");
let total = 0;
for (const line of lines) {
  /** @type {{name?: string, request: Exclude<Parameters<typeof solve>[0], string>, solution?: number[][]}} */
  const { name, request, solution } = line.startsWith("{") ? JSON.parse(line) : { request: { grid: line } };
  let best = Infinity;
  // What takes over a second is run once.
  for (let run = 0; run < 3 && (run === 0 || best < 1000); run++) {
    const start = performance.now();
    const answer = solve({ ...request, time_limit_ms: 60_000 });
    best = Math.min(best, performance.now() - start);
    if (solution && answer.unique) assert.deepEqual(answer.solution, solution, name);
  }
  if (name) console.log(`${best.toFixed(3)}\t${name}`);
  total += best;
}
console.log(`${total.toFixed(0)} ms in all, ${(total / lines.length).toFixed(4)} each`);
