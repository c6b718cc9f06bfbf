//! Cages that are connected, symmetric and cover the grid: a killer's, or a Calcudoku's.

use super::grids::{beside, cells_at};
use super::marks;
use super::random::Random;
use super::symmetry::Symmetry;
use crate::model::Grid;
use crate::rules::{Cage, Constraint, ConstraintKind, Proposal, Rules};

/// No killer's cage has more cells.
const LARGEST: usize = 5;
/// No Calcudoku's cage has more cells.
const LARGEST_IN_CALCUDOKU: usize = 4;
/// How many lots there are. Any number of choices up to six divides it.
const LOTS: usize = 60;

/// A division of a full grid into cages. Wherever a method takes `sizes`, each new cage picks one of them at random.
#[derive(Clone)]
pub struct Cages<'a> {
    solution: &'a Grid,
    symmetry: Symmetry,
    /// The constraints that a Calcudoku's cages may be. For a killer there are none.
    kinds: &'static [ConstraintKind],
    /// For each cell, the first cell of its cage.
    owners: Vec<usize>,
    /// For each cell, a random number that picks which of the `kinds` its cage is.
    lots: Vec<usize>,
}

impl<'a> Cages<'a> {
    /// Covers the `solution` with cages of about these `sizes`.
    pub fn random(
        solution: &'a Grid,
        symmetry: Symmetry,
        kinds: &'static [ConstraintKind],
        sizes: &[usize],
        random: &mut Random,
    ) -> Self {
        let count = solution.cells().len();
        let mut cages =
            Self { solution, symmetry, kinds, owners: (0..count).collect(), lots: vec![0; count] };
        cages.gather(random.order(count), sizes, random);
        cages
    }

    pub fn are_for_killer(&self) -> bool {
        self.kinds.is_empty()
    }

    fn size(&self) -> usize {
        self.solution.width()
    }

    /// The cells of the cage that has `cell`, in reading order.
    fn cage_of(&self, cell: usize) -> Vec<usize> {
        let owner = self.owners[cell];
        (owner..self.owners.len()).filter(|&other| self.owners[other] == owner).collect()
    }

    /// The cells of each cage, in reading order.
    fn all(&self) -> Vec<Vec<usize>> {
        let mut cages = vec![Vec::new(); self.owners.len()];
        for (cell, &owner) in self.owners.iter().enumerate() {
            cages[owner].push(cell);
        }
        cages.retain(|cells| !cells.is_empty());
        cages
    }

    /// A copy of the `rules` that has these cages. A cage that none of the `kinds` fits is a killer's cage.
    pub fn added_to(&self, rules: &Rules) -> Rules {
        let mut rules = rules.clone();
        for cells in self.all() {
            if let Some(constraint) = self.as_constraint(&cells) {
                rules.constraints.push(constraint);
            } else {
                let sum = cells.iter().map(|&cell| usize::from(self.solution.cells()[cell])).sum();
                rules.cages.push(Cage { cells: cells_at(&cells, self.size()), sum: Some(sum) });
            }
        }
        rules
    }

    /// Of the constraints that the digits of a cage keep, the one that the cage's lot picks.
    fn as_constraint(&self, cells: &[usize]) -> Option<Constraint> {
        let mut choices: Vec<Constraint> =
            self.kinds.iter().filter_map(|&kind| self.read(kind, cells)).collect();
        if choices.is_empty() {
            return None;
        }
        // The kinds after the first two fit fewer cages, and so each gets a second ticket.
        let count = choices.len();
        let ticket = self.lots[cells[0]] % (count + count.saturating_sub(2));
        let index = if ticket < count { ticket } else { ticket - count + 2 };
        Some(choices.swap_remove(index))
    }

    /// The constraint of one `kind` on a cage, if its digits keep one.
    fn read(&self, kind: ConstraintKind, cells: &[usize]) -> Option<Constraint> {
        kind.definition().proposals.iter().find_map(|proposal| match *proposal {
            Proposal::Cage(reader) => marks::constraint(kind, reader, cells, self.solution),
            _ => None,
        })
    }

