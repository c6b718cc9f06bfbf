//! Where on a draft's board a new clue may go. A figure is the cells of one such place, in one of their two orders.

use std::collections::HashSet;

use super::draft::OpenDraft;
use crate::generate::lines::{SHORTEST, STEPS, TURNS};
use crate::model::{Cell, Topology, order};
use crate::rules::Constraint;
use crate::rules::look::Look;

/// No suggested line has more cells. Each further cell would double the number of lines to try.
pub const LONGEST_LINE: usize = 4;
/// The headings, as [`STEPS`] counts them, that lead to a later cell across a side.
const RIGHT_AND_DOWN: [usize; 2] = [2, 4];
/// The headings of the two slopes of diagonals.
const DOWN_DIAGONALLY: [usize; 2] = [3, 5];
/// A line's bends add up to no more eighths of a turn than this.
const RIGHT_ANGLE: usize = 2;

pub type Figure = Vec<usize>;

/// The kinds of figures, from those of the plainest clues to those of the most elaborate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Blank,
    Side,
    /// Two or three connected cells.
    Cage,
    /// A cage whose cells all see each other, so that a sum on it is a killer's cage.
    DistinctCage,
    RowOrColumn,
    Diagonal,
    Line,
}

impl Shape {
    pub const ALL: [Self; 7] = [
        Self::Blank,
        Self::Side,
        Self::Cage,
        Self::DistinctCage,
        Self::RowOrColumn,
        Self::Diagonal,
        Self::Line,
    ];

    /// All figures of this shape that no clue of the same shape is in the way of.
    pub fn figures(self, draft: OpenDraft) -> Vec<Figure> {
        let board: &Topology = draft.compiled;
        match self {
            Self::Blank => board.blanks(draft.grid).map(|cell| vec![cell]).collect(),
            Self::Side => unmarked_sides(draft),
            Self::Cage => avoiding(cages(board), &caged_cells(draft), board),
            Self::DistinctCage => {
                let mut cages = Self::Cage.figures(draft);
                cages.retain(|cells| board.cliques(cells).len() == 1);
                cages
            }
            // The readers of clues outside take for granted that a row has every digit.
            Self::RowOrColumn => {
                board.units().filter(|unit| unit.is_line()).map(|unit| unit.cells.clone()).collect()
            }
            Self::Diagonal => diagonals(board),
            Self::Line => avoiding(lines(board), &cells_on_lines(draft), board),
        }
    }
}

/// The next cell along a `heading`, unless that is off the board or a gap.
fn step(cell: usize, heading: usize, board: &Topology) -> Option<usize> {
    let [down, across] = STEPS[heading % STEPS.len()];
    let Cell { row, col } = board.extent().cell(cell);
    let next = Cell { row: row.checked_add_signed(down)?, col: col.checked_add_signed(across)? };
    board.extent().find(next).filter(|&index| !board.is_gap(index))
}

/// Those `figures` that have none of the `taken` cells.
fn avoiding(mut figures: Vec<Figure>, taken: &[Cell], board: &Topology) -> Vec<Figure> {
    let mut is_taken = vec![false; board.cell_count()];
    for &cell in taken {
        is_taken[board.extent().index(cell)] = true;
    }
    figures.retain(|cells| cells.iter().all(|&cell| !is_taken[cell]));
    figures
}

fn sides(board: &Topology) -> Vec<Figure> {
    let mut sides = Vec::new();
    for cell in board.cells() {
        for heading in RIGHT_AND_DOWN {
            sides.extend(step(cell, heading, board).map(|neighbour| vec![cell, neighbour]));
        }
    }
    sides
}

fn may_be_on_side(constraint: &Constraint) -> bool {
    constraint.has_look(|look| matches!(look, Look::Side(_)))
}

fn unmarked_sides(draft: OpenDraft) -> Vec<Figure> {
    let extent = draft.grid.extent();
    let mut marked = HashSet::new();
    for mark in draft.rules.constraints.iter().filter(|constraint| may_be_on_side(constraint)) {
        let mut cells: Figure = mark.cells.iter().map(|&cell| extent.index(cell)).collect();
        order::sort(&mut cells);
        marked.insert(cells);
    }
    let mut sides = sides(draft.compiled);
    sides.retain(|side| !marked.contains(side));
    sides
}

