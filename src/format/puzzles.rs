//! Many puzzles in order, some of which may be unreadable.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;

use super::carried::Sources;
use super::input::{advising_rules, several_puzzles};
use super::puzzle::Puzzle;
use crate::error::Error;
use crate::model::{ClassicGrid, Grid};
use crate::note::Note;

/// How many classic puzzles one of another size or with other rules counts for, when work is cut into pieces.
const OTHER_WEIGHT: usize = 256;
/// Wide records make pieces short, which keeps them small. So do many columns, as each result has them all.
const BYTES_PER_WEIGHT: usize = 1024;

/// Bare 9×9 grids lie side by side, as the batch engine wants them; the rest are kept apart.
#[derive(Default)]
pub struct Puzzles {
    classics: Vec<ClassicGrid>,
    /// With their places in the order.
    others: Vec<(usize, Other)>,
    others_weight: usize,
    pub sources: Sources,
    /// How many came before these.
    taken: usize,
    /// Whether the input's first puzzle is written over several lines, once that is known.
    in_rows: Option<bool>,
    /// Whether that one has rules of its own.
    starts_with_rules: bool,
}

/// Small, as a batch may have hundreds of thousands.
enum Other {
    Bare(Grid),
    Rich(Box<Puzzle>),
    /// Errors that differ only in their line share the rest.
    Invalid(Arc<Error>, Option<NonZeroUsize>),
}

pub enum Entry<'a> {
    /// Its index among the classic ones, from the first that was asked for.
    Classic(usize),
    OtherSize(&'a Grid),
    /// One that has more to it than its grid.
    Rich(&'a Puzzle),
    Invalid(Fault<'a>),
}

#[derive(Clone, Copy)]
pub struct Fault<'a>(&'a Error, Option<NonZeroUsize>);

impl Fault<'_> {
    pub fn error(self) -> Error {
        Error { line: self.1.map(NonZeroUsize::get), ..self.0.clone() }
    }
}

