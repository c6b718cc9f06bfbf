//! Clause learning, for the searches on which backtracking thrashes.

use std::cell::Cell;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::share::is_spelt_out;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid, Topology, ones, order};
use crate::rules::{Candidates, CompiledRules, Primitive, Propagator, Sum};

/// Activity decays more slowly than by the library's default, as the hard part of a large grid stays the same for
/// long.
const ACTIVITY_DECAY: f64 = 0.99;

/// A puzzle as clauses. What it learns from one question speeds up the next.
pub struct Learner {
    solver: Solver<StopWhenSpent>,
    size: usize,
    /// The candidates that the clauses were written for.
    candidates: Vec<Digits>,
    /// The literal "this cell holds this digit", at `cell * size + digit - 1`. Only candidates have one.
    holds: Vec<Lit>,
    /// A buffer that is reused for each clause, as there are up to a million.
    clause: Vec<Lit>,
}

pub enum Verdict {
    Solution(Grid),
    NoSolution,
    /// The learner's turn ended first.
    Undecided,
}

/// Ends the learner's turn when its decisions or its time run out.
struct StopWhenSpent {
    budget: Budget,
    decisions_left: Cell<usize>,
}

impl Callbacks for StopWhenSpent {
    /// The library asks this before each decision.
    fn stop(&self) -> bool {
        let left = self.decisions_left.get();
        self.decisions_left.set(left.saturating_sub(1));
        left == 0 || self.budget.check().is_err()
    }
}

impl Learner {
    /// Writes the clauses of a puzzle with these `candidates`, under `rules` that have a `Share`.
    pub fn new(rules: &CompiledRules, candidates: &[Digits], budget: &Budget) -> Result<Self, OutOfTime> {
        let size = rules.max_digit();
        let options = SolverOpts { var_decay: ACTIVITY_DECAY, ..SolverOpts::default() };
        let stop = StopWhenSpent { budget: budget.clone(), decisions_left: Cell::new(0) };
        let mut learner = Self {
            solver: Solver::new(options, stop),
            size,
            candidates: candidates.to_vec(),
            holds: vec![Lit::UNDEF; candidates.len() * size],
            clause: Vec::new(),
        };
        for cell in 0..candidates.len() {
            budget.check()?;
            learner.add_cell(cell, rules);
        }
        // Each unit has each digit somewhere.
        for unit in rules.units() {
            for digit in Digits::up_to(size).iter() {
                learner.add(&learner.places(digit, &unit.cells));
            }
        }
        for primitive in rules.primitives() {
            budget.check()?;
            learner.add_primitive(primitive, rules);
        }
        Ok(learner)
    }

    /// Makes the literals of a `cell`, and says that it holds exactly one digit, which no earlier peer holds.
    fn add_cell(&mut self, cell: usize, topology: &Topology) {
        let digits = self.candidates[cell];
        for digit in digits.iter() {
            // Guessing that a cell holds a digit tells far more than guessing that it doesn't.
            let holds = self.new_literal(lbool::TRUE);
            self.holds[cell * self.size + usize::from(digit) - 1] = holds;
            for lower in digits.iter().take_while(|&other| other < digit) {
                self.add(&[!holds, !self.holds(cell, lower)]);
            }
            for peer in topology.peers().of(cell) {
                if peer < cell && self.candidates[peer].contains(digit) {
                    self.add(&[!holds, !self.holds(peer, digit)]);
                }
            }
        }
        self.add(&Vec::from_iter(digits.iter().map(|digit| self.holds(cell, digit))));
    }

    fn add_primitive(&mut self, primitive: &Primitive, rules: &CompiledRules) {
        // A demand on one cell alone is already in the candidates.
        if primitive.mask(self.size).is_some() {
            return;
        }
        if is_spelt_out(primitive) {
            return self.add_spelt_out(primitive, rules);
        }
        match primitive {
            &Primitive::Pair(cells, relation) => self.add_pair(cells, &|a, b| relation.holds(a, b)),
            Primitive::Sum(Sum { terms, total }) => {
                let (first, first_weight) = terms[0];
                let (second, second_weight) = terms[1];
                let adds_up = |a, b| first_weight * i32::from(a) + second_weight * i32::from(b) == *total;
                self.add_pair([first, second], &adds_up);
            }
            Primitive::Holds(cells, digits) => self.add_holds(cells, digits),
            Primitive::Run(cells) => self.add_run(cells),
            _ => {}
        }
    }

