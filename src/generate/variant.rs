//! The kinds of rules that can be made up for a puzzle.

use crate::fields::Named;
use crate::rules::{ConstraintKind as Kind, Layout, Rules};

/// What a variant draws on a full grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clues {
    None,
    Regions,
    KillerCages,
    /// Cages that cover the grid, each a constraint of one of these kinds.
    Cages(&'static [Kind]),
    /// As few of their proposals as will do.
    Some(&'static [Kind]),
    /// All their proposals.
    All(&'static [Kind]),
}

/// Declares [`Variant`] from rows of a doc comment, a name, an id, its clues, and what it sets in the rules.
macro_rules! variants {
    ($(#[doc = $doc:literal] $name:ident $id:literal $clues:expr, $set:expr;)*) => {
        /// A kind of rules that can be made up for a puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Variant {
            $(#[doc = $doc] $name,)*
        }

        impl Named for Variant {
            const ALL: &[Self] = &[$(Self::$name,)*];

            fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }
        }

        impl Variant {
            pub(super) fn clues(self) -> Clues {
                [$($clues,)*][self as usize]
            }

            /// Sets those of its rules that don't depend on the digits.
            pub(super) fn set(self, rules: &mut Rules) {
                [$($set as fn(&mut Rules),)*][self as usize](rules)
            }
        }
    };
}

variants! {
    /// Cages that cover the grid.
    Killer "killer" Clues::KillerCages, |_| {};
    /// Regions in place of the boxes.
    Jigsaw "jigsaw" Clues::Regions, |_| {};
    /// The flag of that name.
    Diagonals "diagonals" Clues::None, |rules| rules.diagonals = true;
    /// The flag of that name.
    Windows "windows" Clues::None, |rules| rules.windows = true;
    /// The flag of that name.
    AntiKnight "anti_knight" Clues::None, |rules| rules.anti_knight = true;
    /// The flag of that name.
    AntiKing "anti_king" Clues::None, |rules| rules.anti_king = true;
    /// Thermometers.
    Thermo "thermo" Clues::Some(&[Kind::Thermo]), |_| {};
    /// Arrows.
    Arrow "arrow" Clues::Some(&[Kind::Arrow]), |_| {};
    /// White and black dots. Where there is none, nothing is known.
    Kropki "kropki" Clues::Some(&[Kind::Difference, Kind::Ratio]), |_| {};
    /// Sandwich clues.
    Sandwich "sandwich" Clues::Some(&[Kind::Sandwich]), |_| {};
    /// An X or a V between some neighbours.
    Xv "xv" Clues::Some(&[Kind::Xv]), |_| {};
    /// Whisper lines.
    Whisper "whisper" Clues::Some(&[Kind::Whisper]), |_| {};
    /// Renban lines.
    Renban "renban" Clues::Some(&[Kind::Renban]), |_| {};
    /// The sums of some diagonals.
    LittleKiller "little_killer" Clues::Some(&[Kind::LittleKiller]), |_| {};
    /// White and black dots, all of which are given.
    StrictKropki "strict_kropki" Clues::All(&[Kind::Difference, Kind::Ratio]),
        |rules| (rules.non_consecutive, rules.non_ratio) = (true, true);
    /// A Latin square with cages that add, subtract, multiply or divide.
    Calcudoku "calcudoku" Clues::Cages(&[Kind::Sum, Kind::Product, Kind::Difference, Kind::Ratio]),
        |rules| rules.latin = true;
    /// A Latin square with signs between some neighbours.
    Futoshiki "futoshiki" Clues::Some(&[Kind::Greater]), |rules| rules.latin = true;
    /// Five overlapping grids.
    Samurai "samurai" Clues::None, |rules| rules.layout = Some(Layout::Samurai);
}

impl Variant {
    /// Those that it adds to `constraints`.
    pub(super) fn kinds(self) -> &'static [Kind] {
        match self.clues() {
            Clues::Cages(kinds) | Clues::Some(kinds) | Clues::All(kinds) => kinds,
            Clues::None | Clues::Regions | Clues::KillerCages => &[],
        }
    }

    /// That of its board, for grids of a `size`.
    pub(super) fn side(self, size: usize) -> usize {
        if self == Self::Samurai { 21 } else { size }
    }

    /// Those of its rules that hold before anything is drawn.
    pub(super) fn blank(self) -> Option<Rules> {
        let mut rules = Rules::default();
        self.set(&mut rules);
        Some(rules).filter(|rules| *rules != Rules::default() && !matches!(self.clues(), Clues::All(_)))
    }

    pub(super) fn has_dots(self) -> bool {
        self.kinds().contains(&Kind::Ratio)
    }

    pub(super) fn has_cages(self) -> bool {
        matches!(self.clues(), Clues::KillerCages | Clues::Cages(_))
    }
}
