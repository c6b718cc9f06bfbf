// The page's words. What the page has to say is kept as phrases, which are plain data, and is worded only when it is
// drawn. So all of it follows a change of language, and can be kept in the browser's history.
// The messages are those of `src/words/catalogues/page/`.

/**
 * @typedef {string | {argument: string, variants?: Record<string, Part[]>, otherwise?: Part[]}} Part
 * A piece of a message: text, an argument, or a choice by an argument's value or plural category.
 */
/** @typedef {{lang: string, languages: string[], messages: Record<string, Part[]>}} Catalogue */
/** @typedef {{id: string, args: {[name: string]: Phrase}}} Message */
/** @typedef {{joint: string, items: Phrase[]}} List The `joint` is the message that adds the last item. */
/** @typedef {{sentences: Phrase[]}} Paragraph */
/** @typedef {{english: string}} Untranslated Words of the service for which the catalogues have no message. */
/** @typedef {string | number | Message | List | Paragraph | Untranslated} Phrase A string is said as it is. */

const MOST_LISTED = 9;

/** @type {Catalogue} */
let catalogue = { lang: "en", languages: [], messages: {} };
let plurals = new Intl.PluralRules("en");
let numbers = new Intl.NumberFormat("en");

/** @param {Catalogue} loaded */
export function useCatalogue(loaded) {
  catalogue = loaded;
  plurals = new Intl.PluralRules(loaded.lang);
  numbers = new Intl.NumberFormat(loaded.lang);
}

/** The tags of all the languages that the service has. */
export const languages = () => catalogue.languages;

/** For a message whose id is made of a value of the API, to which later releases may add. @param {string} id */
export const hasMessage = (id) => Object.hasOwn(catalogue.messages, id);

/** @param {string} id @param {Message["args"]} [args] @returns {Message} */
export const say = (id, args = {}) => ({ id, args });

/** Sentences one after another, without those that are absent. @param {(Phrase | false | undefined)[]} parts @returns {Paragraph} */
export const paragraph = (...parts) => ({ sentences: parts.flatMap((part) => (part ? [part] : [])) });

/** "a, b and c". A long list ends in the number of the others. @param {Phrase[]} items @returns {List} */
export function listed(items, joint = "list_and") {
  if (items.length <= MOST_LISTED) return { joint, items };
  const shown = items.slice(0, MOST_LISTED - 1);
  return { joint, items: [...shown, say("more_items", { count: items.length - shown.length })] };
}

/** A failure that the page finds by itself, and so has its own words for. */
export class Refusal extends Error {
  /** @param {Message} phrase @param {{isPassing?: boolean}} [outlook] Whether another try may succeed. */
  constructor(phrase, { isPassing = false } = {}) {
    super(phrase.id);
    this.phrase = phrase;
    this.isPassing = isPassing;
  }
}

/** @param {Phrase} phrase @returns {string} */
export function worded(phrase) {
  if (typeof phrase === "string") return phrase;
  if (typeof phrase === "number") return numbers.format(phrase);
  if ("english" in phrase) return phrase.english;
  if ("sentences" in phrase) return phrase.sentences.map(worded).filter(Boolean).join(" ");
  if ("items" in phrase) return wordedList(phrase);
  const parts = hasMessage(phrase.id) ? catalogue.messages[phrase.id] : undefined;
  return parts ? wordedParts(parts, phrase) : missing(phrase.id);
}

/** @param {List} list */
function wordedList({ joint, items }) {
  const last = items.at(-1) ?? "";
  const others = items.slice(0, -1).map(worded).join(", ");
  return worded(others ? say(joint, { others, last }) : last);
}

/** @param {Part[]} parts @param {Message} message @returns {string} */
function wordedParts(parts, message) {
  /** @param {Part} part */
  function wordedPart(part) {
    if (typeof part === "string") return part;
    const { argument, variants, otherwise = [] } = part;
    const value = message.args[argument] ?? missing(`$${argument} of ${message.id}`);
    if (!variants) return worded(value);
    const keys = typeof value === "number" ? [`${value}`, plurals.select(value)] : [worded(value)];
    const key = keys.find((each) => Object.hasOwn(variants, each));
    return wordedParts(variants[key ?? ""] ?? otherwise, message);
  }
  return parts.map(wordedPart).join("");
}

/** A gap in the catalogue spoils one sentence, and not the game. The browser tests fail on the error. @param {string} name */
function missing(name) {
  console.error(`the page's words lack ${name}`);
  return name;
}

/** The sentences of a phrase, each with its language, for screen readers. @param {Phrase} phrase @returns {{text: string, lang: string}[]} */
export function sentencesOf(phrase) {
  if (typeof phrase === "object" && "sentences" in phrase) return phrase.sentences.flatMap(sentencesOf);
  const isEnglish = typeof phrase === "object" && "english" in phrase;
  return [{ text: worded(phrase), lang: isEnglish ? "en" : catalogue.lang }];
}
