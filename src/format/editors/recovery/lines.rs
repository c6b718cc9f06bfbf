//! Lines as the cells that they pass through, and the ways in which several strokes may make one line.

use super::drawing::{Point, Stroke};
use crate::model::{Cell, Extent};

/// A stroke passes through a cell only if it comes this near to its middle. An end may stop at the rim of a circle.
const NEAR_MIDDLE: f64 = 0.36;
const NEAR_MIDDLE_AT_END: f64 = 0.47;

/// Cells in the order of a line.
pub type Path = Vec<Cell>;

/// The cells that a `stroke` passes through. `None` unless it leads from the middle of one to that of another.
pub fn path_of(stroke: &Stroke, extent: Extent) -> Option<Path> {
    let mut path: Path = Vec::new();
    for (index, &point) in stroke.points.iter().enumerate() {
        let is_end = index == 0 || index + 1 == stroke.points.len();
        let cell = point.cell(extent)?;
        let reach = if is_end { NEAR_MIDDLE_AT_END } else { NEAR_MIDDLE };
        if point.distance(Point::middle_of(cell)) <= reach {
            extend_to(&mut path, cell);
        } else if is_end {
            return None;
        }
    }
    (path.len() > 1).then_some(path)
}

/// Leads a `path` on to a `target`, through the cells between if it lies straight or diagonally ahead.
fn extend_to(path: &mut Path, target: Cell) {
    let Some(&(mut cell)) = path.last() else { return path.push(target) };
    let rows = cell.row.abs_diff(target.row);
    let cols = cell.col.abs_diff(target.col);
    if rows != 0 && cols != 0 && rows != cols {
        return path.push(target);
    }
    let toward = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
    while cell != target {
        cell = Cell { row: toward(cell.row, target.row), col: toward(cell.col, target.col) };
        path.push(cell);
    }
}

fn ends(path: &[Cell]) -> [Cell; 2] {
    [path[0], path[path.len() - 1]]
}

pub fn reversed(path: &[Cell]) -> Path {
    path.iter().rev().copied().collect()
}

/// The cells of some `paths`, each once.
pub fn cells_of(paths: &[Path]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for &cell in paths.iter().flatten() {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

/// Sorts `paths` into figures, each of which has those that hang together.
pub fn figures(paths: &[Path], extent: Extent) -> Vec<Vec<Path>> {
    // Each cell is labelled with the index of some path of its figure so far.
    let mut label_of_cell: Vec<Option<usize>> = vec![None; extent.area()];
    for (index, path) in paths.iter().enumerate() {
        for &cell in path {
            if let Some(old) = label_of_cell[extent.index(cell)].replace(index).filter(|&old| old != index) {
                label_of_cell
                    .iter_mut()
                    .filter(|label| **label == Some(old))
                    .for_each(|label| *label = Some(index));
            }
        }
    }
    let mut figures = vec![Vec::new(); paths.len()];
    for path in paths {
        if let Some(label) = label_of_cell[extent.index(path[0])] {
            figures[label].push(path.clone());
        }
    }
    figures.retain(|figure| !figure.is_empty());
    figures
}

/// Joins the strokes of a `figure` wherever two of them end in a cell, and no third does.
pub fn joined(figure: &[Path]) -> Vec<Path> {
    joined_except_at(figure, &|_| false)
}

/// Joins strokes as [`joined`] does, but in no cell that `is_stop`.
pub fn joined_except_at(figure: &[Path], is_stop: &dyn Fn(Cell) -> bool) -> Vec<Path> {
    let all_ends: Vec<Cell> = figure.iter().flat_map(|path| ends(path)).collect();
    let is_joint = |cell: Cell| !is_stop(cell) && all_ends.iter().filter(|&&end| end == cell).count() == 2;
    let mut left: Vec<Path> = figure.iter().rev().cloned().collect();
    let mut lines = Vec::new();
    while let Some(mut line) = left.pop() {
        // The line grows at its last cell, and is then turned round to grow at the other end.
        for _ in 0..2 {
            while let Some(&end) = line.last().filter(|&&end| is_joint(end))
                && let Some(index) = left.iter().position(|path| ends(path).contains(&end))
            {
                let next = left.remove(index);
                let next = if next[0] == end { next } else { reversed(&next) };
                line.extend(&next[1..]);
            }
            line.reverse();
        }
        lines.push(line);
    }
    lines
}

/// Cuts `paths` at each cell that `is_stop`. That cell is then in both pieces.
pub fn cut_at(paths: &[Path], is_stop: &dyn Fn(Cell) -> bool) -> Vec<Path> {
    let mut pieces = Vec::new();
    for path in paths {
        let mut start = 0;
        for end in 1..path.len() {
            if is_stop(path[end]) || end + 1 == path.len() {
                pieces.push(path[start..=end].to_vec());
                start = end;
            }
        }
    }
    pieces
}

/// Makes each of the `strokes` start at a cell that `is_root`. One that starts on another line gets the cells that lead
/// there. `None` if some stroke can't be reached so.
pub fn from_roots(strokes: &[Path], is_root: &dyn Fn(Cell) -> bool) -> Option<Vec<Path>> {
    let is_backward = |stroke: &Path| !is_root(stroke[0]) && is_root(stroke[stroke.len() - 1]);
    let mut left: Vec<Path> = strokes
        .iter()
        .map(|stroke| if is_backward(stroke) { reversed(stroke) } else { stroke.clone() })
        .collect();
    let mut rooted: Vec<Path> = Vec::new();
    while !left.is_empty() {
        let lead_to = |cell: Cell| if is_root(cell) { Some(Vec::new()) } else { cells_before(cell, &rooted) };
        // A stroke is turned round only once none is left that can be reached as it was drawn.
        let stroke = match left.iter().position(|stroke| lead_to(stroke[0]).is_some()) {
            Some(index) => left.remove(index),
            None => {
                let index = left.iter().position(|stroke| lead_to(stroke[stroke.len() - 1]).is_some())?;
                reversed(&left.remove(index))
            }
        };
        let line = [lead_to(stroke[0])?, stroke].concat();
        rooted.push(line);
    }
    Some(rooted)
}

/// The cells that come before `cell` on one of the `lines`. A line that ends there is preferred to one that passes.
fn cells_before(cell: Cell, lines: &[Path]) -> Option<Path> {
    let ending_there = lines.iter().find(|line| line.last() == Some(&cell));
    let line = ending_there.or_else(|| lines.iter().find(|line| line.contains(&cell)))?;
    Some(line.iter().copied().take_while(|&own| own != cell).collect())
}

/// Leaves out each of the `lines` that another continues.
pub fn without_beginnings(lines: &[Path]) -> Vec<Path> {
    let is_continued =
        |line: &Path| lines.iter().any(|other| other.len() > line.len() && other.starts_with(line));
    lines.iter().filter(|line| !is_continued(line)).cloned().collect()
}
