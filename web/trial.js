// A route's example, in a field that can be changed and sent. The answer is only ever that of the request which is shown.

import { parsed, request, send } from "./api.js";
import { button, element, pictureOf } from "./dom.js";
import { messageOf } from "./sentences.js";
import { snippets } from "./snippets.js";
/** @import { Operation } from "./docs.js" */

/** Indented, but with each row of a grid on one line. @param {unknown} value */
const pretty = (value) => JSON.stringify(value, null, 2).replace(/\[\n[\d,\s]+\]/g, (row) => row.replace(/\s/g, ""));

/** @param {Operation} operation */
function exampleField({ requestBody, parameters = [] }) {
  const body = requestBody?.content?.["application/json"]?.example;
  if (body) return element("textarea", { rows: `${pretty(body).split("\n").length + 1}`, spellcheck: "false" }, pretty(body));
  const query = parameters.flatMap(({ name, example }) => (example ? [`${name}=${example}`] : [])).join("&");
  return parameters.length > 0 ? element("input", { type: "text", value: query, spellcheck: "false" }) : undefined;
}

/** @param {{type: string, text: string}} answer @param {string} name */
function shown({ type, text }, name) {
  const json = type.includes("json") ? parsed(text) : undefined;
  const source = element("pre", { tabindex: "0", role: "group", "aria-label": `Answer of ${name}` }, json ? pretty(json) : text);
  return type.startsWith("image/svg") ? [pictureOf(text), source] : [source];
}

/** @param {string} path @param {Operation} operation */
export function trial(path, operation) {
  const [field, code] = [exampleField(operation), snippets()];
  const [status, result] = [element("p", { role: "status" }), element("div", { class: "result" })];
  const isText = !operation.responses["200"]?.content?.["application/json"];
  const outgoing = () => ({ ...(operation.requestBody ? request(path.slice(1), field?.value) : request(path.slice(1), undefined, field?.value)), isText });
  let latest = new AbortController();

  /** @param {string} words @param {string} tone @param {Node[]} answer */
  function say(words, tone = "", answer = []) {
    [status.textContent, status.className] = [words, tone];
    result.replaceChildren(...answer);
  }

  function reset() {
    latest.abort();
    latest = new AbortController();
    say("");
    code.show(outgoing());
  }

  async function submit() {
    reset();
    say("Waiting for the server…");
    const { signal } = latest;
    try {
      const answer = await send(outgoing(), signal);
      if (!signal.aborted) say(`Status ${answer.status}`, answer.status < 400 ? "good" : "bad", shown(answer, operation.operationId));
    } catch (error) {
      if (!signal.aborted) say(messageOf(error), "bad");
    }
  }

  field?.addEventListener("input", reset);
  reset();
  const labelled = field ? [element("label", { class: "wide" }, operation.requestBody ? "Body" : "Query", field)] : [];
  const controls = element("div", { class: "fields" }, ...labelled, button("Send", submit, { class: "primary" }));
  return [controls, element("details", {}, element("summary", {}, "As curl and fetch"), ...code.nodes), status, result];
}
