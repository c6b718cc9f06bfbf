//! Many puzzles in order, some of which may be unreadable.

use super::error::ReadError;
use crate::puzzle::{Grid, Line};

/// How many 9×9 puzzles a grid of another size counts for, when work is cut into pieces.
const OTHER_SIZE_WEIGHT: usize = 256;

/// The 9×9 grids lie side by side, as the batch engine wants them; the rest are kept apart.
#[derive(Default)]
pub struct Puzzles {
    lines: Vec<Line>,
    /// With their places in the order.
    others: Vec<(usize, Result<Grid, ReadError>)>,
    /// The weight of `others`.
    others_weight: usize,
    /// How many came before these.
    taken: usize,
}

pub enum Entry<'a> {
    /// The index of a 9×9 grid in [`Puzzles::lines`].
    Line(usize),
    OtherSize(&'a Grid),
    Invalid(&'a ReadError),
}

impl Puzzles {
    #[inline]
    pub(super) fn push_line(&mut self, line: Line) {
        self.lines.push(line);
    }

    pub(super) fn push(&mut self, puzzle: Result<Grid, ReadError>) {
        match puzzle.as_ref().ok().and_then(Grid::as_line) {
            Some(&line) => self.push_line(line),
            None => {
                self.others_weight += if puzzle.is_ok() { OTHER_SIZE_WEIGHT } else { 2 };
                self.others.push((self.len(), puzzle));
            }
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len() + self.others.len()
    }

    /// Whether no puzzle came before these.
    pub fn starts_batch(&self) -> bool {
        self.taken == 0
    }

    /// All that were ever added, including those that [`Self::take`] has removed.
    pub(super) fn total(&self) -> usize {
        self.taken + self.len()
    }

    /// Roughly how much work they are, in 9×9 puzzles.
    pub(super) fn weight(&self) -> usize {
        self.lines.len() + self.others_weight
    }

    pub(super) fn take(&mut self) -> Self {
        let rest =
            Self { lines: Vec::with_capacity(self.lines.len()), taken: self.total(), ..Self::default() };
        std::mem::replace(self, rest)
    }

    /// Roughly how much memory they hold.
    pub fn bytes(&self) -> usize {
        let heap = |other: &Result<Grid, ReadError>| {
            other.as_ref().map_or_else(|e| e.detail.len(), |g| g.cells().len())
        };
        let others = self.others.iter().map(|entry| size_of_val(entry) + heap(&entry.1) + 64);
        self.lines.len() * size_of::<Line>() + others.sum::<usize>()
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let mut others = self.others.iter().peekable();
        let mut lines = 0..;
        (0..self.len()).map(move |place| match others.next_if(|other| other.0 == place) {
            Some((_, Ok(grid))) => Entry::OtherSize(grid),
            Some((_, Err(error))) => Entry::Invalid(error),
            None => Entry::Line(lines.next().unwrap_or_default()),
        })
    }

    pub fn grids(&self) -> impl Iterator<Item = Result<Grid, &ReadError>> {
        self.entries().map(|entry| match entry {
            Entry::Line(index) => Ok(Grid::from_line(&self.lines[index])),
            Entry::OtherSize(grid) => Ok(grid.clone()),
            Entry::Invalid(error) => Err(error),
        })
    }
}
