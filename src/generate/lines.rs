//! Lines as a setter draws them: symmetric, spread over the grid, of many lengths, and with a gentle bend or two.
//! They share no cell, and never cross. Chains of dots are laid out in the same way.

use super::draft::Proposed;
use super::goal::Goal;
use super::grids::{cells_at, favouring};
use super::marks::tidied;
use super::random::Random;
use super::recipe::Recipe;
use super::variant::{CluePlan, Variant};
use crate::error::Error;
use crate::logic::Difficulty;
use crate::model::{Cell, Grid};
use crate::rules::{Constraint, Proposal, Rules};
use crate::solver;

/// No line has fewer cells.
pub const SHORTEST: usize = 3;
/// The share of the cells that lines cover, if they fit.
const PERCENT_COVERED: usize = 50;
/// In an easy puzzle, lines cover at most so many cells of the average row. With more, most lines of a large board
/// would only repeat what the others and the givens tell.
const MOST_COVERED_IN_EASY_ROW: usize = 5;
/// The step down and across for each heading. Headings count eighths of a turn clockwise from the top, so the even
/// ones follow a row or a column.
pub const STEPS: [[isize; 2]; 8] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
/// An eighth of a turn to the right, and one to the left.
pub const TURNS: [usize; 2] = [1, 7];

/// The most cells of a chain of dots.
const LONGEST_CHAIN: usize = 4;
/// Dots say less than a line does, so their chains cover more.
const PERCENT_COVERED_BY_DOTS: usize = 75;

/// The lines that one variant draws.
#[derive(Clone, Copy)]
struct LineKind {
    variant: Variant,
    /// Whether a line is only the path of a chain of dots, one on each side that it crosses.
    is_chain: bool,
    shortest: usize,
    longest: usize,
}

impl LineKind {
    /// Returns `None` for a variant that draws no lines.
    fn of(variant: Variant, size: usize) -> Option<Self> {
        if matches!(variant.clues(), CluePlan::Chains(_)) {
            return Some(Self { variant, is_chain: true, shortest: 2, longest: LONGEST_CHAIN.min(size - 1) });
        }
        let &rule = variant.kinds().first()?;
        let &[Proposal::Line(longest)] = rule.definition().proposals else { return None };
        Some(Self { variant, is_chain: false, shortest: SHORTEST, longest: longest(size).max(SHORTEST) })
    }

    /// The length of the line that follows so many `earlier` ones of this kind.
    ///
    /// The lengths take turns, the longest first, as that is the hardest to fit in. One line in four is a cell
    /// shorter, and all get shorter as the `failures` mount.
    fn length(self, earlier: usize, failures: usize, random: &mut Random) -> usize {
        let lengths = self.longest + 1 - self.shortest;
        let in_turn = self.longest - earlier % lengths;
        let shortening = usize::from(random.below(4) == 3) + failures / 3;
        in_turn.saturating_sub(shortening).max(self.shortest)
    }

    /// The constraints of some `lines`, which are images of each other. So are the colours of their dots.
    fn constraints(self, lines: &[Vec<usize>], size: usize, random: &mut Random) -> Vec<Constraint> {
        let rules = self.variant.kinds();
        if !self.is_chain {
            return lines.iter().map(|line| Constraint::new(rules[0], cells_at(line, size))).collect();
        }
        let mut dots = Vec::new();
        for place in 1..lines[0].len() {
            let rule = if random.one_in(3) { rules[rules.len() - 1] } else { rules[0] };
            for line in lines {
                dots.push(tidied(Constraint::new(rule, cells_at(&line[place - 1..=place], size))));
            }
        }
        dots
    }
}

/// Draws the lines of all variants that have some. The `solution` is mended to keep each new line, and the `rules`.
pub fn lay_out(
    rules: &Rules,
    solution: &mut Grid,
    goal: &Goal,
    random: &mut Random,
) -> Result<Vec<Proposed>, Error> {
    let size = solution.width();
    let area = size * size;
    let kinds =
        Vec::from_iter(goal.recipe.variants.iter().filter_map(|&variant| LineKind::of(variant, size)));
    let mut proposals = Vec::new();
    if kinds.is_empty() {
        return Ok(proposals);
    }
    let percent_covered = percent_to_cover(&kinds, goal.recipe);
    let mut sheet = LineSheet::blank(size);
    let mut rules = rules.clone();
    // This counts the lines that the solution couldn't be mended for.
    let mut failures = 0;
    for _ in 0..40 * area {
        let is_covered = 100 * sheet.cells.len() >= percent_covered * area;
        if is_covered || failures > size {
            break;
        }
        let kind = kinds[proposals.len() % kinds.len()];
        let length = kind.length(proposals.len() / kinds.len(), failures, random);
        let Some(line) = sheet.walk(length, kind.is_chain, random) else { continue };
        let mut lines = vec![goal.shapes.images(&line, size), line];
        lines.dedup();
        let Some(next_sheet) = sheet.with(&lines) else { continue };
        let constraints = kind.constraints(&lines, size, random);
        let count_before = rules.constraints.len();
        rules.constraints.extend_from_slice(&constraints);
        if let Some(mended) = mend(solution, &rules, goal)? {
            *solution = mended;
            sheet = next_sheet;
            proposals.push(Proposed { variant: kind.variant, constraints });
        } else {
            rules.constraints.truncate(count_before);
            failures += 1;
        }
    }
    Ok(proposals)
}

