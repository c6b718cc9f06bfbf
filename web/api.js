// Calls the service. URLs are relative to the page, so they work under a gateway's path prefix.

/** @typedef {{row: number, col: number}} Cell */
/** @typedef {Cell & {digit: number}} Candidate */
/** @typedef {{sum?: number, cells: (Cell | string)[]}} Cage */
/** @typedef {{rows: number, cols: number}} Box */
/**
 * @typedef {object} Rules
 * @property {Box} [box]
 * @property {string | (string | number | (string | number)[])[]} [regions]
 * @property {boolean} [diagonals]
 * @property {boolean} [windows]
 * @property {boolean} [anti_knight]
 * @property {boolean} [anti_king]
 * @property {Cage[]} [cages]
 */
/**
 * @typedef {object} Validation
 * @property {"conflict" | "unsolvable" | "unique" | "multiple" | "unknown"} status
 * @property {boolean} valid
 * @property {boolean} complete
 * @property {number[][]} grid
 * @property {Box} [box]
 * @property {Rules} [rules]
 * @property {{rule: string, cells: Cell[]}[]} conflicts
 * @property {Candidate[]} [mistakes]
 * @property {Candidate[]} [repairs]
 * @property {Cell[]} [ambiguous_cells]
 */
/**
 * @typedef {object} Step
 * @property {string} name
 * @property {number} rating
 * @property {string} description
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {Cell[]} cells
 * @property {{from: Candidate, to: Candidate, strong: boolean}[]} [links]
 */
/** @typedef {{rating: number, difficulty: string, hardest: string, exact: boolean, techniques: Record<string, number>, steps?: Step[]}} Rated */
/**
 * @typedef {object} Answers
 * @property {{solution: number[][], unique: boolean | null}} solve
 * @property {Validation} validate
 * @property {{steps: Step[], mistakes: Candidate[]}} hint
 * @property {Rated} rate
 * @property {{grid: number[][], difficulty: string}} generate
 */

/** An error from the service, with its message for people and its code for programs. */
export class Problem extends Error {
  /** @param {{code?: string, detail?: string}} problem @param {number} status */
  constructor(problem, status) {
    super(problem.detail ?? `the server answered ${status}`);
    this.code = problem.code;
  }
}

/** @typedef {{url: URL, body?: string}} Request */

/**
 * @param {string} path
 * @param {object | string} [body] An object is sent as JSON, and text as it is.
 * @param {Record<string, string>} [query]
 * @returns {Request}
 */
export function request(path, body, query = {}) {
  const url = new URL(path, document.baseURI);
  url.search = new URLSearchParams(query).toString();
  return { url, body: typeof body === "object" ? JSON.stringify(body) : body };
}

/** @param {Request} request */
export function send({ url, body }) {
  return fetch(url, body === undefined ? {} : { method: "POST", body }).catch(() => {
    throw new Error("the server can't be reached");
  });
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object | string} [body]
 * @param {{query?: Record<string, string>, onSend?: (request: Request) => void}} [options]
 * @returns {Promise<Answers[Route]>}
 */
export async function call(route, body, { query, onSend } = {}) {
  const outgoing = request(route, body, query);
  onSend?.(outgoing);
  const response = await send(outgoing);
  if (response.ok) return response.json();
  // A gateway's own error may not be JSON.
  throw new Problem(await response.json().catch(() => ({})), response.status);
}

/** @param {Request} request */
export function asCurl({ url, body }) {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return `curl ${quoted(url.href)}${body === undefined ? "" : ` \\\n  --data-raw ${quoted(body)}`}`;
}

/** @param {Request} request */
export function asFetch({ url, body }) {
  const value = body?.startsWith('{"') ? `JSON.stringify(${body})` : JSON.stringify(body);
  const options = body === undefined ? "" : `, {\n  method: "POST",\n  body: ${value},\n}`;
  return `const response = await fetch(${JSON.stringify(url.href)}${options});\nconst answer = await response.json();`;
}
