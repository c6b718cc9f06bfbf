//! Cages that are connected, symmetric and cover the grid: a killer's, or a Calcudoku's.

use super::draft::{Clue, Draft};
use super::goal::Verdict;
use super::variant::Clues;
use super::{Made, Random, Symmetry, Variant, beside, marks};
use crate::error::Error;
use crate::logic::{Difficulty, Progress};
use crate::model::Grid;
use crate::rules::{Cage, Constraint, ConstraintKind, Proposal, Rules};

#[derive(Clone)]
struct Cages<'a> {
    solution: &'a Grid,
    symmetry: Symmetry,
    /// What a Calcudoku's cages may be. A killer's have none.
    kinds: &'static [ConstraintKind],
    /// By cell: the first cell of its cage, and a number that picks among those kinds.
    owners: Vec<usize>,
    lots: Vec<usize>,
}

pub enum Cut {
    Failed,
    /// The draft's other clues are still to be thinned.
    Draft,
    Puzzle(Box<Made>),
}

/// Gives a draft the cages of a `variant`. Above `easy` they do without givens.
pub fn cut(draft: &mut Draft, variant: Variant, random: &mut Random) -> Result<Cut, Error> {
    let (goal, solution, uncaged) = (draft.goal, draft.solution, draft.fixed.clone());
    let (level, count) = (goal.ceiling.difficulty(), solution.cells().len());
    let kinds = if let Clues::Cages(kinds) = variant.clues() { kinds } else { &[] };
    let (owners, lots) = ((0..count).collect(), vec![0; count]);
    let mut cages = Cages { solution, symmetry: goal.shapes, kinds, owners, lots };
    let sizes: &[usize] = match level {
        Difficulty::Easy | Difficulty::Medium => &[2, 2, 2, 3, 3, 4],
        Difficulty::Hard => &[2, 2, 3, 3, 4, 4],
        Difficulty::Diabolical => &[2, 3, 3, 4, 4, 5],
    };
    cages.fill(sizes, random);
    if level == Difficulty::Easy {
        draft.fixed = cages.added_to(&uncaged);
        return Ok(if cages.is_tidy() { Cut::Draft } else { Cut::Failed });
    }
    for index in random.order(draft.pairs.len()) {
        let clue = Clue::Givens(draft.pairs[index]);
        draft.set(clue, false);
        draft.set(clue, draft.grid.filled() < *goal.recipe.clue_bounds().start());
    }
    // With the cages that are being changed. None are if those make the puzzle too easy.
    let (mut stuck, mut next, all) = (Vec::new(), cages.clone(), Vec::from_iter(0..count));
    // Small cages would undo what makes a killer diabolical.
    let is_gentle = level == Difficulty::Diabolical && kinds.is_empty();
    for _ in 0..40 + count {
        next.break_swaps(random);
        draft.fixed = next.added_to(&uncaged);
        if next.is_tidy() || !cages.is_tidy() {
            match draft.progress(&all)? {
                Progress::Stuck(cells) if !stuck.is_empty() && cells.len() > stuck.len() + 8 => {}
                Progress::Stuck(cells) => (cages, stuck) = (next, cells),
                Progress::Done(hardest) => {
                    if next.is_tidy()
                        && hardest >= *goal.recipe.ratings.start()
                        && let Verdict::Met(made) = draft.judge()?
                    {
                        return Ok(if draft.has_clues() { Cut::Draft } else { Cut::Puzzle(made) });
                    }
                    (cages, stuck) = (next, Vec::new());
                }
            }
        }
        next = cages.clone();
        match (stuck.is_empty(), is_gentle) {
            (true, _) => next.harden(random),
            (false, true) => next.recut_large(&stuck, &[2, 3, 3, 4], random),
            (false, false) => next.ease(&stuck, random),
        }
    }
    Ok(Cut::Failed)
}

