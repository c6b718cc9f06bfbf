// Builds and finds elements. Text only ever becomes text nodes, so nothing that a user wrote is markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {"svg" | "g" | "path" | "text"} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/**
 * @param {string} label
 * @param {(pressed: HTMLElement) => void} action
 * @param {Record<string, string>} attributes
 */
export function button(label, action, attributes = {}) {
  const node = element("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", () => action(node));
  return node;
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const node = document.getElementById(id);
  if (node instanceof type) return node;
  throw new Error(`the page has no #${id}`);
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/** Rewriting the same text would drop a selection, and a screen reader would say it again. @param {Element} node @param {string} text */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Text in which `backticks` mark code. @param {string} text */
export const withCode = (text) => text.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part));

/** A picture that the service drew. @param {string} svg */
export const pictureOf = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/** Pages that aren't served over HTTPS have no `navigator.clipboard`. @param {string} text */
function copyTheOldWay(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return isCopied;
}

/**
 * Copies, and for a moment says so on the button, which leaves the rest of the page as it is.
 * @param {string} text @param {HTMLElement} pressed @param {{copied: string, failed: string}} words
 */
export async function copy(text, pressed, words) {
  const isCopied = (await navigator.clipboard?.writeText(text).then(() => true, () => false)) || copyTheOldWay(text);
  pressed.dataset.label ??= pressed.textContent;
  // The button keeps its width, so that it stays under the finger.
  pressed.style.minWidth = `${pressed.getBoundingClientRect().width}px`;
  for (const node of [pressed, byId("spoken")]) write(node, isCopied ? words.copied : words.failed);
  setTimeout(() => {
    write(pressed, pressed.dataset.label ?? pressed.textContent);
    pressed.style.minWidth = "";
    write(byId("spoken"), "");
  }, 2000);
}

/** Opens the answer to a POST in a new tab. @param {string} action @param {Record<string, string>} fields */
export function submit(action, fields) {
  const inputs = Object.entries(fields).map(([name, value]) => element("input", { type: "hidden", name, value }));
  const form = document.body.appendChild(element("form", { action, method: "post", target: "_blank" }, ...inputs));
  form.submit();
  form.remove();
}

/**
 * Reads or writes what the browser keeps, unless the user has it keep nothing.
 * @param {"localStorage" | "sessionStorage"} place @param {string} name @param {string} [value] An empty one removes it.
 */
export function stored(place, name, value) {
  try {
    if (value) window[place].setItem(`sudokud-${name}`, value);
    else if (value === "") window[place].removeItem(`sudokud-${name}`);
    return window[place].getItem(`sudokud-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}
