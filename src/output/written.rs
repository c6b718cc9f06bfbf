//! Some results of a batch, once they have been written.

use std::ops::Range;

use super::outcome::Outcome;
use crate::note::Note;

/// A table with many odd columns would otherwise get a remark for each.
pub const MOST_REMARKS: usize = 20;

/// Results as bytes, and how many there are of each [`Outcome`].
#[derive(Default)]
pub struct Written {
    pub bytes: Vec<u8>,
    /// The number of results with each outcome, in the order of [`Outcome::ALL`].
    pub tally: [usize; Outcome::ALL.len()],
    /// The number of results that have no status, because their operation solves nothing.
    pub without_status: usize,
    /// Whether some puzzle was refused, or had a wrong solution column.
    pub has_refused: bool,
    /// Whether some puzzle has no answer for lack of memory.
    pub lacked_memory: bool,
    pub notes: Vec<PuzzleNote>,
    /// What is to be said once of the whole input.
    pub remarks: Vec<String>,
    /// The results that are to be left out if they repeat an earlier one.
    pub keyed: Vec<KeyedResult>,
}

/// A note about one puzzle of a batch.
pub struct PuzzleNote {
    /// The puzzle's place in the input, counted from 1.
    pub number: usize,
    pub note: Note,
}

/// A result that may be a repeat.
pub struct KeyedResult {
    /// Where it is in [`Written::bytes`].
    pub range: Range<usize>,
    /// Results with the same key repeat each other.
    pub key: Box<[u8]>,
}

impl Written {
    /// Counts one more result.
    #[inline]
    pub fn count(&mut self, outcome: Option<Outcome>) {
        match outcome {
            Some(outcome) => self.tally[outcome as usize] += 1,
            None => self.without_status += 1,
        }
    }

    /// Adds the bytes and the tally of the `next` results, and drops the rest. So any repeats among them must have
    /// been sifted out already.
    pub fn append(&mut self, next: Self) {
        self.bytes.extend(next.bytes);
        for (total, count) in self.tally.iter_mut().zip(next.tally) {
            *total += count;
        }
    }
}

/// The results for the first items of a range: puzzles, seeds or pages.
pub struct BatchProgress {
    pub written: Written,
    /// The first item that has no result yet.
    pub reached: usize,
}
