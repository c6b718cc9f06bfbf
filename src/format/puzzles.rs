//! Many puzzles in order, some of which may be unreadable.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;

use super::caption::Caption;
use super::carried::KeptRecords;
use super::input::{advising_rules, several_puzzles};
use super::puzzle::Puzzle;
use crate::error::Error;
use crate::model::{ClassicGrid, Grid};
use crate::note::Note;

/// Work is cut into pieces by weight, and a classic puzzle weighs 1. This is the weight of one of another size or with
/// other rules.
const OTHER_WEIGHT: usize = 256;
/// The weight of a classic puzzle that has more than its grid, such as a caption or a note.
const RICH_CLASSIC_WEIGHT: usize = 8;
const ERROR_WEIGHT: usize = 2;
/// So many bytes of kept records weigh as much as a classic puzzle, which keeps pieces of wide records small. The names
/// of the columns count once for each puzzle, as each result has them all.
const BYTES_PER_WEIGHT: usize = 1024;

/// Bare 9×9 grids lie side by side, as the batch engine wants them; the rest are kept apart.
#[derive(Default)]
pub struct Puzzles {
    classics: Vec<ClassicGrid>,
    /// All other puzzles and the errors, in order.
    others: Vec<Placed>,
    others_weight: usize,
    pub sources: KeptRecords,
    /// How many puzzles of the input came before these.
    taken: usize,
    /// Whether the input's first puzzle is written over several lines, once that is known.
    in_rows: Option<bool>,
    /// Whether the input's first puzzle has rules of its own.
    starts_with_rules: bool,
}

struct Placed {
    /// The index among all the puzzles, classic ones included.
    place: usize,
    other: Other,
}

/// Anything but a bare 9×9 grid. It is kept small, as a batch may have hundreds of thousands.
enum Other {
    Bare(Grid),
    Rich(Box<Puzzle>),
    /// Errors in a row that differ only in their line share the rest.
    Invalid {
        error: Arc<Error>,
        line: Option<NonZeroUsize>,
    },
}

/// One puzzle or error, as it is stored.
pub enum StoredPuzzle<'a> {
    /// A bare 9×9 grid, by its index among those from the first place that was asked for.
    Classic(usize),
    OtherSize(&'a Grid),
    /// One that has more to it than its grid.
    Rich(&'a Puzzle),
    Invalid(StoredError<'a>),
}

/// A stored error, which is kept apart from its line.
#[derive(Clone, Copy)]
pub struct StoredError<'a> {
    error: &'a Error,
    line: Option<NonZeroUsize>,
}

impl StoredError<'_> {
    pub fn error(self) -> Error {
        Error { line: self.line.map(NonZeroUsize::get), ..self.error.clone() }
    }
}

impl Other {
    fn weight(&self) -> usize {
        match self {
            Self::Rich(puzzle) if !puzzle.has_own_rules() && puzzle.grid.size() == 9 => RICH_CLASSIC_WEIGHT,
            Self::Bare(_) | Self::Rich(_) => OTHER_WEIGHT,
            Self::Invalid { .. } => ERROR_WEIGHT,
        }
    }
}

impl Puzzles {
    #[inline]
    pub(super) fn push_classic(&mut self, grid: ClassicGrid) {
        self.classics.push(grid);
    }

    /// Keeps the row of the last puzzle, if rows are wanted.
    #[inline]
    pub(super) fn carry_row(&mut self, row: &[u8]) {
        self.sources.add(self.len() - 1, row);
    }

    /// Keeps the JSON object of the last puzzle, if records are wanted.
    pub(super) fn carry_object(&mut self, object: &[u8]) {
        self.sources.add_object(self.len() - 1, object);
    }

    /// Adds a puzzle or an error, in the smallest form that holds it.
    pub(super) fn push(&mut self, puzzle: Result<Puzzle, Error>) {
        let mut puzzle = match puzzle {
            Ok(puzzle) => puzzle,
            Err(error) => return self.push_error(error),
        };
        if self.sources.keep.drops_captions {
            puzzle.caption = Caption::default();
        }
        if self.total() == 0 && puzzle.has_own_rules() {
            self.starts_with_rules = true;
        }
        if !puzzle.is_bare() {
            self.push_other(Other::Rich(puzzle.into()));
        } else if let Some(&grid) = puzzle.grid.as_classic() {
            self.push_classic(grid);
        } else {
            self.push_other(Other::Bare(puzzle.grid));
        }
    }

    pub(super) fn push_error(&mut self, mut error: Error) {
        let line = error.line.take().and_then(NonZeroUsize::new);
        let error = match self.others.last().map(|last| &last.other) {
            Some(Other::Invalid { error: last, .. }) if **last == error => Arc::clone(last),
            _ => Arc::new(error),
        };
        self.push_other(Other::Invalid { error, line });
    }

    fn push_other(&mut self, other: Other) {
        self.others_weight += other.weight();
        self.others.push(Placed { place: self.len(), other });
    }

    /// Whether the last puzzle is anything but a bare 9×9 grid.
    fn ends_with_other(&self) -> bool {
        self.others.last().is_some_and(|last| last.place + 1 == self.len())
    }

    /// How many of the puzzles before `place` aren't bare 9×9 grids.
    fn others_before(&self, place: usize) -> usize {
        self.others.partition_point(|placed| placed.place < place)
    }

    /// Takes the last puzzle or error back.
    fn pop(&mut self) -> Option<Result<Puzzle, Error>> {
        if !self.ends_with_other() {
            let grid = self.classics.pop()?;
            return Some(Ok(Grid::from_classic(&grid).into()));
        }
        let other = self.others.pop()?.other;
        self.others_weight -= other.weight();
        Some(match other {
            Other::Bare(grid) => Ok(grid.into()),
            Other::Rich(puzzle) => Ok(*puzzle),
            Other::Invalid { error, line } => Err(StoredError { error: &error, line }.error()),
        })
    }

