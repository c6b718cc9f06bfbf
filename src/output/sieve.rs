//! Leaves out the results that repeat an earlier one.

use std::collections::HashSet;

use super::outcome::Outcome;
use super::written::{KeyedResult, Written};

/// Remembers the keys of a batch's results. It must see the results in their order.
#[derive(Default)]
pub struct Sieve {
    seen: HashSet<Box<[u8]>>,
    /// How many repeats there have been since the last new result.
    pub repeats_in_a_row: usize,
}

impl Sieve {
    /// Removes each result whose key has been seen before, from the bytes and from the counts.
    pub fn sift(&mut self, written: &mut Written) {
        // The bytes up to the end of the last repeat are copied without the repeats. Those after it stay.
        let mut kept = Vec::new();
        let mut end_of_last_repeat = 0;
        for KeyedResult { range, key } in std::mem::take(&mut written.keyed) {
            let is_new = self.seen.insert(key);
            if is_new {
                self.repeats_in_a_row = 0;
                continue;
            }
            self.repeats_in_a_row += 1;
            kept.extend(&written.bytes[end_of_last_repeat..range.start]);
            end_of_last_repeat = range.end;
            if written.without_status > 0 {
                written.without_status -= 1;
            } else {
                written.tally[Outcome::Unique as usize] -= 1;
            }
        }
        written.bytes.splice(..end_of_last_repeat, kept);
    }
}
