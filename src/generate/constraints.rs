//! Thermometers, arrows, dots and sandwiches that a full grid keeps. Lines share no cell, and never cross.

use super::{Random, Variant, beside};
use crate::model::Grid;
use crate::rules::{Constraint, ConstraintKind};

/// How many walks are tried from a cell. The longest is taken.
const WALKS: usize = 4;

/// More than the puzzle will need.
pub fn draw(variants: &[Variant], solution: &Grid, random: &mut Random) -> Vec<Constraint> {
    let count = solution.cells().len();
    let mut sheet =
        Sheet { solution, is_used: vec![false; count], is_crossed: vec![false; count], drawn: Vec::new() };
    let kinds_of_lines =
        variants.iter().filter(|variant| matches!(variant, Variant::Thermo | Variant::Arrow)).count();
    let most_lines = solution.size() * 4 / 3 / kinds_of_lines.max(1);
    for variant in variants {
        match variant {
            Variant::Thermo => sheet.lines(ConstraintKind::Thermo, most_lines, random),
            Variant::Arrow => sheet.lines(ConstraintKind::Arrow, most_lines, random),
            Variant::Kropki => sheet.dots(random),
            Variant::Sandwich => sheet.sandwiches(),
            _ => {}
        }
    }
    sheet.drawn
}

struct Sheet<'a> {
    solution: &'a Grid,
    is_used: Vec<bool>,
    /// By the top left of four cells, whether a line runs through the corner between them.
    is_crossed: Vec<bool>,
    drawn: Vec<Constraint>,
}

impl Sheet<'_> {
    fn digit(&self, cell: usize) -> usize {
        self.solution.cells()[cell].into()
    }

    fn add(&mut self, rule: ConstraintKind, cells: &[usize], value: Option<usize>) {
        let mut constraint =
            Constraint::new(rule, cells.iter().map(|&cell| self.solution.cell(cell)).collect::<Vec<_>>());
        constraint.value = value;
        self.drawn.push(constraint);
    }

    /// The corner that a diagonal step passes through.
    fn corner(&self, step: &[usize]) -> Option<usize> {
        let (a, b) = (self.solution.cell(step[0]), self.solution.cell(step[1]));
        (a.row != b.row && a.col != b.col).then(|| a.row.min(b.row) * self.solution.size() + a.col.min(b.col))
    }

    /// Where a `line` can go next.
    fn steps(&self, line: &[usize]) -> impl Iterator<Item = usize> {
        let (size, last) = (self.solution.size(), line[line.len() - 1]);
        let near = move |at: usize| at.saturating_sub(1)..size.min(at + 2);
        let is_crossed = |corner: usize| {
            self.is_crossed[corner] || line.windows(2).any(|step| self.corner(step) == Some(corner))
        };
        near(last / size).flat_map(move |row| near(last % size).map(move |col| row * size + col)).filter(
            move |&next| {
                !self.is_used[next]
                    && !line.contains(&next)
                    && !self.corner(&[last, next]).is_some_and(is_crossed)
            },
        )
    }

    fn lines(&mut self, rule: ConstraintKind, mut most: usize, random: &mut Random) {
        for start in random.order(self.is_used.len()) {
            // A thermometer from a high digit would be short, and so would an arrow from a low one.
            let is_low = 2 * self.digit(start) <= self.solution.size();
            if most == 0 || self.is_used[start] || is_low != (rule == ConstraintKind::Thermo) {
                continue;
            }
            let walks =
                (0..WALKS).map(|_| if is_low { self.rise(start, random) } else { self.shoot(start, random) });
            let Some(line) = walks.max_by_key(Vec::len).filter(|line| line.len() >= 3) else { continue };
            line.iter().for_each(|&cell| self.is_used[cell] = true);
            for corner in line.windows(2).filter_map(|step| self.corner(step)).collect::<Vec<_>>() {
                self.is_crossed[corner] = true;
            }
            self.add(rule, &line, None);
            most -= 1;
        }
    }

    fn rise(&self, start: usize, random: &mut Random) -> Vec<usize> {
        let mut line = vec![start];
        loop {
            let higher: Vec<usize> = self
                .steps(&line)
                .filter(|&next| self.digit(next) > self.digit(line[line.len() - 1]))
                .collect();
            let Some(next) = random.pick(&higher) else { return line };
            line.push(next);
        }
    }

    /// Empty if the walk misses the bulb's sum.
    fn shoot(&self, bulb: usize, random: &mut Random) -> Vec<usize> {
        let (mut line, mut missing) = (vec![bulb], self.digit(bulb));
        while missing > 0 {
            let fitting: Vec<usize> = self.steps(&line).filter(|&next| self.digit(next) <= missing).collect();
            let exact = fitting.iter().copied().find(|&next| self.digit(next) == missing && line.len() > 1);
            let Some(next) = exact.or_else(|| random.pick(&fitting)) else { return Vec::new() };
            missing -= self.digit(next);
            line.push(next);
        }
        line
    }

    fn dots(&mut self, random: &mut Random) {
        for cell in 0..self.is_used.len() {
            for other in beside(cell, self.solution.size()).filter(|&other| other > cell) {
                let (low, high) =
                    (self.digit(cell).min(self.digit(other)), self.digit(cell).max(self.digit(other)));
                let fitting =
                    [(high == low + 1, ConstraintKind::Difference), (high == 2 * low, ConstraintKind::Ratio)];
                let dots: Vec<_> =
                    fitting.into_iter().filter_map(|(fits, dot)| fits.then_some(dot)).collect();
                random.pick(&dots).into_iter().for_each(|dot| self.add(dot, &[cell, other], None));
            }
        }
    }

    fn sandwiches(&mut self) {
        let size = self.solution.size();
        for (first, step) in (0..size).flat_map(|line| [(line * size, 1), (line, size)]) {
            let cells: Vec<usize> = (0..size).map(|place| first + place * step).collect();
            let is_filling = |digit: &usize| ![1, size].contains(digit);
            let total = cells
                .iter()
                .map(|&cell| self.digit(cell))
                .skip_while(is_filling)
                .skip(1)
                .take_while(is_filling)
                .sum();
            self.add(ConstraintKind::Sandwich, &cells, Some(total));
        }
    }
}
