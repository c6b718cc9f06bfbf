//! The engine for variants. It starts each search with scalar backtracking, and hands a long one over to lanes.
//!
//! Lanes take a millisecond or two to set up and to fill, and by then most searches are over. Boards and rules that
//! lanes have no room for stay with backtracking, which then takes turns with clause learning.

use super::general::General;
use super::lanes::{LaneSearch, Machine, Program, TooLarge};
use super::learner::Verdict;
use super::listing::Listing;
use super::search::{Engine, Found, Order, Search, Stop, Tree, Trial};
use super::vector::Backend;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid};
use crate::rules::{CompiledRules, Network};

/// On a board of up to 9×9, so many guesses take about as long as setting up and filling the lanes does.
const GUESSES_BEFORE_LANES: usize = 200;
const CELLS_OF_9X9: usize = 81;
/// Lanes end nearly all searches within this many rounds. After that, clause learning gets turns, if it suits the rules.
const ROUNDS_BEFORE_STALL: usize = 1024;
/// In sharing time with clause learning, a round counts as this many guesses. It takes longer, as lanes mostly win.
const GUESSES_PER_ROUND: usize = 5;

pub struct Handover<'a> {
    pub(super) scalar: Search<'a, General<'a>>,
    lanes: Lanes,
    pub guesses_before_lanes: usize,
    pub backend: Backend,
    rules: &'a CompiledRules,
    network: &'a Network,
    budget: &'a Budget,
}

enum Lanes {
    NotYetNeeded,
    Ready(Box<Machine>),
    Unsuitable,
}

impl<'a> Handover<'a> {
    /// The engine for a board with these `candidates`.
    pub fn new(
        candidates: Vec<Digits>,
        rules: &'a CompiledRules,
        budget: &'a Budget,
    ) -> Result<Self, OutOfTime> {
        let network = rules.network(budget)?;
        // A classic search that stalls has a hidden contradiction, which clause learning finds far sooner.
        let suits_lanes = Machine::suits(rules) && !rules.is_classic_but_for_masks();
        // A larger board takes longer to set up, and a guess for most of its blank cells even if none is wrong.
        let guesses_before_lanes = GUESSES_BEFORE_LANES * rules.cell_count().max(CELLS_OF_9X9) / CELLS_OF_9X9;
        Ok(Self {
            scalar: Search::new(General::new(candidates, rules, network, budget), rules, budget),
            lanes: if suits_lanes { Lanes::NotYetNeeded } else { Lanes::Unsuitable },
            guesses_before_lanes,
            backend: Backend::chosen(),
            rules,
            network,
            budget,
        })
    }

    /// Whether some search has been handed over.
    #[cfg(test)]
    pub fn has_used_lanes(&self) -> bool {
        matches!(self.lanes, Lanes::Ready(_))
    }

    /// Counts solutions up to `limit` into `found`, which keeps what was counted even if time runs out.
    fn count(
        &mut self,
        trial: Trial,
        limit: u64,
        found: &mut Found,
        listing: &mut Listing,
    ) -> Result<(), OutOfTime> {
        listing.clear();
        if !matches!(self.lanes, Lanes::Unsuitable) && self.count_briefly(trial, limit, found, listing)? {
            return Ok(());
        }
        // Many solutions on a large board mean a deep search, whose stack has room for few boards at each level.
        if found.count >= 2 && self.rules.cell_count() > CELLS_OF_9X9 {
            return self.count_without_lanes(trial, limit, found, listing);
        }
        if let Lanes::NotYetNeeded = self.lanes {
            let root = self.scalar.tree.root();
            let derived_sums = &self.network.derived_sums;
            self.lanes = match Program::new(
                self.rules,
                &mut self.rules.primitives(),
                derived_sums,
                &root,
                self.budget,
            ) {
                Ok(program) => Lanes::Ready(Box::new(Machine::new(program, &root, self.backend))),
                Err(TooLarge) => Lanes::Unsuitable,
            };
            self.budget.check()?;
        }
        let Lanes::Ready(machine) = &mut self.lanes else {
            return self.count_without_lanes(trial, limit, found, listing);
        };

        // The lanes meet all solutions again.
        listing.clear();
        let rules = self.rules;
        let mut on_solution = |digits: &dyn Fn() -> Vec<Digits>| listing.add(|| rules.solution(&digits()));
        let tree = &self.scalar.tree;
        let mut lanes = LaneSearch::new(
            machine,
            &self.scalar.board_under(trial),
            limit,
            &tree.weights(),
            tree.favoured(),
            &mut on_solution,
        );
        if let Some(first) = &found.first {
            lanes.add_known(&self.rules.candidates(first));
        }
        let outcome = take_turns(&mut lanes, &mut self.scalar, trial, self.rules);
        // The lanes count from the start again, and may have run out of time before they caught up.
        found.count = found.count.max(lanes.count());
        found.first = lanes.first_solution().map(|first| self.rules.solution(&first));
        outcome
    }

