//! Dots, signs and outside clues, which are read off a full grid.

use super::draft::Proposed;
use super::grids::{beside, cells_at};
use super::random::Random;
use super::recipe::Recipe;
use super::symmetry::Symmetry;
use super::variant::{CluePlan, Variant};
use crate::logic::Difficulty;
use crate::model::{Cell, Grid, order};
use crate::rules::{ClueReader, Constraint, ConstraintKind, Proposal, Rules};

/// A point of the picture, in half cells from the centre of the first cell. No two marks may take the same one.
#[derive(Clone, Copy, PartialEq, Eq)]
struct HalfCellPoint {
    down: isize,
    across: isize,
}

/// Somewhere that a mark may go: the cells that it is about, and the points that it takes.
struct MarkSpot {
    cells: Vec<usize>,
    points: Vec<HalfCellPoint>,
}

/// Spots that get their marks together or not at all.
type SpotSet = Vec<MarkSpot>;

/// The marks that a full grid allows on one figure.
struct Marked {
    figure: SpotSet,
    constraints: Vec<Constraint>,
}

/// All the marks of one variant that a full grid allows.
struct PossibleMarks {
    marked: Vec<Marked>,
    /// How many constraints are worth proposing.
    room: usize,
}

/// The constraint of that `kind` on some `cells`, if the `reader` finds that their digits keep one.
pub fn constraint(
    kind: ConstraintKind,
    reader: ClueReader,
    cells: &[usize],
    solution: &Grid,
) -> Option<Constraint> {
    let size = solution.width();
    let digits: Vec<usize> = cells.iter().map(|&cell| solution.cells()[cell].into()).collect();
    let value = reader(&digits, size)?;
    let mut constraint = Constraint::new(kind, cells_at(cells, size));
    if kind.takes("value") {
        constraint.value = Some(value);
    }
    Some(constraint)
}

/// Reads the marks of the recipe's variants off a `solution`, and returns them as proposals. The marks of a variant
/// that shows all of them go straight into the `rules` instead. None takes the side of a dot that is `drawn` already.
pub fn read(
    rules: &mut Rules,
    drawn: &[Proposed],
    solution: &Grid,
    recipe: &Recipe,
    random: &mut Random,
) -> Vec<Proposed> {
    let shows_all = |variant: Variant| matches!(variant.clues(), CluePlan::All(_));
    // Variants that show all their marks have the first choice of points.
    let (first, later): (Vec<Variant>, Vec<Variant>) =
        recipe.variants.iter().partition(|&&variant| shows_all(variant));
    let mut proposals = Vec::new();
    let mut taken: Vec<HalfCellPoint> = Vec::new();
    for constraint in drawn.iter().flat_map(|proposed| &proposed.constraints) {
        if let [first, second] = constraint.cells[..] {
            let extent = solution.extent();
            taken.push(point_along(&[extent.index(first), extent.index(second)], 1, solution.width()));
        }
    }
    for variant in first.into_iter().chain(later) {
        if variant.has_cages() || matches!(variant.clues(), CluePlan::Chains(_)) {
            continue;
        }
        let PossibleMarks { mut marked, mut room } = choices(variant, solution, recipe);
        random.shuffle(&mut marked);
        for Marked { figure, constraints } in marked {
            let points = figure.iter().flat_map(|spot| &spot.points);
            if points.clone().any(|point| taken.contains(point)) {
                continue;
            }
            taken.extend(points);
            if shows_all(variant) {
                rules.constraints.extend(constraints);
            } else if room > 0 {
                room = room.saturating_sub(constraints.len());
                proposals.push(Proposed { variant, constraints });
            }
        }
    }
    proposals
}

/// Finds every figure on which the `solution` keeps a constraint of the `variant`.
fn choices(variant: Variant, solution: &Grid, recipe: &Recipe) -> PossibleMarks {
    let size = solution.width();
    let mut marked = Vec::new();
    let mut room = 0;
    for &kind in variant.kinds() {
        for proposal in kind.definition().proposals {
            let (reader, figures, most) = match *proposal {
                Proposal::Side(reader) => (reader, sides(size), usize::MAX),
                Proposal::Outside(reader) => (reader, rows_and_columns(size), size * 3 / 2),
                Proposal::Diagonal(reader) => (reader, diagonals(recipe), size + 1),
                Proposal::Line(_) | Proposal::Cage(_) => continue,
            };
            // Each proposal costs time to try, and only an easy puzzle needs most of the outside clues that a grid has.
            room = if recipe.level() == Difficulty::Easy { usize::MAX } else { most };
            marked.extend(figures.into_iter().filter_map(|figure| mark(figure, kind, reader, solution)));
        }
    }
    PossibleMarks { marked, room }
}

