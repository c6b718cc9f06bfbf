//! From a body and a query string to an operation's typed options.

mod document;
mod local;
mod options;
pub mod problem;

use std::str::FromStr;
use std::time::Duration;

use self::document::{Document, Names};
pub use self::local::answer;
pub use self::options::{Timing, Writing, set};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Field;
use crate::format::{GRID_NAMES, Keep, Notation, Puzzle, Puzzles, Reader, nine_by_nine, read_puzzle};
use crate::model::{ClassicGrid, Grid};
use crate::note::Note;
use crate::ops::options::{Options, Slot};
use crate::rules::Rules;

/// What a request about one grid gets, unless the service is set otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
pub const LARGEST_BODY: usize = 256 << 10;

/// A tiny time limit is meant for the search. Reading gets at least this long, so that a batch can still give
/// each of its puzzles a result.
pub const LEAST_READING_TIME: Duration = Duration::from_secs(1);

pub type EachOption<'a> = &'a mut dyn FnMut(Field<Slot>);

/// What a request holds besides its options.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    OneGrid,
    ManyGrids,
    /// Nothing: its body has only options.
    Options,
    /// Nothing: it has a query string alone.
    Query,
}

impl Input {
    /// The spellings of the field that a bare body stands for.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::OneGrid => &GRID_NAMES,
            Self::ManyGrids => &["grids"],
            Self::Options | Self::Query => &[],
        }
    }

    /// Shows `visit` each option of such a request to the operation `O`, with its default.
    pub fn each_option<O: Options>(self, visit: EachOption) {
        if !self.names().is_empty() {
            Writing::default().fields().for_each(&mut *visit);
        }
        O::default()
            .fields()
            .filter(
                |field| {
                    !if self == Self::ManyGrids { field.is_for_one_grid } else { field.is_for_many_grids }
                },
            )
            .for_each(&mut *visit);
        Timing::default().fields().for_each(visit);
    }
}

/// A request whose options have been read.
pub struct Request<'a, O> {
    pub options: O,
    pub notation: Notation,
    pub time_limit: Option<Duration>,
    /// For reading its grids.
    pub reading: Budget,
    pub grids: Grids<'a>,
}

/// A request's grids, which have yet to be read.
pub struct Grids<'a>(Source<'a>);

enum Source<'a> {
    Document(Document<'a>),
    /// All there was to the request.
    Lone(ClassicGrid),
}

impl<'a, O: Options> Request<'a, O> {
    /// Large rules take long to read, so `reading` is asked for its budget as soon as the request's own time limit
    /// is known.
    pub fn parse(
        input: Input,
        body: &'a [u8],
        query: &'a str,
        reading: impl FnOnce(Option<Duration>) -> Budget,
    ) -> Result<Self, Error> {
        if let Some(grid) = (input == Input::OneGrid && query.is_empty()).then(|| lone_grid(body)).flatten() {
            let grids = Grids(Source::Lone(grid));
            return Ok(Self {
                options: O::default(),
                notation: Notation::default(),
                time_limit: None,
                reading: reading(None),
                grids,
            });
        }
        let mut names = Names::new(input.names());
        input.each_option::<O>(&mut |field| names.add(&field));
        let document = Document::parse(if input == Input::Query { b"" } else { body }, query, &names)?;
        let timing = document.options::<Timing>(&Budget::unlimited())?;
        let time_limit = timing.time_limit_ms.map(|ms| Duration::from_millis(ms as u64));
        let reading = reading(time_limit);
        let budget = &reading;
        let mut options = O::default();
        document.set(options.fields().filter(|field| !field.slot.is_grid()), &Notation::default(), budget)?;
        let notation = match input {
            Input::Options | Input::Query => Notation::default(),
            _ => options.with_rules(|rules| document.options::<Writing>(budget)?.notation(rules))?,
        };
        document.set(options.fields().filter(|field| field.slot.is_grid()), &notation, budget)?;
        Ok(Self { options, notation, time_limit, reading, grids: Grids(Source::Document(document)) })
    }
}

/// The commonest body, `{"grid": [[…]]}` with 81 digits, which needs no JSON parser.
fn lone_grid(body: &[u8]) -> Option<ClassicGrid> {
    nine_by_nine(body.trim_ascii().strip_prefix(b"{\"grid\":")?.strip_suffix(b"}")?)
}

impl Grids<'_> {
    pub fn one(&self, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
        let document = match &self.0 {
            Source::Lone(grid) => return Ok(Grid::from_classic(grid).into()),
            Source::Document(document) => document,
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
        let Source::Document(document) = &self.0 else { return Ok(()) };
        let (_, value) = document.main(Input::ManyGrids.names())?;
        Reader::for_file(notation, piece, budget, deliver).keeping(keep).read_value(value, document.is_bare)
    }
}

impl Puzzle {
    /// Reads any text or JSON form of one puzzle on the board that `rules` give it, such as a rectangle or a layout.
    /// It doesn't keep them; they go in an operation's options.
    pub fn parse_under(text: &str, rules: &Rules) -> Result<Self, Error> {
        let (budget, mut names) = (&Budget::unlimited(), Names::new(Input::OneGrid.names()));
        Writing::default().fields().for_each(|field| names.add(&field));
        let document = Document::parse(text.as_bytes(), "", &names)?;
        let notation = document.options::<Writing>(budget)?.notation(rules)?;
        Grids(Source::Document(document)).one(&notation, budget)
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
