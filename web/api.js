// Calls the service. URLs are relative to the page, so they work under a gateway's path prefix.

/** @typedef {{row: number, col: number}} Cell */
/** @typedef {Cell & {digit: number}} Candidate */
/** @typedef {Candidate & {kind: "entry" | "elimination"}} Mistake */
/** @typedef {{rule: string, digit?: number, cells: Cell[]}} Conflict */
/** @typedef {{code: string, detail: string}} Note */
/** @typedef {{constraint: string, value: number}} RuleRepair */
/** @typedef {{cells: Cell[], constraints: string[]}} ClueSet */
/** @typedef {{variant?: string, size: number, difficulties: string[], side: number, rules?: Rules, draws: boolean}} Offer */
/** @typedef {{max_digit: number, gaps: Cell[], groups: {rule: string, cells: Cell[]}[], corner_clues: boolean}} Geometry */
/**
 * @typedef {object} Rules As `/validate` echoes them. Those that the page needn't know of are passed on as they are.
 * @property {string | Cell[]} [layout]
 * @property {{cells: Cell[], sum?: number}[]} [cages]
 * @property {{rule: string, cells?: Cell[], value?: number, digits?: number[]}[]} [constraints]
 */
/**
 * @typedef {object} Validation
 * @property {"conflict" | "unsolvable" | "unique" | "multiple" | "unknown"} status
 * @property {boolean} complete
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
 *   offers: {offers: Offer[], techniques: {technique: string, name: string}[], languages: string[]},
 *   render: string,
 *   "openapi.json": object,
 *   "web/examples.json": {name: string, puzzle: {grid: string, rules?: Rules}}[],
 * }} Answers
 */
/** @typedef {{url: URL, body?: string, isText?: boolean}} Request With `isText`, its answer isn't JSON. */
/** @typedef {{signal?: AbortSignal, onSend?: (request: Request) => void, lang?: string}} Options Without a `lang`, the service follows the browser's. */

/** Longer than the service lets any search run by default. */
const PATIENCE_MS = 35_000;

/** A call that failed, with a message for people. The service's own errors have a code too. */
export class Problem extends Error {
  /** @param {string} message @param {{code?: string, status?: number}} [answer] */
  constructor(message, { code, status = 0 } = {}) {
    super(message);
    this.code = code;
    /** Whether the same request may succeed later, as it may whenever the service itself wasn't reached. */
    this.isPassing = !code || status >= 500 || status === 408 || status === 429 || code === "time_limit_exceeded";
  }
}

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
    throw new Problem(either.signal.aborted ? "the server took too long to answer" : "the server can't be reached");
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
 * @param {Options & {query?: Record<string, string>}} options
 * @returns {Promise<Answers[Route]>}
 */
export async function call(route, body, { query, signal, onSend }) {
  const outgoing = request(route, body, query);
  onSend?.(outgoing);
  const { status, type, text } = await send(outgoing, signal);
  // A gateway or a login page may answer in the service's place.
  const answer = type.startsWith("image/svg") ? text : parsed(text);
  if (status !== 200) throw new Problem(answer?.detail ?? `the server answered ${status}`, { code: answer?.code, status });
  if (!answer) throw new Problem("the server's answer can't be read");
  return answer;
}
