//! Making a puzzle.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::options::options;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::fields::{Limits, Named};
use crate::generate::offers::{self, Offer, SIZES};
use crate::generate::{Made, Recipe, Symmetry, Variant, random_seed};
use crate::logic::{Difficulty, Practice, Rating, Technique};
use crate::model::{BoxShape, Grid};
use crate::note::Note;
use crate::rules::Rules;
use crate::words::Language;

const HIGHEST_RATING: usize = 20;
/// Keeps a rating of 4.2, which a float can't hold exactly, from being rounded up to 4.3 or down to 4.1.
const ROUNDING_MARGIN: f64 = 1e-6;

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
        /// With `technique`: whether to add a position at which that technique comes next.
        practice: bool,
        /// The largest digit, and but for a `samurai` the number of rows. `/offers` lists those of each variant.
        [limits(Limits::OneOf(SIZES))]
        size: usize = 9,
        /// The filled cells, cages, lines and regions are alike after a half turn (`rotational`), from left to right (`mirror`), across the
        /// main `diagonal`, or have no pattern (`none`).
        symmetry: Symmetry = Symmetry::Rotational,
        /// Any text, such as a date. A whole number stands for its digits. Without one, one is drawn.
        [taking_digits()]
        seed: Option<String>,
        /// The fewest clues. A beginner's puzzle is `easy` with 40.
        [limits(Limits::Between(0..=usize::MAX))]
        min_clues: Option<usize>,
        /// The most clues.
        [limits(Limits::Between(0..=usize::MAX))]
        max_clues: Option<usize>,
        /// The rules to make up, separated by commas, such as `killer`, `jigsaw` or `thermo,arrow`. `/offers` lists
        /// all. Later releases may add values.
        variant: Vec<Variant>,
        /// Rules of the caller's own, to find the clues for.
        rules: Rules,
        /// `false` leaves the `solution` out.
        with_solution: bool = true,
    }
}

/// A puzzle that has one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle, with 0 for a blank.
    pub grid: Grid,
    /// Its one solution. With `with_solution=false` it is absent, and in Rust a blank grid.
    #[serde(skip_serializing_if = "is_blank")]
    pub solution: Grid,
    /// How many clues it has.
    pub filled: usize,
    /// The one that was asked for, or else that of the rating.
    pub difficulty: Difficulty,
    /// That of the hardest step needed. It is always given.
    #[cfg_attr(feature = "router", schema(required, value_type = f64))]
    pub rating: Option<Rating>,
    /// How much work its steps are, as `/rate` gives it.
    pub effort: usize,
    /// The one that was given, or else the one that was drawn.
    pub seed: String,
    /// All its rules, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// With `practice`: `/hint`, sent these two with the puzzle as `givens`, begins with the `technique`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    /// `easier_than_asked`, for a small classic puzzle that is rated below its `difficulty`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

fn is_blank(grid: &Grid) -> bool {
    grid.filled() == 0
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
    let Made { grid, mut solution, rules, difficulty, rating, effort, practice } =
        crate::generate::generate(&recipe, &seed, budget).map_err(explain_lateness)?;
    if !options.with_solution {
        solution = Grid::new(grid.width(), vec![0; grid.cells().len()]);
    }
    let rules = if recipe.is_classic() { None } else { Some(rules) };
    let mut notes = Vec::new();
    if rating.difficulty() < difficulty {
        let detail = format!("this seed's puzzle is rated {rating}; `min_rating` asks for a harder one");
        notes.push(Note::new("easier_than_asked", detail));
    }
    let filled = grid.filled();
    Ok(Generated {
        filled,
        grid,
        solution,
        difficulty,
        rating: Some(rating),
        effort,
        seed,
        rules,
        practice,
        notes,
    })
}

/// If the generator ran out of time, says what that means. Any other error stays as it is.
fn explain_lateness(error: Error) -> Error {
    if !error.is_out_of_time() {
        return error;
    }
    Error::new(ErrorKind::TimeLimitExceeded, "no such puzzle was found in time; it is rare, or there is none")
}

/// What can be generated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Offers {
    /// Each variant at each of its sizes.
    pub offers: Vec<Offer>,
    /// Those that a classic 9×9 puzzle can be asked to have a `practice` position for.
    pub techniques: Vec<NamedTechnique>,
    /// The values of `lang`.
    pub languages: Vec<&'static str>,
}

