//! The grids of a request, which are read after its options.

use super::document::Document;
use super::input::RequestKind;
use crate::budget::Budget;
use crate::error::Error;
use crate::format::{GRID_NAMES, Keep, Notation, Puzzle, Puzzles, Reader, read_puzzle};
use crate::model::{ClassicGrid, Grid};

/// A request's grids, which have yet to be read.
pub struct Grids<'a> {
    body: ParsedBody<'a>,
}

/// What is left of a request's body once its options have been read.
enum ParsedBody<'a> {
    Document(Document<'a>),
    /// The request had nothing but one 9×9 grid.
    LoneGrid(ClassicGrid),
}

impl<'a> Grids<'a> {
    pub(super) fn in_document(document: Document<'a>) -> Self {
        Self { body: ParsedBody::Document(document) }
    }

    pub(super) fn lone(grid: ClassicGrid) -> Self {
        Self { body: ParsedBody::LoneGrid(grid) }
    }

    /// Reads the puzzle of a request about one grid. A request with rules and no grid is about a blank one.
    pub fn one(&self, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
        let document = match &self.body {
            ParsedBody::LoneGrid(grid) => return Ok(Grid::from_classic(grid).into()),
            ParsedBody::Document(document) => document,
        };
        if !document.has_any(&GRID_NAMES) && document.has_rules() {
            let missing = "the field `grid` is missing; for a puzzle without digits, give its `size`";
            let blank = notation.blank_grid().ok_or_else(|| Error::request(missing).within("grid"))?;
            return Ok(blank.into());
        }
        let (name, value) = document.main(&GRID_NAMES)?;
        read_puzzle(value, name, notation, budget)
            .map_err(|error| if document.is_bare { error } else { error.within(name) })
    }

    /// Hands a batch's puzzles to `deliver` in order, in pieces that weigh about `piece`.
    pub fn many<E: From<Error>>(
        &self,
        notation: &Notation,
        piece: usize,
        keep: Keep,
        budget: &Budget,
        deliver: &mut dyn FnMut(Puzzles) -> Result<(), E>,
    ) -> Result<(), E> {
        let ParsedBody::Document(document) = &self.body else { return Ok(()) };
        let (_, value) = document.main(RequestKind::ManyGrids.names())?;
        Reader::for_file(notation, piece, budget, deliver).keeping(keep).read_value(value, document.is_bare)
    }
}
