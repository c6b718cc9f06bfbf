// A route's example, in a field that can be changed and sent. The answer is only ever that of the request which is shown.

import { messageOf, parsed, request, send } from "./api.js";
import { button, element, pictureOf } from "./dom.js";
import { snippets } from "./snippets.js";
/** @import { Operation } from "./docs.js" */

/** @type {import("./snippets.js").SnippetWords} */
const SNIPPET_WORDS = { copy: "Copy", copied: "Copied", failed: "Can't copy", copyAs: (form) => `Copy as ${form}`, shownAs: (form) => `As ${form}` };

/** Indented, but with each row of a grid on one line. @param {unknown} value */
const pretty = (value) => JSON.stringify(value, null, 2).replace(/\[\n[\d,\s]+\]/g, (row) => row.replace(/\s/g, ""));

/** @param {Operation} operation */
function exampleFields({ requestBody, parameters = [] }) {
  const example = requestBody?.content?.["application/json"]?.example;
  const body = example ? element("textarea", { rows: `${pretty(example).split("\n").length + 1}`, spellcheck: "false" }, pretty(example)) : undefined;
  // A body's example already has the options that it needs.
  const value = parameters.flatMap(({ name, example }) => (example && !body ? [`${name}=${example}`] : [])).join("&");
  const query = parameters.length > 0 ? element("input", { type: "text", value, placeholder: "time_limit_ms=1000", spellcheck: "false" }) : undefined;
  return { body, query };
}

/**
 * A page that the service made, as it will print. This page's policy allows neither frames nor inline styles, so its
 * styles are taken out of the text, and given to a shadow tree.
 * @param {string} html
 */
function pagesOf(html) {
  const [style = "", css = ""] = html.match(/<style>([^]*?)<\/style>/) ?? [];
  const unstyled = html.replace(style, "").replace(/(?<=<\w+) style=/g, " data-style=");
  const { body } = new DOMParser().parseFromString(unstyled, "text/html");
  for (const node of body.querySelectorAll("[data-style]")) if (node instanceof HTMLElement) node.style.cssText = node.dataset.style ?? "";
  const [host, sheet] = [element("div", { class: "pages", tabindex: "0", role: "img", "aria-label": "The pages" }), new CSSStyleSheet()];
  sheet.replaceSync(css);
  const tree = host.attachShadow({ mode: "open" });
  tree.adoptedStyleSheets = [sheet];
  tree.append(body);
  return host;
}

/** @param {{type: string, text: string}} answer @param {string} name */
function shown({ type, text }, name) {
  const json = type.includes("json") ? parsed(text) : undefined;
  const source = element("pre", { tabindex: "0", role: "group", "aria-label": `Answer of ${name}` }, json ? pretty(json) : text);
  if (type.startsWith("text/html")) return [pagesOf(text), source];
  return type.startsWith("image/svg") ? [pictureOf(text), source] : [source];
}

/** @param {string} path @param {Operation} operation */
export function trial(path, operation) {
  const [{ body, query }, code] = [exampleFields(operation), snippets(SNIPPET_WORDS)];
  const [status, result] = [element("p", { role: "status" }), element("div", { class: "result" })];
  const isText = !operation.responses["200"]?.content?.["application/json"];
  const outgoing = () => ({ ...request(path.slice(1), body?.value, query?.value), isText });
  let latest = new AbortController();

  /** @param {string} words @param {string} tone @param {Node[]} answer */
  function showStatus(words, tone = "", answer = []) {
    [status.textContent, status.className] = [words, tone];
    result.replaceChildren(...answer);
  }

  function reset() {
    latest.abort();
    latest = new AbortController();
    showStatus("");
    code.show(outgoing());
  }

  async function submit() {
    reset();
    showStatus("Waiting for the server…");
    const { signal } = latest;
    try {
      const answer = await send(outgoing(), signal);
      if (!signal.aborted) showStatus(`Status ${answer.status}`, answer.status < 400 ? "good" : "bad", shown(answer, operation.operationId));
    } catch (error) {
      if (!signal.aborted) showStatus(messageOf(error), "bad");
    }
  }

  for (const field of [body, query]) field?.addEventListener("input", reset);
  reset();
  const labelled = Object.entries({ Body: body, Query: query }).flatMap(([name, field]) => (field ? [element("label", { class: `wide ${name.toLowerCase()}` }, name, field)] : []));
  const controls = element("div", { class: "fields" }, ...labelled, button("Send", submit, { class: "primary" }));
  return [controls, element("details", {}, element("summary", {}, "As curl and fetch"), ...code.nodes), status, result];
}
