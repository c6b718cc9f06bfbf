//! Whether a constraint's cells lie as one of its looks needs them to.

use crate::model::{Cell, Extent, Group, RuleName, Topology, order};
use crate::rules::look::{Look, Mark};
use crate::rules::{CompiledRules, Constraint};

pub fn fits(constraint: &Constraint, look: Look, topology: &CompiledRules) -> bool {
    let (cells, max_digit) = (&constraint.cells[..], topology.max_digit());
    let (value, unusual) =
        (constraint.value_for(max_digit).unwrap_or_default(), constraint.unusual_value(max_digit));
    let rest = || Vec::from_iter(cells[1..].iter().map(|&cell| topology.extent().index(cell)));
    match look {
        Look::Shaded(_) => true,
        Look::Candidates => cells.len() == 1,
        Look::LongDiagonal => long_diagonal(cells, topology.extent()).is_some(),
        Look::Area => is_one_piece(cells),
        Look::Clone => cells.len() > 1 && are_distinct(cells),
        Look::Outline(_) | Look::Cage(_) if constraint.weights.is_some() => false,
        Look::Outline(_) => is_one_piece(cells),
        Look::Cage(_) => is_one_piece(cells) && topology.is_calcudoku(),
        Look::Rings => are_distinct(cells),
        Look::Pointer(unit) => {
            let (rest, is_box) = (rest(), unit == RuleName::BOX);
            let is_its_unit =
                |group: &Group| (group.rule == unit || (is_box && group.is_region())) && group.cells == rest;
            cells.get(value) == Some(&cells[0]) && topology.partitions().flatten().any(is_its_unit)
        }
        Look::Room => cells[0] == cells[1] && topology.is_row_or_column(&rest()),
        Look::Corner => {
            let Cell { row, col } = top_left(cells);
            let mut square = (0..4).map(|place| Cell { row: row + place / 2, col: col + place % 2 });
            cells.len() == 4 && constraint.digits.len() <= 4 && square.all(|cell| cells.contains(&cell))
        }
        Look::Side(mark) => {
            cells[0].touches_side_of(cells[1]) && (unusual.is_none() || mark == Mark::RomanNumeral)
        }
        Look::NumberedSide(_) => {
            cells[0].touches_side_of(cells[1]) && unusual.is_some_and(|value| value < 100)
        }
        Look::Diagonal => value < 1000 && ways_out(cells, topology).next().is_some(),
        Look::Outside(_) => value < 1000,
        Look::Line(..) if unusual.is_some() => false,
        Look::Line(..) | Look::NumberedLine(..) | Look::Trail => cells.len() > 1 && is_path(cells),
        Look::Arrow(_) | Look::Pill(_) => {
            (constraint.bulb.unwrap_or(1) > 1) == matches!(look, Look::Pill(_))
                && arrow_line(constraint).is_some()
        }
        Look::Runs => constraint.runs(max_digit).all(is_one_piece),
    }
}

/// The first in reading order.
pub fn top_left(cells: &[Cell]) -> Cell {
    cells.iter().copied().min_by_key(|cell| (cell.row, cell.col)).unwrap_or(Cell { row: 0, col: 0 })
}

fn are_distinct(cells: &[Cell]) -> bool {
    cells.iter().enumerate().all(|(place, cell)| !cells[..place].contains(cell))
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1
}

fn is_path(cells: &[Cell]) -> bool {
    cells.windows(2).all(|step| touch(step[0], step[1]))
}

/// Whether some cells are one piece, in which none is listed twice.
pub fn is_one_piece(cells: &[Cell]) -> bool {
    let (mut reached, mut next) = (vec![cells[0]], 0);
    while let Some(&cell) = reached.get(next) {
        next += 1;
        for &other in cells.iter().filter(|other| other.touches_side_of(cell)) {
            reached.extend((!reached.contains(&other)).then_some(other));
        }
    }
    reached.len() == cells.len()
}