    /// Says that the digits of two cells `fit` each other: a digit on either side needs a partner on the other.
    fn add_pair(&mut self, [first, second]: [usize; 2], fit: &dyn Fn(u8, u8) -> bool) {
        self.add_need_of_partner(first, second, fit);
        self.add_need_of_partner(second, first, &|digit, partner| fit(partner, digit));
    }

    /// Says for each digit of `cell` that if the cell holds it, the `other` cell holds a digit that `fits` it.
    fn add_need_of_partner(&mut self, cell: usize, other: usize, fits: &dyn Fn(u8, u8) -> bool) {
        for digit in self.candidates[cell].iter() {
            let partners = self.candidates[other].iter().filter(|&partner| fits(digit, partner));
            let mut clause: Vec<Lit> = partners.map(|partner| self.holds(other, partner)).collect();
            clause.push(!self.holds(cell, digit));
            self.add(&clause);
        }
    }

    /// Lists what the cells of a `primitive` may hold together, by asking its propagator about every combination.
    fn add_spelt_out(&mut self, primitive: &Primitive, rules: &CompiledRules) {
        let mut cells = primitive.cells();
        order::sort(&mut cells);
        cells.dedup();
        let without_groups = Topology::without_groups(self.candidates.len(), self.size);
        let mut board = Candidates::new(self.candidates.clone(), without_groups.peers());
        self.spell_out(&cells, &mut Vec::new(), &*primitive.propagator(rules, &[]), &mut board);
    }

    /// For each choice of digits for all `cells` but the last, adds a clause with the digits that the last may then
    /// have. The digits chosen so far are set on the `board`, and `denied` has the negation of each.
    fn spell_out(
        &mut self,
        cells: &[usize],
        denied: &mut Vec<Lit>,
        rule: &dyn Propagator,
        board: &mut Candidates,
    ) {
        let Some((&cell, later)) = cells.split_first() else { return };
        let digits = board.of(cell);
        if later.is_empty() {
            let mut clause = denied.clone();
            for digit in digits.iter() {
                board.digits[cell] = Digits::only(digit);
                // With one digit in each cell, the propagator changes nothing, and only accepts or refuses.
                if rule.prune(board).is_ok() {
                    clause.push(self.holds(cell, digit));
                }
            }
            self.add(&clause);
        } else {
            for digit in digits.iter() {
                board.digits[cell] = Digits::only(digit);
                denied.push(!self.holds(cell, digit));
                self.spell_out(later, denied, rule, board);
                denied.pop();
            }
        }
        board.digits[cell] = digits;
    }

    /// Says that a few `cells` hold all the `digits`, each as many times as it is listed. So a digit must be in every
    /// subset of the cells that leaves too few others to hold it that often.
    fn add_holds(&mut self, cells: &[usize], digits: &[u8]) {
        let distinct: Digits = digits.iter().copied().collect();
        for digit in distinct.iter() {
            let times = digits.iter().filter(|&&other| other == digit).count();
            for subset in 0..1_u64 << cells.len() {
                let others = cells.len() - subset.count_ones() as usize;
                if others < times {
                    let members: Vec<usize> = ones(subset).map(|index| cells[index]).collect();
                    self.add(&self.places(digit, &members));
                }
            }
        }
    }

    /// Says that the `cells` hold consecutive digits, in any order.
    fn add_run(&mut self, cells: &[usize]) {
        // There is a literal for each digit that the run may start at, from 1 up, and exactly one of them is true.
        let starts: Vec<Lit> = (cells.len()..=self.size).map(|_| self.new_literal(lbool::TRUE)).collect();
        self.add(&starts);
        for (index, &start) in starts.iter().enumerate() {
            for &earlier in &starts[..index] {
                self.add(&[!earlier, !start]);
            }
        }
        for digit in Digits::up_to(self.size).iter() {
            // These are the starts of the runs that have the digit.
            let first = usize::from(digit).saturating_sub(cells.len());
            let end = usize::from(digit).min(starts.len());
            let covering = &starts[first..end];
            // If a cell holds the digit, the run is one of them.
            let places = self.places(digit, cells);
            for &place in &places {
                self.add(&[covering, &[!place]].concat());
            }
            // Each of them needs a cell to hold the digit, and under any other run no cell does.
            for &start in &starts {
                if covering.contains(&start) {
                    self.add(&[&places[..], &[!start]].concat());
                } else {
                    for &place in &places {
                        self.add(&[!place, !start]);
                    }
                }
            }
        }
    }

