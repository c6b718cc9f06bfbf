// sudokud's routes as functions. Each takes its route's body and returns its answer.

import start, * as engine from "./engine.js";
import { load } from "#load";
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

/** @type {Promise<unknown> | undefined} */
let starting;
let isReady = false;

/**
 * Loads the engine, once. Await it before any other call.
 * @param {import("./engine.js").InitInput} [source] The module's URL or bytes, if it isn't beside this file.
 * @returns {Promise<void>}
 */
export default async function init(source) {
  starting ??= start({ module_or_path: source ?? load(new URL("engine_bg.wasm", import.meta.url)) });
  try {
    await starting;
    isReady = true;
  } catch (error) {
    // A download that failed can be tried again.
    starting = undefined;
    throw error;
  }
}

/** The catalogues that have been loaded, by tag. @type {Map<string, string>} */
const loaded = new Map();

/**
 * Loads a language other than English, for the option `lang`. Await it after `init`.
 * @param {string} lang Such as `de` or `de-CH`.
 * @returns {Promise<boolean>} False if there is no such language, which then gets English.
 */
export async function loadLanguage(lang) {
  if (!isReady) throw new Error("sudokud: await init() first");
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
  const whole = lang.trim().toLowerCase();
  return CATALOGUES.has(whole) ? whole : whole.split(/[-_]/)[0];
}

/** @param {string} route @param {object | string} body Text goes as it is, like a body that isn't JSON. */
function answer(route, body) {
  if (!isReady) throw new Error("sudokud: await init() first");
  const tag = typeof body === "object" && body && "lang" in body && typeof body.lang === "string" ? tagOf(body.lang) : "en";
  if (CATALOGUES.has(tag) && !loaded.has(tag)) throw new Error(`sudokud: await loadLanguage("${tag}") first`);
  const text = typeof body === "string" ? body : (JSON.stringify(body) ?? "");
  try {
    return engine.answer(route, text);
  } catch (thrown) {
    if (typeof thrown === "string") throw new Problem(JSON.parse(thrown));
    // A panic leaves the engine's memory in any state, so it is started afresh.
    engine.__wbg_reset_state();
    for (const [language, catalogue] of loaded) engine.add_language(language, catalogue);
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