    /// Takes the last puzzle back, if it is readable and passes the test. Its record stays.
    pub(super) fn pop_if(&mut self, test: impl FnOnce(&Puzzle) -> bool) -> Option<Puzzle> {
        let last = self.pop()?;
        if last.as_ref().is_ok_and(test) {
            return last.ok();
        }
        self.push(last);
        None
    }

    /// The last puzzle, if it is a 9×9 grid and nothing more.
    pub(super) fn last_classic(&self) -> Option<&ClassicGrid> {
        if self.ends_with_other() { None } else { self.classics.last() }
    }

    /// Changes the last puzzle, unless it is an error. Returns false if it has been handed out, or there is none.
    pub(super) fn amend(&mut self, change: impl FnOnce(Puzzle) -> Result<Puzzle, Error>) -> bool {
        let Some(last) = self.pop() else { return false };
        self.push(last.and_then(change));
        true
    }

    /// Tells whether the next puzzle is written over several lines. Only the first counts.
    pub(super) fn note_shape(&mut self, in_rows: bool) {
        self.in_rows.get_or_insert(in_rows);
    }

    pub fn is_in_rows(&self) -> bool {
        self.in_rows == Some(true)
    }

    pub fn starts_with_rules(&self) -> bool {
        self.starts_with_rules
    }

    /// How many puzzles came before these.
    pub fn first_index(&self) -> usize {
        self.taken
    }

    pub fn len(&self) -> usize {
        self.classics.len() + self.others.len()
    }

    /// How many puzzles were ever added, including those that [`Self::take`] has removed.
    pub(super) fn total(&self) -> usize {
        self.taken + self.len()
    }

    /// Roughly how much work these puzzles are, counted in classic ones.
    pub fn weight(&self) -> usize {
        let record_bytes = self.sources.bytes() + self.len() * self.sources.header_bytes;
        self.classics.len() + self.others_weight + record_bytes / BYTES_PER_WEIGHT
    }

    /// Removes and returns all puzzles but the last `kept`.
    pub(super) fn take(&mut self, kept: usize) -> Self {
        let mut kept_in_reverse = Vec::new();
        for _ in 0..kept {
            kept_in_reverse.extend(self.pop());
        }
        let next_piece = Self {
            // The next piece will be about as long as this one.
            classics: Vec::with_capacity(self.classics.len() + 2 * kept),
            sources: self.sources.split_off(self.len()),
            taken: self.total(),
            in_rows: self.in_rows,
            starts_with_rules: self.starts_with_rules,
            ..Self::default()
        };
        let mut piece = std::mem::replace(self, next_piece);
        piece.others.shrink_to_fit();
        // A little spare room is kept, so that the allocator can give the same block to a later piece.
        piece.classics.shrink_to(2 * piece.classics.len());
        for puzzle in kept_in_reverse.into_iter().rev() {
            self.push(puzzle);
        }
        piece
    }

    /// The only puzzle. If there are more, the error is the first among the first two, or else says that there are
    /// several.
    pub(super) fn only(&self) -> Result<Puzzle, Error> {
        let mut all = self.iter();
        let Some(first) = all.next() else {
            return Err(Error::grid("there is no grid, only blanks, comments or a header"));
        };
        let Some(second) = all.next() else {
            return match first {
                Err(error) if error.notes.iter().any(Note::is_of_ignored_rule) => Err(advising_rules(error)),
                only => only,
            };
        };
        match (first, second) {
            (Err(error), _) | (_, Err(error)) => Err(advising_rules(error)),
            (Ok(_), Ok(_)) => Err(several_puzzles()),
        }
    }

    /// The bare 9×9 grids among the puzzles at these `places`.
    pub fn classics_in(&self, places: Range<usize>) -> &[ClassicGrid] {
        let start = places.start - self.others_before(places.start);
        let end = places.end - self.others_before(places.end);
        &self.classics[start..end]
    }

    /// The puzzles and errors from the place `start` on, as they are stored.
    pub fn entries(&self, start: usize) -> impl Iterator<Item = StoredPuzzle<'_>> {
        let mut others = self.others[self.others_before(start)..].iter().peekable();
        let mut classics_seen = 0;
        (start..self.len()).map(move |place| {
            let Some(placed) = others.next_if(|placed| placed.place == place) else {
                classics_seen += 1;
                return StoredPuzzle::Classic(classics_seen - 1);
            };
            match &placed.other {
                Other::Bare(grid) => StoredPuzzle::OtherSize(grid),
                Other::Rich(puzzle) => StoredPuzzle::Rich(puzzle),
                Other::Invalid { error, line } => StoredPuzzle::Invalid(StoredError { error, line: *line }),
            }
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = Result<Puzzle, Error>> {
        self.iter_from(0)
    }

    /// A copy of each puzzle or error from the place `start` on.
    pub fn iter_from(&self, start: usize) -> impl Iterator<Item = Result<Puzzle, Error>> {
        let classics = self.classics_in(start..self.len());
        self.entries(start).map(move |entry| match entry {
            StoredPuzzle::Classic(index) => Ok(Grid::from_classic(&classics[index]).into()),
            StoredPuzzle::OtherSize(grid) => Ok(grid.clone().into()),
            StoredPuzzle::Rich(puzzle) => Ok(puzzle.clone()),
            StoredPuzzle::Invalid(fault) => Err(fault.error()),
        })
    }
}
