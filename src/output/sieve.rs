//! Leaves out the results that repeat an earlier one.

use std::collections::HashSet;

use super::outcome::Outcome;
use super::writer::Written;

/// It must see the results in their order.
#[derive(Default)]
pub struct Sieve {
    seen: HashSet<Box<[u8]>>,
    /// The repeats since the last new result.
    pub streak: usize,
}

impl Sieve {
    pub fn sift(&mut self, written: &mut Written) {
        let (mut kept, mut from) = (Vec::new(), 0);
        for (range, key) in std::mem::take(&mut written.keys) {
            if self.seen.insert(key) {
                self.streak = 0;
                continue;
            }
            self.streak += 1;
            kept.extend(&written.bytes[from..range.start]);
            from = range.end;
            *if written.others > 0 {
                &mut written.others
            } else {
                &mut written.tally[Outcome::Unique as usize]
            } -= 1;
        }
        written.bytes.splice(..from, kept);
    }
}
