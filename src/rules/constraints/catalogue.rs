//! Finds the definition of each kind of constraint in its family's file.

use super::definition::Definition;
use super::kind::ConstraintKind;
use super::{dots, general, lines, outside, sets, totals};

impl ConstraintKind {
    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Self::Group => &sets::GROUP,
            Self::Same => &sets::SAME,
            Self::Digits => &sets::DIGITS,
            Self::Odd => &sets::ODD,
            Self::Even => &sets::EVEN,
            Self::Quad => &sets::QUAD,
            Self::SameSet => &sets::SAME_SET,
            Self::CountingCircles => &sets::COUNTING_CIRCLES,
            Self::Greater => &dots::GREATER,
            Self::Difference => &dots::DIFFERENCE,
            Self::Ratio => &dots::RATIO,
            Self::Xv => &dots::XV,
            Self::Sum => &totals::SUM,
            Self::LittleKiller => &totals::LITTLE_KILLER,
            Self::Arrow => &totals::ARROW,
            Self::RegionSum => &totals::REGION_SUM,
            Self::Zipper => &totals::ZIPPER,
            Self::Product => &totals::PRODUCT,
            Self::DoubleArrow => &totals::DOUBLE_ARROW,
            Self::SumLine => &totals::SUM_LINE,
            Self::Thermo => &lines::THERMO,
            Self::SlowThermo => &lines::SLOW_THERMO,
            Self::Whisper => &lines::WHISPER,
            Self::Renban => &lines::RENBAN,
            Self::Palindrome => &lines::PALINDROME,
            Self::Between => &lines::BETWEEN,
            Self::Entropic => &lines::ENTROPIC,
            Self::Modular => &lines::MODULAR,
            Self::Lockout => &lines::LOCKOUT,
            Self::Nabner => &lines::NABNER,
            Self::Sequence => &lines::SEQUENCE,
            Self::Sandwich => &outside::SANDWICH,
            Self::XSum => &outside::X_SUM,
            Self::Skyscraper => &outside::SKYSCRAPER,
            Self::HiddenSkyscraper => &outside::HIDDEN_SKYSCRAPER,
            Self::Lunchbox => &outside::LUNCHBOX,
            Self::Index => &outside::INDEX,
            Self::Table => &general::TABLE,
            Self::Pattern => &general::PATTERN,
            Self::Count => &general::COUNT,
            Self::Any => &general::ANY,
        }
    }
}
