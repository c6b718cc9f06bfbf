//! What kind of puzzle is wanted.

use std::ops::RangeInclusive;

use super::symmetry::Symmetry;
use super::variant::Variant;
use crate::logic::{Difficulty, Rating, Technique};
use crate::model::Extent;
use crate::rules::Rules;

/// A kind of puzzle.
pub struct Recipe {
    /// The largest digit.
    pub size: usize,
    pub symmetry: Symmetry,
    pub ratings: RangeInclusive<Rating>,
    /// A technique that the puzzle must need.
    pub technique: Option<Technique>,
    /// Whether the puzzle comes with a position at which the `technique` is next.
    pub has_practice: bool,
    /// Whether the caller named a difficulty alone, and no ratings or technique.
    pub is_by_difficulty: bool,
    /// The bounds on the filled cells, if any were given.
    pub clues: Option<RangeInclusive<usize>>,
    /// The variants, sorted and without repeats.
    pub variants: Vec<Variant>,
    /// The caller's own rules.
    pub rules: Rules,
}

impl Recipe {
    pub(super) fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    pub(super) fn clue_bounds(&self) -> RangeInclusive<usize> {
        self.clues.clone().unwrap_or(0..=usize::MAX)
    }

    pub(super) fn fewest_givens(&self) -> usize {
        *self.clue_bounds().start()
    }

    pub(super) fn most_givens(&self) -> usize {
        // Published ones are solved by their signs, and have about a digit for each row.
        let is_easy_futoshiki =
            self.has(Variant::Futoshiki) && self.is_by_difficulty && self.level() == Difficulty::Easy;
        if is_easy_futoshiki && !self.variant_may_be_idle() {
            return 3 * self.size / 2;
        }
        *self.clue_bounds().end()
    }

    /// The difficulty of the highest rating that is allowed.
    pub(super) fn level(&self) -> Difficulty {
        self.ratings.end().difficulty()
    }

    /// The lowest rating that is allowed, and that a puzzle which needs the technique can have.
    pub(super) fn least_rating(&self) -> Rating {
        let lowest = *self.ratings.start();
        match self.technique {
            Some(technique) => lowest.max(*technique.ratings().start()),
            None => lowest,
        }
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
        self.set_variants(&mut rules);
        rules
    }

    /// Adds to the `rules` all that the variants ask for whatever the digits are.
    pub(super) fn set_variants(&self, rules: &mut Rules) {
        for variant in &self.variants {
            variant.set(rules);
        }
    }

    /// The extent of the board, which is square.
    pub(super) fn extent(&self) -> Extent {
        let mut side = self.size;
        for variant in &self.variants {
            side = variant.side(side);
        }
        Extent::square(side)
    }

    /// The variant that covers the grid with cages, if there is one.
    pub(super) fn caged_variant(&self) -> Option<Variant> {
        self.variants.iter().copied().find(|variant| variant.has_cages())
    }

    /// Whether some variant draws cages or constraints, which hold a draft to one full grid.
    pub(super) fn makes_clues(&self) -> bool {
        self.variants.iter().any(|variant| variant.makes_clues())
    }

    /// Whether the caller's own rules have cages or constraints.
    pub(super) fn has_callers_clues(&self) -> bool {
        !self.rules.constraints.is_empty() || !self.rules.cages.is_empty()
    }

    /// Whether other clues may solve the puzzle with no need of a variant, which has to show all the same.
    pub(super) fn variant_may_be_idle(&self) -> bool {
        let clue_makers = self.variants.iter().filter(|variant| variant.makes_clues()).count();
        clue_makers > 1 || self.has_callers_clues() || self.clues.is_some()
    }
}
