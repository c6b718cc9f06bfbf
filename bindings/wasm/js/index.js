// sudokud's routes as functions. Each takes its route's body and returns its answer.

import * as lean from "./engine.js";
import * as whole from "./whole.js";
import { load, loadAtOnce } from "#load";
import { CATALOGUES } from "./languages.js";

/** @typedef {import("./schema.js").components["schemas"]} Schemas */

/** What the service would answer as an error. Branch on `code`, and show `detail`. */
export class Problem extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor({ type, title, status, code, detail, errors, conflicts, notes }) {
    super(detail);
    this.name = "Problem";
    this.type = type;
    this.title = title;
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
    this.conflicts = conflicts;
    this.notes = notes;
  }
}

/** The module that answers: the one without the extras, until they are loaded. @type {typeof lean | typeof whole | undefined} */
let engine;

/** The catalogues that have been loaded, by tag. @type {Map<string, string>} */
const loaded = new Map();

/** The modules that are starting or have started. @type {Map<typeof lean | typeof whole, Promise<unknown>>} */
const starts = new Map();

/**
 * Loads the engine, once. Await it before any other call.
 * @param {import("./engine.js").InitInput} [source] The module's URL or bytes, if it isn't beside this file.
 * @returns {Promise<void>}
 */
export default async function init(source) {
  if (engine) return;
  await startOnce(lean, () => source ?? load(new URL("engine_bg.wasm", import.meta.url)));
  engine ??= lean;
}

/**
 * Loads the whole engine, which also has the editors' formats, the rule `pattern`, `suggest` and `grade`. Await it
 * after `init`, or in place of it. Node.js does this by itself when a call needs it.
 * @param {import("./whole.js").InitInput} [source] The module's URL or bytes, if it isn't beside this file.
 * @returns {Promise<void>}
 */
export async function loadExtras(source) {
  if (engine === whole) return;
  await startOnce(whole, () => source ?? load(urlOfWhole()));
  // Even if a call has loaded it meanwhile, this start has replaced that one, and lacks its languages.
  answerWith(whole);
}

/** @returns {URL} */
function urlOfWhole() {
  return new URL("whole_bg.wasm", import.meta.url);
}

/**
 * @param {typeof lean | typeof whole} module
 * @param {() => import("./engine.js").InitInput | Promise<import("./engine.js").InitInput>} source
 * @returns {Promise<void>}
 */
async function startOnce(module, source) {
  if (!starts.has(module)) starts.set(module, module.default({ module_or_path: source() }));
  try {
    await starts.get(module);
  } catch (error) {
    // A download that failed can be tried again.
    starts.delete(module);
    throw error;
  }
}

/** Hands all later calls to a `module` that has just started, with the languages loaded so far. @param {typeof lean | typeof whole} module */
function answerWith(module) {
  for (const [language, catalogue] of loaded) module.add_language(language, catalogue);
  engine = module;
}

/** Loads the whole engine without waiting, which only Node.js can do. */
function loadExtrasAtOnce() {
  const module = loadAtOnce(urlOfWhole());
  if (!module) throw new Error("sudokud: await loadExtras() first, for an editor's format, `pattern`, `suggest` or `grade`");
  whole.initSync({ module });
  answerWith(whole);
}

/**
 * Loads a language other than English, for the option `lang`. Await it after `init`.
 * @param {string} lang Such as `de` or `de-CH`.
 * @returns {Promise<boolean>} False if there is no such language, which then gets English.
 */
export async function loadLanguage(lang) {
  if (!engine) throw new Error("sudokud: await init() first");
  const tag = tagOf(lang);
  const catalogue = loaded.has(tag) ? undefined : await CATALOGUES.get(tag)?.();
  if (catalogue && !loaded.has(tag)) {
    loaded.set(tag, catalogue.default);
    engine.add_language(tag, catalogue.default);
  }
  return tag === "en" || loaded.has(tag);
}

/** @param {string} lang @returns {string} */
function tagOf(lang) {
  const tag = lang.trim().toLowerCase();
  return CATALOGUES.has(tag) ? tag : tag.split(/[-_]/)[0];
}

/** The language that a body asks for, whether it is an object or JSON text. @param {unknown} body @returns {string} */
function languageOf(body) {
  if (typeof body === "string" && body.trim().startsWith("{")) {
    try {
      // Trimming also drops a byte order mark, as the engine does.
      return languageOf(JSON.parse(body.trim()));
    } catch {
      // The engine says what is wrong with it.
      return "en";
    }
  }
  return typeof body === "object" && body && "lang" in body && typeof body.lang === "string" ? tagOf(body.lang) : "en";
}

/** @param {string} route @param {object | string} body Text goes as it is, like a body that isn't JSON. @returns {string} */
function answer(route, body) {
  if (!engine) throw new Error("sudokud: await init() first");
  const tag = languageOf(body);
  if (CATALOGUES.has(tag) && !loaded.has(tag)) throw new Error(`sudokud: await loadLanguage("${tag}") first`);
  const text = typeof body === "string" ? body : (JSON.stringify(body) ?? "");
  try {
    return engine.answer(route, text);
  } catch (thrown) {
    if (typeof thrown === "string") throw new Problem(JSON.parse(thrown));
    const needsExtras = engine.missed_extras();
    // A call that was stopped leaves the engine's memory in any state, so it is started afresh.
    engine.__wbg_reset_state();
    answerWith(engine);
    if (needsExtras) {
      loadExtrasAtOnce();
      return answer(route, body);
    }
    const [code, detail] = ["internal", `something went wrong in the engine: ${thrown}`];
    throw new Problem({ type: `urn:sudokud:problem:${code}`, title: "Internal error", status: 500, code, detail, request_id: "" });
  }
}

/** Solves a puzzle. @param {Schemas["SolveRequest"] | string} body @returns {Schemas["Solved"]} */
export const solve = (body) => JSON.parse(answer("solve", body));

/** Checks a grid. @param {Schemas["ValidateRequest"] | string} body @returns {Schemas["Validation"]} */
export const validate = (body) => JSON.parse(answer("validate", body));

/** Gives the next steps. @param {Schemas["HintRequest"] | string} body @returns {Schemas["Hint"]} */
export const hint = (body) => JSON.parse(answer("hint", body));

/** Rates a puzzle. @param {Schemas["RateRequest"] | string} body @returns {Schemas["Rated"]} */
export const rate = (body) => JSON.parse(answer("rate", body));

/** Grades an answer. @param {Schemas["GradeRequest"]} body @returns {Schemas["Graded"]} */
export const grade = (body) => JSON.parse(answer("grade", body));

/** Makes a puzzle. @param {Schemas["GenerateWithRulesRequest"]} [body] @returns {Schemas["Generated"]} */
export const generate = (body = {}) => JSON.parse(answer("generate", body));

/** Draws a puzzle as SVG, or with `format: "text"` puts it into words. @param {Schemas["RenderRequest"] | string} body @returns {string} */
export const render = (body) => answer("render", body);

/** Writes a puzzle as a link. @param {Schemas["ConvertRequest"]} body @returns {Schemas["Converted"]} */
export const convert = (body) => JSON.parse(answer("convert", body));

/** Lists what can be generated. @returns {Schemas["Offers"]} */
export const offers = () => JSON.parse(answer("offers", ""));