    /// Whether few enough cages have only one cell. Such a cage is a given in disguise.
    pub fn is_tidy(&self) -> bool {
        let cages = self.all();
        let lone_cells = cages.iter().filter(|cells| cells.len() == 1).count();
        let cages_per_lone_cell = if self.are_for_killer() { 8 } else { 5 };
        // Published killers have one at most.
        let is_usual_killer = self.are_for_killer() && (6..=9).contains(&self.size());
        let most_lone_cells = if is_usual_killer { 1 } else { self.size() / 2 };
        lone_cells * cages_per_lone_cell <= cages.len() && lone_cells <= most_lone_cells
    }

    /// Joins the cages of two cells, and likewise their images. Returns false, and changes nothing, if the cage
    /// would have more than `most` cells or a killer's cage would repeat a digit.
    fn join(&mut self, cell: usize, other: usize, most: usize, random: &mut Random) -> bool {
        if self.owners[cell] == self.owners[other] {
            return false;
        }
        let mut cells = [self.cage_of(cell), self.cage_of(other)].concat();
        let mut images = self.symmetry.images(&cells, self.size());
        // A cage that overlaps its own image becomes one cage with it.
        if images.iter().any(|image| cells.contains(image)) {
            images.retain(|image| !cells.contains(image));
            cells.append(&mut images);
        }
        let largest = if self.are_for_killer() { LARGEST } else { LARGEST_IN_CALCUDOKU };
        if cells.len() > most.min(largest) {
            return false;
        }
        if self.are_for_killer() && (self.repeats_a_digit(&cells) || self.repeats_a_digit(&images)) {
            return false;
        }
        self.make_cage(&cells, random);
        self.make_cage(&images, random);
        true
    }

    fn repeats_a_digit(&self, cells: &[usize]) -> bool {
        let digits = self.solution.cells();
        (1..cells.len()).any(|at| cells[..at].iter().any(|&earlier| digits[earlier] == digits[cells[at]]))
    }

    /// Makes one cage of the `cells`. A lot is drawn even for no cells, as the seeds depend on the number of draws.
    fn make_cage(&mut self, cells: &[usize], random: &mut Random) {
        let first = cells.iter().copied().min().unwrap_or_default();
        let lot = random.below(LOTS);
        for &cell in cells {
            self.owners[cell] = first;
            self.lots[cell] = lot;
        }
    }

    /// Joins the cage of a `cell` to a random one beside it, if any gives a cage of at `most` so many cells.
    fn join_any_neighbour(&mut self, cell: usize, most: usize, random: &mut Random) -> bool {
        for other in self.around(cell, random) {
            if self.join(cell, other, most, random) {
                return true;
            }
        }
        false
    }

    /// The cells beside the cage of a `cell`, in random order.
    fn around(&self, cell: usize, random: &mut Random) -> Vec<usize> {
        let mut cells = Vec::new();
        for member in self.cage_of(cell) {
            cells.extend(beside(member, self.size()));
        }
        cells.retain(|&other| self.owners[other] != self.owners[cell]);
        random.shuffle(&mut cells);
        cells
    }

    /// Whether no neighbour of a `cell` is in its cage.
    fn is_alone(&self, cell: usize) -> bool {
        beside(cell, self.size()).all(|other| self.owners[other] != self.owners[cell])
    }

    /// Makes cages of about these `sizes` from the `loose` cells, each of which is alone.
    fn gather(&mut self, mut loose: Vec<usize>, sizes: &[usize], random: &mut Random) {
        // The most hemmed in goes first, so that few are left alone.
        while let Some(first) = most_hemmed_in(&loose, self.size()) {
            let wanted = random.pick(sizes).unwrap_or(1);
            self.grow(first, wanted, &loose, random);
            if wanted > 1 {
                self.attach_if_alone(first, random);
            }
            let image = self.symmetry.image(first, self.size());
            loose.retain(|&cell| cell != first && cell != image && self.is_alone(cell));
        }
    }

    /// Adds `loose` cells to the cage of `first` until it has the `wanted` size, or no more fit. The symmetry may
    /// make it one cell larger.
    fn grow(&mut self, first: usize, wanted: usize, loose: &[usize], random: &mut Random) {
        while self.cage_of(first).len() < wanted {
            let has_grown = self.around(first, random).into_iter().any(|next| {
                loose.contains(&next) && self.is_alone(next) && self.join(first, next, wanted + 1, random)
            });
            if !has_grown {
                break;
            }
        }
    }

