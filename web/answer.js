// What the page says of the state: the caption, the answer and the remark.

import { checkAgain, known } from "./findings.js";
import { isFull } from "./game.js";
import { indexOf } from "./geometry.js";
import { reportOfLoss } from "./lost.js";
import { dismiss } from "./moves.js";
import { offersOf } from "./offers.js";
import { isPracticeDone, reportOfPractice } from "./practice.js";
import { ofClues, ofConflicts } from "./sentences.js";
import { openAddress } from "./tasks.js";
import { frameOf } from "./walk.js";
import { paragraph, say } from "./words.js";
/** @import { Game } from "./game.js" */
/** @import { Offer } from "./offers.js" */
/** @import { Report, State } from "./state.js" */
/** @import { Phrase } from "./words.js" */
/** @typedef {{heading: Phrase, text: Phrase, tone?: "good" | "bad" | "waiting", offers?: Offer[]}} Answer */

/** @param {Pick<State, "game" | "findings">} state */
export function isWon({ game, findings }) {
  const found = game && isFull(game) ? known(game, findings) : undefined;
  return Boolean(found?.isCurrent && !found.error && found.conflicts.length === 0);
}

/** @param {() => void} act @returns {Offer[]} */
const tryAgain = (act) => [{ label: say("try_again"), act }];

/** @param {Report} report @param {Game} [game] @returns {Answer} */
const withOffers = (report, game) => ({ ...report, offers: offersOf(report, game) });

/** What there is to say while no question has been asked. @param {Game} game @param {State} state @returns {Answer} */
function ofBoard(game, { findings, isEditing }) {
  const { conflicts, error } = known(game, findings);
  if (error) {
    const text = paragraph(error, conflicts.length > 0 ? ofConflicts(game, conflicts) : say("play_on"));
    return { heading: say("not_checked"), text, tone: "bad", offers: tryAgain(checkAgain) };
  }
  const amongClues = conflicts.filter(({ cells }) => cells.every((cell) => game.givens[indexOf(cell, game)]));
  if (amongClues.length > 0) return { heading: say("clues_break_rule"), text: paragraph(ofConflicts(game, amongClues), say("check_repairs")), tone: "bad" };
  if (conflicts.length > 0) return { heading: say("a_rule_is_broken"), text: ofConflicts(game, conflicts), tone: "bad" };
  const lacksRule = game.loss && game.loss.fit !== "whole";
  if (isWon({ game, findings })) return { heading: say("finished"), text: say(lacksRule ? "won_as_read" : "won"), tone: "good" };
  if (isEditing) return { heading: ofClues(game), text: say("editing_advice") };
  if (game.practice) return withOffers(reportOfPractice(game, game.practice), game);
  const { heading, text } = game.loss && lacksRule ? reportOfLoss(game.loss) : { heading: ofClues(game), text: say("playing_advice") };
  // On a phone the note is off the screen, and so may be all but the reply's first lines.
  return { heading, text: paragraph(game.loss && say("see_note_on_loss"), text) };
}

/** @param {State} state @returns {Answer} */
export function answerOf(state) {
  const { game, task, isSlow, failure, walk, report } = state;
  if (task && isSlow) {
    const offers = game && [{ label: say("cancel"), act: dismiss }];
    return { heading: say("task_running", { task: task.label }), text: say("waiting"), tone: "waiting", offers };
  }
  if (failure) return { ...failure, tone: "bad", offers: failure.retry && tryAgain(failure.retry) };
  if (walk) return frameOf(walk);
  if (report) return withOffers(report, game);
  return game ? ofBoard(game, state) : { heading: say("no_puzzle_open"), text: "", offers: tryAgain(openAddress) };
}

/** @param {State} state */
export const remarkOf = ({ remark, walk, isChecking }) => paragraph(remark, walk?.isDraft && say("steps_hold_in_all"), isChecking && say("waiting_for_check"));

/** @param {State} state @returns {Phrase} */
export function captionOf({ game, task }) {
  if (!game) return say(task ? "loading" : "no_puzzle");
  let title = game.title ?? game.label ?? say(game.isShared ? "shared_puzzle" : "your_puzzle");
  if (isPracticeDone(game)) title = say("title_done", { title });
  return game.author ? say("title_by", { title, author: game.author }) : title;
}
