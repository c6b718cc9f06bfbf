// Calls the service. URLs are relative to the page, so they work under a gateway's path prefix.

/** @typedef {{row: number, col: number}} Cell */
/** @typedef {Cell & {digit: number}} Candidate */
/** @typedef {Candidate & {kind: "entry" | "elimination"}} Mistake */
/** @typedef {{rule: string, digit?: number, cells: Cell[]}} Conflict */
/** @typedef {{code: string, detail: string}} Note */
/** @typedef {{constraint: string, value: number}} RuleRepair */
/** @typedef {{cells: Cell[], constraints: string[]}} ClueSet */
/** @typedef {{variant?: string, size: number, difficulties: string[], side: number, rules?: Rules, draws: boolean}} Offer */
/** @typedef {{max_digit: number, gaps: Cell[], groups: {rule: string, cells: Cell[]}[], corner_clues: boolean, calcudoku: boolean}} Geometry */
/** @typedef {{rule: string, cells?: Cell[], value?: number, digits?: number[]}} Constraint */
/** @typedef {{given?: Candidate, constraint?: Constraint, solution_count: number, count_is_exact: boolean, rating?: number}} Suggestion */
/**
 * @typedef {object} Rules As `/validate` echoes them. Those that the page needn't know of are passed on as they are.
 * @property {string | Cell[]} [layout]
 * @property {{cells: Cell[], sum?: number}[]} [cages]
 * @property {Constraint[]} [constraints]
 */
/**
 * @typedef {object} Validation
 * @property {"conflict" | "unsolvable" | "unique" | "multiple" | "unknown"} status
 * @property {boolean} complete
 * @property {number} solution_count
 * @property {boolean} count_is_exact
 * @property {Suggestion[]} [suggestions]
 * @property {boolean} [suggestions_are_best]
 * @property {number[][]} grid
 * @property {Geometry} [geometry]
 * @property {string} [title]
 * @property {string} [author]
 * @property {ClueSet} [clash]
 * @property {ClueSet} [redundant]
 * @property {Rules} [rules]
 * @property {Conflict[]} conflicts
 * @property {Mistake[]} [mistakes]
 * @property {Candidate[]} [repairs]
 * @property {RuleRepair[]} [rule_repairs]
 * @property {Cell[]} [ambiguous_cells]
 * @property {number[][][]} [candidates]
 * @property {Note[]} [notes]
 */
/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {{heading: string, text: string, digits: number[], marks: (Candidate & {role: string})[]}[]} stages
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {Cell[]} cells
 * @property {Cell[]} area
 * @property {unknown[]} units
 * @property {string} [constraint]
 * @property {{from: Candidate, to: Candidate, strong: boolean}[]} [links]
 * @property {Candidate[]} [cleared]
 */
/**
 * @typedef {{
 *   solve: {solution: number[][], unique: boolean | null},
 *   validate: Validation,
 *   hint: {steps: Step[], mistakes: Mistake[], candidates: number[][][]},
 *   rate: {rating: number, difficulty: string, exact: boolean, techniques: Record<string, number>, steps?: Step[], candidates?: number[][][]},
 *   generate: {grid: number[][], rules?: Rules, practice?: {grid: number[][], eliminated: Candidate[]}},
 *   convert: {link: string, notes?: Note[]},
 *   "batch/convert": {results: {link?: string, line?: number, detail?: string}[]},
 *   "batch/generate": {results: {grid?: number[][], rules?: Rules}[]},
 *   offers: {offers: Offer[], techniques: {technique: string}[]},
 *   render: string,
 *   "openapi.json": object,
 *   "web/examples.json": {id: string, puzzle: {grid: string, rules?: Rules}}[],
 *   "web/words.json": import("./words.js").Catalogue,
 * }} Answers
 */
/** @typedef {{url: URL, body?: string, isText?: boolean}} Request With `isText`, its answer isn't JSON. */
/** @typedef {{signal?: AbortSignal, onSend?: (request: Request) => void, lang?: string, query?: Record<string, string>}} Options */

/** Longer than the service lets any search run by default. */
const PATIENCE_MS = 35_000;

/** The codes after which the same request may succeed. The first four are the page's own, for when the service itself didn't answer. */
const PASSING = ["unreachable", "too_slow", "gateway", "unreadable", "time_limit_exceeded", "request_timeout", "overloaded", "internal"];

/** A call that failed. Its message is in English. */
export class Problem extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message, status = 0) {
    super(message);
    this.code = code;
    this.status = status;
    this.isPassing = PASSING.includes(code) || status >= 500 || status === 429;
  }
}

export const unreadable = () => new Problem("unreadable", "the server's answer can't be read");

/** The name of a cell, such as r1c2, stays as it is. @param {string} words */
export const capitalised = (words) => words.replace(/^\p{Ll}(?![0-9])/u, (letter) => letter.toUpperCase());

/** A message of the service, which starts in lower case and has no full stop. @param {string} message */
export const asSentence = (message) => `${capitalised(message)}.`;

/** For the API docs, which are in English. @param {unknown} error */
export const messageOf = (error) => asSentence(error instanceof Error ? error.message : String(error));

/**
 * @param {string} path
 * @param {object | string} [body] An object is sent as JSON, and text as it is.
 * @param {string | Record<string, string>} [query]
 * @returns {Request}
 */
export function request(path, body, query = {}) {
  const url = new URL(path, document.baseURI);
  url.search = new URLSearchParams(query).toString();
  return { url, body: typeof body === "object" ? JSON.stringify(body) : body };
}

/** The whole answer, whatever its status. @param {Request} request @param {AbortSignal} [signal] */
export async function send({ url, body }, signal) {
  const either = new AbortController();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => either.abort());
  const deadline = setTimeout(() => either.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { method: body === undefined ? "GET" : "POST", body, signal: either.signal });
    return { status: response.status, type: response.headers.get("content-type") ?? "", text: await response.text() };
  } catch {
    if (either.signal.aborted) throw new Problem("too_slow", "the server took too long to answer");
    throw new Problem("unreachable", "the server can't be reached");
  } finally {
    clearTimeout(deadline);
  }
}

/** For a call that the page doesn't show as its last request. @param {Options} options @returns {Options} */
export const aside = (options) => ({ ...options, onSend: undefined });

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object | string | undefined} body
 * @param {Options} options
 * @returns {Promise<Answers[Route]>}
 */
export async function call(route, body, { query, signal, onSend }) {
  const outgoing = request(route, body, query);
  onSend?.(outgoing);
  const { status, type, text } = await send(outgoing, signal);
  // A gateway or a login page may answer in the service's place.
  const answer = type.startsWith("image/svg") ? text : parsed(text);
  if (status !== 200) {
    const isOurs = typeof answer?.code === "string" && typeof answer.detail === "string";
    throw isOurs ? new Problem(answer.code, answer.detail, status) : new Problem("gateway", `the server answered ${status}`, status);
  }
  if (!answer) throw unreadable();
  return answer;
}
