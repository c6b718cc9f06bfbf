//! Runs the rules' pruners, and those that every puzzle has, until none has more to say.

use crate::model::Digits;
use crate::rules::CompiledRules;
use crate::rules::{Candidates, Contradiction, Pruner};

pub struct Propagator<'a> {
    peers: &'a [Vec<usize>],
    all_digits: Digits,
    units: Vec<&'a [usize]>,
    pruners: &'a [Box<dyn Pruner>],
    /// For each cell, a bit for each unit and then each pruner that it is part of.
    watchers: Vec<u64>,
    /// The same bits, for those that are due to run. The lowest, and so the cheapest, goes first.
    due: Vec<u64>,
    /// What ran last.
    last: Option<usize>,
}

impl<'a> Propagator<'a> {
    pub fn new(rules: &'a CompiledRules, pruners: &'a [Box<dyn Pruner>]) -> Self {
        let units: Vec<&[usize]> = rules.units().map(|unit| &unit.cells[..]).collect();
        let words = (units.len() + pruners.len()).div_ceil(64);
        let mut watchers = vec![0; rules.size().pow(2) * words];
        for (index, cells) in
            units.iter().copied().chain(pruners.iter().map(|pruner| pruner.cells())).enumerate()
        {
            cells.iter().for_each(|cell| watchers[cell * words + index / 64] |= 1 << (index % 64));
        }
        Self {
            peers: rules.peers(),
            all_digits: Digits::up_to(rules.size()),
            units,
            pruners,
            watchers,
            due: vec![0; words],
            last: None,
        }
    }

    /// Runs every pruner once. On a full board, that checks every rule.
    pub fn confirm(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        self.pruners.iter().try_for_each(|pruner| pruner.prune(board))
    }

    pub fn start(&mut self, board: &mut Candidates) -> Result<(), Contradiction> {
        self.confirm(board)?;
        board.changed.extend(0..board.digits.len());
        self.propagate(board)
    }

    pub fn propagate(&mut self, board: &mut Candidates) -> Result<(), Contradiction> {
        self.due.fill(0);
        self.last = None;
        let words = self.due.len();
        loop {
            while let Some(cell) = board.changed.pop() {
                self.due
                    .iter_mut()
                    .zip(&self.watchers[cell * words..])
                    .for_each(|(due, watchers)| *due |= watchers);
                let digits = board.of(cell);
                if !digits.has_several() {
                    self.peers[cell]
                        .iter()
                        .try_for_each(|&peer| board.keep(peer, self.all_digits - digits))?;
                }
            }
            // What just ran seldom has more to say about its own changes. `confirm` makes up for it.
            if let Some(last) = self.last.filter(|&last| last >= self.units.len()) {
                self.due[last / 64] &= !(1 << (last % 64));
            }
            let Some(word) = self.due.iter().position(|&word| word != 0) else { return Ok(()) };
            let index = word * 64 + self.due[word].trailing_zeros() as usize;
            self.due[word] &= self.due[word] - 1;
            self.last = Some(index);
            match self.units.get(index) {
                Some(unit) => hidden_singles(unit, self.all_digits, board)?,
                None => self.pruners[index - self.units.len()].prune(board)?,
            }
        }
    }

    /// The cells of each unit, and then of each pruner.
    pub fn constraints(&self) -> impl Iterator<Item = &'a [usize]> {
        self.units.iter().copied().chain(self.pruners.iter().map(|pruner| pruner.cells()))
    }

    /// The index of the constraint that led to the last contradiction.
    pub fn culprit(&self) -> Option<usize> {
        self.last
    }
}

fn hidden_singles(unit: &[usize], all_digits: Digits, board: &mut Candidates) -> Result<(), Contradiction> {
    let (mut once, mut twice, mut placed) = (Digits::NONE, Digits::NONE, Digits::NONE);
    for digits in unit.iter().map(|&cell| board.of(cell)) {
        (once, twice) = (once | digits, twice | (once & digits));
        placed |= if digits.has_several() { Digits::NONE } else { digits };
    }
    if once != all_digits {
        return Err(Contradiction);
    }
    let hidden = once - twice - placed;
    for &cell in if hidden.is_empty() { &[] } else { unit } {
        match board.of(cell) & hidden {
            Digits::NONE => {}
            several if several.has_several() => return Err(Contradiction),
            digit => board.keep(cell, digit)?,
        }
    }
    Ok(())
}