impl Cages<'_> {
    fn size(&self) -> usize {
        self.solution.width()
    }

    fn cage_of(&self, cell: usize) -> Vec<usize> {
        (self.owners[cell]..self.owners.len())
            .filter(|&other| self.owners[other] == self.owners[cell])
            .collect()
    }

    fn all(&self) -> Vec<Vec<usize>> {
        let mut cages = vec![Vec::new(); self.owners.len()];
        self.owners.iter().enumerate().for_each(|(cell, &owner)| cages[owner].push(cell));
        cages.retain(|cells| !cells.is_empty());
        cages
    }

    fn added_to(&self, rules: &Rules) -> Rules {
        let mut rules = rules.clone();
        for cells in self.all() {
            let of_kind = |&kind: &ConstraintKind| {
                kind.definition().proposals.iter().find_map(|proposal| match *proposal {
                    Proposal::Cage(read) => marks::constraint(kind, read, &cells, self.solution),
                    _ => None,
                })
            };
            let mut choices: Vec<Constraint> = self.kinds.iter().filter_map(of_kind).collect();
            if choices.is_empty() {
                let sum = Some(cells.iter().map(|&cell| usize::from(self.solution.cells()[cell])).sum());
                rules
                    .cages
                    .push(Cage { cells: cells.iter().map(|&cell| self.solution.cell(cell)).collect(), sum });
            } else {
                // The later kinds fit fewer cages, and so get twice the chance.
                let lot = self.lots[cells[0]] % (choices.len() + choices.len().saturating_sub(2));
                rules.constraints.push(choices.swap_remove(if lot < choices.len() {
                    lot
                } else {
                    lot + 2 - choices.len()
                }));
            }
        }
        rules
    }

    /// A cage of one cell is a given in disguise, so there may be only a few.
    fn is_tidy(&self) -> bool {
        let cages = self.all();
        cages.iter().filter(|cells| cells.len() == 1).count() * if self.kinds.is_empty() { 8 } else { 5 }
            <= cages.len()
    }

    /// Joins the cages of two cells, and their images, unless one would be too large or a killer's repeat a digit.
    fn join(&mut self, a: usize, b: usize, most: usize, random: &mut Random) -> bool {
        let mut cells = [self.cage_of(a), self.cage_of(b)].concat();
        let mut images = self.symmetry.images(&cells, self.size());
        if images.iter().any(|image| cells.contains(image)) {
            images.retain(|image| !cells.contains(image));
            cells.append(&mut images);
        }
        let (digits, most) = (self.solution.cells(), most.min(if self.kinds.is_empty() { 5 } else { 4 }));
        let differ = |cells: &[usize]| {
            (1..cells.len()).all(|at| cells[..at].iter().all(|&other| digits[other] != digits[cells[at]]))
        };
        let may_join = self.owners[a] != self.owners[b]
            && cells.len() <= most
            && (!self.kinds.is_empty() || (differ(&cells) && differ(&images)));
        for cage in [cells, images].iter().filter(|_| may_join) {
            let (first, lot) = (cage.iter().copied().min().unwrap_or_default(), random.below(60));
            cage.iter().for_each(|&cell| (self.owners[cell], self.lots[cell]) = (first, lot));
        }
        may_join
    }

    /// The cells beside the cage of a `cell`, in any order.
    fn around(&self, cell: usize, random: &mut Random) -> Vec<usize> {
        let mut cells =
            Vec::from_iter(self.cage_of(cell).into_iter().flat_map(|own| beside(own, self.size())));
        cells.retain(|&other| self.owners[other] != self.owners[cell]);
        random.shuffle(&mut cells);
        cells
    }

    fn is_alone(&self, cell: usize) -> bool {
        beside(cell, self.size()).all(|other| self.owners[other] != self.owners[cell])
    }

    /// Makes cages of about these `sizes` from the cells that are alone.
    fn fill(&mut self, sizes: &[usize], random: &mut Random) {
        let mut loose = random.order(self.owners.len());
        loose.retain(|&cell| self.is_alone(cell));
        self.gather(loose, sizes, random);
    }

    fn gather(&mut self, mut loose: Vec<usize>, sizes: &[usize], random: &mut Random) {
        let size = self.size();
        let room =
            |cell: usize, loose: &[usize]| beside(cell, size).filter(|next| loose.contains(next)).count();
        // The most hemmed in goes first, so that few are left alone.
        while let Some(&first) = loose.iter().min_by_key(|&&cell| room(cell, &loose)) {
            let wanted = random.pick(sizes).unwrap_or(1);
            while self.cage_of(first).len() < wanted {
                let mut choices = self.around(first, random).into_iter().filter(|next| loose.contains(next));
                if !choices.any(|next| self.is_alone(next) && self.join(first, next, wanted + 1, random)) {
                    break;
                }
            }
            for most in (2..=5).filter(|_| wanted > 1) {
                let hosts = if self.is_alone(first) { self.around(first, random) } else { Vec::new() };
                hosts.into_iter().any(|host| self.join(first, host, most, random));
            }
            let image = self.symmetry.image(first, self.size());
            loose.retain(|&cell| cell != first && cell != image && self.is_alone(cell));
        }
    }

    /// Cuts the cage of a `cell`, and one beside it, into others of about these `sizes`.
    fn recut(&mut self, cell: usize, sizes: &[usize], random: &mut Random) {
        let mut loose = self.cage_of(cell);
        loose.extend(self.around(cell, random).first().map(|&other| self.cage_of(other)).unwrap_or_default());
        loose.extend(self.symmetry.images(&loose, self.size()));
        loose.iter().for_each(|&cell| self.owners[cell] = cell);
        random.shuffle(&mut loose);
        self.gather(loose, sizes, random);
    }

    /// The same for a large cage that has one of the `stuck` cells.
    fn recut_large(&mut self, stuck: &[usize], sizes: &[usize], random: &mut Random) {
        let picks = [random.pick(stuck), random.pick(stuck)].into_iter().flatten();
        if let Some(cell) = picks.max_by_key(|&cell| self.cage_of(cell).len()) {
            self.recut(cell, sizes, random);
        }
    }

    fn ease(&mut self, stuck: &[usize], random: &mut Random) {
        // Where much is stuck, one change seldom helps.
        for _ in 0..1 + stuck.len() / 30 {
            let may_leave_one = random.below(4) == 0;
            self.recut_large(stuck, if may_leave_one { &[1, 2, 2, 3] } else { &[2, 2, 3] }, random);
        }
    }

    /// Cells of two rows, or two columns, that could swap their digits unnoticed, as each stays in its cage.
    fn swappable(&self) -> Option<Vec<usize>> {
        let (size, digits) = (self.size(), self.solution.cells());
        let neighbours = (1..size).flat_map(|line| [(line * size, size, 1), (line, 1, size)]);
        neighbours.into_iter().find_map(|(first, across, along)| {
            let mut cells: Vec<usize> = (0..size).map(|place| first + place * along).collect();
            cells.retain(|&cell| self.owners[cell] == self.owners[cell - across]);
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
    fn break_swaps(&mut self, random: &mut Random) {
        for _ in 0..4 * self.size() {
            let Some(cells) = self.swappable() else { return };
            self.ease(&cells, random);
        }
    }

    /// Joins small cages to their neighbours, or cuts them anew; and has a Calcudoku's add up, which tells least.
    fn harden(&mut self, random: &mut Random) {
        for _ in 0..self.size() / 2 {
            let picks = [(); 3].map(|()| random.below(self.owners.len()));
            let cell = picks.into_iter().min_by_key(|&cell| self.cage_of(cell).len()).unwrap_or_default();
            if !self.around(cell, random).into_iter().any(|other| self.join(cell, other, 5, random)) {
                self.recut(cell, &[2, 3, 4, 4], random);
            }
            self.lots[self.owners[picks[0]]] = 0;
        }
    }
}
