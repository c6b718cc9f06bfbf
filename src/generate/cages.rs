//! Killer cages that are connected and cover the grid.

use super::{Random, beside};
use crate::logic::Difficulty;
use crate::model::{Grid, order};
use crate::rules::Cage;

const MOST_CELLS: usize = 5;

pub struct Cages {
    solution: Grid,
    cages: Vec<Vec<usize>>,
}

impl Cages {
    pub fn new(solution: &Grid, difficulty: Difficulty, random: &mut Random) -> Self {
        let sizes: &[usize] = match difficulty {
            Difficulty::Easy | Difficulty::Medium => &[2, 2, 2, 3, 3, 4],
            Difficulty::Hard => &[2, 2, 3, 3, 4, 4],
            Difficulty::Diabolical => &[2, 3, 3, 4, 4, 5],
        };
        let mut cages = Self { solution: solution.clone(), cages: Vec::new() };
        cages.cut(random.order(solution.cells().len()), sizes, random);
        cages
    }

    pub fn as_rule(&self) -> Vec<Cage> {
        let mut sorted = self.cages.clone();
        sorted.iter_mut().for_each(|cells| order::sort(cells));
        order::sort(&mut sorted);
        let cage = |cells: &Vec<usize>| Cage {
            cells: cells.iter().map(|&cell| self.solution.cell(cell)).collect(),
            sum: Some(cells.iter().map(|&cell| usize::from(self.solution.cells()[cell])).sum()),
        };
        sorted.iter().map(cage).collect()
    }

    /// A cage of one cell is a given in disguise, so there may be only a few.
    pub fn is_tidy(&self) -> bool {
        8 * self.cages.iter().filter(|cells| cells.len() == 1).count() <= self.cages.len()
    }

    fn beside(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        cells.iter().flat_map(|&cell| beside(cell, self.solution.size()))
    }

    fn can_join(&self, cells: &[usize], more: &[usize]) -> bool {
        let digits = self.solution.cells();
        cells.len() + more.len() <= MOST_CELLS
            && cells.iter().all(|&cell| more.iter().all(|&other| digits[cell] != digits[other]))
    }

    /// The cages that touch some cells.
    fn touching(&self, cells: &[usize]) -> Vec<usize> {
        let around: Vec<usize> = self.beside(cells).collect();
        (0..self.cages.len())
            .filter(|&index| self.cages[index].iter().any(|cell| around.contains(cell)))
            .collect()
    }

    /// Makes cages of about these `sizes` from the `loose` cells.
    fn cut(&mut self, mut loose: Vec<usize>, sizes: &[usize], random: &mut Random) {
        let mut is_loose = vec![false; self.solution.cells().len()];
        loose.iter().for_each(|&cell| is_loose[cell] = true);
        // The most hemmed in goes first, so that few are left alone.
        while let Some(&first) =
            loose.iter().min_by_key(|&&cell| self.beside(&[cell]).filter(|&next| is_loose[next]).count())
        {
            let mut cells = vec![first];
            is_loose[first] = false;
            for _ in 1..random.pick(sizes).unwrap_or(1) {
                let choices: Vec<usize> = self
                    .beside(&cells)
                    .filter(|&next| is_loose[next] && self.can_join(&cells, &[next]))
                    .collect();
                let Some(next) = random.pick(&choices) else { break };
                is_loose[next] = false;
                cells.push(next);
            }
            loose.retain(|&cell| is_loose[cell]);
            let hosts = if cells.len() == 1 { self.touching(&cells) } else { Vec::new() };
            match hosts
                .into_iter()
                .filter(|&host| self.can_join(&self.cages[host], &cells))
                .min_by_key(|&host| self.cages[host].len())
            {
                Some(host) => self.cages[host].push(first),
                None => self.cages.push(cells),
            }
        }
    }

    /// Cuts a large cage with one of the `stuck` cells, and a cage beside it, into small ones.
    pub fn recut_around(&mut self, stuck: &[usize], random: &mut Random) {
        // Where much is stuck, one change seldom helps.
        for _ in 0..1 + stuck.len() / 12 {
            let mut cage_of = || {
                let cell = random.pick(stuck);
                self.cages
                    .iter()
                    .position(|cells| cell.is_some_and(|cell| cells.contains(&cell)))
                    .unwrap_or_default()
            };
            let larger = std::cmp::max_by_key(cage_of(), cage_of(), |&index| self.cages[index].len());
            let mut loose = self.cages.swap_remove(larger);
            if let Some(other) = random.pick(&self.touching(&loose)) {
                loose.extend(self.cages.swap_remove(other));
            }
            random.shuffle(&mut loose);
            self.cut(loose, &[2, 2, 3, 3], random);
        }
    }

    /// Cells of two rows, or two columns, that could swap their digits unnoticed, as each stays in its cage.
    fn swappable(&self) -> Option<Vec<usize>> {
        let (size, digits) = (self.solution.size(), self.solution.cells());
        let mut owners = vec![0; digits.len()];
        self.cages
            .iter()
            .enumerate()
            .for_each(|(index, cells)| cells.iter().for_each(|&cell| owners[cell] = index));
        let neighbours = (1..size).flat_map(|line| [(line * size, size, 1), (line, 1, size)]);
        neighbours.into_iter().find_map(|(first, across, along)| {
            let mut cells: Vec<usize> = (0..size).map(|place| first + place * along).collect();
            cells.retain(|&cell| owners[cell] == owners[cell - across]);
            // What is left in the end has the same digits on both sides.
            while let Some(place) = cells
                .iter()
                .position(|&cell| cells.iter().all(|&other| digits[other - across] != digits[cell]))
            {
                cells.swap_remove(place);
            }
            (!cells.is_empty()).then_some(cells)
        })
    }

    /// Rules out the commonest cause of a second solution, for far less than a search would cost.
    pub fn break_swaps(&mut self, random: &mut Random) {
        for _ in 0..4 * self.solution.size() {
            let Some(cells) = self.swappable() else { return };
            self.recut_around(&cells, random);
        }
    }

    /// Joins small cages to their neighbours.
    pub fn join_some(&mut self, random: &mut Random) {
        for _ in 0..self.solution.size() / 3 {
            let count = self.cages.len();
            let smaller = std::cmp::min_by_key(random.below(count), random.below(count), |&index| {
                self.cages[index].len()
            });
            let cells = self.cages.swap_remove(smaller);
            let mut hosts = self.touching(&cells);
            hosts.retain(|&host| self.can_join(&self.cages[host], &cells));
            match random.pick(&hosts) {
                Some(host) => self.cages[host].extend(cells),
                None => self.cages.push(cells),
            }
        }
    }
}
