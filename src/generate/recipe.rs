//! What kind of puzzle is wanted.

use std::ops::RangeInclusive;

use crate::fields::Named;
use crate::logic::{Assessment, Difficulty, Rating, Technique};
use crate::rules::Rules;

/// The pattern of a generated puzzle's filled cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after a half turn.
    Rotational,
    /// The same from left to right.
    Mirror,
    /// The same across the main diagonal.
    Diagonal,
    /// No pattern.
    None,
}

impl Named for Symmetry {
    const ALL: &[Self] = &[Self::Rotational, Self::Mirror, Self::Diagonal, Self::None];

    fn id(self) -> &'static str {
        ["rotational", "mirror", "diagonal", "none"][self as usize]
    }
}

impl Symmetry {
    /// The cells that are filled together. One that is its own image is listed twice.
    pub(super) fn pairs(self, size: usize) -> Vec<[usize; 2]> {
        (0..size * size)
            .map(|cell| [cell, self.image(cell, size)])
            .filter(|[cell, image]| cell <= image)
            .collect()
    }

    fn image(self, cell: usize, size: usize) -> usize {
        let (row, col) = (cell / size, cell % size);
        match self {
            Self::Rotational => size * size - 1 - cell,
            Self::Mirror => row * size + size - 1 - col,
            Self::Diagonal => col * size + row,
            Self::None => cell,
        }
    }
}

/// A kind of rules that can be made up for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Variant {
    /// Cages that cover the grid.
    Killer,
    /// Regions in place of the boxes.
    Jigsaw,
    /// The flag of that name.
    Diagonals,
    /// The flag of that name.
    Windows,
    /// The flag of that name.
    AntiKnight,
    /// The flag of that name.
    AntiKing,
    /// Thermometers.
    Thermo,
    /// Arrows.
    Arrow,
    /// White and black dots. Where there is none, nothing is known.
    Kropki,
    /// Sandwich clues.
    Sandwich,
}

impl Named for Variant {
    const ALL: &[Self] = &[
        Self::Killer,
        Self::Jigsaw,
        Self::Diagonals,
        Self::Windows,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Sandwich,
    ];

    fn id(self) -> &'static str {
        [
            "killer",
            "jigsaw",
            "diagonals",
            "windows",
            "anti_knight",
            "anti_king",
            "thermo",
            "arrow",
            "kropki",
            "sandwich",
        ][self as usize]
    }
}

impl Variant {
    /// Whether it adds to `constraints`.
    pub(super) fn has_constraints(self) -> bool {
        self >= Self::Thermo
    }
}

/// A kind of puzzle.
pub struct Recipe {
    pub size: usize,
    pub symmetry: Symmetry,
    pub ratings: RangeInclusive<Rating>,
    pub technique: Option<Technique>,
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

    pub(super) fn is_met_by(&self, found: &Assessment) -> bool {
        self.ratings.contains(&found.rating)
            && self.technique.is_none_or(|used| found.techniques.contains_key(&used))
    }

    /// Whether the frozen generator makes it.
    pub(super) fn is_frozen(&self) -> bool {
        let is_by_singles = self.is_by_difficulty && self.ratings.end() <= Difficulty::Medium.ratings().end();
        self.is_classic() && self.clues.is_none() && (self.size == 9 || is_by_singles)
    }

    pub fn is_classic(&self) -> bool {
        self.variants.is_empty() && self.rules == Rules::default()
    }

    /// The caller's rules, with the flags of the variants.
    pub(super) fn fixed_rules(&self) -> Rules {
        let mut rules = self.rules.clone();
        rules.diagonals |= self.has(Variant::Diagonals);
        rules.windows |= self.has(Variant::Windows);
        rules.anti_knight |= self.has(Variant::AntiKnight);
        rules.anti_king |= self.has(Variant::AntiKing);
        rules
    }
}
