//! What kind of puzzle is wanted, checked once for the route and the command line alike.

use std::ops::RangeInclusive;

use crate::logic::{Difficulty, Rating, Technique};
use crate::puzzle::rules::BoxShape;
use crate::text::quote;

pub const SIZES: [usize; 6] = [4, 6, 8, 9, 12, 16];
pub const RATINGS: RangeInclusive<f64> = 0.0..=20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Rotational,
    Mirror,
    Diagonal,
    None,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [Self::Rotational, Self::Mirror, Self::Diagonal, Self::None];

    pub fn name(self) -> &'static str {
        ["rotational", "mirror", "diagonal", "none"][self as usize]
    }

    /// The cell that is filled whenever `cell` is.
    pub fn image(self, cell: usize, size: usize) -> usize {
        let (row, col) = (cell / size, cell % size);
        match self {
            Self::Rotational => size * size - 1 - cell,
            Self::Mirror => row * size + size - 1 - col,
            Self::Diagonal => col * size + row,
            Self::None => cell,
        }
    }
}

/// The options as they were given.
#[derive(clap::Args)]
pub struct Options {
    /// easy, medium, hard or diabolical [default: medium, unless a rating or a technique is given]
    #[arg(long)]
    pub difficulty: Option<String>,
    /// Lowest rating, in place of a difficulty
    #[arg(long, value_name = "RATING")]
    pub min_rating: Option<f64>,
    /// Highest rating, in place of a difficulty
    #[arg(long, value_name = "RATING")]
    pub max_rating: Option<f64>,
    /// A technique that the solution must use, such as x_wing
    #[arg(long)]
    pub technique: Option<String>,
    /// 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long)]
    pub size: Option<usize>,
    /// rotational, mirror, diagonal or none [default: rotational]
    #[arg(long)]
    pub symmetry: Option<String>,
}

pub enum Refused {
    Invalid(String),
    /// Each option is fine, but they aren't offered together.
    Unsupported(String),
}

pub struct Request {
    pub(super) shape: BoxShape,
    pub(super) symmetry: Symmetry,
    pub(super) ratings: RangeInclusive<Rating>,
    pub(super) technique: Option<Technique>,
}

impl Options {
    pub fn check(&self) -> Result<Request, Refused> {
        let difficulty = choose("difficulty", &self.difficulty, &Difficulty::ALL, Difficulty::name)?;
        let technique = choose("technique", &self.technique, Technique::ALL, Technique::id)?;
        let symmetry = choose("symmetry", &self.symmetry, &Symmetry::ALL, Symmetry::name)?;
        let size = self.size.unwrap_or(9);
        let shape = BoxShape::squarest(size).filter(|_| SIZES.contains(&size));
        let shape = shape
            .ok_or_else(|| Refused::Invalid(format!("`size` must be 4, 6, 8, 9, 12 or 16, not {size}")))?;
        let by_rating = self.min_rating.is_some() || self.max_rating.is_some();
        let ratings = match difficulty {
            Some(_) if by_rating => {
                return Err(Refused::Invalid(
                    "give `difficulty`, or `min_rating` and `max_rating`, but not both".into(),
                ));
            }
            Some(difficulty) => difficulty.ratings(),
            None if by_rating || technique.is_some() => self.ratings()?,
            None => Difficulty::Medium.ratings(),
        };
        if size != 9
            && (by_rating || technique.is_some() || ratings.end() > Difficulty::Medium.ratings().end())
        {
            return Err(Refused::Unsupported(format!(
                "a {size}×{size} puzzle comes in easy and medium only, and has no rating"
            )));
        }
        Ok(Request { shape, symmetry: symmetry.unwrap_or(Symmetry::Rotational), ratings, technique })
    }

    fn ratings(&self) -> Result<RangeInclusive<Rating>, Refused> {
        let (lowest, highest) =
            (self.min_rating.unwrap_or(*RATINGS.start()), self.max_rating.unwrap_or(*RATINGS.end()));
        if !RATINGS.contains(&lowest) || !RATINGS.contains(&highest) || lowest > highest {
            return Err(Refused::Invalid(
                "`min_rating` and `max_rating` must be from 0 to 20, and in that order".into(),
            ));
        }
        // The margin keeps 4.2 from being taken for 4.2000001.
        Ok(Rating((lowest * 10.0 - 1e-6).ceil() as u8)..=Rating((highest * 10.0 + 1e-6).floor() as u8))
    }
}

fn choose<T: Copy>(
    option: &str,
    given: &Option<String>,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<Option<T>, Refused> {
    let Some(given) = given else { return Ok(None) };
    all.iter().copied().find(|&choice| name(choice) == given).map(Some).ok_or_else(|| {
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        Refused::Invalid(format!("`{option}` must be one of {}, not {}", names.join(", "), quote(given)))
    })
}
