// The API can be learnt from the pages: the requests that they show work, and the docs explain what they name.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { board, clipboard, fail, hold, newPage, open, paste, playground, press, says, server, shows } from "./pages.js";
import { PUZZLE, SOLUTION } from "./support.js";

const AsyncFunction = (async () => {}).constructor;

/** The answer of the shown request, which is copied and run in both its forms. */
async function rerun(page, within = page) {
  await press(within, "Copy as curl");
  const byCurl = JSON.parse(execFileSync("sh", ["-c", await clipboard(page)], { stdio: ["ignore", "pipe", "ignore"] }));
  await press(within, "Copy as fetch");
  const byFetch = await new AsyncFunction(`${await clipboard(page)} return answer;`)();
  assert.deepEqual({ ...byCurl, request_id: 0 }, { ...byFetch, request_id: 0 });
  return byCurl;
}

test("the requests shown for Solve and Generate give the same answers again", async (t) => {
  const page = await playground(t);
  await press(page, "Solve");
  await says(page, "Solved");
  assert.equal(await page.locator("#request .curl").textContent(), `curl '${server.url}/solve' \\\n  --data-raw '{"grid":"${PUZZLE}"}'`);
  assert.equal((await rerun(page)).solution.flat().join(""), SOLUTION);
  await press(page, "Generate");
  await shows(page, "Medium 9×9");
  assert.equal((await rerun(page)).grid.flat().join("").replaceAll("0", "."), await board(page));
});

test("a body that isn't JSON, or not the same as JavaScript, is sent as it is", async (t) => {
  const page = await playground(t, undefined, { expected: ["400", "422"] });
  const bodies = ['{"grid": "1', "{grid: 1}", "it's `${x}` \\ \"y\"\nz", '{"grid": "1", "grid": "2"}', '{"__proto__": 1}', '{"grid": 1.0e400}'];
  for (const body of bodies) {
    const { detail } = await (await fetch(`${server.url}/validate?search=false`, { method: "POST", body })).json();
    await paste(page, body);
    await says(page, "Reading the puzzle failed");
    assert.equal((await rerun(page)).detail, detail);
    await page.keyboard.press("Escape");
  }
});

test("the docs explain every field, each status and code, the ranges and a cell's name", async (t) => {
  const page = await open(t, `${server.url}/docs`);
  await page.locator("#solve").waitFor();
  const meanings = await page.locator("dd").allTextContents();
  assert.ok(meanings.length > 300 && meanings.every((meaning) => meaning.trim()));
  const validate = await page.locator("#validate").textContent();
  for (const words of [/unsolvable: no rule is broken/, /invalid_grid: \w/, /integer from 2 to 1000000/]) assert.match(validate, words);
  assert.match(await page.locator("main").textContent(), /r1c5, the fifth cell of the top row/);
});

test("the docs show only the answer of the body that is there", async (t) => {
  const page = await open(t, `${server.url}/docs`);
  const route = page.locator("#solve");
  await route.getByText("As curl and fetch").click();
  await press(route, "Send");
  await route.getByRole("status").getByText("Status 200").waitFor();
  assert.deepEqual(await rerun(page, route), JSON.parse(await route.locator(".result").textContent()));
  const shown = () => route.locator("[role=status], .result").allTextContents();
  await route.getByLabel("Body").fill(PUZZLE);
  assert.deepEqual(await shown(), ["", ""]);

  const release = await hold(page, "solve");
  await press(route, "Send");
  assert.deepEqual(await shown(), ["Waiting for the server…", ""]);
  await route.getByLabel("Body").fill(SOLUTION);
  release();
  assert.equal((await rerun(page, route)).filled, 81);
  assert.deepEqual(await shown(), ["", ""]);
});

test("docs that failed to load can be tried again", async (t) => {
  const page = await newPage(t, { expected: ["ERR_FAILED"] });
  const mend = await fail(page, "openapi.json");
  await page.goto(`${server.url}/docs`);
  await page.getByRole("alert").getByText("can't be reached").waitFor();
  await mend();
  await press(page, "Try again");
  await page.locator("#solve").waitFor();
});

test("the docs send a query with a body, show a page as pages, and list each route's own codes", async (t) => {
  const page = await open(t, `${server.url}/docs`);
  const [solve, render] = [page.locator("#solve"), page.locator("#batchRender")];
  await solve.getByLabel("Query").fill("check_unique=false");
  await press(solve, "Send");
  await solve.locator(".result", { hasText: '"unique": null' }).waitFor();
  await press(render, "Send");
  const [first, second] = await Promise.all([0, 1].map((place) => render.locator("figure svg").nth(place).boundingBox()));
  assert.ok(first.height > 100 && second.y > first.y + first.height);
  const lists = (id, code) => page.locator(`#${id} details`, { hasText: "Errors" }).textContent().then((text) => text.includes(code));
  const found = [lists("hint", "multiple_solutions"), lists("solve", "multiple_solutions"), lists("batchSolve", "no_solution"), lists("generate", "invalid_grid")];
  assert.deepEqual(await Promise.all(found), [true, false, false, false]);
});
