//! Whether a constraint's cells lie as one of its looks needs them to.

use crate::model::{Cell, Extent, RuleName, Topology, order};
use crate::rules::look::{Look, Mark};
use crate::rules::{CompiledRules, Constraint};

/// A dot has room for a number of two digits.
const LARGEST_IN_DOT: usize = 99;
/// The margin has room for a number of three digits.
const LARGEST_OUTSIDE: usize = 999;
/// The circle on a corner has room for two rows of two digits.
const MOST_DIGITS_ON_CORNER: usize = 4;

/// A move from one cell to another, in columns to the right and rows down.
#[derive(Clone, Copy)]
pub struct Offset {
    pub across: i32,
    pub down: i32,
}

impl Offset {
    pub const UP: Self = Self { across: 0, down: -1 };
    pub const RIGHT: Self = Self { across: 1, down: 0 };
    pub const DOWN: Self = Self { across: 0, down: 1 };
    pub const LEFT: Self = Self { across: -1, down: 0 };
    /// The four diagonal steps, clockwise from the one that leads up and to the left.
    const DIAGONALS: [Self; 4] = [
        Self { across: -1, down: -1 },
        Self { across: 1, down: -1 },
        Self { across: 1, down: 1 },
        Self { across: -1, down: 1 },
    ];

    pub fn reversed(self) -> Self {
        Self { across: -self.across, down: -self.down }
    }

    /// The cell that this step leads to. Past the top or the left edge it wraps round to one that no board has.
    pub fn taken_from(self, cell: Cell) -> Cell {
        Cell {
            row: cell.row.wrapping_add_signed(self.down as isize),
            col: cell.col.wrapping_add_signed(self.across as isize),
        }
    }
}

/// One of the two long diagonals of a square board, as it runs from left to right.
#[derive(Clone, Copy)]
pub enum LongDiagonal {
    Falling,
    Rising,
}

/// Whether a constraint can be drawn in a `look`, if no other mark is in the way.
pub fn fits(constraint: &Constraint, look: Look, compiled: &CompiledRules) -> bool {
    let cells = &constraint.cells[..];
    let max_digit = compiled.max_digit();
    let value = constraint.value_for(max_digit).unwrap_or_default();
    let has_unusual_value = constraint.unusual_value(max_digit).is_some();
    let has_weights = constraint.weights.is_some();
    let bulb_length = constraint.bulb_length();
    match look {
        Look::Shaded(_) => true,
        Look::Candidates => cells.len() == 1,
        Look::LongDiagonal => long_diagonal(cells, compiled.extent()).is_some(),
        Look::Area => is_one_piece(cells),
        Look::Clone => cells.len() > 1 && are_distinct(cells),
        Look::Outline(_) => !has_weights && is_one_piece(cells),
        Look::Cage(_) => !has_weights && is_one_piece(cells) && compiled.is_calcudoku(),
        Look::Rings => are_distinct(cells),
        Look::Pointer(unit) => {
            let value_is_own_place = cells.get(value) == Some(&cells[0]);
            value_is_own_place && is_whole_unit(&cells[1..], unit, compiled)
        }
        Look::Room => cells[0] == cells[1] && compiled.is_row_or_column(&indices(&cells[1..], compiled)),
        Look::Corner => is_square_of_four(cells) && constraint.digits.len() <= MOST_DIGITS_ON_CORNER,
        Look::Side(mark) => {
            let mark_tells_value = !has_unusual_value || mark == Mark::RomanNumeral;
            cells[0].touches_side_of(cells[1]) && mark_tells_value
        }
        Look::NumberedSide(_) => {
            cells[0].touches_side_of(cells[1]) && has_unusual_value && value <= LARGEST_IN_DOT
        }
        Look::Diagonal => value <= LARGEST_OUTSIDE && way_out_of_diagonal(cells, compiled).is_some(),
        Look::Outside(_) => value <= LARGEST_OUTSIDE,
        Look::Line(..) => !has_unusual_value && cells.len() > 1 && is_path(cells),
        Look::NumberedLine(..) | Look::Trail => cells.len() > 1 && is_path(cells),
        Look::Arrow(_) => bulb_length <= 1 && arrow_line(constraint).is_some(),
        Look::Pill(_) => bulb_length > 1 && arrow_line(constraint).is_some(),
        Look::Runs => constraint.runs(max_digit).all(is_one_piece),
    }
}

fn indices(cells: &[Cell], topology: &Topology) -> Vec<usize> {
    cells.iter().map(|&cell| topology.extent().index(cell)).collect()
}

/// Whether some cells are, in order, a whole row, column or box, as `unit` says. A region counts as a box.
fn is_whole_unit(cells: &[Cell], unit: RuleName, topology: &Topology) -> bool {
    let indices = indices(cells, topology);
    topology.partitions().flatten().any(|group| {
        let is_of_that_kind = group.rule == unit || (unit == RuleName::BOX && group.is_region());
        is_of_that_kind && group.cells == indices
    })
}

fn is_square_of_four(cells: &[Cell]) -> bool {
    let Cell { row, col } = top_left(cells);
    cells.len() == 4
        && cells.contains(&Cell { row, col: col + 1 })
        && cells.contains(&Cell { row: row + 1, col })
        && cells.contains(&Cell { row: row + 1, col: col + 1 })
}

