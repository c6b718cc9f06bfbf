//! The scale that rates steps and puzzles.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::fields::Named;

/// A rating on the Sudoku Explainer scale, in tenths. It displays as `4.2`, and converts to an `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub(crate) u8);

impl Rating {
    pub(crate) const UNLIMITED: Self = Self(u8::MAX);

    pub(crate) const fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    /// The highest rating below this one.
    pub(crate) fn just_below(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The rating of a chain of so many `statements`, whose two ends don't count. It is a tenth above `base` for
    /// each of 4, 6, 8, 12, 16, 24, 32… that its length passes.
    pub(crate) fn of_chain(base: Self, statements: usize) -> Self {
        let length = statements.saturating_sub(2);
        let mut rating = base;
        let mut power_of_two = 4;
        while length > power_of_two {
            let passes_half_again = length > power_of_two + power_of_two / 2;
            rating = rating.plus(if passes_half_again { 2 } else { 1 });
            power_of_two *= 2;
        }
        rating
    }

    /// The difficulty that has this rating.
    pub fn difficulty(self) -> Difficulty {
        let level = Difficulty::ALL.iter().find(|level| level.ratings().contains(&self));
        level.copied().unwrap_or(Difficulty::Diabolical)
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
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }
}

impl Difficulty {
    pub(crate) fn ratings(self) -> std::ops::RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating(0)..=Rating(14),
            Self::Medium => Rating(15)..=Rating(24),
            Self::Hard => Rating(25)..=Rating(49),
            Self::Diabolical => Rating(50)..=Rating::UNLIMITED,
        }
    }
}
