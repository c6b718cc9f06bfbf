//! Keeps operations from answering for another puzzle than the one that was sent.
//!
//! A puzzle may have lost a rule if its reader left one aside, if its link has rules in words that we didn't write,
//! or if its link has the setter's solution and that isn't the one that our rules give. Published puzzles have one
//! solution. So where what was read has exactly one, and the link has no other, nothing that matters was lost.

use std::time::Duration;

use super::task::Task;
use crate::budget::{Instant, OutOfTime};
use crate::error::{Error, quote_up_to};
use crate::extras;
use crate::format::{Caption, Published, unfamiliar_part};
use crate::model::Grid;
use crate::note::Note;
use crate::render::{Picture, fpuzzles};
use crate::solver::{self, Answer, Status};
use crate::words::{Language, Phrase, Wording, say};

/// How many characters of a link's words a note quotes.
const LONGEST_QUOTE: usize = 160;
/// The time for a search that serves only a note.
const LONGEST_SEARCH_FOR_NOTE: Duration = Duration::from_secs(1);
/// The time for comparing a link's words with ours, where the search has left less.
const LEAST_TIME_FOR_WORDS: Duration = Duration::from_millis(20);

/// A picture has no `notes`, so what may have been a rule is owned up to in its legend.
pub fn remarks_on(notes: &[Note]) -> Vec<Phrase> {
    let ignored = notes.iter().filter(|note| note.is_of_ignored_rule());
    ignored.map(|note| say::not_drawn((*note.detail).into())).collect()
}