    /// Counts from the start again, by backtracking and clause learning.
    fn count_without_lanes(
        &mut self,
        trial: Trial,
        limit: u64,
        found: &mut Found,
        listing: &mut Listing,
    ) -> Result<(), OutOfTime> {
        let again = self.scalar.list(trial, limit, listing);
        found.count = found.count.max(again.count);
        found.first = found.first.take().or(again.first);
        if again.out_of_time { Err(OutOfTime) } else { Ok(()) }
    }

    /// Counts by scalar backtracking for as many guesses as that gets. Returns whether this settled the question.
    fn count_briefly(
        &mut self,
        trial: Trial,
        limit: u64,
        found: &mut Found,
        listing: &mut Listing,
    ) -> Result<bool, OutOfTime> {
        let tree = &mut self.scalar.tree;
        tree.restart(trial);
        let last_guess = tree.all_guesses() + self.guesses_before_lanes;
        while found.count < limit {
            match tree.descend(Order::Fastest, last_guess - tree.all_guesses(), self.budget)? {
                Stop::Solved => found.add(tree.solution(), listing),
                Stop::Exhausted => break,
                Stop::Stalled => return Ok(false),
            }
        }
        Ok(true)
    }
}

/// Runs the `lanes` to their end. Until two solutions are known, clause learning gets a turn after each of their
/// slices, which double.
fn take_turns(
    lanes: &mut LaneSearch,
    scalar: &mut Search<General>,
    trial: Trial,
    rules: &CompiledRules,
) -> Result<(), OutOfTime> {
    let mut rounds = ROUNDS_BEFORE_STALL;
    loop {
        lanes.run(rounds, scalar.budget)?;
        if lanes.is_over() {
            return Ok(());
        }
        if lanes.count() < 2 {
            let first = lanes.first_solution().map(|first| rules.solution(&first));
            match scalar.learn_about_puzzle(
                trial,
                first.as_ref(),
                rounds.saturating_mul(GUESSES_PER_ROUND),
            )? {
                Verdict::Solution(solution) => lanes.add_known(&rules.candidates(&solution)),
                Verdict::NoSolution => return Ok(()),
                Verdict::Undecided => {}
            }
        }
        rounds = rounds.saturating_mul(2);
    }
}

impl Engine for Handover<'_> {
    fn list(&mut self, trial: Trial, limit: u64, listing: &mut Listing) -> Found {
        let mut found = Found::default();
        found.out_of_time = self.count(trial, limit, &mut found, listing).is_err();
        found
    }

    fn restrict(&mut self, cell: usize, allowed: Digits) {
        self.scalar.restrict(cell, allowed);
    }

    fn favour(&mut self, digits: &[Digits]) {
        self.scalar.favour(digits);
    }

    fn first_in_row_order(&mut self) -> Option<Grid> {
        self.scalar.first_in_row_order()
    }

    fn root(&self) -> Vec<Digits> {
        self.scalar.root()
    }
}