/// A technique, for a menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NamedTechnique {
    /// A value of `technique`.
    pub technique: Technique,
    /// What players call it, in English.
    pub name: &'static str,
}

/// The sizes, variants and levels that [`generate`] makes within the service's default time limit.
pub fn offers() -> Offers {
    let mut techniques = Vec::new();
    for &technique in Technique::ALL {
        let options = GenerateOptions { technique: Some(technique), practice: true, ..Default::default() };
        let is_offered = options.recipe(&Budget::unlimited()).is_ok();
        if is_offered {
            let name = Language::english().name(["name_", technique.id()]);
            techniques.push(NamedTechnique { technique, name });
        }
    }
    let languages = Language::all().iter().map(|language| language.tag).collect();
    Offers { offers: offers::all(), techniques, languages }
}

impl GenerateOptions {
    /// The options of a series' puzzle, counted from 1. The seeds are `S`, `S-2`, `S-3` and so on.
    pub(crate) fn numbered(&self, number: usize) -> Self {
        let seed = match &self.seed {
            Some(seed) if number != 1 => Some(format!("{seed}-{number}")),
            seed => seed.clone(),
        };
        Self { seed, ..self.clone() }
    }

    /// Turns the options into what the generator is to make. Refuses what isn't offered.
    pub(crate) fn recipe(&self, budget: &Budget) -> Result<Recipe, Error> {
        let Self { technique, size, symmetry, .. } = *self;
        if !SIZES.contains(&size) {
            return Err(Error::request(format!("`size` must be {}, not {size}", Limits::OneOf(SIZES))));
        }
        if self.practice && technique.is_none() {
            return Err(Error::request("`practice` needs a `technique`"));
        }
        let recipe = Recipe {
            size,
            symmetry,
            ratings: self.ratings()?,
            technique,
            has_practice: self.practice,
            is_by_difficulty: !self.has_rating_limits() && technique.is_none(),
            clues: self.clue_counts(),
            // This puts them in a fixed order, and drops repeats.
            variants: Variant::ALL.iter().copied().filter(|variant| self.variant.contains(variant)).collect(),
            rules: self.rules.clone(),
        };
        if BoxShape::squarest(size).is_none() && !recipe.is_latin() {
            let detail = format!(
                "no boxes tile a `size` of {size}; it is for `calcudoku`, `futoshiki` and other `latin` grids"
            );
            return Err(Error::request(detail));
        }
        recipe.check(budget)?;
        Ok(recipe)
    }

    /// How many clues the puzzle may have, if the options limit that.
    fn clue_counts(&self) -> Option<RangeInclusive<usize>> {
        if self.min_clues.is_none() && self.max_clues.is_none() {
            return None;
        }
        Some(self.min_clues.unwrap_or(0)..=self.max_clues.unwrap_or(usize::MAX))
    }

    fn has_rating_limits(&self) -> bool {
        self.min_rating.is_some() || self.max_rating.is_some()
    }

    /// The ratings that the puzzle may have, whichever options ask for them.
    fn ratings(&self) -> Result<RangeInclusive<Rating>, Error> {
        match self.difficulty {
            Some(_) if self.has_rating_limits() => {
                Err(Error::request("give `difficulty`, or `min_rating` and `max_rating`, but not both"))
            }
            Some(difficulty) => Ok(difficulty.ratings()),
            None if self.has_rating_limits() || self.technique.is_some() => self.ratings_within_limits(),
            None => Ok(Difficulty::Medium.ratings()),
        }
    }

    /// The ratings from `min_rating` to `max_rating`. Without those, it is all ratings.
    fn ratings_within_limits(&self) -> Result<RangeInclusive<Rating>, Error> {
        let lowest = self.min_rating.unwrap_or(0.0);
        let highest = self.max_rating.unwrap_or(HIGHEST_RATING as f64);
        let are_in_order = 0.0 <= lowest && lowest <= highest && highest <= HIGHEST_RATING as f64;
        if !are_in_order {
            let detail = format!(
                "`min_rating` and `max_rating` must be from 0 to {HIGHEST_RATING}, and in that order"
            );
            return Err(Error::request(detail));
        }
        let lowest_tenths = (lowest * 10.0 - ROUNDING_MARGIN).ceil() as u8;
        let highest_tenths = (highest * 10.0 + ROUNDING_MARGIN).floor() as u8;
        Ok(Rating(lowest_tenths)..=Rating(highest_tenths))
    }
}