impl<'a> Task<'a> {
    /// What the puzzle's link has beside its grid and its rules: the setter's solution, or rules in words.
    fn published(self) -> Option<&'a Published> {
        self.original().published.as_deref().or(self.puzzle.published.as_deref())
    }

    /// The reader's notes about anything that it left aside and that may have been a rule.
    fn ignored_rules(self) -> impl Iterator<Item = &'a Note> {
        self.notes.iter().filter(|note| note.is_of_ignored_rule())
    }

    /// Whether the puzzle may have a rule that wasn't read. Only a search can then show that none is missing.
    pub fn may_have_lost_rule(self) -> bool {
        self.published().is_some() || self.ignored_rules().next().is_some()
    }

    /// Refuses a puzzle that may have lost a rule, for an operation that wouldn't otherwise search it.
    pub fn check_is_whole(self) -> Result<(), Error> {
        if self.may_have_lost_rule() {
            self.solve(true)?;
        }
        Ok(())
    }

    /// Refuses the `answer` of a search of the original, if it may be that of another puzzle.
    pub fn check_answer_stands(self, answer: &Answer) -> Result<(), Error> {
        if !self.may_have_lost_rule() {
            return Ok(());
        }
        let differs_from_link = self.differs_from_link(answer.solution.as_ref());
        if answer.status == Status::Unique && !differs_from_link {
            return Ok(());
        }
        let note_on_link = self.note_on_link(answer);
        let doubts: Vec<&str> =
            self.ignored_rules().chain(&note_on_link).map(|note| note.detail.as_str()).collect();
        if doubts.is_empty() {
            return Ok(());
        }
        let finding = match answer.status {
            Status::Multiple => "has several solutions",
            _ if differs_from_link => "gives another solution than the link's own",
            Status::Conflict | Status::Unsolvable => "has no solution",
            Status::Unknown | Status::Unique => return Err(OutOfTime.into()),
        };
        let detail = format!(
            "this puzzle is unsupported, as it may have a rule that wasn't read: {}. What was read {finding}. \
            State what is missing in `rules`, or send on the `grid` and `rules` that /validate gives",
            doubts.join("; ")
        );
        Err(Error::unsupported(detail).noting(note_on_link))
    }

    /// Searches briefly, and returns a note if the link seems to have a rule that wasn't read. It is for operations
    /// that show no solution, and so need not refuse such a puzzle.
    pub fn note_on_lost_rule(self) -> Option<Note> {
        if !self.awaits_note() {
            return None;
        }
        let time = LONGEST_SEARCH_FOR_NOTE.min(self.budget.remaining() / 4);
        let budget = self.budget.since(Instant::now(), time);
        self.note_on_link(&solver::solve(self.original().grid(), self.compiled, true, &budget))
    }

    /// Returns a note if the `answer` of a search of the original suggests that its link has a rule that wasn't read.
    pub fn note_after_search(self, answer: &Answer) -> Option<Note> {
        if self.awaits_note() { self.note_on_link(answer) } else { None }
    }

    /// What a link of ours says in place of the rules that its `notes` tell of, so that they are still known to be lost.
    pub fn remarks_on_lost_rules(self, notes: &[Note]) -> Vec<Phrase> {
        let mut remarks = remarks_on(notes);
        if let Some(words) = self.published().and_then(|published| published.words.as_ref())
            && !remarks.is_empty()
            && !self.are_our_words(words)
        {
            remarks.push(Phrase::Text(words.clone()));
        }
        remarks
    }

    /// Whether the link may hide a rule, and no note of the reader warns of a lost rule yet.
    fn awaits_note(self) -> bool {
        self.published().is_some() && self.ignored_rules().next().is_none()
    }

    /// If the `answer` isn't the one solution that a published puzzle has, names what in the link may be the cause:
    /// its rules in words, or its own solution.
    fn note_on_link(self, answer: &Answer) -> Option<Note> {
        let published = self.published()?;
        let differs_from_link = self.differs_from_link(answer.solution.as_ref());
        if answer.status == Status::Unique && !differs_from_link {
            return None;
        }
        if let Some(words) = &published.words
            && !self.are_our_words(words)
        {
            let words = quote_up_to(LONGEST_QUOTE, &unfamiliar_part(words));
            return Some(Note::rules_ignored(format!("the link's rules in words were left aside: {words}")));
        }
        let is_disproved = differs_from_link || answer.status != Status::Unknown;
        let doubt = if published.solution.is_some() {
            "the link's own solution isn't the one that its stated rules give"
        } else if !published.can_state_rules {
            "SudokuPad's own format states no rules but cages, and the link has no words for any others"
        } else {
            return None;
        };
        is_disproved.then(|| Note::rules_ignored(doubt))
    }

    /// Whether the link has a solution of its own, and `solution` is a different one.
    fn differs_from_link(self, solution: Option<&Grid>) -> bool {
        let setters = self.published().and_then(|published| published.solution.as_ref());
        let (Some(solution), Some(setters)) = (solution, setters) else { return false };
        // A cell for which we have no digit is a gap.
        let pairs = solution.cells().iter().zip(setters).filter(|&(&ours, _)| ours != 0);
        // The setter's 0 is a cell that was left open, unless it stands just where we have the highest digit. Their
        // digits then start at 0.
        let highest = self.compiled.max_digit() as u8;
        let starts_at_zero = pairs.clone().all(|(&ours, &theirs)| (theirs == 0) == (ours == highest));
        starts_at_zero || pairs.into_iter().any(|(&ours, &theirs)| theirs != 0 && ours != theirs)
    }

    /// Whether `words` say no more than a link of ours would of the rules that were read.
    fn are_our_words(self, words: &str) -> bool {
        extras::require();
        let grid = self.original().grid();
        // The search may have used up all the time.
        let budget = self.budget.since(Instant::now(), self.budget.remaining().max(LEAST_TIME_FOR_WORDS));
        Language::all().iter().any(|language| {
            let picture = Picture {
                caption: &Caption::default(),
                givens: grid,
                board: grid,
                candidates: None,
                rules: self.stated,
                compiled: self.compiled,
                wording: Wording { language, symbols: &[] },
                remarks: &[],
                budget: &budget,
            };
            fpuzzles::would_write(&picture, words)
        })
    }
}
