//! Clause learning, for the searches on which backtracking thrashes.

use std::cell::Cell;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid, Topology, ones, order};
use crate::rules::{Candidates, CompiledRules, Primitive, Propagator, Sum};

/// Slower than the library's own: the hard part of a large grid stays the same for long.
const ACTIVITY_DECAY: f64 = 0.99;
/// Room for every flag about neighbours on the largest grid.
const MOST_CLAUSES_OF_RULES: usize = 230_000;

/// Enough to spell out a rule about four cells of a 9×9 grid, or three of a 25×25.
const MOST_CLAUSES_EACH: usize = 750;

const FEW_MASKS: usize = 10;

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
}

pub enum Verdict {
    Solution(Grid),
    NoSolution,
    /// Its share ran out.
    Undecided,
}

struct StopWhenSpent {
    budget: Budget,
    decisions: Cell<usize>,
}

impl Callbacks for StopWhenSpent {
    /// It is asked before each decision.
    fn stop(&self) -> bool {
        let left = self.decisions.replace(self.decisions.get().saturating_sub(1));
        left == 0 || self.budget.check().is_err()
    }
}

/// The literals that clause learning may propagate for each guess of backtracking. About thirty take as long as a
/// guess of the general engine on a 9×9 grid.
#[derive(Clone, Copy)]
pub struct Share(usize);

impl Share {
    /// `None` if the rules can't be put as clauses, or only as so many that learning would never win.
    pub fn under(rules: &CompiledRules) -> Option<Self> {
        let (mut clauses, mut spelt_out) = (0, 0);
        for primitive in rules.primitives() {
            clauses += clause_count(primitive, rules.max_digit())?;
            spelt_out += if is_spelt_out(primitive) { primitive.cells().len() } else { 0 };
        }
        let share = match rules.cell_count() {
            // A classic search that stalls has a hidden contradiction, and large grids thrash: learning nearly always wins.
            _ if rules.is_classic_but_for_masks() && rules.masks().count() < FEW_MASKS => 120,
            82..=256 => 500,
            // A guess takes ten times as long there.
            257.. => 5000,
            // Guesses among pencil marks are very cheap, and seldom lose.
            _ if rules.is_classic_but_for_masks() => 2,
            // Either may win among pairs, and backtracking mostly does among runs.
            _ if rules.primitives().any(|primitive| matches!(primitive, Primitive::Run(_))) => 6,
            _ => 24,
        };
        (clauses <= MOST_CLAUSES_OF_RULES && spelt_out <= rules.cell_count() / 8).then_some(Self(share))
    }

    pub fn of(self, guesses: usize) -> usize {
        guesses.saturating_mul(self.0)
    }
}

/// Whether its clauses list what its cells may hold together, for want of a shorter way to say it.
fn is_spelt_out(primitive: &Primitive) -> bool {
    match primitive {
        Primitive::Mask(..) | Primitive::Pair(..) | Primitive::Run(_) => false,
        Primitive::Sum(sum) => sum.terms.len() > 2,
        Primitive::Holds(cells, _) => cells.len() > 4,
        _ => true,
    }
}

/// About how many clauses a primitive becomes, if it can be put as clauses. Masks are in the candidates.
fn clause_count(primitive: &Primitive, size: usize) -> Option<usize> {
    match primitive {
        _ if is_spelt_out(primitive) => {
            let clauses = size.checked_pow(primitive.cells().len().saturating_sub(1) as u32)?;
            (clauses <= MOST_CLAUSES_EACH).then_some(clauses)
        }
        Primitive::Mask(..) => Some(0),
        Primitive::Holds(_, digits) => Some(digits.len() * 8),
        Primitive::Run(cells) => Some(cells.len() * size * size / 3),
        _ => Some(2 * size),
    }
}

