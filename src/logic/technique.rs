//! The techniques' names, and the scale that rates them.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::fields::Named;

macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal $ratings:expr,)*) => {
        /// A way of reasoning. `docs/techniques.md` has an example of each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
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

            /// What players know it by.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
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
techniques! {
    HiddenSingle "hidden_single" "Hidden Single" 10..=15,
    DirectPointing "direct_pointing" "Direct Pointing" 17..=17,
    DirectHiddenPair "direct_hidden_pair" "Direct Hidden Pair" 20..=20,
    NakedSingle "naked_single" "Naked Single" 23..=23,
    DirectHiddenTriple "direct_hidden_triple" "Direct Hidden Triple" 25..=25,
    Pointing "pointing" "Pointing" 26..=26,
    Claiming "claiming" "Claiming" 28..=28,
    NakedPair "naked_pair" "Naked Pair" 30..=30,
    XWing "x_wing" "X-Wing" 32..=32,
    HiddenPair "hidden_pair" "Hidden Pair" 34..=34,
    NakedTriple "naked_triple" "Naked Triple" 36..=36,
    Swordfish "swordfish" "Swordfish" 38..=38,
    HiddenTriple "hidden_triple" "Hidden Triple" 40..=40,
    Skyscraper "skyscraper" "Skyscraper" 40..=40,
    TwoStringKite "two_string_kite" "Two-String Kite" 41..=41,
    TurbotFish "turbot_fish" "Turbot Fish" 41..=41,
    XyWing "xy_wing" "XY-Wing" 42..=42,
    GroupedStrongLinks "grouped_strong_links" "Grouped Strong Links" 43..=43,
    XyzWing "xyz_wing" "XYZ-Wing" 44..=44,
    UniqueRectangle "unique_rectangle" "Unique Rectangle" 45..=50,
    UniqueLoop "unique_loop" "Unique Loop" 46..=55,
    NakedQuad "naked_quad" "Naked Quad" 50..=50,
    Jellyfish "jellyfish" "Jellyfish" 52..=52,
    HiddenQuad "hidden_quad" "Hidden Quad" 54..=54,
    ThreeStrongLinks "three_strong_links" "Three Strong Links" 54..=57,
    WxyzWing "wxyz_wing" "WXYZ-Wing" 55..=56,
    Bug "bug" "Bivalue Universal Grave" 56..=57,
    FourStrongLinks "four_strong_links" "Four Strong Links" 58..=61,
    VwxyzWing "vwxyz_wing" "VWXYZ-Wing" 62..=64,
    UvwxyzWing "uvwxyz_wing" "UVWXYZ-Wing" 66..=66,
    XCycle "x_cycle" "X-Cycle" 65..=MAX,
    YCycle "y_cycle" "Y-Cycle" 65..=MAX,
    XChain "x_chain" "X-Chain" 66..=MAX,
    XyCycle "xy_cycle" "XY-Cycle" 70..=MAX,
    ForcingChain "forcing_chain" "Forcing Chain" 70..=MAX,
    Nishio "nishio" "Nishio Forcing Chain" 75..=MAX,
    CellForcingChain "cell_forcing_chain" "Cell Forcing Chain" 80..=MAX,
    RegionForcingChain "region_forcing_chain" "Region Forcing Chain" 80..=MAX,
    DynamicChain "dynamic_chain" "Dynamic Forcing Chain" 85..=MAX,
    Trial "trial" "Trial" 90..=MAX,
    CommonPeers "common_peers" "Common Peers" 29..=29,
    ForcedByRule "forced_by_rule" "Digit Forced by a Rule" 13..=13,
    RuleLimit "rule_limit" "Limit of a Rule" 14..=14,
    RuleFit "rule_fit" "Fit to a Rule" 22..=22,
    RuleDigit "rule_digit" "Digit That a Rule Needs" 29..=29,
    LastInCage "last_in_cage" "Last Cell of a Cage" 11..=11,
    CageCombination "cage_combination" "Cage Combination" 14..=22,
    CageDigit "cage_digit" "Digit That a Cage Needs" 27..=27,
    SplitCage "split_cage" "Split Cage" 31..=53,
    Innie "innie" "Innie" 19..=53,
    Outie "outie" "Outie" 19..=53,
    InnieOutie "innie_outie" "Innie and Outie" 46..=53,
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
        self >= Self::ForcedByRule
    }

    pub(crate) fn needs_cages(self) -> bool {
        (Self::LastInCage..=Self::SplitCage).contains(&self)
    }

    pub(crate) fn needs_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug)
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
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
