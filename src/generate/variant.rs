//! The kinds of rules that can be made up for a puzzle.

use crate::fields::Named;
use crate::rules::{ConstraintKind as Kind, Layout, Rules};

/// What a variant draws on a full grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CluePlan {
    Nothing,
    Regions,
    KillerCages,
    /// Cages that cover the grid, each a constraint of one of these kinds.
    Cages(&'static [Kind]),
    /// Constraints of these kinds, as few as will do.
    Few(&'static [Kind]),
    /// Every constraint of these kinds that the grid keeps.
    All(&'static [Kind]),
}

/// Declares [`Variant`] from rows of a doc comment, a name, an id, and the clues that the variant draws.
macro_rules! variants {
    ($(#[doc = $doc:literal] $name:ident, $id:literal, $clues:expr;)*) => {
        /// A kind of rules that can be made up for a puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Variant {
            $(#[doc = $doc] $name,)*
        }

        impl Named for Variant {
            const ALL: &[Self] = &[$(Self::$name,)*];

            fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }
        }

        impl Variant {
            pub(super) fn clues(self) -> CluePlan {
                match self {
                    $(Self::$name => $clues,)*
                }
            }
        }
    };
}

variants! {
    /// Cages that cover the grid.
    Killer, "killer", CluePlan::KillerCages;
    /// Regions in place of the boxes.
    Jigsaw, "jigsaw", CluePlan::Regions;
    /// The flag of that name.
    Diagonals, "diagonals", CluePlan::Nothing;
    /// The flag of that name.
    Windows, "windows", CluePlan::Nothing;
    /// The flag of that name.
    AntiKnight, "anti_knight", CluePlan::Nothing;
    /// The flag of that name.
    AntiKing, "anti_king", CluePlan::Nothing;
    /// Thermometers.
    Thermo, "thermo", CluePlan::Few(&[Kind::Thermo]);
    /// Arrows.
    Arrow, "arrow", CluePlan::Few(&[Kind::Arrow]);
    /// White and black dots. Where there is none, nothing is known.
    Kropki, "kropki", CluePlan::Few(&[Kind::Difference, Kind::Ratio]);
    /// Sandwich clues.
    Sandwich, "sandwich", CluePlan::Few(&[Kind::Sandwich]);
    /// An X or a V between some neighbours.
    Xv, "xv", CluePlan::Few(&[Kind::Xv]);
    /// Whisper lines.
    Whisper, "whisper", CluePlan::Few(&[Kind::Whisper]);
    /// Renban lines.
    Renban, "renban", CluePlan::Few(&[Kind::Renban]);
    /// The sums of some diagonals.
    LittleKiller, "little_killer", CluePlan::Few(&[Kind::LittleKiller]);
    /// White and black dots, all of which are given.
    StrictKropki, "strict_kropki", CluePlan::All(&[Kind::Difference, Kind::Ratio]);
    /// A Latin square with cages that add, subtract, multiply or divide.
    Calcudoku, "calcudoku", CluePlan::Cages(&[Kind::Sum, Kind::Product, Kind::Difference, Kind::Ratio]);
    /// A Latin square with signs between some neighbours.
    Futoshiki, "futoshiki", CluePlan::Few(&[Kind::Greater]);
    /// Five overlapping grids.
    Samurai, "samurai", CluePlan::Nothing;
}

impl Variant {
    /// Adds to the `rules` what the variant asks for whatever the digits are.
    pub(super) fn set(self, rules: &mut Rules) {
        match self {
            Self::Diagonals => rules.diagonals = true,
            Self::Windows => rules.windows = true,
            Self::AntiKnight => rules.anti_knight = true,
            Self::AntiKing => rules.anti_king = true,
            Self::StrictKropki => {
                rules.non_consecutive = true;
                rules.non_ratio = true;
            }
            Self::Calcudoku | Self::Futoshiki => rules.latin = true,
            Self::Samurai => rules.layout = Some(Layout::Samurai),
            _ => {}
        }
    }

    /// The kinds of constraints that the variant draws.
    pub(super) fn kinds(self) -> &'static [Kind] {
        match self.clues() {
            CluePlan::Cages(kinds) | CluePlan::Few(kinds) | CluePlan::All(kinds) => kinds,
            CluePlan::Nothing | CluePlan::Regions | CluePlan::KillerCages => &[],
        }
    }

    /// The side of the variant's board, for grids of a `size`.
    pub(super) fn side(self, size: usize) -> usize {
        if self == Self::Samurai { 21 } else { size }
    }

    /// The rules of the variant's board before anything is drawn on it, if it has any.
    pub(super) fn blank_rules(self) -> Option<Rules> {
        // A rule that all dots are given would forbid too much on a board without them.
        if matches!(self.clues(), CluePlan::All(_)) {
            return None;
        }
        let mut rules = Rules::default();
        self.set(&mut rules);
        if rules == Rules::default() { None } else { Some(rules) }
    }

    /// Whether the variant draws cages or constraints.
    pub(super) fn makes_clues(self) -> bool {
        self.has_cages() || !self.kinds().is_empty()
    }

    pub(super) fn has_dots(self) -> bool {
        self.kinds().contains(&Kind::Ratio)
    }

    pub(super) fn has_cages(self) -> bool {
        matches!(self.clues(), CluePlan::KillerCages | CluePlan::Cages(_))
    }
}
