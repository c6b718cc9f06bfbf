//! Lines that branch. The editor keeps their strokes, and takes those that share a cell for one figure.

use crate::error::Error;
use crate::format::editors::draft::ImportedPuzzle;
use crate::model::{Cell, Extent};
use crate::rules::{Constraint, ConstraintKind as Kind};

type CellPath = Vec<Cell>;

/// Labels each cell of the board, so that two cells have the same label just if some of the `steps` connect them.
fn components(steps: impl Iterator<Item = [Cell; 2]>, extent: Extent) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..extent.area());
    for [from, to] in steps {
        let kept = labels[extent.index(from)];
        let replaced = labels[extent.index(to)];
        if kept == replaced {
            continue;
        }
        for label in &mut labels {
            if *label == replaced {
                *label = kept;
            }
        }
    }
    labels
}

/// Each pair of cells that follow one another on some line.
fn steps(lines: &[CellPath]) -> impl Iterator<Item = [Cell; 2]> {
    lines.iter().flat_map(|line| line.windows(2)).map(|step| [step[0], step[1]])
}

/// Groups items by their label. The groups come in the order of their first items.
fn grouped<T>(items: impl IntoIterator<Item = T>, label: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| label(&group[0]) == label(&item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

/// Groups lines into figures, each of which has the lines that are connected through shared cells.
pub fn figures(lines: Vec<CellPath>, extent: Extent) -> Vec<Vec<CellPath>> {
    let labels = components(steps(&lines), extent);
    grouped(lines, |line| labels[extent.index(line[0])])
}

/// One line over all of a `figure`, so that a picture can draw it. It goes depth first, and back from each dead end.
pub fn tour(figure: &[CellPath]) -> CellPath {
    if figure.len() < 2 {
        return figure.concat();
    }
    let start = figure[0][0];
    let mut tour = vec![start];
    let mut way_back = vec![start];
    // The walk ends by going all the way back, but the tour ends at its last new cell.
    let mut length_at_last_new_cell = 1;
    while let Some(&here) = way_back.last() {
        let mut neighbours = steps(figure).filter(|step| step.contains(&here)).flatten();
        if let Some(next) = neighbours.find(|cell| !tour.contains(cell)) {
            way_back.push(next);
            tour.push(next);
            length_at_last_new_cell = tour.len();
        } else {
            way_back.pop();
            if let Some(&previous) = way_back.last() {
                tour.push(previous);
            }
        }
    }
    tour.truncate(length_at_last_new_cell);
    tour
}

/// Adds region sum lines, on which each visit to a region has the same sum. With `is_one_total`, all visits to one
/// region count together. A figure that our own rule can't express becomes equations between sums.
pub fn add_region_sums(
    draft: &mut ImportedPuzzle,
    kind: Kind,
    lines: Vec<CellPath>,
    is_one_total: bool,
) -> Result<(), Error> {
    let extent = draft.extent;
    if draft.rules.latin && !lines.is_empty() {
        return Err(Error::rules("region sum lines need a region for every cell"));
    }
    for figure in figures(lines, extent) {
        let cells = distinct_cells(&figure);
        let region_of = |cell: Cell| draft.regions[extent.index(cell)].unwrap_or_default();
        let steps_within_regions = steps(&figure).filter(|&[from, to]| region_of(from) == region_of(to));
        let visit_labels = components(steps_within_regions, extent);
        let visits = grouped(cells.clone(), |&cell| visit_labels[extent.index(cell)]);
        let visit_count = visits.len();
        let parts = if is_one_total { grouped(cells.clone(), |&cell| region_of(cell)) } else { visits };

        let line = &figure[0];
        let is_loop = line.first() == line.last();
        let is_plain_line = figure.len() == 1 && line.len() == cells.len() + usize::from(is_loop);
        if is_plain_line && parts.len() == visit_count {
            draft.add(Constraint::new(kind, line.clone()))?;
        } else {
            for part in &parts[1..] {
                draft.add(equal_sums(&parts[0], part))?;
            }
        }
    }
    Ok(())
}

/// The cells of a figure, each once, in the order in which they first come.
fn distinct_cells(figure: &[CellPath]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for &cell in figure.iter().flatten() {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

/// The constraint that two sets of cells have the same sum.
fn equal_sums(first: &[Cell], second: &[Cell]) -> Constraint {
    let weights = [vec![1; first.len()], vec![-1; second.len()]].concat();
    Constraint {
        weights: Some(weights),
        value: Some(0),
        ..Constraint::new(Kind::Sum, [first, second].concat())
    }
}
