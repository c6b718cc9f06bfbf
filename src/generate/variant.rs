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
    /// Dots of these kinds in short chains, as few as will do. The first kind is the commonest.
    Chains(&'static [Kind]),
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
    Kropki, "kropki", CluePlan::Chains(&[Kind::Difference, Kind::Ratio]);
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
    /// The variants that make up some `rules`. `None` if those have a rule that is no variant's.
    pub(crate) fn all_of(rules: &Rules, is_calcudoku: bool) -> Option<Vec<Self>> {
        let mut variants =
            Vec::from_iter(Self::ALL.iter().copied().filter(|variant| variant.shows_in(rules)));
        if !is_calcudoku {
            variants.retain(|&variant| variant != Self::Calcudoku);
        }
        if is_calcudoku || variants.contains(&Self::StrictKropki) {
            variants.retain(|&variant| variant != Self::Kropki);
        }
        // A Calcudoku's cages of one cell may be written as a killer's.
        if is_calcudoku {
            variants.retain(|&variant| variant != Self::Killer);
        }
        let mut of_variants = Rules { box_shape: rules.box_shape, ..Rules::default() };
        for variant in &variants {
            variant.set(&mut of_variants);
        }
        let has_no_other_flag = of_variants
            == Rules { regions: None, cages: Vec::new(), constraints: Vec::new(), ..rules.clone() };
        let is_drawn = |kind| variants.iter().any(|variant| variant.kinds().contains(&kind));
        let has_no_other_clue = rules.constraints.iter().all(|constraint| is_drawn(constraint.rule));
        (has_no_other_flag && has_no_other_clue).then_some(variants)
    }

    /// Whether some `rules` have all that the variant asks for, and some of its clues.
    fn shows_in(self, rules: &Rules) -> bool {
        let mut with_it = Rules { cages: Vec::new(), constraints: Vec::new(), ..rules.clone() };
        let without_it = with_it.clone();
        self.set(&mut with_it);
        let has_clues = match self.clues() {
            CluePlan::Nothing => true,
            CluePlan::Regions => rules.regions.is_some(),
            CluePlan::KillerCages => !rules.cages.is_empty(),
            _ => rules.constraints.iter().any(|constraint| self.kinds().contains(&constraint.rule)),
        };
        has_clues && with_it == without_it
    }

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
            CluePlan::Cages(kinds)
            | CluePlan::Few(kinds)
            | CluePlan::Chains(kinds)
            | CluePlan::All(kinds) => kinds,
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
