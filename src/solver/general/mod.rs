//! The engine for every size and rule. It knows rules only as groups, pairs and propagators.

mod propagate;
mod refuted;
mod weights;

use self::propagate::Propagation;
use self::refuted::{Decision, Refuted};
use self::weights::{Branching, Weights};
use super::search::{Order, Stop, Tree, Trial};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid, Topology};
use crate::rules::{Candidates, CompiledRules, Contradiction, Network};

/// After this many guesses without a solution, the search counts as stalled, and clause learning gets a turn.
const GUESSES_BEFORE_STALL: usize = 1000;

/// A depth-first search. Each guess gives a cell one digit, and postpones the branch with the cell's other digits.
pub struct General<'a> {
    topology: &'a Topology,
    propagation: Propagation<'a>,
    /// The puzzle after propagation, unless that met a contradiction.
    root: Option<Vec<Digits>>,
    /// The board that is being searched.
    board: Candidates<'a>,
    /// The stack of branches that have yet to be searched.
    branches: Vec<Branch>,
    /// A copy of the board for each of the `branches`, end to end.
    pending_boards: Vec<Digits>,
    /// The decisions that lead from the root to the board.
    path: Vec<Decision>,
    refuted: Refuted,
    weights: Weights<'a>,
    /// For each cell, the digits to try first.
    favoured: Vec<Digits>,
    /// The guesses of all searches so far.
    all_guesses: usize,
}

/// A part of the search that was postponed.
struct Branch {
    /// The decision that has yet to be applied to its board.
    decision: Decision,
    /// How many decisions lead from the root to its board.
    depth: usize,
}

impl<'a> General<'a> {
    pub fn new(
        candidates: Vec<Digits>,
        rules: &'a CompiledRules,
        network: &'a Network,
        budget: &'a Budget,
    ) -> Self {
        let mut board = Candidates::new(candidates, rules.peers());
        let mut propagation = Propagation::new(rules, network, budget);
        let fits_masks = rules.masks().all(|(cell, allowed)| board.keep(cell, allowed).is_ok());
        let is_consistent = fits_masks && propagation.start(&mut board).is_ok();
        let root = if is_consistent { Some(board.digits.clone()) } else { None };
        Self {
            topology: rules,
            propagation,
            root,
            branches: Vec::new(),
            pending_boards: Vec::new(),
            path: Vec::new(),
            refuted: Refuted::default(),
            weights: Weights::new(rules, network),
            favoured: vec![Digits::NONE; board.digits.len()],
            all_guesses: 0,
            board,
        }
    }

    /// How much each cell has had to do with contradictions, where the next one counts for 1.
    pub fn weights(&self) -> Vec<f32> {
        self.weights.by_cell()
    }

    /// For each cell, the digits that are tried first.
    pub fn favoured(&self) -> &[Digits] {
        &self.favoured
    }

    pub fn all_guesses(&self) -> usize {
        self.all_guesses
    }

    /// Holds a cell of the board to the `allowed` digits. Then applies the rules, and what earlier attempts have
    /// refuted, until nothing changes. A rule that fails adds to the weights of its cells.
    fn narrow(&mut self, cell: usize, allowed: Digits) -> Result<(), Contradiction> {
        self.board.changed.clear();
        self.board.keep(cell, allowed)?;
        loop {
            if self.propagation.propagate(&mut self.board).is_err() {
                self.weights.add_contradiction(cell, self.propagation.culprit());
                return Err(Contradiction);
            }
            self.refuted.prune(&mut self.board)?;
            if self.board.changed.is_empty() {
                return Ok(());
            }
        }
    }

    /// Leaves for later the search of the present board under one more `decision`.
    fn postpone(&mut self, decision: Decision) {
        self.pending_boards.extend(&self.board.digits);
        self.branches.push(Branch { decision, depth: self.path.len() });
    }

    /// Goes back to the board and the path of the branch that was postponed last. Returns the decision that the
    /// branch starts with, or `None` if no branch is left.
    #[inline]
    fn resume_last_branch(&mut self) -> Option<Decision> {
        let branch = self.branches.pop()?;
        let start = self.start_of_last_board();
        self.board.digits.copy_from_slice(&self.pending_boards[start..]);
        self.pending_boards.truncate(start);
        self.path.truncate(branch.depth);
        Some(branch.decision)
    }

    /// The index in `pending_boards` of the last board's first cell.
    fn start_of_last_board(&self) -> usize {
        self.pending_boards.len().saturating_sub(self.topology.cell_count())
    }

    /// Forgets the postponed branches, and the path to the board.
    fn clear_stack(&mut self) {
        self.pending_boards.clear();
        self.branches.clear();
        self.path.clear();
    }

