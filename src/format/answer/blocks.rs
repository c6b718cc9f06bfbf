//! Puts the rows of an answer together as grids, and keeps the last grid.
//!
//! A *block* is a run of rows with the same label and no prose between them. Blank lines and frames cut it into
//! *bands*. A grid starts and ends where a band does, so that the rows of two tries are never mixed.

use super::board::{AnsweredGrid, KnownBoard};
use super::checks::{Announcement, lists_units_of};
use super::finds::{Find, FoundRow, LineFinds};
use crate::format::line::{EMPTY, counts_up};
use crate::format::notation::Token;
use crate::model::Grid;

/// What a whole answer was found to have.
#[derive(Default)]
pub struct Ending {
    pub last_grid: Option<AnsweredGrid>,
    /// The number of rows in its longest block.
    pub most_rows: usize,
}

pub struct Blocks<'a> {
    board: &'a KnownBoard,
    givens: &'a Grid,
    /// The rows of the current block.
    rows: Vec<FoundRow>,
    /// How many of those there were at each spacer.
    band_ends: Vec<usize>,
    /// The row directly above the block. If the block is a row short, this is its first, after some words.
    row_above: Option<FoundRow>,
    /// What the words since the last grid have announced.
    announced: Option<Announcement>,
    ending: Ending,
}

impl<'a> Blocks<'a> {
    pub fn new(board: &'a KnownBoard, givens: &'a Grid) -> Self {
        Self {
            board,
            givens,
            rows: Vec::new(),
            band_ends: Vec::new(),
            row_above: None,
            announced: None,
            ending: Ending::default(),
        }
    }

    /// Takes what the next line has, and what its words announce.
    pub fn add_line(&mut self, line: LineFinds, announced: Option<Announcement>) {
        let LineFinds::Finds(finds) = line else {
            self.end_band();
            return;
        };
        // A line with prose alone parts two blocks, and so does a line with a whole grid.
        let stands_alone = finds.is_empty() || finds.len() >= self.board.extent.rows;
        if stands_alone {
            self.end_block();
        }
        self.announced = announced.or(self.announced);
        for find in finds {
            match find {
                Find::Row(row) => self.add_row(row),
                Find::Grid(grid) => {
                    self.end_block();
                    self.keep(grid);
                }
            }
        }
        if stands_alone {
            self.end_block();
        }
    }

    pub fn finish(mut self) -> Ending {
        self.end_block();
        self.ending
    }

    fn add_row(&mut self, row: FoundRow) {
        let is_like_last =
            |last: &FoundRow| last.label == row.label && last.number.is_some() == row.number.is_some();
        if !self.rows.last().is_none_or(is_like_last) {
            // Only a row by itself can be the start of the next block.
            let is_lone_row = self.rows.len() == 1;
            let lone_row = if is_lone_row { self.rows.pop() } else { None };
            self.end_block();
            self.row_above = lone_row;
        }
        self.rows.push(row);
    }

    fn end_band(&mut self) {
        if !self.rows.is_empty() && self.band_ends.last() != Some(&self.rows.len()) {
            self.band_ends.push(self.rows.len());
        }
    }

    /// Takes the grids of the current block, and starts a new one.
    fn end_block(&mut self) {
        self.end_band();
        let mut rows = std::mem::take(&mut self.rows);
        let mut band_ends = std::mem::take(&mut self.band_ends);
        let row_above = self.row_above.take();
        let height = self.board.extent.rows;
        self.ending.most_rows = self.ending.most_rows.max(rows.len());
        self.set_later_rows(|count| count + rows.iter().filter(|row| !row.is_other_unit()).count());

        if let Some(first) = row_above
            && rows.len() % height == height - 1
            && first.number.is_none()
            && !first.label.is_empty()
        {
            rows.insert(0, first);
            for end in &mut band_ends {
                *end += 1;
            }
        }
        let has_header = rows.len() % height == 1 && is_header(&rows[0].cells);
        let mut start = usize::from(has_header);
        for &end in &band_ends {
            // Where the bands so far overshoot a grid, the first of them are no part of it.
            while end - start > height && !(end - start).is_multiple_of(height) {
                start = band_ends[band_ends.partition_point(|&earlier| earlier <= start)];
            }
            if end > start && (end - start).is_multiple_of(height) {
                self.take_grid(&rows[end - height..end]);
                start = end;
            }
        }
    }

    /// Takes some rows as the last grid, unless they only speak about one.
    fn take_grid(&mut self, rows: &[FoundRow]) {
        let numbers: Vec<Token> = rows.iter().filter_map(|row| row.number).collect();
        let Some(last_row) = rows.last() else { return };
        self.set_later_rows(|count| count.saturating_sub(rows.len()));
        // "Row 1 has 1, 2, 3, 4. Row 2 has 1, 2, 3, 4."
        let is_remark = !last_row.label.is_empty() || self.announced == Some(Announcement::Check);
        let only_list_the_digits = is_remark && rows.iter().all(|row| counts_up(row.cells.iter()));
        if !counts_up(numbers.iter()) || last_row.is_other_unit() || only_list_the_digits {
            return;
        }
        let cells: Vec<Vec<Token>> = rows.iter().map(|row| row.cells.clone()).collect();
        if let Some(grid) = self.board.grid_of_rows(&cells) {
            self.keep(grid);
        }
    }

    /// Keeps a grid as the last, unless it only checks the one before.
    fn keep(&mut self, found: AnsweredGrid) {
        let is_checked_by_it = |last: &AnsweredGrid| lists_units_of(&last.grid, &found.grid, self.givens);
        let is_announced_as_answer = self.announced == Some(Announcement::Answer);
        if is_announced_as_answer || !self.ending.last_grid.as_ref().is_some_and(is_checked_by_it) {
            self.ending.last_grid = Some(found);
            self.announced = None;
        }
    }

    fn set_later_rows(&mut self, new_count: impl Fn(usize) -> usize) {
        if let Some(last) = &mut self.ending.last_grid {
            last.later_rows = new_count(last.later_rows);
        }
    }
}

/// Whether some cells may be the head of a table: the numbers of its columns, or nothing.
fn is_header(cells: &[Token]) -> bool {
    counts_up(cells.iter()) || cells.iter().all(|&cell| cell == EMPTY)
}
