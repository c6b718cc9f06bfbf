//! The techniques' names, and the scale that rates them.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::fields::Named;

macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal,)*) => {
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
        }
    };
}

techniques! {
    HiddenSingle "hidden_single" "Hidden Single",
    DirectPointing "direct_pointing" "Direct Pointing",
    DirectHiddenPair "direct_hidden_pair" "Direct Hidden Pair",
    NakedSingle "naked_single" "Naked Single",
    DirectHiddenTriple "direct_hidden_triple" "Direct Hidden Triple",
    Pointing "pointing" "Pointing",
    Claiming "claiming" "Claiming",
    NakedPair "naked_pair" "Naked Pair",
    XWing "x_wing" "X-Wing",
    HiddenPair "hidden_pair" "Hidden Pair",
    NakedTriple "naked_triple" "Naked Triple",
    Swordfish "swordfish" "Swordfish",
    HiddenTriple "hidden_triple" "Hidden Triple",
    Skyscraper "skyscraper" "Skyscraper",
    TwoStringKite "two_string_kite" "Two-String Kite",
    TurbotFish "turbot_fish" "Turbot Fish",
    XyWing "xy_wing" "XY-Wing",
    GroupedStrongLinks "grouped_strong_links" "Grouped Strong Links",
    XyzWing "xyz_wing" "XYZ-Wing",
    UniqueRectangle "unique_rectangle" "Unique Rectangle",
    UniqueLoop "unique_loop" "Unique Loop",
    NakedQuad "naked_quad" "Naked Quad",
    Jellyfish "jellyfish" "Jellyfish",
    HiddenQuad "hidden_quad" "Hidden Quad",
    ThreeStrongLinks "three_strong_links" "Three Strong Links",
    WxyzWing "wxyz_wing" "WXYZ-Wing",
    Bug "bug" "Bivalue Universal Grave",
    FourStrongLinks "four_strong_links" "Four Strong Links",
    VwxyzWing "vwxyz_wing" "VWXYZ-Wing",
    UvwxyzWing "uvwxyz_wing" "UVWXYZ-Wing",
    XCycle "x_cycle" "X-Cycle",
    YCycle "y_cycle" "Y-Cycle",
    XChain "x_chain" "X-Chain",
    XyCycle "xy_cycle" "XY-Cycle",
    ForcingChain "forcing_chain" "Forcing Chain",
    Nishio "nishio" "Nishio Forcing Chain",
    CellForcingChain "cell_forcing_chain" "Cell Forcing Chain",
    RegionForcingChain "region_forcing_chain" "Region Forcing Chain",
    DynamicChain "dynamic_chain" "Dynamic Forcing Chain",
    Trial "trial" "Trial",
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