/// Whether it rises, if some cells are a long diagonal.
pub fn long_diagonal(cells: &[Cell], extent: Extent) -> Option<bool> {
    let size = Some(cells.len()).filter(|&size| extent == Extent::square(size))?;
    let has_all = |start: usize| (0..size).all(|row| cells.contains(&Cell { row, col: start.abs_diff(row) }));
    [false, true].into_iter().find(|&is_rising| has_all(if is_rising { size - 1 } else { 0 }))
}

/// The cell so many `times` a step across and down from `cell`, if the board has it, even as a gap.
pub fn moved(cell: Cell, [x, y]: [i32; 2], times: i32, extent: Extent) -> Option<Cell> {
    let row = cell.row.wrapping_add_signed((y * times) as isize);
    let col = cell.col.wrapping_add_signed((x * times) as isize);
    Some(Cell { row, col }).filter(|&cell| extent.find(cell).is_some())
}

/// The steps across and down that leave the grid from the first cell of a whole diagonal.
pub fn ways_out(cells: &[Cell], topology: &Topology) -> impl Iterator<Item = [i32; 2]> {
    let extent = topology.extent();
    let moved = move |out, times| {
        moved(cells[0], out, times, extent).filter(|&cell| !topology.is_gap(extent.index(cell)))
    };
    [[-1, -1], [1, -1], [1, 1], [-1, 1]].into_iter().filter(move |&out| {
        moved(out, 1).is_none() && (0..).map_while(|times| moved(out, -times)).eq(cells.iter().copied())
    })
}

/// The same for a row or a column.
pub fn way_out(cells: &[Cell]) -> [i32; 2] {
    [cells[0].col as i32 - cells[1].col as i32, cells[0].row as i32 - cells[1].row as i32]
}

/// Its shaft, after the cell of its bulb that it starts from.
pub fn arrow_line(arrow: &Constraint) -> Option<Vec<Cell>> {
    let (bulb, shaft) = arrow.cells.split_at(arrow.bulb.unwrap_or(1));
    // A number reads to the right, or down.
    let runs = |down: usize, across: usize| {
        bulb.windows(2).all(|step| step[1] == Cell { row: step[0].row + down, col: step[0].col + across })
    };
    let start = bulb
        .iter()
        .filter(|&&cell| touch(cell, shaft[0]))
        .max_by_key(|cell| cell.touches_side_of(shaft[0]))?;
    (is_path(shaft) && (runs(0, 1) || runs(1, 0))).then(|| [&[*start], shaft].concat())
}

/// Joins `sets` of equal cells that lie side by side, and alike, into clones: some shapes, with their cells in step.
pub fn clones<'a>(sets: impl Iterator<Item = &'a [Cell]>) -> Vec<Vec<Vec<Cell>>> {
    let offset = |a: Cell, b: Cell| [a.row.wrapping_sub(b.row), a.col.wrapping_sub(b.col)];
    let mut clones: Vec<Vec<Vec<Cell>>> = Vec::new();
    for set in sets {
        let mut set = set.to_vec();
        order::sort_by_key(&mut set, |cell| (cell.row, cell.col));
        let is_beside = |shapes: &mut Vec<Vec<Cell>>| {
            let is_in_step =
                |(shape, &cell): (&Vec<Cell>, _)| offset(cell, shape[0]) == offset(set[0], shapes[0][0]);
            shapes.len() == set.len()
                && shapes.iter().zip(&set).all(is_in_step)
                && shapes[0].iter().any(|cell| cell.touches_side_of(set[0]))
        };
        let mut joined = Vec::from_iter(set.iter().map(|&cell| vec![cell]));
        for shapes in clones.extract_if(.., is_beside) {
            joined.iter_mut().zip(shapes).for_each(|(all, shape)| all.extend(shape));
        }
        clones.push(joined);
    }
    clones
}
