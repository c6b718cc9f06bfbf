// The API from another site's page, and the pages from behind the gateway.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { open, press, says, server } from "./pages.js";
import { PUZZLE, startGateway } from "./support.js";

test("a page on another origin reads answers, errors and their headers", async (t) => {
  const site = createServer((_, response) => response.end("<title>site</title>")).listen(0, "127.0.0.1");
  await once(site, "listening");
  t.after(() => site.close());
  const page = await open(t, `http://127.0.0.1:${site.address().port}/`, { expected: ["422"] });
  const solve = async ([url, grid]) => {
    const headers = { "Content-Type": "application/json", "X-Request-Id": "from-a-page" };
    const response = await fetch(`${url}/solve`, { method: "POST", headers, body: JSON.stringify({ grid }) });
    const { unique, code } = await response.json();
    return [response.status, unique ?? code, response.headers.get("X-Request-Id")];
  };
  assert.deepEqual(await page.evaluate(solve, [server.url, PUZZLE]), [200, true, "from-a-page"]);
  assert.deepEqual(await page.evaluate(solve, [server.url, "123"]), [422, "invalid_grid", "from-a-page"]);
});

test("both pages work under the gateway's prefix", async (t) => {
  const gateway = await startGateway([server, server]);
  t.after(gateway.stop);
  const page = await open(t, `${gateway.url}/sudoku`);
  await says(page, "clues");
  await press(page, "Solve");
  await says(page, "the only solution");
  await page.getByRole("link", { name: "API docs" }).click();
  await page.locator("#solve.route").waitFor();
  assert.equal(page.url(), `${gateway.url}/sudoku/docs`);
  // The gateway keeps the metrics to itself.
  for (const route of await page.locator(".route:not(#metrics)").all()) {
    await press(route, "Send");
    await route.getByRole("status").getByText("Status 200").waitFor();
  }
});
