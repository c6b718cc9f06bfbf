//! Runs the rules' propagators, and those that every puzzle has, until none has more to say.

use std::ops::Range;

use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, PEERS, Source, ones};
use crate::rules::{Candidates, CompiledRules, Contradiction, Network};
use crate::solver::classic::ClassicUnits;

/// The rows, columns and boxes of a 9×9 grid.
const CLASSIC_UNITS: usize = 27;
/// About how many cells are looked at between two looks at the clock.
const WORK_PER_CHECK: usize = 8192;

pub struct Propagation<'a> {
    network: &'a Network,
    all_digits: Digits,
    /// Does the work of the usual units in vectors, if the grid has them.
    classic: Option<ClassicUnits>,
    /// The units, and for each cell the peers, that are left to be seen to here.
    units: Vec<&'a [usize]>,
    peers: Vec<Vec<u16>>,
    /// Whether any cell has such peers, or ties.
    has_neighbours: bool,
    /// For each cell, a bit for each of those units and then each propagator that it is part of.
    watchers: Vec<u64>,
    /// The same bits, for those that are due to run.
    due: Vec<u64>,
    /// Whether a cell has changed since the last round began.
    is_unsettled: bool,
    /// The cells of what ran last.
    culprit: &'a [usize],
    budget: &'a Budget,
    work: usize,
    /// Once time is up, a contradiction only means that propagation was cut short.
    pub time: Result<(), OutOfTime>,
}

/// For each cell, the peers that neither the usual units nor the propagator of its cage's sum see to.
fn peers_beyond_classic(rules: &CompiledRules) -> Vec<Vec<u16>> {
    let mut seen_to = PEERS;
    for cage in
        rules.conditions().iter().filter(|condition| matches!(condition.source, Some(Source::Cage(_))))
    {
        let cells = cage.cells.iter().copied().collect();
        cage.cells.iter().for_each(|&cell| seen_to[cell] |= cells);
    }
    let left = |cell: usize| {
        rules.peers().of(cell).filter(|&peer| !seen_to[cell].contains(peer)).map(|peer| peer as u16).collect()
    };
    (0..81).map(left).collect()
}

impl<'a> Propagation<'a> {
    pub fn new(rules: &'a CompiledRules, network: &'a Network, budget: &'a Budget) -> Self {
        let count = rules.cell_count();
        let classic = rules.has_classic_boxes().then(ClassicUnits::new);
        let (skipped, peers) = match classic {
            Some(_) => (CLASSIC_UNITS, peers_beyond_classic(rules)),
            None => {
                (0, (0..count).map(|cell| rules.peers().of(cell).map(|peer| peer as u16).collect()).collect())
            }
        };
        let units: Vec<&[usize]> = rules.units().skip(skipped).map(|unit| &unit.cells[..]).collect();
        let words = (units.len() + network.propagators.len()).div_ceil(64);
        let mut watchers = vec![0; count * words];
        let watched =
            units.iter().copied().chain(network.propagators.iter().map(|propagator| propagator.cells()));
        for (index, cells) in watched.enumerate() {
            cells.iter().for_each(|cell| watchers[cell * words + index / 64] |= 1 << (index % 64));
        }
        Self {
            network,
            all_digits: rules.all_digits(),
            classic,
            units,
            has_neighbours: network.has_ties() || peers.iter().any(|peers| !peers.is_empty()),
            peers,
            watchers,
            due: vec![0; words],
            is_unsettled: false,
            culprit: &[],
            budget,
            work: 0,
            time: Ok(()),
        }
    }

    /// Runs every stated propagator once. On a full board, that checks every rule.
    pub fn confirm(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        self.network.propagators[..self.network.stated]
            .iter()
            .try_for_each(|propagator| propagator.prune(board))
    }

    pub fn start(&mut self, board: &mut Candidates) -> Result<(), Contradiction> {
        board.changed.extend(0..board.digits.len());
        self.propagate(board)
    }

    /// Works in rounds, and turns to the derived propagators only when the others have nothing to say.
    pub fn propagate(&mut self, board: &mut Candidates) -> Result<(), Contradiction> {
        self.due.fill(0);
        let stated = self.units.len() + self.network.stated;
        self.culprit = &[];
        self.spread(board)?;
        while std::mem::take(&mut self.is_unsettled) {
            self.culprit = &[];
            self.spend(board.digits.len())?;
            if let Some(classic) = &self.classic {
                classic.prune(board)?;
                // It has no more to say about its own changes.
                self.is_unsettled = self.spread(board)?;
            }
            self.run(0..stated, board)?;
            if !self.is_unsettled {
                self.run(stated..self.units.len() + self.network.propagators.len(), board)?;
            }
        }
        Ok(())
    }

    /// Makes the watchers of each changed cell due, and tells its neighbours. Returns whether those changed.
    #[inline]
    fn spread(&mut self, board: &mut Candidates) -> Result<bool, Contradiction> {
        self.is_unsettled |= !board.changed.is_empty();
        let (words, first_changes, mut next) = (self.due.len(), board.changed.len(), 0);
        while let Some(&cell) = board.changed.get(next).filter(|_| self.has_neighbours) {
            next += 1;
            let (digits, ties) = (board.of(cell), self.network.ties(cell));
            if !digits.has_several() {
                for &peer in &self.peers[cell] {
                    board.keep(peer.into(), self.all_digits - digits)?;
                }
            }
            self.spend(ties.len())?;
            for (other, partners) in ties {
                board.keep(other, partners.of(digits))?;
            }
        }
        for (word, due) in self.due.iter_mut().enumerate() {
            *due = board.changed.iter().fold(*due, |due, cell| due | self.watchers[cell * words + word]);
        }
        board.changed.clear();
        Ok(next > first_changes)
    }

    /// Runs those of some `watchers` that are due, each once.
    fn run(&mut self, watchers: Range<usize>, board: &mut Candidates) -> Result<(), Contradiction> {
        for word in watchers.start / 64..watchers.end.div_ceil(64) {
            let below = |end: usize| !(!0_u128 << end.saturating_sub(word * 64).min(64)) as u64;
            let mut ahead = below(watchers.end) & !below(watchers.start);
            while let Some(bit) = ones(self.due[word] & ahead).next() {
                let index = word * 64 + bit;
                ahead &= !1 << bit;
                if let Some(&unit) = self.units.get(index) {
                    self.culprit = unit;
                    self.due[word] &= !(1 << bit);
                    hidden_singles(unit, self.all_digits, board)?;
                    self.spread(board)?;
                } else {
                    let propagator = &self.network.propagators[index - self.units.len()];
                    self.culprit = propagator.cells();
                    self.spend(propagator.cost())?;
                    propagator.prune(board)?;
                    // It seldom has more to say about its own changes. `confirm` makes up for it.
                    if !board.changed.is_empty() && self.spread(board)? {
                        continue;
                    }
                    self.due[word] &= !(1 << bit);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn spend(&mut self, work: usize) -> Result<(), Contradiction> {
        self.work += work;
        if self.work > WORK_PER_CHECK {
            (self.work, self.time) = (0, self.time.and_then(|()| self.budget.check()));
            return self.time.or(Err(Contradiction));
        }
        Ok(())
    }

    /// The cells of the constraint that led to the last contradiction.
    pub fn culprit(&self) -> &'a [usize] {
        self.culprit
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
