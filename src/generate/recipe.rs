//! What kind of puzzle is wanted.

use std::ops::RangeInclusive;

use super::{Symmetry, Variant};
use crate::logic::{Difficulty, Rating, Technique};
use crate::model::Extent;
use crate::rules::Rules;

/// A kind of puzzle.
pub struct Recipe {
    /// The largest digit.
    pub size: usize,
    pub symmetry: Symmetry,
    pub ratings: RangeInclusive<Rating>,
    pub technique: Option<Technique>,
    /// Whether it comes with a position at which that technique is next.
    pub has_practice: bool,
    /// Whether that was asked for by its difficulty alone.
    pub is_by_difficulty: bool,
    /// The bounds on the filled cells, if any were given.
    pub clues: Option<RangeInclusive<usize>>,
    /// In order, and none twice.
    pub variants: Vec<Variant>,
    /// The caller's own.
    pub rules: Rules,
}

impl Recipe {
    pub(super) fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    pub(super) fn clue_bounds(&self) -> RangeInclusive<usize> {
        self.clues.clone().unwrap_or(0..=usize::MAX)
    }

    pub(super) fn level(&self) -> Difficulty {
        self.ratings.end().difficulty()
    }

    /// Whether the puzzles of its seeds are promised never to change.
    pub(super) fn is_frozen(&self) -> bool {
        self.is_classic() && self.clues.is_none() && self.is_by_difficulty
    }

    pub fn is_latin(&self) -> bool {
        self.fixed_rules().latin
    }

    pub fn is_classic(&self) -> bool {
        self.variants.is_empty() && self.rules == Rules::default()
    }

    /// The caller's rules, with those of the variants that don't depend on the digits.
    pub(super) fn fixed_rules(&self) -> Rules {
        let mut rules = self.rules.clone();
        self.variants.iter().for_each(|variant| variant.set(&mut rules));
        rules
    }

    /// That of the board, which is square.
    pub(super) fn extent(&self) -> Extent {
        Extent::square(self.variants.iter().fold(self.size, |size, variant| variant.side(size)))
    }

    /// Whether it draws cages or constraints, which hold it to one full grid.
    pub(super) fn makes_clues(&self) -> bool {
        self.variants.iter().any(|variant| variant.has_cages() || !variant.kinds().is_empty())
    }
}