/// The first of some cells in reading order.
pub fn top_left(cells: &[Cell]) -> Cell {
    cells.iter().copied().min_by_key(|cell| (cell.row, cell.col)).unwrap_or(Cell { row: 0, col: 0 })
}

/// The last of some cells in reading order.
pub fn bottom_right(cells: &[Cell]) -> Cell {
    cells.iter().copied().max_by_key(|cell| (cell.row, cell.col)).unwrap_or(Cell { row: 0, col: 0 })
}

pub fn in_reading_order(cells: &[Cell]) -> Vec<Cell> {
    let mut sorted = cells.to_vec();
    order::sort_by_key(&mut sorted, |cell| (cell.row, cell.col));
    sorted
}

fn are_distinct(cells: &[Cell]) -> bool {
    cells.iter().enumerate().all(|(place, cell)| !cells[..place].contains(cell))
}

/// Whether two cells share a side or a corner.
fn touch(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1
}

/// Whether each cell touches the next.
fn is_path(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| touch(pair[0], pair[1]))
}

/// Whether some cells are joined by their sides into one piece, in which none is listed twice.
pub fn is_one_piece(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        next += 1;
        for &other in cells {
            if other.touches_side_of(cell) && !reached.contains(&other) {
                reached.push(other);
            }
        }
    }
    reached.len() == cells.len()
}

/// The long diagonal that some cells make up, in any order, if they do.
pub fn long_diagonal(cells: &[Cell], extent: Extent) -> Option<LongDiagonal> {
    let side = cells.len();
    if extent != Extent::square(side) {
        None
    } else if (0..side).all(|row| cells.contains(&Cell { row, col: row })) {
        Some(LongDiagonal::Falling)
    } else if (0..side).all(|row| cells.contains(&Cell { row, col: side - 1 - row })) {
        Some(LongDiagonal::Rising)
    } else {
        None
    }
}

/// If some cells are a whole diagonal from edge to edge, the step that leaves the grid from the first of them.
pub fn way_out_of_diagonal(cells: &[Cell], topology: &Topology) -> Option<Offset> {
    let is_in_grid = |cell: Cell| topology.extent().find(cell).is_some_and(|index| !topology.is_gap(index));
    for out in Offset::DIAGONALS {
        if is_in_grid(out.taken_from(cells[0])) {
            continue;
        }
        let mut diagonal = Vec::new();
        let mut cell = cells[0];
        while is_in_grid(cell) {
            diagonal.push(cell);
            cell = out.reversed().taken_from(cell);
        }
        if diagonal == cells {
            return Some(out);
        }
    }
    None
}

/// The step that leaves the grid from the first cell of a whole row or column.
pub fn way_out_of_line(cells: &[Cell]) -> Offset {
    Offset {
        across: cells[0].col as i32 - cells[1].col as i32,
        down: cells[0].row as i32 - cells[1].row as i32,
    }
}

/// The cells that an arrow's line runs through: one of its bulb, and then its shaft. `None` if it can't be drawn.
pub fn arrow_line(arrow: &Constraint) -> Option<Vec<Cell>> {
    let (bulb, shaft) = arrow.cells.split_at(arrow.bulb_length());
    let bulb_runs = |step: Offset| bulb.windows(2).all(|pair| pair[1] == step.taken_from(pair[0]));
    let reads_as_number = bulb_runs(Offset::RIGHT) || bulb_runs(Offset::DOWN);
    if !reads_as_number || !is_path(shaft) {
        return None;
    }
    // A cell that shares a side with the shaft is a better start than one that shares only a corner.
    let touching = bulb.iter().filter(|&&cell| touch(cell, shaft[0]));
    let start = *touching.max_by_key(|cell| cell.touches_side_of(shaft[0]))?;
    let mut line = vec![start];
    line.extend(shaft);
    Some(line)
}

/// The shapes of one clone. The cells at the same place of each shape are equal.
type CloneShapes = Vec<Vec<Cell>>;

/// Joins sets of equal cells into clones. Each set has one cell of each of its clone's shapes.
pub fn clones(equal_sets: &[&[Cell]]) -> Vec<CloneShapes> {
    let mut clones: Vec<CloneShapes> = Vec::new();
    for set in equal_sets {
        let set = in_reading_order(set);
        let mut joined: CloneShapes = set.iter().map(|&cell| vec![cell]).collect();
        // A set may bridge several of the clones so far, which then become one.
        for clone in clones.extract_if(.., |clone| extends_clone(&set, clone)) {
            for (joined_shape, shape) in joined.iter_mut().zip(clone) {
                joined_shape.extend(shape);
            }
        }
        clones.push(joined);
    }
    clones
}

/// Whether a `set` of equal cells lies beside the `shapes` of a clone, at the same offset from each.
fn extends_clone(set: &[Cell], shapes: &[Vec<Cell>]) -> bool {
    if shapes.len() != set.len() {
        return false;
    }
    let offset = |cell: Cell, shape: &[Cell]| {
        (cell.row.wrapping_sub(shape[0].row), cell.col.wrapping_sub(shape[0].col))
    };
    let first_offset = offset(set[0], &shapes[0]);
    let is_in_step = set.iter().zip(shapes).all(|(&cell, shape)| offset(cell, shape) == first_offset);
    is_in_step && shapes[0].iter().any(|cell| cell.touches_side_of(set[0]))
}
