//! When a search in lanes should start again.
//!
//! Its first guesses are made before much is known, and a bad one can cost more than all the rest. So it is reviewed
//! after ever more rounds, and starts again, with the blame that it has learnt, unless it is well on its way.

/// The rounds before the first review. The lanes take about this many to fill.
const FIRST_REVIEW: usize = 7;
/// An attempt goes on if it has finished at least this part of what is left since its last review.
const GOOD_PROGRESS: f64 = 0.05;

/// The search since it last started from the root.
pub struct Attempt {
    rounds: usize,
    next_review: usize,
    /// The part of the tree that is finished.
    finished: f64,
    finished_at_last_review: f64,
}

impl Attempt {
    pub fn first() -> Self {
        Self { rounds: 0, next_review: FIRST_REVIEW, finished: 0.0, finished_at_last_review: 0.0 }
    }

    /// The attempt that replaces this one. It gets longer, so that some attempt always comes to an end.
    pub fn next(&self) -> Self {
        Self { next_review: self.next_review, ..Self::first() }
    }

    /// Notes that a `share` of the tree is finished.
    #[inline]
    pub fn finish(&mut self, share: f32) {
        self.finished += f64::from(share);
    }

    /// Counts a round, and returns whether the attempt has just failed a review. Reviews wait until it `has_backlog`, as
    /// a tree that doesn't fill the lanes is about to end.
    pub fn end_round(&mut self, has_backlog: bool) -> bool {
        self.rounds += 1;
        if self.rounds < self.next_review || !has_backlog {
            return false;
        }
        self.next_review = self.next_review.saturating_mul(2);
        let progress = self.finished - self.finished_at_last_review;
        self.finished_at_last_review = self.finished;
        progress < GOOD_PROGRESS * (1.0 - self.finished)
    }
}
