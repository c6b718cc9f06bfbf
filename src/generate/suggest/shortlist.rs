//! The best clues so far.

use super::draft::NewClue;
use crate::logic::Rating;
use crate::model::Grid;

/// How many clues are kept. Those that leave one solution have yet to be told apart by their ratings.
const MOST_KEPT: usize = 300;

/// A clue, and what it leaves of a draft.
pub struct Weighed {
    pub clue: NewClue,
    /// How many solutions it leaves. Unless that `is_exact`, there may be more.
    pub count: u64,
    pub is_exact: bool,
    /// One of those solutions.
    pub solution: Grid,
    pub rating: Option<Rating>,
}

/// Clues are ordered by this, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Rated(Rating),
    Leaves(u64),
    LeavesUnknown,
}

impl Weighed {
    pub fn leaves_one(&self) -> bool {
        self.is_exact && self.count == 1
    }

    fn rank(&self) -> Rank {
        match self.rating {
            Some(rating) => Rank::Rated(rating),
            None if self.is_exact => Rank::Leaves(self.count),
            None => Rank::LeavesUnknown,
        }
    }
}

/// Different clues, the best first, and of equals the one that was added first.
pub struct Shortlist {
    /// How many of the first clues will be chosen.
    wanted: usize,
    clues: Vec<Weighed>,
    /// Whether a clue was passed over that might be better than one of those chosen.
    pub may_lack_better: bool,
}

impl Shortlist {
    pub fn of(wanted: usize) -> Self {
        Self { wanted, clues: Vec::new(), may_lack_better: false }
    }

    pub fn add(&mut self, new: Weighed) {
        let place = self.clues.partition_point(|kept| kept.rank() <= new.rank());
        if self.clues[..place].iter().any(|kept| kept.clue == new.clue) {
            return;
        }
        self.clues.insert(place, new);
        if self.clues.len() > MOST_KEPT {
            self.may_lack_better |= self.clues.pop().is_some_and(|last| last.leaves_one());
        }
    }

    /// The last clue that would be chosen now, if there are enough.
    fn last_chosen(&self) -> Option<&Weighed> {
        self.clues.get(self.wanted - 1)
    }

    /// A clue that leaves this many solutions or more would never be chosen.
    pub fn count_to_beat(&self) -> u64 {
        match self.last_chosen() {
            // One more that leaves one solution may be easier.
            Some(last) if last.is_exact => last.count.max(2),
            _ => u64::MAX,
        }
    }

    /// A clue with this rating or a higher one would never be chosen.
    pub fn rating_to_beat(&self) -> Option<Rating> {
        self.last_chosen()?.rating
    }

    /// The best clues, as many as are wanted.
    pub fn chosen(mut self) -> Vec<Weighed> {
        self.clues.truncate(self.wanted);
        self.clues
    }

    /// Takes out all clues.
    pub fn take(&mut self) -> Vec<Weighed> {
        std::mem::take(&mut self.clues)
    }
}
