//! One search in lanes: its rounds, its stack, and the solutions that it has met.

use super::attempt::Attempt;
use super::blame::Blame;
use super::layout::{LANES, Layout, Slot, fate};
use super::machine::Machine;
use super::stack::{Origin, Stack};
use crate::budget::{Budget, OutOfTime};
use crate::model::Digits;

/// Is called once for each solution that is counted, with a function that gives each cell's digit in it.
type OnSolution<'a> = &'a mut dyn FnMut(&dyn Fn() -> Vec<Digits>);

pub struct LaneSearch<'a> {
    machine: &'a mut Machine,
    layout: Layout,
    /// The row of the board that is searched.
    root: Vec<u64>,
    /// For each cell, the digits to try first.
    favoured: Vec<Digits>,
    /// The search ends once it has counted this many solutions.
    limit: u64,
    count: u64,
    /// The rows of the first two solutions, which aren't counted again when they are met again.
    first_two: Vec<Vec<u64>>,
    on_solution: OnSolution<'a>,
    pending: Stack,
    blame: Blame,
    attempt: Attempt,
}

impl<'a> LaneSearch<'a> {
    /// A search for up to `limit` solutions of a `board`. It takes over the cells' `weights` and their `favoured`
    /// digits from the scalar search.
    pub fn new(
        machine: &'a mut Machine,
        board: &[Digits],
        limit: u64,
        weights: &[f32],
        favoured: &[Digits],
        on_solution: OnSolution<'a>,
    ) -> Self {
        let layout = machine.layout();
        let root = layout.row(board);
        let mut pending = Stack::new(layout.words);
        pending.push(&root, Origin::ROOT);
        Self {
            machine,
            layout,
            root,
            favoured: favoured.into(),
            limit,
            count: 0,
            first_two: Vec::new(),
            on_solution,
            pending,
            blame: Blame::new(weights),
            attempt: Attempt::first(),
        }
    }

    /// How many solutions it has counted.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Each cell's digit in the first solution that it counted.
    pub fn first_solution(&self) -> Option<Vec<Digits>> {
        self.first_two.first().map(|row| self.layout.candidates(row))
    }

    /// Counts a `solution` that another search has found. It must be one of the first two.
    pub fn add_known(&mut self, solution: &[Digits]) {
        debug_assert!(self.count < 2);
        self.add_solution(&self.layout.row(solution));
    }

    /// Whether it has reached its limit, or searched the whole tree.
    pub fn is_over(&self) -> bool {
        self.count >= self.limit || self.pending.is_empty()
    }

    /// Searches for so many `rounds`, or until it is over.
    pub fn run(&mut self, rounds: usize, budget: &Budget) -> Result<(), OutOfTime> {
        let mut taken = Stack::new(self.layout.words);
        for _ in 0..rounds {
            if self.is_over() {
                break;
            }
            budget.check()?;
            self.pending.take_round(&mut taken);
            self.run_round(&taken);
            let should_start_again = self.attempt.end_round(self.pending.len() > LANES);
            // With more solutions than it remembers, a new attempt would count some twice.
            if should_start_again && self.count < 2 {
                self.attempt = self.attempt.next();
                self.pending.clear();
                self.pending.push(&self.root, Origin::ROOT);
            }
        }
        Ok(())
    }

    /// Works on the boards that were `taken` from the stack, a sheet at a time.
    fn run_round(&mut self, taken: &Stack) {
        self.machine.start_round(&self.blame);
        let lanes = self.machine.sheet.lanes;
        let mut row = vec![0; self.layout.words];
        for (rows, origins) in taken.rows.chunks(lanes * self.layout.words).zip(taken.origins.chunks(lanes)) {
            self.machine.run(rows);
            for (lane, &origin) in origins.iter().enumerate() {
                self.follow_up(lane, origin, &mut row);
            }
        }
        self.machine.end_round(&mut self.blame);
    }

    /// Deals with one `lane` of the sheet as its fate says. `row` is only room to work in.
    #[inline]
    fn follow_up(&mut self, lane: usize, origin: Origin, row: &mut [u64]) {
        let fates = self.machine.sheet.read(lane, self.layout.fate).0;
        let has = |fate: usize| fates >> fate & 1 != 0;
        if has(fate::DEAD) {
            self.blame.add_failed_guess(origin.cell.into());
            self.attempt.finish(origin.share);
            return;
        }
        self.machine.sheet.copy_row(lane, row);
        if has(fate::STUCK) {
            self.branch(lane, row, origin.share);
        } else if has(fate::WAS_FULL) {
            self.add_solution(row);
        } else {
            self.pending.push(row, origin);
        }
    }

    fn add_solution(&mut self, row: &[u64]) {
        if self.count == self.limit || self.first_two.iter().any(|known| known == row) {
            return;
        }
        if self.first_two.len() < 2 {
            self.first_two.push(row.into());
        }
        self.count += 1;
        (self.on_solution)(&|| self.layout.candidates(row));
    }

    /// Pushes a board for each branch that the vectors have chosen for a `lane`, which has that `row` and that `share`
    /// of the tree. The branch to try first goes on top.
    #[inline]
    fn branch(&mut self, lane: usize, row: &[u64], share: f32) {
        let cell = self.machine.sheet.read(lane, self.layout.branch_cell).0 as usize;
        let chosen_digit = self.machine.sheet.read(lane, self.layout.branch_digit).0 as u8;
        let slot = Slot::of(cell);
        let digits = slot.read(row);
        let is_about_places = chosen_digit != 0;
        let branches = if is_about_places { 2 } else { digits.len() };
        let origin = Origin { cell: cell as u16, share: share / branches as f32 };
        let mut push = |allowed: Digits| slot.write(self.pending.push(row, origin), allowed);
        if is_about_places {
            push(digits - Digits::only(chosen_digit));
            push(Digits::only(chosen_digit));
            return;
        }
        let favoured = digits & self.favoured[cell];
        for digit in (digits - favoured).iter().chain(favoured.iter()) {
            push(Digits::only(digit));
        }
    }
}
