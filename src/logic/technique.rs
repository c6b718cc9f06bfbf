//! The techniques' names, and the scale that rates them.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::fields::Named;
use crate::words::Language;

macro_rules! techniques {
    ($($variant:ident $id:literal $ratings:expr,)*) => {
        /// A way of reasoning. `docs/techniques.md` has an example of each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
        }

        impl Named for Technique {
            const ALL: &[Self] = &[$(Self::$variant,)*];

            fn id(self) -> &'static str {
                self.id()
            }
        }

        impl Technique {
            /// What programs know it by.
            pub fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            /// What players know it by, in English.
            pub fn name(self) -> &'static str {
                Language::english().name(["name_", self.id()])
            }

            /// The lowest and the highest that its steps can have.
            pub(crate) fn ratings(self) -> std::ops::RangeInclusive<Rating> {
                let tenths = &[$($ratings,)*][self as usize];
                Rating(*tenths.start())..=Rating(*tenths.end())
            }
        }
    };
}

/// Chains are rated by their length, and so have no highest rating.
const MAX: u8 = u8::MAX;

// The classic ones, then those of other rules: first any topology's, then any clue's, then the killer's.
// After those come the ideas of setters, and last the patterns that only hints use.
techniques! {
    HiddenSingle "hidden_single" 10..=15,
    DirectPointing "direct_pointing" 17..=17,
    DirectHiddenPair "direct_hidden_pair" 20..=20,
    NakedSingle "naked_single" 23..=23,
    DirectHiddenTriple "direct_hidden_triple" 25..=25,
    Pointing "pointing" 26..=26,
    Claiming "claiming" 28..=28,
    NakedPair "naked_pair" 30..=30,
    XWing "x_wing" 32..=32,
    HiddenPair "hidden_pair" 34..=34,
    NakedTriple "naked_triple" 36..=36,
    Swordfish "swordfish" 38..=38,
    HiddenTriple "hidden_triple" 40..=40,
    Skyscraper "skyscraper" 40..=40,
    TwoStringKite "two_string_kite" 41..=41,
    TurbotFish "turbot_fish" 41..=41,
    XyWing "xy_wing" 42..=42,
    GroupedStrongLinks "grouped_strong_links" 43..=43,
    XyzWing "xyz_wing" 44..=44,
    UniqueRectangle "unique_rectangle" 45..=50,
    UniqueLoop "unique_loop" 46..=55,
    NakedQuad "naked_quad" 50..=50,
    Jellyfish "jellyfish" 52..=52,
    HiddenQuad "hidden_quad" 54..=54,
    ThreeStrongLinks "three_strong_links" 54..=57,
    WxyzWing "wxyz_wing" 55..=56,
    Bug "bug" 56..=57,
    FourStrongLinks "four_strong_links" 58..=61,
    VwxyzWing "vwxyz_wing" 62..=64,
    UvwxyzWing "uvwxyz_wing" 66..=66,
    XCycle "x_cycle" 65..=MAX,
    YCycle "y_cycle" 65..=MAX,
    XChain "x_chain" 66..=MAX,
    XyCycle "xy_cycle" 70..=MAX,
    ForcingChain "forcing_chain" 70..=MAX,
    Nishio "nishio" 75..=MAX,
    CellForcingChain "cell_forcing_chain" 80..=MAX,
    RegionForcingChain "region_forcing_chain" 80..=MAX,
    DynamicChain "dynamic_chain" 85..=MAX,
    Trial "trial" 90..=MAX,
    CommonPeers "common_peers" 29..=29,
    ForcedByRule "forced_by_rule" 13..=13,
    RuleLimit "rule_limit" 14..=14,
    RuleFit "rule_fit" 22..=22,
    RuleDigit "rule_digit" 29..=29,
    LastInCage "last_in_cage" 11..=11,
    CageCombination "cage_combination" 14..=22,
    CageDigit "cage_digit" 27..=27,
    SplitCage "split_cage" 31..=53,
    Innie "innie" 19..=53,
    Outie "outie" 19..=53,
    InnieOutie "innie_outie" 46..=53,
    JoinedSums "joined_sums" 51..=51,
    RuleClash "rule_clash" 52..=52,
    DigitClasses "digit_classes" 53..=69,
    LinkedRules "linked_rules" 60..=69,
    Leftovers "leftovers" 50..=50,
    WWing "w_wing" 44..=44,
    HiddenRectangle "hidden_rectangle" 48..=48,
    GroupedChain "grouped_chain" 71..=74,
    AlsXz "als_xz" 71..=71,
    AlsXyWing "als_xy_wing" 72..=72,
    AlsChain "als_chain" 74..=74,
}

/// Which techniques are used. Each has all of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repertoire {
    /// Those by which seeded puzzles are chosen, and which therefore never change.
    Seeds,
    /// What this adds is for variants alone, and rated 5.0 or more, so that no puzzle changes its difficulty.
    Ratings,
    Hints,
}

impl Technique {
    /// Whether one of its steps can have that rating.
    pub(crate) fn has_rating(self, rating: Rating) -> bool {
        match self {
            Self::HiddenSingle => [10, 12, 15].contains(&rating.0),
            _ => self.ratings().contains(&rating),
        }
    }

    pub(crate) fn is_classic(self) -> bool {
        self <= Self::Trial
    }

    /// Whether it reasons about a cage, a constraint or a flag about neighbours.
    pub(crate) fn needs_clues(self) -> bool {
        (Self::ForcedByRule..=Self::LinkedRules).contains(&self)
    }

    pub(crate) fn repertoire(self) -> Repertoire {
        match self {
            _ if self >= Self::WWing => Repertoire::Hints,
            _ if self >= Self::JoinedSums => Repertoire::Ratings,
            _ => Repertoire::Seeds,
        }
    }

    pub(crate) fn needs_cages(self) -> bool {
        (Self::LastInCage..=Self::SplitCage).contains(&self)
    }

    pub(crate) fn needs_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug | Self::HiddenRectangle)
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// A rating on the Sudoku Explainer scale, in tenths. It displays as `4.2`, and converts to an `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub(crate) u8);

impl Rating {
    pub(crate) const UNLIMITED: Self = Self(u8::MAX);

    /// A chain is rated a tenth higher each time its length passes one of 4, 6, 8, 12, 16, 24, 32…
    /// The two ends of its `statements` don't count.
    pub(crate) fn of_chain(base: u8, statements: usize) -> Self {
        let thresholds = (0..32).map(|step| (4 + step % 2 * 2) << (step / 2));
        Self(base + thresholds.take_while(|threshold| statements > threshold + 2).count() as u8)
    }

    /// The difficulty that has this rating.
    pub fn difficulty(self) -> Difficulty {
        Difficulty::ALL
            .iter()
            .copied()
            .find(|level| self <= *level.ratings().end())
            .unwrap_or(Difficulty::Diabolical)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(*self))
    }
}

/// `easy` is rated below 1.5, `medium` below 2.5, `hard` below 5.0, and `diabolical` from there up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the enum's own line says it all")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Diabolical,
}

impl Named for Difficulty {
    const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    fn id(self) -> &'static str {
        ["easy", "medium", "hard", "diabolical"][self as usize]
    }
}

impl Difficulty {
    pub(crate) fn ratings(self) -> std::ops::RangeInclusive<Rating> {
        let (lowest, highest) = [(0, 14), (15, 24), (25, 49), (50, u8::MAX)][self as usize];
        Rating(lowest)..=Rating(highest)
    }
}