/// The share of the cells that lines of these `kinds` are to cover.
fn percent_to_cover(kinds: &[LineKind], recipe: &Recipe) -> usize {
    if kinds.iter().all(|kind| kind.is_chain) {
        PERCENT_COVERED_BY_DOTS
    } else if recipe.level() == Difficulty::Easy {
        PERCENT_COVERED.min(100 * MOST_COVERED_IN_EASY_ROW / recipe.size)
    } else {
        PERCENT_COVERED
    }
}

/// A full grid like `solution` that keeps the `rules`, if a short search finds one.
fn mend(solution: &Grid, rules: &Rules, goal: &Goal) -> Result<Option<Grid>, Error> {
    let size = solution.width();
    let blank = Grid::new(size, vec![0; size * size]);
    let compiled = rules.compile(blank.extent(), goal.budget)?;
    let guesses = 2 * size * size;
    Ok(solver::quick_solution(&blank, &favouring(solution), guesses, &compiled, goal.budget)?)
}

/// Where lines have been drawn.
#[derive(Clone)]
struct LineSheet {
    size: usize,
    /// For each point, whether a line passes through it. Points lie half a cell apart, so two lines that cross
    /// between cells share one.
    is_used: Vec<bool>,
    /// The cells of all lines.
    cells: Vec<usize>,
}

impl LineSheet {
    fn blank(size: usize) -> Self {
        Self { size, is_used: vec![false; 4 * size * size], cells: Vec::new() }
    }

    /// A copy that has these `lines` too, unless one of them would meet another line.
    fn with(&self, lines: &[Vec<usize>]) -> Option<Self> {
        let mut sheet = self.clone();
        for line in lines {
            sheet.cells.extend(line);
            let centres = line.iter().map(|&cell| self.midpoint(cell, cell));
            let between = line.windows(2).map(|step| self.midpoint(step[0], step[1]));
            for point in centres.chain(between) {
                if sheet.is_used[point] {
                    return None;
                }
                sheet.is_used[point] = true;
            }
        }
        Some(sheet)
    }

    /// The index of the point halfway between two cells. For the same cell twice, that is its centre.
    fn midpoint(&self, a: usize, b: usize) -> usize {
        let halves_down = a / self.size + b / self.size;
        let halves_across = a % self.size + b % self.size;
        halves_down * 2 * self.size + halves_across
    }

    /// How many moves a king needs from `cell` to the nearest line, if there is a line.
    fn distance_to_lines(&self, cell: usize) -> Option<usize> {
        let Cell { row, col } = Cell::at(cell, self.size);
        self.cells
            .iter()
            .map(|other| row.abs_diff(other / self.size).max(col.abs_diff(other % self.size)))
            .min()
    }

    /// A random line that starts at the loneliest of four random cells. Returns `None` if it runs off the grid.
    /// One that `is_square` never goes along a diagonal.
    fn walk(&self, length: usize, is_square: bool, random: &mut Random) -> Option<Vec<usize>> {
        let starts = (0..4).map(|_| random.below(self.size * self.size));
        let mut cell = starts.max_by_key(|&start| self.distance_to_lines(start))?;
        let mut heading = 2 * random.below(4);
        // One line in four sets out along a diagonal.
        if !is_square && random.one_in(4) {
            heading += 1;
        }
        // All bends go the same way, so there is no zigzag, and they add up to a right angle at most.
        let turn = TURNS[random.below(2)];
        let mut eighths_turned = 0;
        let mut line = vec![cell];
        while line.len() < length {
            let may_bend = line.len() > 1 && eighths_turned < 2;
            if may_bend && random.below(length) < 2 {
                let is_right_angle =
                    eighths_turned == 0 && heading.is_multiple_of(2) && (is_square || !random.one_in(3));
                let eighths = if is_right_angle { 2 } else { 1 };
                heading = (heading + turn * eighths) % 8;
                eighths_turned += eighths;
            }
            cell = self.step(cell, heading)?;
            line.push(cell);
        }
        Some(line)
    }

    /// The next cell along a `heading`, unless that is off the grid.
    fn step(&self, cell: usize, heading: usize) -> Option<usize> {
        let [down, across] = STEPS[heading];
        let row = (cell / self.size).checked_add_signed(down)?;
        let col = (cell % self.size).checked_add_signed(across)?;
        (row < self.size && col < self.size).then_some(row * self.size + col)
    }
}
