//! Lines as a setter draws them: symmetric, spread over the grid, of many lengths, and with a gentle bend or two.
//! They share no cell, and never cross.

use super::draft::Proposed;
use super::goal::Goal;
use super::{Random, Variant, favouring};
use crate::error::Error;
use crate::model::Grid;
use crate::rules::{Constraint, ConstraintKind, Proposal, Rules};
use crate::solver;

const SHORTEST: usize = 3;
/// The share of the cells that lines cover, in hundredths, if they fit.
const COVER: usize = 50;
/// Down and across, clockwise from the top. The even ones are straight.
const STEPS: [[isize; 2]; 8] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

/// The points that lines pass through, in half cells, so that two which cross share one.
#[derive(Clone)]
struct Sheet {
    size: usize,
    is_used: Vec<bool>,
    cells: Vec<usize>,
}

/// Those of all variants that have lines. The `solution` changes so as to keep them, and the `rules`.
pub fn lay_out(
    rules: &Rules,
    solution: &mut Grid,
    goal: &Goal,
    random: &mut Random,
) -> Result<Vec<Proposed>, Error> {
    let (recipe, size) = (goal.recipe, solution.width());
    let of_variant = |&variant: &Variant| {
        let &kind = variant.kinds().first()?;
        let &[Proposal::Line(longest)] = kind.definition().proposals else { return None };
        Some((variant, kind, longest(size).max(SHORTEST)))
    };
    let kinds: Vec<(Variant, ConstraintKind, usize)> =
        recipe.variants.iter().filter_map(of_variant).collect();
    let mut sheet = Sheet { size, is_used: vec![false; 4 * size * size], cells: Vec::new() };
    let (mut rules, mut proposals, blank) =
        (rules.clone(), Vec::new(), Grid::new(size, vec![0; size * size]));
    // Those that the grid can't be mended for.
    let mut failures = 0;
    for _ in 0..if kinds.is_empty() { 0 } else { 40 * size * size } {
        if 100 * sheet.cells.len() >= COVER * size * size || failures > size {
            break;
        }
        // Each kind takes its lengths in turn, the longest first, as that is the hardest to fit in.
        let (turn, (variant, kind, longest)) =
            (proposals.len() / kinds.len(), kinds[proposals.len() % kinds.len()]);
        let length =
            (longest - turn % (longest + 1 - SHORTEST)).saturating_sub(random.below(4) / 3 + failures / 3);
        let Some(line) = sheet.walk(length.max(SHORTEST), random) else { continue };
        let mut lines = vec![goal.shapes.images(&line, size), line];
        lines.dedup();
        let mut next = sheet.clone();
        if !lines.iter().all(|line| next.add(line)) {
            continue;
        }
        let constraint = |line: &Vec<usize>| {
            Constraint::new(kind, Vec::from_iter(line.iter().map(|&cell| blank.cell(cell))))
        };
        let (constraints, count) = (Vec::from_iter(lines.iter().map(constraint)), rules.constraints.len());
        rules.constraints.extend(constraints.clone());
        let compiled = rules.compile(blank.extent(), goal.budget)?;
        match solver::quick_solution(&blank, &favouring(solution), 2 * size * size, &compiled, goal.budget)? {
            Some(mended) => {
                (*solution, sheet) = (mended, next);
                proposals.push(Proposed { variant, constraints });
            }
            None => {
                rules.constraints.truncate(count);
                failures += 1;
            }
        }
    }
    Ok(proposals)
}

impl Sheet {
    /// The point between two cells, or that of one.
    fn point(&self, a: usize, b: usize) -> usize {
        (a / self.size + b / self.size) * 2 * self.size + a % self.size + b % self.size
    }

    /// Returns whether the line met no other.
    fn add(&mut self, line: &[usize]) -> bool {
        self.cells.extend(line);
        let points = line
            .iter()
            .map(|&cell| self.point(cell, cell))
            .chain(line.windows(2).map(|step| self.point(step[0], step[1])));
        Vec::from_iter(points).into_iter().all(|point| !std::mem::replace(&mut self.is_used[point], true))
    }

    /// From the loneliest of a few cells. `None` if it runs off the grid.
    fn walk(&self, length: usize, random: &mut Random) -> Option<Vec<usize>> {
        let size = self.size;
        let room = |&cell: &usize| {
            let distance = |other: &usize| {
                (cell / size).abs_diff(other / size).max((cell % size).abs_diff(other % size))
            };
            self.cells.iter().map(distance).min()
        };
        let mut line = vec![(0..4).map(|_| random.below(size * size)).max_by_key(room)?];
        let mut heading = 2 * random.below(4) + usize::from(random.below(4) == 0);
        // All bends go the same way, so there is no zigzag. A right angle comes alone, between straight runs.
        let (way, mut bends) = ([1, 7][random.below(2)], 0);
        while line.len() < length {
            if line.len() > 1 && bends < 2 && random.below(length) < 2 {
                let is_square = bends == 0 && heading.is_multiple_of(2) && random.below(3) > 0;
                let eighths = 1 + usize::from(is_square);
                (heading, bends) = ((heading + way * eighths) % 8, bends + eighths);
            }
            let (last, [down, across]) = (line[line.len() - 1], STEPS[heading]);
            let moved = |at: usize, by: isize| at.checked_add_signed(by).filter(|&at| at < size);
            line.push(moved(last / size, down)? * size + moved(last % size, across)?);
        }
        Some(line)
    }
}
