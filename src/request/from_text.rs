//! Reading a puzzle or a grid from text, for the Rust API. The text may be anything that a body may be.

use std::str::FromStr;

use super::document::{Document, Names};
use super::grids::Grids;
use super::input::RequestKind;
use super::options::Writing;
use crate::budget::Budget;
use crate::error::Error;
use crate::format::Puzzle;
use crate::model::Grid;
use crate::note::Note;
use crate::ops::options::Options;
use crate::rules::Rules;

impl Puzzle {
    /// Reads any text or JSON form of one puzzle on the board that `rules` give it, such as a rectangle or a layout.
    /// It doesn't keep them; they go in an operation's options.
    pub fn parse_under(text: &str, rules: &Rules) -> Result<Self, Error> {
        let budget = &Budget::unlimited();
        let mut names = Names::new(RequestKind::OneGrid.names());
        for option in Writing::default().fields() {
            names.add(&option);
        }
        let document = Document::parse(text.as_bytes(), "", &names)?;
        let notation = document.options::<Writing>(budget)?.notation(rules)?;
        Grids::in_document(document).one(&notation, budget)
    }
}

/// Reads any text or JSON form of one puzzle.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_under(text, &Rules::default())
    }
}

/// Reads any text or JSON form of one grid. Text that may give it rules is refused, as only a [`Puzzle`] keeps
/// them.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let puzzle: Puzzle = text.parse()?;
        let may_have_rules = puzzle.published.is_some() || puzzle.notes.iter().any(Note::is_of_ignored_rule);
        if puzzle.has_own_rules() || may_have_rules {
            let detail = "the text gives its grid rules, which would be lost; parse it as a `Puzzle`";
            return Err(Error::grid(detail).noting(puzzle.notes));
        }
        Ok(puzzle.grid)
    }
}