/// Each two neighbours, and each cell with two of its neighbours.
fn cages(board: &Topology) -> Vec<Figure> {
    let mut cages = sides(board);
    for middle in board.cells() {
        let over_sides = (0..STEPS.len()).step_by(2);
        let neighbours = Vec::from_iter(over_sides.filter_map(|heading| step(middle, heading, board)));
        for (place, &first) in neighbours.iter().enumerate() {
            for &second in &neighbours[place + 1..] {
                let mut cells = vec![first, middle, second];
                order::sort(&mut cells);
                cages.push(cells);
            }
        }
    }
    cages
}

fn caged_cells(draft: OpenDraft) -> Vec<Cell> {
    let mut cells: Vec<Cell> = draft.rules.cages.iter().flat_map(|cage| &cage.cells).copied().collect();
    for constraint in &draft.rules.constraints {
        let is_dot = may_be_on_side(constraint) && !draft.compiled.is_calcudoku();
        if constraint.has_look(|look| matches!(look, Look::Cage(_))) && !is_dot {
            cells.extend(&constraint.cells);
        }
    }
    cells
}

/// Each diagonal of two cells or more, from edge to edge.
fn diagonals(board: &Topology) -> Vec<Figure> {
    let mut diagonals = Vec::new();
    for start in board.cells() {
        for heading in DOWN_DIAGONALLY {
            let backwards = heading + STEPS.len() / 2;
            let is_at_edge = step(start, backwards, board).is_none();
            if is_at_edge && step(start, heading, board).is_some() {
                diagonals
                    .push(std::iter::successors(Some(start), |&cell| step(cell, heading, board)).collect());
            }
        }
    }
    diagonals
}

fn cells_on_lines(draft: OpenDraft) -> Vec<Cell> {
    let is_line = |look: &Look| matches!(look, Look::Line(..) | Look::Arrow(_));
    let lines = draft.rules.constraints.iter().filter(|constraint| constraint.has_look(is_line));
    lines.flat_map(|line| &line.cells).copied().collect()
}

/// A line that is being drawn.
struct Stroke {
    cells: Figure,
    heading: usize,
    /// The way that all its bends go.
    turn: usize,
    eighths_turned: usize,
}

/// The short lines of the shapes that the generator draws, the shortest first.
fn lines(board: &Topology) -> Vec<Figure> {
    let mut lines = Vec::new();
    for start in board.cells() {
        for heading in 0..STEPS.len() {
            let Some(second) = step(start, heading, board) else { continue };
            for turn in TURNS {
                let stroke = Stroke { cells: vec![start, second], heading, turn, eighths_turned: 0 };
                stroke.extend(board, &mut lines);
            }
        }
    }
    // A straight line has come once for each way to turn.
    order::sort_by(&mut lines, |a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
    lines.dedup();
    lines
}

impl Stroke {
    /// Adds to `lines` each way to go on. Every line is drawn from both ends, and kept from the earlier one.
    fn extend(&self, board: &Topology, lines: &mut Vec<Figure>) {
        let last = self.cells[self.cells.len() - 1];
        if self.cells.len() >= SHORTEST && self.cells[0] < last {
            lines.push(self.cells.clone());
        }
        if self.cells.len() == LONGEST_LINE {
            return;
        }
        for eighths in 0..=RIGHT_ANGLE - self.eighths_turned {
            let follows_diagonal = !self.heading.is_multiple_of(2);
            if eighths == RIGHT_ANGLE && follows_diagonal {
                continue;
            }
            let heading = self.heading + self.turn * eighths;
            if let Some(next) = step(last, heading, board) {
                let cells = [&self.cells[..], &[next]].concat();
                let eighths_turned = self.eighths_turned + eighths;
                Self { cells, heading, turn: self.turn, eighths_turned }.extend(board, lines);
            }
        }
    }
}
