//! Dots, signs and outside clues, which are read off a full grid.

use super::draft::Proposed;
use super::variant::Clues;
use super::{Random, Recipe, Symmetry, beside};
use crate::logic::Difficulty;
use crate::model::{Grid, order};
use crate::rules::{Constraint, ConstraintKind, Proposal, Rules};

/// The constraint of that `kind` on some `cells`, if `read` finds that their digits keep one.
pub fn constraint(
    kind: ConstraintKind,
    read: fn(&[usize], usize) -> Option<usize>,
    cells: &[usize],
    solution: &Grid,
) -> Option<Constraint> {
    let (size, digits) =
        (solution.width(), Vec::from_iter(cells.iter().map(|&cell| solution.cells()[cell].into())));
    let value = Some(read(&digits, size)?).filter(|_| kind.takes("value"));
    Some(Constraint {
        value,
        ..Constraint::new(kind, Vec::from_iter(cells.iter().map(|&cell| solution.cell(cell))))
    })
}

/// The proposals of the variants that take some. Those of a variant that takes all go into the `rules`.
pub fn read(rules: &mut Rules, solution: &Grid, recipe: &Recipe, random: &mut Random) -> Vec<Proposed> {
    let (size, mut proposals, mut taken) = (solution.width(), Vec::new(), Vec::new());
    // Those that take all have the first choice of places.
    let (all, some): (Vec<_>, Vec<_>) =
        recipe.variants.iter().partition(|variant| matches!(variant.clues(), Clues::All(_)));
    for &variant in all.into_iter().chain(some) {
        // Each that is tried costs time, and only an easy puzzle needs most of those that a grid has.
        let (mut found, mut room) = (Vec::new(), 0);
        for &kind in variant.kinds().iter().filter(|_| !variant.has_cages()) {
            for proposal in kind.definition().proposals {
                let (read, figures, most) = match *proposal {
                    Proposal::Side(read) => (read, sides(size), size * size * 5 / 9),
                    Proposal::Outside(read) => (read, rows_and_columns(size), size * 3 / 2),
                    Proposal::Diagonal(read) => (read, diagonals(recipe), size + 1),
                    Proposal::Line(_) | Proposal::Cage(_) => continue,
                };
                room = if recipe.level() == Difficulty::Easy { usize::MAX } else { most };
                for figure in figures {
                    let read = |(cells, _): &Spot| constraint(kind, read, cells, solution).map(tidied);
                    let constraints = figure.iter().map(read).collect::<Option<Vec<_>>>();
                    found.extend(constraints.map(|constraints| (figure, constraints)));
                }
            }
        }
        random.shuffle(&mut found);
        for (figure, constraints) in found {
            if figure.iter().all(|spot| spot.1.iter().all(|place| !taken.contains(place))) {
                taken.extend(figure.into_iter().flat_map(|spot| spot.1));
                match variant.clues() {
                    Clues::All(_) => rules.constraints.extend(constraints),
                    _ if room == 0 => {}
                    _ => {
                        room = room.saturating_sub(constraints.len());
                        proposals.push(Proposed { variant, constraints });
                    }
                }
            }
        }
    }
    proposals
}

/// Without a `value` that goes without saying, and in reading order unless its own matters.
fn tidied(mut constraint: Constraint) -> Constraint {
    constraint.value = constraint.unusual_value(0);
    if constraint.rule.takes("value")
        && constraint.cells.len() == 2
        && constraint.cells[0].touches_side_of(constraint.cells[1])
    {
        order::sort_by_key(&mut constraint.cells, |cell| (cell.row, cell.col));
    }
    constraint
}

/// Some cells, and the places that their mark takes: in half cells, down and across.
type Spot = (Vec<usize>, Vec<[isize; 2]>);

/// The place so many half steps on from the first of some `cells`.
fn place(cells: &[usize], halves: isize, size: usize) -> [isize; 2] {
    let [first, second] = [cells[0], cells[1]].map(|cell| [cell / size, cell % size].map(|at| at as isize));
    [0, 1].map(|axis| 2 * first[axis] + halves * (second[axis] - first[axis]))
}

fn sides(size: usize) -> Vec<Vec<Spot>> {
    let pairs = (0..size * size).flat_map(|cell| beside(cell, size).map(move |other| [cell, other]));
    pairs.map(|pair| vec![(pair.into(), vec![place(&pair, 1, size)])]).collect()
}

fn rows_and_columns(size: usize) -> Vec<Vec<Spot>> {
    let starts = (0..size).flat_map(|line| [(line * size, 1), (line, size)]);
    let lines = starts.map(|(first, step)| Vec::from_iter((0..size).map(|place| first + place * step)));
    lines.map(|cells| vec![(cells.clone(), vec![place(&cells, -2, size)])]).collect()
}

/// From each end, with their images. A diagonal also takes its middle, so that it has one clue and not two.
fn diagonals(recipe: &Recipe) -> Vec<Vec<Spot>> {
    let (size, mut figures) = (recipe.size, Vec::new());
    let starts = (2..=size).flat_map(|length| [(size - length, length), ((size - length) * size, length)]);
    let falling =
        starts.map(|(start, length)| Vec::from_iter((0..length).map(|place| start + place * (size + 1))));
    for cells in falling.flat_map(|cells| [Symmetry::Mirror.images(&cells, size), cells]) {
        for cells in [cells.iter().rev().copied().collect(), cells] {
            let image = recipe.symmetry.images(&cells, size);
            let both =
                if image.iter().all(|cell| cells.contains(cell)) { vec![cells] } else { vec![cells, image] };
            let spot = |cells: Vec<usize>| {
                // Beyond the margin, and apart from the diagonals that run the other way.
                let [row, col] = place(&cells, cells.len() as isize - 1, size);
                let slope = if cells[0].abs_diff(cells[1]) == size + 1 { 100 } else { 200 };
                let places = vec![place(&cells, -2, size), [row + slope, col]];
                (cells, places)
            };
            let figure = Vec::from_iter(both.into_iter().map(spot));
            if figure.len() == 1 || figure[0].1[0] != figure[1].1[0] {
                figures.push(figure);
            }
        }
    }
    figures
}
