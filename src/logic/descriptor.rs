//! What is known of a technique without looking at a board.

use super::rating::Rating;

/// What a technique reasons about, and so which puzzles can need it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// Units and candidates, which every puzzle has.
    Classic,
    /// The promise that the puzzle has one solution.
    Uniqueness,
    /// Regions or peers that a classic grid doesn't have.
    Topology,
    /// A constraint, a flag about neighbours, or a sum that follows from others.
    Clue,
    /// A killer cage.
    Cage,
}

impl Category {
    /// Whether its techniques find nothing on a board without cages and constraints.
    pub fn needs_clues(self) -> bool {
        matches!(self, Self::Clue | Self::Cage)
    }
}

/// Which techniques are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repertoire {
    /// The techniques that rate puzzles, and by which they are generated. What they find on a board with no rule but
    /// its boxes must never change, as users' seeds depend on it.
    Ratings,
    /// Those, and some that only make hints shorter.
    Hints,
}

/// One technique. Each is a `static` beside the code that finds it, and has a line in `technique.rs`.
#[derive(Debug)]
pub struct Descriptor {
    /// What programs know it by. The catalogues have its words under `name_<id>` and `sought_<id>`.
    pub id: &'static str,
    pub category: Category,
    /// The first repertoire that includes it.
    pub repertoire: Repertoire,
    pub lowest: Rating,
    pub highest: Rating,
    /// All the ratings of its steps, if they leave gaps between the lowest and the highest.
    listed_ratings: Option<&'static [Rating]>,
}

impl Descriptor {
    /// A technique whose steps all have the same rating.
    pub const fn new(id: &'static str, category: Category, repertoire: Repertoire, rating: Rating) -> Self {
        Self { id, category, repertoire, lowest: rating, highest: rating, listed_ratings: None }
    }

    /// Lets its steps have any rating up to `highest`.
    pub const fn up_to(self, highest: Rating) -> Self {
        Self { highest, ..self }
    }

    /// Lets its steps have any higher rating, as chains do, which are rated by their length.
    pub const fn or_harder(self) -> Self {
        self.up_to(Rating::UNLIMITED)
    }

    /// Lets its steps have only these `ratings`, which are in rising order.
    pub const fn with_ratings(self, ratings: &'static [Rating]) -> Self {
        Self { highest: ratings[ratings.len() - 1], listed_ratings: Some(ratings), ..self }
    }

    /// Whether one of its steps can have that rating.
    pub fn has_rating(&self, rating: Rating) -> bool {
        match self.listed_ratings {
            Some(ratings) => ratings.contains(&rating),
            None => (self.lowest..=self.highest).contains(&rating),
        }
    }

    /// The grade of its easiest steps.
    pub fn grade(&'static self) -> Grade {
        self.rated(self.lowest)
    }

    /// The grade of a step that is so many `tenths` harder than its easiest.
    pub fn harder_by(&'static self, tenths: u8) -> Grade {
        self.rated(self.lowest.plus(tenths))
    }

    pub fn rated(&'static self, rating: Rating) -> Grade {
        Grade { technique: self, rating }
    }
}

/// Descriptors are statics, so two are equal if they have the same address.
impl PartialEq for Descriptor {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The technique of a step, and the step's rating.
#[derive(Clone, Copy)]
pub struct Grade {
    pub technique: &'static Descriptor,
    pub rating: Rating,
}
