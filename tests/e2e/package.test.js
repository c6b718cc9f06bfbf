// The npm package, as its users get it: packed, and installed in an empty folder. Run bindings/wasm/build first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, createServer, preview } from "vite";
import { PUZZLE, SOLUTION, startBrowser, startReplica } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "sudokud-"));
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });
let engine;

before(async () => {
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  const tarball = run("npm", "pack", "--silent", resolve("bindings/wasm/pkg")).trim();
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${tarball}`);
  cpSync("bindings/wasm/page", folder, { recursive: true });
  writeFileSync(join(folder, "all.js"), 'export * from "sudokud"; export { default } from "sudokud";');
  engine = await import(pathToFileURL(join(folder, "all.js")));
  assert.throws(() => engine.solve(PUZZLE), /await init/);
  await assert.rejects(engine.default(new Uint8Array(8)));
  await engine.default();
});
after(() => rmSync(folder, { recursive: true }));

function* requests() {
  const variants = engine.offers().offers.flatMap(({ variant, size }) => (size === 9 && variant && variant !== "samurai" ? [variant] : []));
  const kinds = [...[4, 6, 8, 9, 12, 16].map((size) => ({ size })), ...variants.map((variant) => ({ variant }))];
  for (const recipe of kinds.flatMap((kind) => ["easy", "medium", "hard"].map((difficulty) => ({ ...kind, difficulty, seed: "same" })))) {
    if (recipe.size === 4 && recipe.difficulty === "hard") continue;
    yield ["generate", recipe];
    const { grid, rules } = engine.generate(recipe);
    const fewer = grid.with(0, grid[0].map(() => 0));
    yield ["solve", { grid: fewer, rules }];
    yield ["validate", { grid: fewer, rules, candidates: true, diagnose: true, max_solutions: 50 }];
    yield ["hint", { grid, rules }];
    yield ["grade", { grid, rules, answer: `So far: ${JSON.stringify(fewer)}.` }];
    yield ["render", { grid, rules, format: "text" }];
    yield ["rate", { grid, rules, explain: true }];
    yield ["render", { grid, rules, show_solution: true, title: "Ünïcode & <b>" }];
  }
  for (let seed = 0; seed < 20; seed++) yield ["generate", { seed: `${seed}`, difficulty: "diabolical" }];
  const manual = ["boards", "rules", "own-rules"].map((page) => readFileSync(`docs/${page}.md`, "utf8")).join("");
  for (const rest of manual.split("/solve -d '").slice(1)) {
    for (const route of ["solve", "rate", "render"]) yield [route, JSON.parse(rest.split("'")[0])];
  }
  for (const path of ["one", "refused"].flatMap((kind) => readdirSync(`tests/forms/${kind}`).map((name) => `tests/forms/${kind}/${name}`))) {
    yield ["validate", readFileSync(path, "utf8")];
  }
  const huge = 2 ** 40;
  const cage = (sum, cell) => ({ grid: PUZZLE, rules: { cages: [{ sum, cells: [cell] }] } });
  const bad = [{}, "", "{", { grid: "123" }, { grid: PUZZLE, what: 1 }, { grid: `44${PUZZLE.slice(2)}` }, { grid: ".".repeat(81) }];
  bad.push({ grid: PUZZLE, size: huge }, { grid: PUZZLE, time_limit_ms: huge }, cage(1000, "r1c2"), cage(3, "r10c1"));
  for (const route of ["solve", "validate", "hint", "rate", "render"]) yield* bad.map((body) => [route, body]);
  yield* [{ max_clues: 16 }, { size: 7 }, { variant: "none" }].map((body) => ["generate", body]);
}

test("it answers as the server does", async (t) => {
  const server = await startReplica();
  t.after(server.stop);
  const fields = ({ type, title, status, code, detail, errors, conflicts }) => ({ type, title, status, code, detail, errors, conflicts });
  let [answers, problems] = [0, 0];
  for (const [route, body] of requests()) {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(`${server.url}/${route}`, { method: "POST", body: text });
    if (response.ok) {
      assert.deepEqual(engine[route](body), await (route === "render" ? response.text() : response.json()), `${route} ${text}`);
      answers++;
    } else {
      const expected = fields(await response.json());
      assert.throws(() => engine[route](body), expected, `${route} ${text}: ${expected.detail}`);
      problems++;
    }
  }
  assert.ok(answers > 400 && problems > 40, `${answers} answers and ${problems} problems`);
});

test("it speaks a language once that is loaded", async () => {
  assert.throws(() => engine.hint({ grid: PUZZLE, lang: "de-CH" }), /loadLanguage\("de"\)/);
  assert.throws(() => engine.hint(`\ufeff${JSON.stringify({ grid: PUZZLE, lang: "de" })}`), /loadLanguage\("de"\)/);
  assert.deepEqual([await engine.loadLanguage("de-CH"), await engine.loadLanguage("tlh")], [true, false]);
  const names = ["de", "tlh"].map((lang) => engine.hint({ grid: PUZZLE, lang }).steps[0].name);
  assert.deepEqual(names, ["Versteckter Einer", "Hidden Single"]);
});

test("the extras are loaded when they are needed, and a page is told to load them", () => {
  const { link } = engine.convert({ grid: PUZZLE, to: "sudokupad" });
  const calls = [
    ["solve", link],
    ["solve", { grid: link }],
    ["convert", { grid: PUZZLE, to: "f-puzzles" }],
    ["solve", { grid: PUZZLE, rules: { constraints: [{ rule: "pattern", cells: ["r1c1", "r1c2"], pattern: "\\d+" }] } }],
    ["grade", { grid: PUZZLE, answer: SOLUTION }],
    ["validate", { grid: "1...............", suggest: ["given"] }],
    ["validate", { grid: PUZZLE, suggest: ["given"] }],
  ];
  const script = (path, start) => `
    import assert from "node:assert/strict";
    import init, * as engine from "${path}";
    const [route, body] = JSON.parse(process.argv[1]);
    await init(fs.readFileSync("node_modules/sudokud/engine_bg.wasm"));
    await engine.loadLanguage("de");
    ${start}
    console.log(JSON.stringify([engine[route](body), engine.hint({ grid: "${PUZZLE}", lang: "de" }).steps[0].name]));`;
  // This copy of the package loads as it does in a browser.
  cpSync(join(folder, "node_modules/sudokud"), join(folder, "as-in-page"), { recursive: true });
  cpSync(join(folder, "as-in-page/load-web.js"), join(folder, "as-in-page/load-node.js"));
  const inPage = `
    assert.throws(() => engine[route](body), /await loadExtras/);
    engine.hint({ grid: "${PUZZLE}", lang: "de" });
    await engine.loadExtras(fs.readFileSync("as-in-page/whole_bg.wasm"));`;
  const whileLoading = "const loading = engine.loadExtras(); engine[route](body); await loading;";
  for (const [route, body] of calls) {
    for (const source of [script("sudokud", ""), script("sudokud", whileLoading), script("./as-in-page/index.js", inPage)]) {
      const printed = run(process.execPath, "--input-type=module", "-e", source, JSON.stringify([route, body]));
      assert.deepEqual(JSON.parse(printed), [engine[route](body), "Versteckter Einer"], route);
    }
  }
});

test("puzzles without a seed differ, also between runs", () => {
  const script = 'import init, { generate } from "sudokud"; await init(); console.log(generate().seed)';
  const seed = () => run(process.execPath, "--input-type=module", "-e", script);
  assert.notEqual(seed(), seed());
});

test("it works on after a time-out, and after being cut off in mid-search", (t) => {
  assert.throws(() => engine.generate({ min_rating: 19, time_limit_ms: 20 }), { code: "time_limit_exceeded" });
  // Like a panic, an exception from the clock skips all that Rust would clean up. So many would use up the stack.
  for (let round = 0; round < 200; round++) {
    let reads = 0;
    const clock = t.mock.method(performance, "now", () => (++reads > 20 ? assert.fail("cut off") : 0));
    assert.throws(() => engine.generate({ min_rating: 19 }), { code: "internal", status: 500 });
    clock.mock.restore();
  }
  assert.equal(engine.solve({ grid: PUZZLE }).solution.flat().join(""), SOLUTION);
  assert.equal(engine.hint({ grid: PUZZLE, lang: "de" }).steps[0].name, "Versteckter Einer");
});

test("its first module is under 700 KB, gzipped", () => {
  assert.ok(gzipSync(readFileSync(join(folder, "node_modules/sudokud/engine_bg.wasm"))).length < 700_000);
});

test("the example is the one in the docs, and type-checks where a wrong call doesn't", () => {
  const docs = readFileSync("docs/frontend.md", "utf8");
  for (const name of ["main.ts", "worker.ts"]) assert.ok(docs.includes(readFileSync(join(folder, name), "utf8")), name);
  writeFileSync(join(folder, "wrong.ts"), 'import { rate } from "sudokud";\n// @ts-expect-error\nrate({ grid: "", explain: 1 });\n');
  run(resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "main.ts", "worker.ts", "wrong.ts");
});

test("the example runs under Vite, built or not, with the network off", async (t) => {
  const [settings, address] = [{ root: folder, logLevel: "error" }, { host: "127.0.0.1", port: 0 }];
  await build(settings);
  const servers = [await preview({ ...settings, preview: address }), await (await createServer({ ...settings, server: address })).listen()];
  const browser = await startBrowser();
  t.after(() => Promise.all([browser, ...servers].map((each) => each.close())));
  for (const server of servers) {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    for (const isOffline of [false, true]) {
      await page.context().setOffline(isOffline);
      await page.getByRole("status").evaluate((status) => status.replaceChildren());
      await page.getByRole("button").click();
      await page.getByText("Look").waitFor();
    }
    await page.locator("img").evaluate((picture) => picture.decode());
  }
});