    /// Puts a `cell` that was left alone into the smallest cage beside it that can take it.
    fn attach_if_alone(&mut self, cell: usize, random: &mut Random) {
        for most in 2..=LARGEST {
            if self.is_alone(cell) {
                self.join_any_neighbour(cell, most, random);
            }
        }
    }

    /// Cuts the cage of a `cell`, and one beside it, into others of about these `sizes`.
    fn recut(&mut self, cell: usize, sizes: &[usize], random: &mut Random) {
        let mut loose = self.cage_of(cell);
        if let Some(&neighbour) = self.around(cell, random).first() {
            loose.extend(self.cage_of(neighbour));
        }
        loose.extend(self.symmetry.images(&loose, self.size()));
        for &cell in &loose {
            self.owners[cell] = cell;
        }
        random.shuffle(&mut loose);
        self.gather(loose, sizes, random);
    }

    /// Picks two of the `stuck` cells, and cuts the larger of their cages anew, with one beside it.
    pub fn recut_large(&mut self, stuck: &[usize], sizes: &[usize], random: &mut Random) {
        let picks = [random.pick(stuck), random.pick(stuck)].into_iter().flatten();
        if let Some(cell) = picks.max_by_key(|&cell| self.cage_of(cell).len()) {
            self.recut(cell, sizes, random);
        }
    }

    /// Makes the puzzle easier by cutting cages that have `stuck` cells into small ones.
    pub fn ease(&mut self, stuck: &[usize], random: &mut Random) {
        // Where much is stuck, one change seldom helps.
        let changes = 1 + stuck.len() / 30;
        for _ in 0..changes {
            let sizes: &[usize] = if random.one_in(4) { &[1, 2, 2, 3] } else { &[2, 2, 3] };
            self.recut_large(stuck, sizes, random);
        }
    }

    /// Rules out the commonest cause of a second solution, for far less than a search would cost.
    pub fn break_swaps(&mut self, random: &mut Random) {
        for _ in 0..4 * self.size() {
            let Some(cells) = self.swappable() else { return };
            self.ease(&cells, random);
        }
    }

    /// Finds cells of one row that could swap digits with the cells above them unnoticed, as each digit stays in its
    /// cage; or cells of one column that could swap with the cells to their left.
    fn swappable(&self) -> Option<Vec<usize>> {
        let size = self.size();
        for line in 1..size {
            let row = (0..size).map(|col| line * size + col).collect();
            if let Some(cells) = self.swappable_among(row, size) {
                return Some(cells);
            }
            let column = (0..size).map(|row| row * size + line).collect();
            if let Some(cells) = self.swappable_among(column, 1) {
                return Some(cells);
            }
        }
        None
    }

    /// Those `cells` of a line that could swap digits with their partners, whose indices are lower by `offset`.
    fn swappable_among(&self, mut cells: Vec<usize>, offset: usize) -> Option<Vec<usize>> {
        let digits = self.solution.cells();
        cells.retain(|&cell| self.owners[cell] == self.owners[cell - offset]);
        // A cell drops out if no partner has its digit. What is left in the end has the same digits on both sides.
        let is_unmatched =
            |cell: usize, cells: &[usize]| cells.iter().all(|&other| digits[other - offset] != digits[cell]);
        while let Some(place) = cells.iter().position(|&cell| is_unmatched(cell, &cells)) {
            cells.swap_remove(place);
        }
        if cells.is_empty() { None } else { Some(cells) }
    }

    /// Makes the puzzle harder by joining small cages to their neighbours, or else cutting them anew, so many times.
    pub fn harden(&mut self, changes: usize, random: &mut Random) {
        for _ in 0..changes {
            let picks: [usize; 3] = std::array::from_fn(|_| random.below(self.owners.len()));
            let in_smallest_cage =
                picks.into_iter().min_by_key(|&cell| self.cage_of(cell).len()).unwrap_or_default();
            if !self.join_any_neighbour(in_smallest_cage, LARGEST, random) {
                self.recut(in_smallest_cage, &[2, 3, 4, 4], random);
            }
            // In a Calcudoku the lot 0 makes a cage a sum, which tells least.
            self.lots[self.owners[picks[0]]] = 0;
        }
    }
}

/// The first of the `loose` cells with the fewest loose neighbours.
fn most_hemmed_in(loose: &[usize], size: usize) -> Option<usize> {
    loose.iter().copied().min_by_key(|&cell| beside(cell, size).filter(|next| loose.contains(next)).count())
}