/// Reads a constraint off each spot of a `figure`. Returns `None` unless every spot has one.
fn mark(figure: SpotSet, kind: ConstraintKind, reader: ClueReader, solution: &Grid) -> Option<Marked> {
    let mut constraints = Vec::new();
    for spot in &figure {
        constraints.push(tidied(constraint(kind, reader, &spot.cells, solution)?));
    }
    Some(Marked { figure, constraints })
}

/// Drops a `value` that is the default, and puts the two cells of a dot in reading order. A sign has no value, and
/// keeps the order of its cells, which matters.
pub fn tidied(mut constraint: Constraint) -> Constraint {
    constraint.value = constraint.unusual_value(0);
    let is_between_neighbours =
        matches!(constraint.cells[..], [first, second] if first.touches_side_of(second));
    if constraint.rule.takes("value") && is_between_neighbours {
        order::sort_by_key(&mut constraint.cells, |cell| (cell.row, cell.col));
    }
    constraint
}

/// The point that lies so many `half_steps` from the first of some `cells`, in the direction of the second.
fn point_along(cells: &[usize], half_steps: isize, size: usize) -> HalfCellPoint {
    let first = Cell::at(cells[0], size);
    let second = Cell::at(cells[1], size);
    let along = |from: usize, to: usize| 2 * from as isize + half_steps * (to as isize - from as isize);
    HalfCellPoint { down: along(first.row, second.row), across: along(first.col, second.col) }
}

/// The point in the margin where the clue of a line of `cells` stands: one step before its first cell.
fn point_outside(cells: &[usize], size: usize) -> HalfCellPoint {
    point_along(cells, -2, size)
}

/// A figure for each two neighbours, in both orders.
fn sides(size: usize) -> Vec<SpotSet> {
    let mut figures = Vec::new();
    for cell in 0..size * size {
        for neighbour in beside(cell, size) {
            let cells = vec![cell, neighbour];
            let points = vec![point_along(&cells, 1, size)];
            figures.push(vec![MarkSpot { cells, points }]);
        }
    }
    figures
}

/// A figure for each row, read from the left, and each column, read from the top.
fn rows_and_columns(size: usize) -> Vec<SpotSet> {
    let mut figures = Vec::new();
    for line in 0..size {
        let row: Vec<usize> = (0..size).map(|col| line * size + col).collect();
        let column: Vec<usize> = (0..size).map(|row| row * size + line).collect();
        for cells in [row, column] {
            let points = vec![point_outside(&cells, size)];
            figures.push(vec![MarkSpot { cells, points }]);
        }
    }
    figures
}

/// A figure for each diagonal of two cells or more, read from each end.
fn diagonals(recipe: &Recipe) -> Vec<SpotSet> {
    let size = recipe.size;
    let mut figures = Vec::new();
    for length in 2..=size {
        let in_top_row = size - length;
        let in_left_column = (size - length) * size;
        for start in [in_top_row, in_left_column] {
            let falling: Vec<usize> = (0..length).map(|step| start + step * (size + 1)).collect();
            let rising = Symmetry::Mirror.images(&falling, size);
            for cells in [rising, falling] {
                let reversed = cells.iter().rev().copied().collect();
                figures.extend(diagonal_with_image(reversed, recipe));
                figures.extend(diagonal_with_image(cells, recipe));
            }
        }
    }
    figures
}

/// The figure of a diagonal and its image. Returns `None` if their two clues would stand at the same point.
fn diagonal_with_image(cells: Vec<usize>, recipe: &Recipe) -> Option<SpotSet> {
    let size = recipe.size;
    let image = recipe.symmetry.images(&cells, size);
    let is_own_image = image.iter().all(|cell| cells.contains(cell));
    if is_own_image {
        return Some(vec![diagonal_spot(cells, size)]);
    }
    if point_outside(&cells, size) == point_outside(&image, size) {
        return None;
    }
    Some(vec![diagonal_spot(cells, size), diagonal_spot(image, size)])
}

/// A diagonal takes the point of its clue, and also a token that both its ends share, so that it gets one clue and
/// not two.
fn diagonal_spot(cells: Vec<usize>, size: usize) -> MarkSpot {
    // The token is the diagonal's middle, moved far off the grid: by one distance for each slope, since two
    // diagonals that cross may have the same middle.
    let mut token = point_along(&cells, cells.len() as isize - 1, size);
    let is_falling = cells[0].abs_diff(cells[1]) == size + 1;
    token.down += if is_falling { 100 } else { 200 };
    let points = vec![point_outside(&cells, size), token];
    MarkSpot { cells, points }
}
