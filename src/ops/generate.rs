//! Making a puzzle.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::options::options;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::fields::{Limits, Named};
use crate::generate::{Made, Recipe, Symmetry, Variant, random_seed};
use crate::logic::{Difficulty, Rating, Technique};
use crate::model::Grid;
use crate::rules::Rules;

const SIZES: &[usize] = &[4, 6, 8, 9, 12, 16];
const HIGHEST_RATING: usize = 20;

options! {
    /// The options of [`generate`].
    pub struct GenerateOptions {
        /// How hard the puzzle is to be. The default is `medium`, unless a rating or a `technique` is given.
        difficulty: Option<Difficulty>,
        /// The lowest rating, in place of `difficulty`. Ratings start at 1.0, and `diabolical` ones at 5.0.
        [limits(Limits::Between(0..=HIGHEST_RATING))]
        min_rating: Option<f64>,
        /// The highest rating, in place of `difficulty`.
        [limits(Limits::Between(0..=HIGHEST_RATING))]
        max_rating: Option<f64>,
        /// One that the solution must use. Later releases may add values.
        technique: Option<Technique>,
        /// The number of rows.
        [limits(Limits::OneOf(SIZES))]
        size: usize = 9,
        /// The filled cells are alike after a half turn (`rotational`), from left to right (`mirror`), across the
        /// main `diagonal`, or have no pattern (`none`).
        symmetry: Symmetry = Symmetry::Rotational,
        /// Any text, such as a date. Without one, one is drawn.
        seed: Option<String>,
        /// The fewest clues. A beginner's puzzle is `easy` with 40.
        [limits(Limits::Between(0..=usize::MAX))]
        min_clues: Option<usize>,
        /// The most clues.
        [limits(Limits::Between(0..=usize::MAX))]
        max_clues: Option<usize>,
        /// The rules to make up, separated by commas: `killer`, `jigsaw`, `diagonals`, `windows`, `anti_knight`,
        /// `anti_king`, `thermo`, `arrow`, `kropki` or `sandwich`. Later releases may add values.
        variant: Vec<Variant>,
        /// Rules of the caller's own, to find the clues for.
        rules: Rules,
    }
}

/// A puzzle that has one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle, with 0 for a blank.
    pub grid: Grid,
    /// Its one solution.
    pub solution: Grid,
    /// How many clues it has.
    pub filled: usize,
    /// The one that was asked for, or else that of the rating.
    pub difficulty: Difficulty,
    /// `null` for a classic `easy` or `medium` puzzle of another size than 9, unless its clues were bounded.
    #[cfg_attr(feature = "server", schema(required, value_type = Option<f64>))]
    pub rating: Option<Rating>,
    /// The one that was given, or else the one that was drawn.
    pub seed: String,
    /// All its rules, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
}

/// Makes a puzzle that has one solution.
///
/// The same seed, difficulty, size and symmetry give the same grid on every machine and in every later release.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, Difficulty, ops};
///
/// let mut options = ops::GenerateOptions::default();
/// options.difficulty = Some(Difficulty::Medium);
/// options.seed = Some("2031-05-01".into());
/// let daily = ops::generate(&options, &Budget::new(Duration::from_secs(5)))?;
/// assert!(daily.grid.to_string().starts_with(".2..81..6"));
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn generate(options: &GenerateOptions, budget: &Budget) -> Result<Generated, Error> {
    let recipe = options.recipe(budget)?;
    let seed = options.seed.clone().unwrap_or_else(random_seed);
    let not_found = "no such puzzle was found in time; it is rare, or there is none";
    let explained = |error: Error| {
        if error.kind == ErrorKind::TimeLimitExceeded { Error::new(error.kind, not_found) } else { error }
    };
    let Made { grid, solution, rules, difficulty, rating } =
        crate::generate::generate(&recipe, &seed, budget).map_err(explained)?;
    let rules = (!recipe.is_classic()).then_some(rules);
    Ok(Generated { filled: grid.filled(), grid, solution, difficulty, rating, seed, rules })
}

impl GenerateOptions {
    /// The options of a series' puzzle, counted from 1. The seeds are `S`, `S-2`, `S-3` and so on.
    pub(crate) fn numbered(&self, number: usize) -> Self {
        let seed = self
            .seed
            .as_ref()
            .map(|seed| if number == 1 { seed.clone() } else { format!("{seed}-{number}") });
        Self { seed, ..self.clone() }
    }

    /// Refuses what isn't offered.
    pub(crate) fn recipe(&self, budget: &Budget) -> Result<Recipe, Error> {
        let Self { technique, size, symmetry, .. } = *self;
        if !SIZES.contains(&size) {
            return Err(Error::request(format!("`size` must be {}, not {size}", Limits::OneOf(SIZES))));
        }
        let by_rating = self.min_rating.is_some() || self.max_rating.is_some();
        let ratings = match self.difficulty {
            Some(_) if by_rating => {
                return Err(Error::request(
                    "give `difficulty`, or `min_rating` and `max_rating`, but not both",
                ));
            }
            Some(difficulty) => difficulty.ratings(),
            None if by_rating || technique.is_some() => self.ratings()?,
            None => Difficulty::Medium.ratings(),
        };
        let clues = self
            .min_clues
            .or(self.max_clues)
            .map(|_| self.min_clues.unwrap_or(0)..=self.max_clues.unwrap_or(usize::MAX));
        let variants =
            Variant::ALL.iter().copied().filter(|variant| self.variant.contains(variant)).collect();
        let is_by_difficulty = !by_rating && technique.is_none();
        let recipe = Recipe {
            size,
            symmetry,
            ratings,
            technique,
            is_by_difficulty,
            clues,
            variants,
            rules: self.rules.clone(),
        };
        recipe.check(budget).map(|()| recipe)
    }

    fn ratings(&self) -> Result<RangeInclusive<Rating>, Error> {
        let (lowest, highest) =
            (self.min_rating.unwrap_or(0.0), self.max_rating.unwrap_or(HIGHEST_RATING as f64));
        if !(0.0 <= lowest && lowest <= highest && highest <= HIGHEST_RATING as f64) {
            let detail = format!(
                "`min_rating` and `max_rating` must be from 0 to {HIGHEST_RATING}, and in that order"
            );
            return Err(Error::request(detail));
        }
        // The margin keeps 4.2 from being taken for 4.2000001.
        Ok(Rating((lowest * 10.0 - 1e-6).ceil() as u8)..=Rating((highest * 10.0 + 1e-6).floor() as u8))
    }
}
