//! The list of all techniques, and of their finders.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::cells::CellSet;
use super::chains::{alternating, forcing, grouped};
use super::clues::{innies, joined, long_supposition, needed_digit, stated, suppose};
use super::descriptor::{Category, Descriptor, Repertoire};
use super::rating::Rating;
use super::step::Finder;
use super::uniqueness::{bug, hidden_rectangle, loops};
use super::{fish, leftovers, locked, singles, strong_links, subsets, trial, wings};
use crate::fields::Named;
use crate::model::order;
use crate::words::Language;

/// Declares the public enum, with a case for each descriptor.
macro_rules! techniques {
    ($($variant:ident => $descriptor:path,)*) => {
        /// A way of reasoning. `docs/techniques.md` has an example of each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "each case is its id, in camel case")]
        pub enum Technique {
            $($variant,)*
        }

        impl Named for Technique {
            const ALL: &[Self] = &[$(Self::$variant,)*];

            fn id(self) -> &'static str {
                self.id()
            }
        }

        impl Technique {
            pub(super) fn descriptor(self) -> &'static Descriptor {
                match self {
                    $(Self::$variant => &$descriptor,)*
                }
            }
        }
    };
}

// Answers and the spec list techniques in this order, so a new one goes at the end.
techniques! {
    HiddenSingle => singles::HIDDEN_SINGLE,
    DirectPointing => locked::DIRECT_POINTING,
    DirectHiddenPair => subsets::DIRECT_HIDDEN_PAIR,
    NakedSingle => singles::NAKED_SINGLE,
    DirectHiddenTriple => subsets::DIRECT_HIDDEN_TRIPLE,
    Pointing => locked::POINTING,
    Claiming => locked::CLAIMING,
    NakedPair => subsets::NAKED_PAIR,
    XWing => fish::X_WING,
    HiddenPair => subsets::HIDDEN_PAIR,
    NakedTriple => subsets::NAKED_TRIPLE,
    Swordfish => fish::SWORDFISH,
    HiddenTriple => subsets::HIDDEN_TRIPLE,
    Skyscraper => strong_links::SKYSCRAPER,
    TwoStringKite => strong_links::TWO_STRING_KITE,
    TurbotFish => strong_links::TURBOT_FISH,
    XyWing => wings::XY_WING,
    GroupedStrongLinks => strong_links::GROUPED_STRONG_LINKS,
    XyzWing => wings::XYZ_WING,
    UniqueRectangle => loops::UNIQUE_RECTANGLE,
    UniqueLoop => loops::UNIQUE_LOOP,
    NakedQuad => subsets::NAKED_QUAD,
    Jellyfish => fish::JELLYFISH,
    HiddenQuad => subsets::HIDDEN_QUAD,
    ThreeStrongLinks => strong_links::THREE_STRONG_LINKS,
    WxyzWing => wings::WXYZ_WING,
    Bug => bug::BUG,
    FourStrongLinks => strong_links::FOUR_STRONG_LINKS,
    VwxyzWing => wings::VWXYZ_WING,
    UvwxyzWing => wings::UVWXYZ_WING,
    XCycle => alternating::X_CYCLE,
    YCycle => alternating::Y_CYCLE,
    XChain => alternating::X_CHAIN,
    XyCycle => alternating::XY_CYCLE,
    ForcingChain => alternating::FORCING_CHAIN,
    Nishio => forcing::NISHIO,
    CellForcingChain => forcing::CELL_FORCING_CHAIN,
    RegionForcingChain => forcing::REGION_FORCING_CHAIN,
    DynamicChain => forcing::DYNAMIC_CHAIN,
    Trial => trial::TRIAL,
    CommonPeers => locked::COMMON_PEERS,
    ForcedByRule => stated::FORCED_BY_RULE,
    RuleLimit => stated::RULE_LIMIT,
    RuleFit => stated::RULE_FIT,
    RuleDigit => needed_digit::RULE_DIGIT,
    LastInCage => stated::LAST_IN_CAGE,
    CageCombination => stated::CAGE_COMBINATION,
    CageDigit => needed_digit::CAGE_DIGIT,
    SplitCage => innies::SPLIT_CAGE,
    Innie => innies::INNIE,
    Outie => innies::OUTIE,
    InnieOutie => innies::INNIE_OUTIE,
    JoinedSums => joined::JOINED_SUMS,
    RuleClash => suppose::RULE_CLASH,
    DigitClasses => suppose::DIGIT_CLASSES,
    LinkedRules => suppose::LINKED_RULES,
    Leftovers => leftovers::LEFTOVERS,
    WWing => wings::W_WING,
    HiddenRectangle => hidden_rectangle::HIDDEN_RECTANGLE,
    GroupedChain => grouped::GROUPED_CHAIN,
    AlsXz => grouped::ALS_XZ,
    AlsXyWing => grouped::ALS_XY_WING,
    AlsChain => grouped::ALS_CHAIN,
    MarkedSingle => stated::MARKED_SINGLE,
    Supposition => long_supposition::SUPPOSITION,
    Cases => long_supposition::CASES,
}

/// Every finder, in the order in which they are tried: by their turns, and within a turn by the order of this list.
/// Seeded puzzles depend on that order, and a test pins it.
pub(super) fn finders<C: CellSet>() -> Vec<Finder<C>> {
    let families = [
        singles::finders(),
        stated::finders(),
        needed_digit::finders(),
        locked::finders(),
        leftovers::finders(),
        subsets::finders(),
        strong_links::finders(),
        wings::finders(),
        innies::finders(),
        joined::finders(),
        suppose::finders(),
        fish::finders(),
        loops::finders(),
        hidden_rectangle::finders(),
        bug::finders(),
        alternating::finders(),
        grouped::finders(),
        forcing::finders(),
        long_supposition::finders(),
    ];
    let mut finders = families.concat();
    order::sort_by_key(&mut finders, |finder| finder.turn);
    finders
}

impl Technique {
    /// What programs know it by.
    pub fn id(self) -> &'static str {
        self.descriptor().id
    }

    /// What players know it by, in English.
    pub fn name(self) -> &'static str {
        Language::english().name(["name_", self.id()])
    }

    pub(super) fn described_by(descriptor: &Descriptor) -> Self {
        let listed = Self::ALL.iter().find(|technique| technique.descriptor() == descriptor);
        *listed.expect("every descriptor has a line in the list of techniques")
    }

    /// The lowest and the highest rating that its steps can have.
    pub(crate) fn ratings(self) -> RangeInclusive<Rating> {
        self.descriptor().lowest..=self.descriptor().highest
    }

    /// Whether one of its steps can have that rating.
    pub(crate) fn has_rating(self, rating: Rating) -> bool {
        self.descriptor().has_rating(rating)
    }

    /// The first repertoire that includes it.
    pub(crate) fn repertoire(self) -> Repertoire {
        self.descriptor().repertoire
    }

    /// Whether it applies to classic puzzles.
    pub(crate) fn is_classic(self) -> bool {
        matches!(self.descriptor().category, Category::Classic | Category::Uniqueness)
    }

    /// Whether it reasons about a cage, a constraint or a flag about neighbours.
    pub(crate) fn needs_clues(self) -> bool {
        self.descriptor().category.needs_clues()
    }

    pub(crate) fn needs_cages(self) -> bool {
        self.descriptor().category == Category::Cage
    }

    pub(crate) fn needs_uniqueness(self) -> bool {
        self.descriptor().category == Category::Uniqueness
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}
