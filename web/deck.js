// On a phone, the reply to a question may be below the screen. Scrolling to it would move the buttons under the
// player's finger, so its words are laid over the deck instead: the keypad and the tools, right under the board.
// The deck keeps its place and size, and no button ever takes the place of one of its keys.

import { isWon } from "./answer.js";
import { byId } from "./dom.js";
import { state } from "./state.js";

/** The same as in `playground.css`. */
const ONE_COLUMN = matchMedia("screen and (max-width: 52rem)");

/** What the answer is about, unless it is only the usual word on the board. It stays the same through all of a hint's steps. */
const subjectOfAnswer = () => state.failure ?? state.walk?.steps ?? state.report ?? (isWon(state) ? "won" : undefined);

/** @param {boolean} isCovered */
function cover(isCovered) {
  document.body.classList.toggle("covered", isCovered);
  // There the words may have to be scrolled.
  if (isCovered) byId("answer").tabIndex = 0;
  else byId("answer").removeAttribute("tabindex");
}

/** Puts the answer where it can be seen as the page is scrolled now. */
export function placeAnswer() {
  const deck = byId("deck").getBoundingClientRect();
  const isDeckInView = deck.height > 0 && deck.top >= 0 && deck.top < innerHeight;
  const isReplyCutOff = byId("reply").getBoundingClientRect().bottom > innerHeight + 1;
  cover(ONE_COLUMN.matches && subjectOfAnswer() !== undefined && isDeckInView && isReplyCutOff);
}

/** @type {unknown} */
let placed;

export function placeNewAnswer() {
  if (subjectOfAnswer() === placed) return;
  placed = subjectOfAnswer();
  placeAnswer();
}

export function listenToDeck() {
  // A player who picks a cell wants the keypad back.
  byId("board").addEventListener("click", () => cover(false));
}