    /// Where to guess next, or `None` if the board is full. If a guess has just failed, `retried` is its cell.
    #[inline]
    fn choose_branching(&mut self, order: Order, retried: Option<usize>) -> Option<Branching> {
        let cell = match (order, retried) {
            (Order::RowByRow, _) => self.board.digits.iter().position(|digits| digits.has_several())?,
            // The same cell's other digits come next, which keeps the tree narrow.
            (Order::Fastest, Some(cell)) if self.board.of(cell).has_several() => cell,
            (Order::Fastest | Order::Toward(_), _) => return self.weights.choose(&self.board.digits),
        };
        Some(Branching { cell, digit: None })
    }

    /// The digit to try first.
    fn choose_digit(&self, Branching { cell, digit }: Branching, order: Order) -> u8 {
        let digits = self.board.of(cell);
        let favoured = digits & self.favoured[cell];
        match order {
            Order::Toward(solution) => solution[cell],
            Order::Fastest if !favoured.is_empty() => favoured.first(),
            Order::Fastest | Order::RowByRow => digit.unwrap_or(digits.first()),
        }
    }
}

impl Tree for General<'_> {
    fn patience(&self) -> usize {
        GUESSES_BEFORE_STALL
    }

    fn restart(&mut self, trial: Trial) {
        self.clear_stack();
        self.refuted.clear();
        if let Some(root) = &self.root {
            // Every branch starts with a decision. Holding a cell to the digits that it has changes nothing.
            let (cell, allowed) = trial.unwrap_or((0, root[0]));
            self.board.digits.clone_from(root);
            self.postpone(Decision::forced(cell, allowed));
        }
    }

    /// Goes back to the root. It remembers the path that it gives up, so as to search nothing twice.
    fn start_afresh(&mut self) {
        let Some(root) = &self.root else { return };
        self.board.digits.clone_from(root);
        self.refuted.add(&self.path);
        self.clear_stack();
        // Every branch starts with a decision. Holding a cell to the digits that it has changes nothing.
        self.postpone(Decision::forced(0, self.board.of(0)));
    }

    /// Takes up the postponed branches, last first, and in each keeps guessing until it meets a contradiction. Stops
    /// at a solution, or once it has made as many `guesses` as it may.
    fn descend(&mut self, order: Order, guesses: usize, _: &Budget) -> Result<Stop, OutOfTime> {
        let mut guesses_made = 0_usize;
        while let Some(mut decision) = self.resume_last_branch() {
            while self.narrow(decision.cell, decision.allowed).is_ok() {
                self.path.push(decision);
                let retried = (guesses_made > 0 && !decision.is_about_places).then_some(decision.cell);
                let Some(branching) = self.choose_branching(order, retried) else {
                    if self.propagation.confirm(&mut self.board).is_ok() {
                        return Ok(Stop::Solved);
                    }
                    break;
                };
                let cell = branching.cell;
                let digits = self.board.of(cell);
                if guesses_made == guesses {
                    self.postpone(Decision::forced(cell, digits));
                    return Ok(Stop::Stalled);
                }
                guesses_made += 1;
                self.all_guesses += 1;
                let guess = Digits::only(self.choose_digit(branching, order));
                let is_about_places = branching.digit.is_some();
                self.postpone(Decision { cell, allowed: digits - guess, is_forced: true, is_about_places });
                decision = Decision { cell, allowed: guess, is_forced: false, is_about_places };
            }
            // What looked like a contradiction may have been the deadline.
            self.propagation.time?;
        }
        self.propagation.time?;
        Ok(Stop::Exhausted)
    }

    fn solution(&self) -> Grid {
        self.topology.solution(&self.board.digits)
    }

    /// The board of the branch that was postponed last, with that branch's decision applied.
    fn next_board(&self) -> Option<Vec<Digits>> {
        let decision = self.branches.last()?.decision;
        let mut board = self.pending_boards[self.start_of_last_board()..].to_vec();
        board[decision.cell] &= decision.allowed;
        Some(board)
    }

    /// Discards the branch that was postponed last, and its copy of the board.
    fn drop_board(&mut self) {
        self.branches.pop();
        self.pending_boards.truncate(self.start_of_last_board());
    }

    fn root(&self) -> Vec<Digits> {
        self.root.clone().unwrap_or_default()
    }

    /// Narrows a cell of the root. If that leads to a contradiction, the puzzle has no root any more.
    fn restrict(&mut self, cell: usize, allowed: Digits) {
        self.refuted.clear();
        let Some(root) = self.root.take() else { return };
        self.board.digits = root;
        if self.narrow(cell, allowed).is_ok() {
            self.root = Some(self.board.digits.clone());
        }
    }

    fn favour(&mut self, digits: &[Digits]) {
        self.weights.fade();
        self.favoured.copy_from_slice(digits);
    }
}
