// Links of every release open whole, and a link says of its puzzle what the page said.

import assert from "node:assert/strict";
import { test } from "node:test";
import { board, cellsWith, eventually, example, marksIn, open, paste, playground, press, says, server, shows, type, withDigits } from "./pages.js";
import { PUZZLE } from "./support.js";

const CAGES = "%22cages%22%3A%5B%7B%22cells%22%3A%5B%7B%22row%22%3A2%2C%22col%22%3A0%7D%2C%7B%22row%22%3A2%2C%22col%22%3A1%7D%5D%2C%22sum%22%3A7%7D%5D";
const THERMO = "%22constraints%22%3A%5B%7B%22rule%22%3A%22thermo%22%2C%22cells%22%3A%5B%7B%22row%22%3A0%2C%22col%22%3A0%7D%2C%7B%22row%22%3A0%2C%22col%22%3A1%7D%2C%7B%22row%22%3A0%2C%22col%22%3A2%7D%5D%7D%5D";

/** Each as the page of its version wrote it, with what it has to show. */
const OLD_LINKS = [
  {
    version: "1",
    link: `#grid=1..............3&board=12.............3&rules=%7B${CAGES}%7D`,
    shown: { digits: "12.............3", revealed: [], marks: "", caption: "Shared puzzle", legend: /cage/ },
  },
  {
    version: "2",
    link: `#grid=1..............3&board=12.............3&rules=%7B${CAGES}%7D&revealed=..3.............&marks=....34&ruled_out=.....3`,
    shown: { digits: "123............3", revealed: ["r1c3"], marks: "34", caption: "Shared puzzle", legend: /cage/ },
  },
  {
    version: "3",
    link: `#grid=1..............3&board=12.............3&rules=%7B${CAGES}%2C${THERMO}%7D&revealed=..3.............&marks=....34&ruled_out=.....3&mode=candidates&title=W%C3%A4rme+%26+Co&author=A.+Setter&size=4`,
    shown: { digits: "123............3", revealed: ["r1c3"], marks: "34", caption: "Wärme & Co, by A. Setter", legend: /cage.*thermometer/ },
  },
  {
    version: "3, with a rectangle,",
    link: "#grid=1..................2&board=12.................2&rules=%7B%22latin%22%3Atrue%7D&marks=.....35&size=4",
    shown: { digits: "12.................2", revealed: [], marks: "35", caption: "Shared puzzle", legend: /1 to 5/ },
  },
];
for (const { version, link, shown } of OLD_LINKS) {
  test(`a link of version ${version} opens whole`, async (t) => {
    const page = await open(t, `${server.url}/${link}`);
    await shows(page, shown.caption);
    await eventually(() => Promise.all([board(page), cellsWith(page, "revealed"), marksIn(page, "r2c1")]), [shown.digits, shown.revealed, shown.marks]);
    assert.match(await page.locator("#legend").textContent(), shown.legend);
    // The page writes the link anew from its state, so a field that it has dropped would be missing.
    const written = new URLSearchParams(new URL(page.url()).hash.slice(1));
    assert.ok(written.has("size"));
    for (const [name, value] of new URLSearchParams(link.slice(1))) assert.equal(written.get(name), value, name);
  });
}

async function editClue(page) {
  await page.getByLabel("Edit clues").check();
  await type(page, "r1c2", "2");
  return page.locator("#caption").textContent();
}

test("the page's own name for a puzzle goes when a link's clues are edited, and a setter's stays", async (t) => {
  assert.equal(await editClue(await playground(t, { grid: PUZZLE, title: "Easy 9×9" })), "Your puzzle");
  const page = await playground(t, { grid: PUZZLE, title: "Easy does it" });
  assert.equal(await editClue(page), "Easy does it");
  await example(page, "Lines and dots");
  const opened = await open(t, page.url());
  await shows(opened, "Lines and dots");
  assert.equal(await editClue(opened), "Your puzzle");
});

test("the page's own name for a link's puzzle follows the reader's language", async (t) => {
  const page = await open(t, server.url);
  await shows(page, "Medium 9×9");
  const opened = await open(t, page.url());
  await shows(opened, "Medium 9×9");
  await opened.locator("#language").selectOption("ko");
  await shows(opened, "9×9 · 보통");
  await example(page, "Anti-knight");
  await shows(await open(t, page.url(), { locale: "de" }), "Anti-Springer");
  for (const made of ["true", "example-unheard_of", "variant-easy-9-unheard_of"]) {
    await shows(await playground(t, { grid: PUZZLE, title: "Mittel", made }), "Mittel");
  }
});

test("pasted JSON with givens keeps its title, its author and its rules", async (t) => {
  const page = await playground(t);
  const grid = withDigits(PUZZLE, { r1c2: 2 });
  await paste(page, JSON.stringify({ grid, givens: PUZZLE, title: "Monday", author: "Ann", cages: [{ sum: 5, cells: ["r1c2", "r1c3"] }] }));
  await eventually(() => board(page), grid);
  assert.equal(await page.locator("#caption").textContent(), "Monday, by Ann");
  await says(page, "27 givens and 1 cage");
  await press(page, "Restart");
  assert.equal(await board(page), PUZZLE);
});

test("pasted JSON that has only givens opens with them as its clues", async (t) => {
  const page = await playground(t, { grid: ".".repeat(16) });
  await paste(page, JSON.stringify({ title: "Mine", givens: PUZZLE }));
  await shows(page, "Mine");
  await says(page, "27 clues");
  assert.equal(await board(page), PUZZLE);
});
