//! The flags about neighbours in words, for a reader who has no picture.

use super::constraints::with_thirds;
use super::table::Rules;
use crate::words::Joint::{And, Plain};
use crate::words::{Phrase, say};

impl Rules {
    /// A sentence for each flag that is set and has an `in_full_` message, and another for the pairs of cells that
    /// it doesn't apply to.
    pub(crate) fn flags_in_words(&self, max_digit: usize) -> Vec<Phrase> {
        let mut sentences = Vec::new();
        for about in Self::ABOUT {
            if !about.has_words_in_full || !(about.is_set)(self) {
                continue;
            }
            sentences.push(Phrase::Message(["in_full_", about.key], with_thirds(Vec::new(), max_digit)));
            let marks =
                self.constraints.iter().filter(|constraint| about.lifted_by.contains(&constraint.rule));
            let pairs: Vec<Phrase> = marks.map(|mark| Plain("–").of(mark.cells.iter().copied())).collect();
            if !pairs.is_empty() {
                sentences.push(say::exempt_pairs(And.of(pairs)));
            }
        }
        sentences
    }
}