impl Learner {
    pub fn new(rules: &CompiledRules, candidates: &[Digits], budget: &Budget) -> Result<Self, OutOfTime> {
        let size = rules.max_digit();
        let options = SolverOpts { var_decay: ACTIVITY_DECAY, ..SolverOpts::default() };
        let mut learner = Self {
            solver: Solver::new(options, StopWhenSpent { budget: budget.clone(), decisions: Cell::new(0) }),
            size,
            candidates: candidates.to_vec(),
            holds: vec![Lit::UNDEF; candidates.len() * size],
            clause: Vec::new(),
        };
        for (cell, &digits) in candidates.iter().enumerate() {
            budget.check()?;
            for digit in digits.iter() {
                // Guessing that a cell holds a digit tells far more than guessing that it doesn't.
                let holds = Lit::new(learner.solver.new_var(lbool::TRUE, true), true);
                learner.holds[cell * size + usize::from(digit) - 1] = holds;
                let in_cell = digits.iter().take_while(|&other| other < digit).map(|other| (cell, other));
                let peers =
                    rules.peers().of(cell).filter(|&peer| peer < cell && candidates[peer].contains(digit));
                for (other_cell, other_digit) in in_cell.chain(peers.map(|peer| (peer, digit))) {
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
        for primitive in rules.primitives() {
            budget.check()?;
            match primitive {
                _ if primitive.mask(size).is_some() => {}
                _ if is_spelt_out(primitive) => {
                    let (mut cells, apart) =
                        (primitive.cells(), Topology::without_groups(candidates.len(), size));
                    order::sort(&mut cells);
                    cells.dedup();
                    let board = &mut Candidates::new(candidates.into(), apart.peers());
                    learner.spell_out(&cells, &mut Vec::new(), &*primitive.propagator(rules, &[]), board);
                }
                &Primitive::Pair(cells, relation) => learner.add_pair(cells, |a, b| relation.holds(a, b)),
                Primitive::Sum(Sum { terms, total }) => {
                    let [(first, p), (second, q)] = [terms[0], terms[1]];
                    learner.add_pair([first, second], |a, b| p * i32::from(a) + q * i32::from(b) == *total);
                }
                Primitive::Holds(cells, digits) => learner.add_holds(cells, digits),
                Primitive::Run(cells) => learner.add_run(cells),
                _ => {}
            }
        }
        Ok(learner)
    }

    /// A digit on either side needs a partner on the other.
    fn add_pair(&mut self, cells: [usize; 2], holds: impl Fn(u8, u8) -> bool) {
        for (side, cell, other) in [(0, cells[0], cells[1]), (1, cells[1], cells[0])] {
            for digit in self.candidates[cell].iter() {
                let fits =
                    |&partner: &u8| if side == 0 { holds(digit, partner) } else { holds(partner, digit) };
                let partners = self.candidates[other].iter().filter(fits);
                let clause = partners.map(|partner| self.holds(other, partner));
                self.add(&clause.chain([!self.holds(cell, digit)]).collect::<Vec<_>>());
            }
        }
    }

    /// For each choice of digits for all `cells` but the last, a clause with those that the last may then have.
    /// `denied` denies the digits that were chosen so far.
    fn spell_out(
        &mut self,
        cells: &[usize],
        denied: &mut Vec<Lit>,
        rule: &dyn Propagator,
        board: &mut Candidates,
    ) {
        let Some((&cell, later)) = cells.split_first() else { return };
        let (before, mut clause) = (board.of(cell), denied.clone());
        for digit in before.iter() {
            board.digits[cell] = Digits::only(digit);
            if later.is_empty() {
                // With one digit in each cell, it changes nothing.
                clause.extend(rule.prune(board).ok().map(|()| self.holds(cell, digit)));
            } else {
                denied.push(!self.holds(cell, digit));
                self.spell_out(later, denied, rule, board);
                denied.pop();
            }
        }
        board.digits[cell] = before;
        if later.is_empty() {
            self.add(&clause);
        }
    }

    /// Of a few cells, any that leave too few others to hold a digit so many times have it.
    fn add_holds(&mut self, cells: &[usize], digits: &[u8]) {
        for digit in digits.iter().copied().collect::<Digits>().iter() {
            let times = digits.iter().filter(|&&other| other == digit).count();
            for chosen in
                (0..1_u64 << cells.len()).filter(|set| cells.len() - (set.count_ones() as usize) < times)
            {
                let able = ones(chosen)
                    .map(|place| cells[place])
                    .filter(|&cell| self.candidates[cell].contains(digit));
                self.add(&able.map(|cell| self.holds(cell, digit)).collect::<Vec<_>>());
            }
        }
    }

    /// There is a literal for each digit that the run may start at, and just one of them is true.
    fn add_run(&mut self, cells: &[usize]) {
        let starts: Vec<Lit> = (cells.len()..=self.size)
            .map(|_| Lit::new(self.solver.new_var(lbool::TRUE, true), true))
            .collect();
        self.add(&starts);
        for (index, &start) in starts.iter().enumerate() {
            starts[..index].iter().for_each(|&earlier| self.add(&[!earlier, !start]));
        }
        for digit in Digits::up_to(self.size).iter() {
            let last = usize::from(digit).min(starts.len());
            let covering = &starts[usize::from(digit).saturating_sub(cells.len())..last];
            let able = cells.iter().filter(|&&cell| self.candidates[cell].contains(digit));
            let places: Vec<Lit> = able.map(|&cell| self.holds(cell, digit)).collect();
            places.iter().for_each(|&place| self.add(&[covering, &[!place]].concat()));
            for &start in &starts {
                match covering.contains(&start) {
                    true => self.add(&[&places[..], &[!start]].concat()),
                    false => places.iter().for_each(|&place| self.add(&[!place, !start])),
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
        // The library can only be stopped at a decision. A clock would make the choice among solutions vary.
        let each = (self.solver.num_propagations() + 3000) / (self.solver.num_decisions() + 100);
        self.solver.cb().decisions.set(propagations / each.max(1) as usize + 1);
        let verdict = self.solver.solve_limited(&assumptions);
        if verdict == lbool::UNDEF {
            return self.solver.cb().budget.check().map(|()| Verdict::Undecided);
        } else if verdict == lbool::FALSE {
            return Ok(Verdict::NoSolution);
        }
        let digit_of = |(cell, digits): (usize, &Digits)| {
            digits
                .iter()
                .filter(|&digit| self.solver.value_lit(self.holds(cell, digit)) == lbool::TRUE)
                .collect()
        };
        Ok(Verdict::Solution(
            topology.solution(&Vec::from_iter(self.candidates.iter().enumerate().map(digit_of))),
        ))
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
