//! Clause learning, for the searches on which backtracking thrashes.

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::budget::{Budget, Held, OutOfTime};
use crate::model::{Digits, Grid};
use crate::rules::CompiledRules;

/// Slower than the library's own: the hard part of a large grid stays the same for long.
const ACTIVITY_DECAY: f64 = 0.99;

/// A puzzle as clauses. What it learns from one question speeds up the next.
pub struct Learner {
    solver: Solver<StopWhenSpent>,
    size: usize,
    /// The candidates that the clauses were written for.
    candidates: Vec<Digits>,
    /// "This cell holds this digit", by `cell * size + digit - 1`; defined for candidates only.
    holds: Vec<Lit>,
    /// Reused for each clause, as there are up to a million.
    clause: Vec<Lit>,
    _memory: Option<Held>,
}

struct StopWhenSpent(Budget);

impl Callbacks for StopWhenSpent {
    fn stop(&self) -> bool {
        self.0.check().is_err()
    }
}

/// A generous guess at the memory that the clauses take, with those that will be learnt.
fn bytes_for(rules: &CompiledRules, candidates: &[Digits]) -> usize {
    let shared = |cell: usize| {
        rules.peers()[cell].iter().map(move |&peer| (candidates[cell] & candidates[peer]).len())
    };
    let rivals =
        (0..candidates.len()).map(|cell| candidates[cell].len().pow(2) + shared(cell).sum::<usize>());
    rivals.sum::<usize>() / 2 * 48 + rules.size().pow(3) * 1024
}

impl Learner {
    pub fn new(rules: &CompiledRules, candidates: &[Digits], budget: &Budget) -> Result<Self, OutOfTime> {
        let size = rules.size();
        let options = SolverOpts { var_decay: ACTIVITY_DECAY, ..SolverOpts::default() };
        let mut learner = Self {
            solver: Solver::new(options, StopWhenSpent(budget.clone())),
            size,
            candidates: candidates.to_vec(),
            holds: vec![Lit::UNDEF; candidates.len() * size],
            clause: Vec::new(),
            _memory: if size > 9 { budget.hold(bytes_for(rules, candidates))? } else { None },
        };
        for (cell, &digits) in candidates.iter().enumerate() {
            budget.check()?;
            for digit in digits.iter() {
                // Guessing that a cell holds a digit tells far more than guessing that it doesn't.
                let holds = Lit::new(learner.solver.new_var(lbool::TRUE, true), true);
                learner.holds[cell * size + usize::from(digit) - 1] = holds;
                let in_cell = digits.iter().take_while(|&other| other < digit).map(|other| (cell, other));
                let peers = rules.peers()[cell]
                    .iter()
                    .filter(|&&peer| peer < cell && candidates[peer].contains(digit));
                for (other_cell, other_digit) in in_cell.chain(peers.map(|&peer| (peer, digit))) {
                    learner.add(&[!holds, !learner.holds(other_cell, other_digit)]);
                }
            }
            learner.add(&digits.iter().map(|digit| learner.holds(cell, digit)).collect::<Vec<_>>());
        }
        for unit in rules.units() {
            for digit in Digits::up_to(size).iter() {
                let places = unit.cells.iter().filter(|&&cell| candidates[cell].contains(digit));
                learner.add(&places.map(|&cell| learner.holds(cell, digit)).collect::<Vec<_>>());
            }
        }
        Ok(learner)
    }

    /// A solution that keeps to `allowed` and isn't `except`, if there is one.
    pub fn solve(&mut self, allowed: &[Digits], except: Option<&Grid>) -> Result<Option<Vec<u8>>, OutOfTime> {
        let mut assumptions = Vec::new();
        if let Some(known) = except {
            // The clause counts only while its switch is assumed, so later questions are unaffected.
            let switch = Lit::new(self.solver.new_var(lbool::FALSE, true), true);
            let differences: Vec<Lit> =
                known.entries().map(|(cell, digit)| !self.holds(cell, digit)).chain([!switch]).collect();
            self.add(&differences);
            assumptions.push(switch);
        }
        for (cell, (&candidates, &allowed)) in self.candidates.iter().zip(allowed).enumerate() {
            let left = candidates & allowed;
            if left.len() == 1 && left != candidates {
                assumptions.push(self.holds(cell, left.first()));
            } else {
                assumptions.extend((candidates - allowed).iter().map(|digit| !self.holds(cell, digit)));
            }
        }
        let verdict = self.solver.solve_limited(&assumptions);
        if verdict == lbool::UNDEF {
            return Err(OutOfTime);
        }
        let digit_of = |(cell, digits): (usize, &Digits)| {
            digits.iter().find(|&digit| self.solver.value_lit(self.holds(cell, digit)) == lbool::TRUE)
        };
        Ok((verdict == lbool::TRUE)
            .then(|| self.candidates.iter().enumerate().filter_map(digit_of).collect()))
    }

    fn holds(&self, cell: usize, digit: u8) -> Lit {
        self.holds[cell * self.size + usize::from(digit) - 1]
    }

    fn add(&mut self, literals: &[Lit]) {
        self.clause.clear();
        self.clause.extend(literals);
        // A clause that makes the puzzle unsolvable shows in `solve`.
        self.solver.add_clause_reuse(&mut self.clause);
    }
}
