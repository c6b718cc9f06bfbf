import assert from "node:assert/strict";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PUZZLE, SOLUTION, startGateway, startReplica } from "./support.js";

let replicas, gateway;
const agent = new Agent({ keepAlive: true });

before(async () => {
  replicas = [await startReplica(), await startReplica()];
  gateway = await startGateway(replicas);
});
after(async () => {
  agent.destroy();
  await Promise.all([gateway, ...replicas].map((server) => server.stop()));
});

/** Each client has a loopback address of its own, since the rate limit goes by address. */
function post(client, path, body) {
  const options = { method: "POST", agent, localAddress: `127.0.1.${client}`, headers: { accept: "text/plain" } };
  return new Promise((resolve, reject) => {
    const answered = (response) => text(response).then((body) => resolve({ status: response.statusCode, body }), reject);
    request(`${gateway.url}/sudoku${path}`, options, answered).on("error", reject).end(body);
  });
}

test("restarting the replicas in turn under load loses no request", { timeout: 60_000 }, async () => {
  let [isOver, answered] = [false, 0];
  const client = async (number) => {
    const [path, count] = number <= 2 ? ["/batch/solve", 20_000] : ["/solve", 1];
    while (!isOver) {
      const [{ status, body }] = await Promise.all([post(number, path, `${PUZZLE}\n`.repeat(count)), sleep(12)]);
      assert.equal(status, 200, body);
      assert.ok(body.replace(/unique|\s/g, "") === SOLUTION.repeat(count));
      answered++;
    }
  };
  const restart = async () => {
    for (const index of [0, 1, 0, 1, 0, 1]) {
      await sleep(500);
      assert.deepEqual(await replicas[index].stop(), [0, null]);
      await sleep(200);
      replicas[index] = await startReplica(replicas[index].port);
    }
  };
  const clients = Array.from({ length: 32 }, (_, i) => client(i + 1));
  await Promise.all([restart().finally(() => (isOver = true)), ...clients]);
  assert.ok(answered > 500, `only ${answered} requests were made`);
});

test("the gateway limits rate and size, with problems of the service's shape", async () => {
  const flood = await Promise.all(Array.from({ length: 600 }, () => post(100, "/solve", PUZZLE)));
  assert.equal(JSON.parse(flood.find(({ status }) => status === 429).body).code, "rate_limited");
  const large = await post(101, "/solve", "0".repeat(300_000));
  assert.deepEqual([large.status, JSON.parse(large.body).code], [413, "body_too_large"]);
  assert.equal((await fetch(`${gateway.url}/sudoku/metrics`)).status, 404);
});
