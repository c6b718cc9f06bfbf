// The book that docs/printing.md makes, as Chromium prints it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { startBrowser } from "./support.js";

/** Runs in the page. Each figure's name, its digits by their places, and whether all of it is on its page. */
function figures() {
  const holds = (outer, inner) => inner.left > outer.left - 1 && inner.right < outer.right + 1 && inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  return [...document.querySelectorAll("figure")].map((figure) => {
    const [section, svg] = [figure.closest("section"), figure.querySelector("svg")];
    const box = (element) => element.getBoundingClientRect();
    const texts = [...svg.querySelectorAll("text")];
    return {
      name: figure.querySelector("b").textContent,
      details: figure.querySelector("span").textContent,
      page: section.querySelector("footer").textContent,
      texts: texts.map((text) => `${text.getAttribute("x")} ${text.getAttribute("y")} ${text.textContent}`),
      side: Math.min(box(svg).width, box(svg).height),
      isWhole:
        [...section.querySelectorAll("figcaption, figure > svg, li, footer")].every((part) => holds(box(section), box(part))) &&
        texts.every((text) => holds(box(svg), box(text))),
    };
  });
}

test("long labels and many rules leave room for the grids", async (t) => {
  const run = (args, input) => execFileSync(process.env.SUDOKUD ?? "target/release/sudokud", args.split(" "), { input, encoding: "utf8" });
  const records = ["killer,diagonals", "kropki", "thermo,arrow", "xv", "sandwich", "jigsaw"].map((variant, index) => {
    const record = JSON.parse(run(`generate --variant ${variant} --seed 1`));
    return JSON.stringify({ ...record, title: "A long title ".repeat(3 * index), author: "An author ".repeat(4 * index) });
  });
  const browser = await startBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(run("render --paper a5 --per-page 6 --page-numbers --lang de", records.join("\n")));
  const all = await page.evaluate(figures);
  assert.deepEqual([all.length, all.filter(({ isWhole, side }) => !isWhole || side < 110)], [6, []]);
});

test("the documented book prints whole, and its solutions match their numbers", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sudokud-"));
  t.after(() => rmSync(folder, { recursive: true }));
  symlinkSync(resolve(process.env.SUDOKUD ?? "target/release/sudokud"), join(folder, "sudokud"));
  const manual = readFileSync("docs/printing.md", "utf8").split("## A book")[1];
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
  execFileSync("bash", ["-eo", "pipefail", "-c", manual.split(/```(?:sh)?/)[1]], { cwd: folder, env });

  const browser = await startBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(readFileSync(join(folder, "book.html"), "utf8"));
  await page.emulateMedia({ media: "print" });
  const sheets = [...(await page.pdf({ preferCSSPageSize: true })).toString("latin1").matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  assert.equal(sheets.length, Number(manual.match(/(\d+) pages/)[1]));
  const millimetres = (points) => Math.round((points * 25.4) / 72);
  for (const [, ...sides] of sheets) assert.deepEqual(sides.map(millimetres), [148, 210]);

  const all = await page.evaluate(figures);
  assert.deepEqual([all.length, all.filter(({ isWhole, side }) => !isWhole || side < 180)], [200, []]);
  const solutions = all.slice(100);
  const fits = (puzzle, solution) => puzzle.texts.every((text) => solution.texts.includes(text));
  for (const [index, puzzle] of all.slice(0, 100).entries()) {
    const solution = solutions[index];
    assert.deepEqual([puzzle.name, solution.name], [`${["Puzzle", "Jigsaw", "Thermo", "Killer"][Math.floor(index / 25)]} ${index + 1}`, `Solution ${index + 1}`]);
    assert.ok(fits(puzzle, solution), puzzle.name);
    // A thermo may have so few givens that they fit other solutions too.
    if (puzzle.texts.length > 8) assert.equal(solutions.filter((other) => fits(puzzle, other)).length, 1, puzzle.name);
    assert.ok(puzzle.details.endsWith(`page ${solution.page}`), puzzle.details);
  }
});
