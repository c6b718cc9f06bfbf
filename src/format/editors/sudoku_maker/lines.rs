//! Lines that branch. The editor keeps their strokes, and takes those that share a cell for one figure.

use crate::error::Error;
use crate::format::editors::draft::Draft;
use crate::model::{Cell, Extent};
use crate::rules::{Constraint, ConstraintKind as Kind};

type Line = Vec<Cell>;

/// A label for each cell, which it shares with all that some `steps` join it to.
fn components(steps: impl Iterator<Item = [Cell; 2]>, extent: Extent) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..extent.area());
    for [kept, joined] in steps.map(|step| step.map(|cell| extent.index(cell))) {
        let (kept, joined) = (labels[kept], labels[joined]);
        if kept != joined {
            labels.iter_mut().filter(|label| **label == joined).for_each(|label| *label = kept);
        }
    }
    labels
}

fn steps(lines: &[Line]) -> impl Iterator<Item = [Cell; 2]> {
    lines.iter().flat_map(|line| line.windows(2)).map(|step| [step[0], step[1]])
}

/// In the order of their first items.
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

pub fn figures(lines: Vec<Line>, extent: Extent) -> Vec<Vec<Line>> {
    let labels = components(steps(&lines), extent);
    grouped(lines, |line| labels[extent.index(line[0])])
}

/// One line over all of a `figure`, which goes back where it must, so that a picture can draw it.
pub fn tour(figure: &[Line]) -> Line {
    let [first, _, ..] = figure else { return figure.concat() };
    let (mut tour, mut trail, mut length) = (vec![first[0]], vec![first[0]], 1);
    while let Some(&at) = trail.last() {
        let onward =
            steps(figure).filter(|step| step.contains(&at)).flatten().find(|cell| !tour.contains(cell));
        match onward {
            Some(next) => {
                trail.push(next);
                length = tour.len() + 1;
            }
            None => drop(trail.pop()),
        }
        tour.extend(trail.last());
    }
    tour.truncate(length);
    tour
}

/// With `is_one_total`, all visits to a region count together. A figure that is no plain line becomes equal sums.
pub fn add_region_sums(
    draft: &mut Draft,
    kind: Kind,
    lines: Vec<Line>,
    is_one_total: bool,
) -> Result<(), Error> {
    let extent = draft.extent;
    if draft.rules.latin && !lines.is_empty() {
        return Err(Error::rules("region sum lines need a region for every cell"));
    }
    for figure in figures(lines, extent) {
        let region = |cell: Cell| draft.regions[extent.index(cell)].unwrap_or_default();
        let visits = components(steps(&figure).filter(|&[a, b]| region(a) == region(b)), extent);
        let cells =
            Vec::from_iter(grouped(figure.concat(), |&cell| extent.index(cell)).iter().map(|same| same[0]));
        let parts = |is_by_region: bool| {
            grouped(
                cells.clone(),
                |&cell| if is_by_region { region(cell) } else { visits[extent.index(cell)] },
            )
        };
        let (line, parts, visits) = (&figure[0], parts(is_one_total), parts(false).len());
        let is_plain =
            figure.len() == 1 && line.len() == cells.len() + usize::from(line.first() == line.last());
        if is_plain && parts.len() == visits {
            draft.add(Constraint::new(kind, line.clone()))?;
            continue;
        }
        for part in &parts[1..] {
            let weights = Some([vec![1; parts[0].len()], vec![-1; part.len()]].concat());
            let sum = Constraint::new(Kind::Sum, [&parts[0][..], part].concat());
            draft.add(Constraint { weights, value: Some(0), ..sum })?;
        }
    }
    Ok(())
}
