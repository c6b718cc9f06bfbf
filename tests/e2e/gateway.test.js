import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PUZZLE, SOLUTION, startGateway, startReplica } from "./support.js";

let replicas, gateway;
// Large enough for nginx to keep it in a file.
const BATCH = `${PUZZLE}\n`.repeat(5000);
const agent = new Agent({ keepAlive: true });

before(async () => {
  replicas = [await startReplica(), await startReplica()];
  gateway = await startGateway(replicas);
});
after(async () => {
  agent.destroy();
  await Promise.all([gateway, ...replicas].map((server) => server?.stop()));
});

/** Each client has a loopback address of its own, since the rate limit goes by address. */
function post(client, path, body, { to = gateway, method = "POST", headers } = {}) {
  const options = { method, agent, localAddress: `127.0.1.${client}`, headers: { accept: "text/plain", ...headers } };
  return new Promise((resolve, reject) => {
    const answered = (response) =>
      text(response).then((body) => resolve({ status: response.statusCode, headers: response.headers, body }), reject);
    request(`${to.url}/sudoku${path}`, options, answered).on("error", reject).end(body);
  });
}

/** An error of the gateway's own. */
const tooLarge = (options) => post(101, "/solve", "0".repeat(300_000), options);

/** Stops the server when the test ends. */
async function during(t, starting) {
  const server = await starting;
  t.after(server.stop);
  return server;
}

/** A stand-in for a replica, whose answers a test controls. */
async function startMock(answer, host = "127.0.0.1", port = 0) {
  const server = createServer((request, response) => (request.url === "/readyz" ? response.end() : answer(request, response)));
  await once(server.listen(port, host), "listening");
  return { host, port: server.address().port, stop: () => server.close().closeAllConnections() };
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
      replicas[index] = await startReplica(replicas[index]);
    }
  };
  const clients = Array.from({ length: 32 }, (_, i) => client(i + 1));
  await Promise.all([restart().finally(() => (isOver = true)), ...clients]);
  assert.ok(answered > 500, `only ${answered} requests were made`);
});

test("a replica is found at its new address, and a request that was under way isn't lost", { timeout: 60_000 }, async (t) => {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  const echo = async (request, response) => response.end(`${request.url} ${await text(request)}`);
  const old = await during(t, startMock((request, response) => (request.url === "/who" ? response.end() : hold())));
  const fresh = await during(t, startMock(echo, "127.0.0.2", old.port));
  const addresses = [old, old];
  const to = await during(t, startGateway(addresses));

  const underWay = post(1, "/batch/solve?size=9", BATCH, { to });
  await held;
  addresses.fill(fresh);
  while (!(await post(2, "/who", "", { to })).body) await sleep(50, null, { signal: t.signal });
  old.stop();
  const { status, body } = await underWay;
  assert.equal(status, 200, body);
  assert.ok(body === `/batch/solve?size=9 ${BATCH}`);
});

test("with no replica, the gateway answers 503", async (t) => {
  const broken = await during(t, startMock(({ socket }) => socket.destroy()));
  const to = await during(t, startGateway([broken, broken]));
  const { status, headers, body } = await post(1, "/batch/solve", BATCH, { to });
  assert.deepEqual([status, headers["retry-after"], JSON.parse(body).code], [503, "1", "overloaded"]);
});

test("the gateway limits size, and hides the metrics", async () => {
  const large = await tooLarge();
  assert.deepEqual([large.status, JSON.parse(large.body).code], [413, "body_too_large"]);
  assert.equal((await fetch(`${gateway.url}/sudoku/metrics`)).status, 404);
});

test("the gateway limits the rate, but not that of preflights", async (t) => {
  // At this rate only the burst gets through, however slow the machine.
  const to = await during(t, startGateway(replicas, { rate: "1r/m" }));
  const send = (count, options) => Promise.all(Array.from({ length: count }, () => post(1, "/solve", undefined, { to, ...options })));
  const statuses = (answers) => new Set(answers.map(({ status }) => status));
  const preflight = { method: "OPTIONS", headers: { origin: "https://a.example", "access-control-request-method": "POST" } };
  assert.deepEqual(statuses(await send(250, preflight)), new Set([200]));
  assert.ok(!statuses(await send(200)).has(429));
  const refused = (await send(50)).find(({ status }) => status === 429);
  assert.deepEqual([refused.headers["retry-after"], JSON.parse(refused.body).code], ["1", "rate_limited"]);
  assert.deepEqual(statuses(await send(1, preflight)), new Set([200]));
});

test("the gateway's errors allow the origins and expose the headers that the service does", async (t) => {
  const callers = ["https://a.example", "http://b.example:3000", "http://b.example", "https://a.example.org", "https://a", "null"];
  for (const origins of ["*", "", "https://a.example", "https://A.example/, http://b.example:3000", "https://a.example, *"]) {
    const replica = await during(t, startReplica({ origins }));
    const to = await during(t, startGateway([replica, replica], { origins }));
    for (const origin of callers) {
      const options = { to, headers: { origin } };
      const [own, passed] = [await tooLarge(options), await post(1, "/solve", PUZZLE, options)];
      for (const name of ["access-control-allow-origin", "access-control-expose-headers"]) {
        assert.equal(own.headers[name], passed.headers[name], `${name} for ${origin}, given "${origins}"`);
      }
      assert.equal(own.headers.vary, "Origin");
    }
  }
});

test("a default port in the list of origins doesn't count", async (t) => {
  const to = await during(t, startGateway(replicas, { origins: "https://a.example:443,http://b.example:80,https://c.example:80" }));
  const isAllowed = async (origin) => (await tooLarge({ to, headers: { origin } })).headers["access-control-allow-origin"] === origin;
  assert.deepEqual(await Promise.all(["https://a.example", "http://b.example", "https://c.example"].map(isAllowed)), [true, true, false]);
});

test("the gateway's errors keep the caller's request id, unless it is unfit", async () => {
  const idFor = async (id) => {
    const { headers, body } = await tooLarge({ headers: { "x-request-id": id } });
    assert.equal(JSON.parse(body).request_id, headers["x-request-id"]);
    return headers["x-request-id"];
  };
  for (const id of ["a", "order 7: {$uri} <'~'>", "x".repeat(128)]) assert.equal(await idFor(id), id);
  for (const id of ["", "x".repeat(129), 'a","code":"b', "a\\", "a\tb", "é"]) assert.match(await idFor(id), /^[0-9a-f]{32}$/);
});

test("a head of nearly 64 KiB gets through", async () => {
  for (const lengths of [[65_000], [500, 32_000, 32_500]]) {
    const headers = Object.fromEntries(lengths.map((length, i) => [`x-filler-${i}`, "x".repeat(length)]));
    assert.equal((await post(102, "/solve", PUZZLE, { headers })).status, 200);
  }
});

test("the gateway listens on IPv6", async () => {
  assert.equal((await fetch(`http://[::1]:${gateway.port}/sudoku/readyz`)).status, 200);
});

test("a batch that the gateway can't store gets 503", async (t) => {
  const to = await during(t, startGateway(replicas));
  rmSync(`${to.folder}/nginx-body`, { recursive: true });
  const { status, body } = await post(1, "/batch/solve", BATCH, { to });
  assert.deepEqual([status, JSON.parse(body).code], [503, "overloaded"]);
});

test("Compose leaves the gateway running when a replica restarts, and bounds its /tmp", () => {
  const compose = readFileSync("deploy/compose.yaml", "utf8");
  assert.doesNotMatch(compose, /restart: true/);
  assert.match(compose, /type: tmpfs, target: \/tmp, tmpfs: \{ size: \d+m/);
});