impl Other {
    fn weight(&self) -> usize {
        match self {
            Self::Rich(puzzle) if !puzzle.has_own_rules() && puzzle.grid.size() == 9 => 8,
            Self::Bare(_) | Self::Rich(_) => OTHER_WEIGHT,
            Self::Invalid(..) => 2,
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

    /// The same for its JSON object.
    pub(super) fn carry_object(&mut self, object: &[u8]) {
        self.sources.add_object(self.len() - 1, object);
    }

    pub(super) fn push(&mut self, mut puzzle: Result<Puzzle, Error>) {
        if let (Ok(puzzle), true) = (&mut puzzle, self.sources.keep.drops_captions) {
            puzzle.caption = Default::default();
        }
        self.starts_with_rules |= self.total() == 0 && puzzle.as_ref().is_ok_and(Puzzle::has_own_rules);
        let other = match puzzle {
            Ok(puzzle) if !puzzle.is_bare() => Other::Rich(puzzle.into()),
            Ok(puzzle) => match puzzle.grid.as_classic() {
                Some(&grid) => return self.push_classic(grid),
                None => Other::Bare(puzzle.grid),
            },
            Err(mut error) => {
                let line = error.line.take().and_then(NonZeroUsize::new);
                match self.others.last() {
                    Some((_, Other::Invalid(last, _))) if **last == error => {
                        Other::Invalid(last.clone(), line)
                    }
                    _ => Other::Invalid(error.into(), line),
                }
            }
        };
        self.others_weight += other.weight();
        self.others.push((self.len(), other));
    }

    pub(super) fn push_error(&mut self, error: Error) {
        self.push(Err(error));
    }

    fn pop(&mut self) -> Option<Result<Puzzle, Error>> {
        let count = self.len();
        let Some((_, other)) = self.others.pop_if(|other| other.0 + 1 == count) else {
            return self.classics.pop().map(|grid| Ok(Grid::from_classic(&grid).into()));
        };
        self.others_weight -= other.weight();
        Some(match other {
            Other::Bare(grid) => Ok(grid.into()),
            Other::Rich(puzzle) => Ok(*puzzle),
            Other::Invalid(error, line) => Err(Fault(&error, line).error()),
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
        self.classics.last().filter(|_| self.others.last().is_none_or(|other| other.0 + 1 < self.len()))
    }

    /// Changes the last puzzle, unless it is an error. False if it has been handed out, or there is none.
    pub(super) fn amend(&mut self, change: impl FnOnce(Puzzle) -> Result<Puzzle, Error>) -> bool {
        self.pop().map(|last| self.push(last.and_then(change))).is_some()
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

    /// All that were ever added, including those that [`Self::take`] has removed.
    pub(super) fn total(&self) -> usize {
        self.taken + self.len()
    }

    /// Roughly how much work they are, in classic puzzles.
    pub fn weight(&self) -> usize {
        self.classics.len()
            + self.others_weight
            + (self.sources.bytes() + self.len() * self.sources.header_bytes) / BYTES_PER_WEIGHT
    }

    /// Takes all but the last `kept`.
    pub(super) fn take(&mut self, kept: usize) -> Self {
        let last: Vec<_> = (0..kept).filter_map(|_| self.pop()).collect();
        let Self { in_rows, starts_with_rules, .. } = *self;
        let classics = Vec::with_capacity(self.classics.len() + 2 * kept);
        let sources = self.sources.split_off(self.len());
        let rest =
            Self { classics, sources, taken: self.total(), in_rows, starts_with_rules, ..Self::default() };
        let mut taken = std::mem::replace(self, rest);
        taken.others.shrink_to_fit();
        taken.classics.shrink_to_fit();
        last.into_iter().rev().for_each(|puzzle| self.push(puzzle));
        taken
    }

    /// The first fault, if there isn't exactly one puzzle.
    pub(super) fn only(&self) -> Result<Puzzle, Error> {
        let mut all = self.iter();
        let first =
            all.next().ok_or_else(|| Error::grid("there is no grid, only blanks, comments or a header"))?;
        match (first, all.next()) {
            (Err(error), None) if error.notes.iter().any(Note::is_of_ignored_rule) => {
                Err(advising_rules(error))
            }
            (only, None) => only,
            (Err(error), Some(_)) | (Ok(_), Some(Err(error))) => Err(advising_rules(error)),
            (Ok(_), Some(Ok(_))) => Err(several_puzzles()),
        }
    }

    pub fn classics_in(&self, places: Range<usize>) -> &[ClassicGrid] {
        let index = |place| place - self.others.partition_point(|other| other.0 < place);
        &self.classics[index(places.start)..index(places.end)]
    }

    /// From a place on.
    pub fn entries(&self, start: usize) -> impl Iterator<Item = Entry<'_>> {
        let earlier = self.others.partition_point(|other| other.0 < start);
        let (mut others, mut classics) = (self.others[earlier..].iter().peekable(), 0..);
        (start..self.len()).map(move |place| match others.next_if(|other| other.0 == place) {
            Some((_, Other::Bare(grid))) => Entry::OtherSize(grid),
            Some((_, Other::Rich(puzzle))) => Entry::Rich(puzzle),
            Some((_, Other::Invalid(error, line))) => Entry::Invalid(Fault(error, *line)),
            None => Entry::Classic(classics.next().unwrap_or_default()),
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = Result<Puzzle, Error>> {
        self.iter_from(0)
    }

    pub fn iter_from(&self, start: usize) -> impl Iterator<Item = Result<Puzzle, Error>> {
        let classics = self.classics_in(start..self.len());
        self.entries(start).map(move |entry| match entry {
            Entry::Classic(index) => Ok(Grid::from_classic(&classics[index]).into()),
            Entry::OtherSize(grid) => Ok(grid.clone().into()),
            Entry::Rich(puzzle) => Ok(puzzle.clone()),
            Entry::Invalid(fault) => Err(fault.error()),
        })
    }
}
