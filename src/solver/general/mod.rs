//! The engine for every size and rule. It knows rules only as groups, pairs and propagators.

mod propagate;
mod refuted;
mod weights;

use self::propagate::Propagation;
use self::refuted::{Decision, Refuted};
use self::weights::Weights;
use super::search::{Order, Stop, Tree};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid, Topology};
use crate::rules::{Candidates, CompiledRules, Contradiction, Network};

pub struct General<'a> {
    topology: &'a Topology,
    propagation: Propagation<'a>,
    /// The puzzle after propagation, unless that met a contradiction.
    root: Option<Vec<Digits>>,
    board: Candidates<'a>,
    /// The pending boards end to end; and for each, the narrowing that it has yet to get, and its depth.
    pending: Vec<Digits>,
    narrowings: Vec<(Decision, usize)>,
    /// From the root to the board.
    path: Vec<Decision>,
    refuted: Refuted,
    weights: Weights<'a>,
    /// For each cell, the digits to try first.
    favoured: Vec<Digits>,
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
        let masked = rules.masks().try_for_each(|(cell, allowed)| board.keep(cell, allowed));
        let root = masked.and_then(|()| propagation.start(&mut board)).ok().map(|()| board.digits.clone());
        Self {
            topology: rules,
            propagation,
            root,
            pending: Vec::new(),
            narrowings: Vec::new(),
            path: Vec::new(),
            refuted: Refuted::default(),
            weights: Weights::new(rules, network),
            favoured: vec![Digits::NONE; board.digits.len()],
            board,
        }
    }

    /// Narrows a cell of the board and propagates.
    fn narrow(&mut self, cell: usize, allowed: Digits) -> Result<(), Contradiction> {
        self.board.changed.clear();
        self.board.keep(cell, allowed)?;
        loop {
            self.propagation
                .propagate(&mut self.board)
                .inspect_err(|_| self.weights.add(cell, self.propagation.culprit()))?;
            self.refuted.prune(&mut self.board)?;
            if self.board.changed.is_empty() {
                return Ok(());
            }
        }
    }

    fn postpone(&mut self, cell: usize, allowed: Digits) {
        self.pending.extend(&self.board.digits);
        self.narrowings.push((Decision { cell, allowed, is_forced: true }, self.path.len()));
    }

    fn last_board(&self) -> usize {
        self.pending.len().saturating_sub(self.topology.cell_count())
    }

    /// The digits of `cell` to try first.
    fn guess(&self, cell: usize, order: Order) -> Digits {
        let (digits, favoured) = (self.board.of(cell), self.favoured[cell]);
        match order {
            Order::Toward(solution) => Digits::only(solution[cell]),
            Order::Fastest if digits.meets(favoured) => Digits::only((digits & favoured).first()),
            _ => Digits::only(digits.first()),
        }
    }
}

impl Tree for General<'_> {
    fn patience(&self) -> usize {
        1000
    }

    fn restart(&mut self, trial: Option<(usize, Digits)>) {
        self.pending.clear();
        self.narrowings.clear();
        self.path.clear();
        self.refuted.clear();
        if let Some(root) = &self.root {
            let (cell, allowed) = trial.unwrap_or((0, root[0]));
            self.board.digits.clone_from(root);
            self.postpone(cell, allowed);
        }
    }

    fn start_afresh(&mut self) {
        let Some(root) = &self.root else { return };
        self.board.digits.clone_from(root);
        self.refuted.add(&self.path);
        self.pending.clear();
        self.narrowings.clear();
        self.path.clear();
        self.postpone(0, self.board.of(0));
    }

    fn descend(&mut self, order: Order, guesses: usize, _: &Budget) -> Result<Stop, OutOfTime> {
        let mut made = 0_usize;
        while let Some((mut decision, depth)) = self.narrowings.pop() {
            let start = self.last_board();
            self.board.digits.copy_from_slice(&self.pending[start..]);
            self.pending.truncate(start);
            self.path.truncate(depth);
            while self.narrow(decision.cell, decision.allowed).is_ok() {
                self.path.push(decision);
                let choice = match order {
                    Order::RowByRow => self.board.digits.iter().position(|digits| digits.has_several()),
                    // A cell whose digit has just failed is seen through, which keeps the tree narrow.
                    Order::Fastest if made > 0 && self.board.of(decision.cell).has_several() => {
                        Some(decision.cell)
                    }
                    Order::Fastest | Order::Toward(_) => self.weights.choose(&self.board.digits),
                };
                let Some(cell) = choice else {
                    match self.propagation.confirm(&mut self.board) {
                        Ok(()) => return Ok(Stop::Solved),
                        Err(_) => break,
                    }
                };
                let digits = self.board.of(cell);
                if made == guesses {
                    self.postpone(cell, digits);
                    return Ok(Stop::Stalled);
                }
                made += 1;
                decision = Decision { cell, allowed: self.guess(cell, order), is_forced: false };
                self.postpone(cell, digits - decision.allowed);
            }
            self.propagation.time?;
        }
        self.propagation.time.map(|()| Stop::Exhausted)
    }

    fn solution(&self) -> Grid {
        self.topology.solution(&self.board.digits)
    }

    fn next_board(&self) -> Option<Vec<Digits>> {
        let &(Decision { cell, allowed, .. }, _) = self.narrowings.last()?;
        let mut board = self.pending[self.last_board()..].to_vec();
        board[cell] &= allowed;
        Some(board)
    }

    fn drop_board(&mut self) {
        self.narrowings.pop();
        self.pending.truncate(self.last_board());
    }

    fn root(&self) -> Vec<Digits> {
        self.root.clone().unwrap_or_default()
    }

    fn restrict(&mut self, cell: usize, allowed: Digits) {
        self.refuted.clear();
        self.root = self.root.take().and_then(|root| {
            self.board.digits = root;
            self.narrow(cell, allowed).ok().map(|()| self.board.digits.clone())
        });
    }

    fn favour(&mut self, digits: &[Digits]) {
        self.weights.fade();
        self.favoured.copy_from_slice(digits);
    }
}
