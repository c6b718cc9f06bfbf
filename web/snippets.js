// A request as code to paste into a shell or a script.

import { parsed } from "./api.js";
import { button, copy, element, write } from "./dom.js";
/** @import { Request } from "./api.js" */
/** @typedef {{copy: string, copied: string, failed: string, copyAs: (form: string) => string, shownAs: (form: string) => string}} SnippetWords */

/** @param {Request} request */
function asCurl({ url, body }) {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return `curl ${quoted(url.href)}${body === undefined ? "" : ` \\\n  --data-raw ${quoted(body)}`}`;
}

/** Whether the text, read as JavaScript, makes the same JSON again, but for its layout. @param {string} text */
function isLiteral(text) {
  const compact = text.replace(/("(?:[^"\\]|\\.)*")|\s+/g, "$1");
  return compact.startsWith("{") && JSON.stringify(parsed(text)) === compact && !text.includes("__proto__");
}

/** @param {Request} request */
function asFetch({ url, body, isText }) {
  const value = body && isLiteral(body) ? `JSON.stringify(${body.trim().replaceAll("\n", "\n  ")})` : JSON.stringify(body);
  const options = body === undefined ? "" : `, {\n  method: "POST",\n  body: ${value},\n}`;
  return `const response = await fetch(${JSON.stringify(url.href)}${options});\nconst answer = await response.${isText ? "text" : "json"}();`;
}

/** Both forms, each with its Copy button, and the function that fills them in. @param {SnippetWords} words */
export function snippets(words) {
  const forms = Object.entries({ curl: asCurl, fetch: asFetch }).map(([name, form]) => {
    const code = element("pre", { class: name, tabindex: "0", role: "group", "aria-label": words.shownAs(name) });
    const copier = button(words.copy, (pressed) => copy(code.textContent, pressed, words), { class: "small copy", "aria-label": words.copyAs(name) });
    return { form, code, node: element("div", { class: "snippet" }, element("h3", {}, name), copier, code) };
  });
  /** @param {Request} request */
  const show = (request) => forms.forEach(({ form, code }) => write(code, form(request)));
  return { nodes: forms.map(({ node }) => node), show };
}
