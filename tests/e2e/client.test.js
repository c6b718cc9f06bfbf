import assert from "node:assert/strict";
import { test } from "node:test";
import { callEveryRoute } from "../../target/client/client.js";
import { PUZZLE, SOLUTION, startReplica } from "./support.js";

test("the generated client calls every route", async (t) => {
  const server = await startReplica();
  t.after(server.stop);
  assert.deepEqual(await callEveryRoute(server.url), {
    "/generate": "typed",
    "/solve": true,
    "/validate": "invalid_grid",
    "/batch/solve": 81,
    "/batch/validate": "unique",
    "/batch/rate": "hard",
    "/batch/canonical": 81,
    "/batch/generate": "typed-2",
    "/batch/render": true,
    "/render": true,
    "/convert": true,
    "/batch/convert": true,
    "/grade": true,
    "/batch/grade": 0,
    "/offers": 4,
    "/hint": 1,
    "/rate": "hard",
    "/healthz": "ok\n",
    "/readyz": "ok\n",
    "/version": true,
    "/health": "ok\n",
    "/ready": "ok\n",
    "/metrics": true,
    "/openapi.json": true,
    "/openapi.yaml": true,
  });
});

test("fetch sends and reads a large batch", async (t) => {
  const server = await startReplica();
  t.after(server.stop);
  const response = await fetch(`${server.url}/batch/solve`, { method: "POST", body: `${PUZZLE}\n`.repeat(300_000) });
  assert.equal(response.headers.get("content-encoding"), "gzip");
  const { results } = await response.json();
  assert.equal(results.filter(({ solution }) => solution === SOLUTION).length, 300_000);
});