    /// Looks for a solution that keeps to `allowed` and isn't `except`, within about so many `propagations`.
    pub fn solve(
        &mut self,
        allowed: &[Digits],
        except: Option<&Grid>,
        propagations: usize,
        topology: &Topology,
    ) -> Result<Verdict, OutOfTime> {
        let mut assumptions = Vec::new();
        if let Some(known) = except {
            assumptions.push(self.switch_against(known));
        }
        self.assume_only(allowed, &mut assumptions);
        self.solver.cb().decisions_left.set(self.decisions_for(propagations));
        let is_solvable = self.solver.solve_limited(&assumptions);
        if is_solvable == lbool::UNDEF {
            self.solver.cb().budget.check()?;
            Ok(Verdict::Undecided)
        } else if is_solvable == lbool::FALSE {
            Ok(Verdict::NoSolution)
        } else {
            let digits = Vec::from_iter((0..self.candidates.len()).map(|cell| self.digit_found(cell)));
            Ok(Verdict::Solution(topology.solution(&digits)))
        }
    }

    /// Adds a clause that some cell differs from a `known` solution, and returns the literal that switches it on.
    /// The clause counts only while that is assumed, so later questions are unaffected.
    fn switch_against(&mut self, known: &Grid) -> Lit {
        let switch = self.new_literal(lbool::FALSE);
        let mut clause: Vec<Lit> = known.entries().map(|(cell, digit)| !self.holds(cell, digit)).collect();
        clause.push(!switch);
        self.add(&clause);
        switch
    }

    /// Adds `assumptions` that hold each cell to its `allowed` digits.
    fn assume_only(&self, allowed: &[Digits], assumptions: &mut Vec<Lit>) {
        for (cell, (&candidates, &allowed)) in self.candidates.iter().zip(allowed).enumerate() {
            let left = candidates & allowed;
            if left.len() == 1 && left != candidates {
                assumptions.push(self.holds(cell, left.first()));
            } else {
                assumptions.extend((candidates - allowed).iter().map(|digit| !self.holds(cell, digit)));
            }
        }
    }

    /// How many decisions make about so many `propagations`, at the rate so far. The library can only be stopped at
    /// a decision, and stopping it by the clock would make the choice among solutions vary.
    fn decisions_for(&self, propagations: usize) -> usize {
        // Until there is a record, the rate is taken to be 3000 propagations in 100 decisions.
        let per_decision = (self.solver.num_propagations() + 3000) / (self.solver.num_decisions() + 100);
        propagations / per_decision.max(1) as usize + 1
    }

    /// The one digit that a `cell` has in the solution that was just found.
    fn digit_found(&self, cell: usize) -> Digits {
        let is_true = |&digit: &u8| self.solver.value_lit(self.holds(cell, digit)) == lbool::TRUE;
        self.candidates[cell].iter().filter(is_true).collect()
    }

    /// The literal of a new variable, for which the solver tries `first_guess` first.
    fn new_literal(&mut self, first_guess: lbool) -> Lit {
        Lit::new(self.solver.new_var(first_guess, true), true)
    }

    /// The literals that put `digit` in each of those `cells` that can hold it.
    fn places(&self, digit: u8, cells: &[usize]) -> Vec<Lit> {
        let able = cells.iter().filter(|&&cell| self.candidates[cell].contains(digit));
        able.map(|&cell| self.holds(cell, digit)).collect()
    }

    /// The literal that says that `cell` holds `digit`, which must be one of its candidates.
    fn holds(&self, cell: usize, digit: u8) -> Lit {
        self.holds[cell * self.size + usize::from(digit) - 1]
    }

    /// Adds the clause that at least one of the `literals` is true.
    fn add(&mut self, literals: &[Lit]) {
        self.clause.clear();
        self.clause.extend(literals);
        // A clause that makes the puzzle unsolvable shows in `solve`.
        self.solver.add_clause_reuse(&mut self.clause);
    }
}
