//! Runs the rules' propagators, and those that every puzzle has, until none removes another candidate.
//!
//! A *watcher* is a unit or a propagator. It is *due* to run once one of its cells has changed. Watchers are
//! numbered: first the units, then the stated propagators, and then the derived ones.

use std::ops::Range;

use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Source, are_classic_peers, ones};
use crate::rules::{Candidates, CompiledRules, Contradiction, Network};
use crate::solver::classic::ClassicUnits;

/// The rows, columns and boxes of a 9×9 grid.
const CLASSIC_UNITS: usize = 27;
/// About how many cells are looked at between two looks at the clock.
const WORK_PER_CHECK: usize = 8192;
/// A set of watchers is a list of words, each with a bit for this many of them.
const WORD_BITS: usize = 64;

pub struct Propagation<'a> {
    network: &'a Network,
    all_digits: Digits,
    /// Does the work of the rows, columns and boxes in vectors, if the grid is a 9×9 one with the usual boxes.
    classic: Option<ClassicUnits>,
    /// The units that `classic` doesn't cover.
    units: Vec<&'a [usize]>,
    /// For each cell, the peers from which its digit has to be removed here.
    peers: Vec<Vec<u16>>,
    /// Whether any cell has neighbours: such `peers`, or cells that a relation ties it to.
    has_neighbours: bool,
    /// For each cell in turn, the set of watchers that it is part of.
    watchers: Vec<u64>,
    /// The set of watchers that are due to run.
    due: Vec<u64>,
    /// Whether a cell has changed since the last round began.
    is_unsettled: bool,
    /// The cells of the watcher that ran last.
    culprit: &'a [usize],
    budget: &'a Budget,
    /// The work since the budget was last checked.
    work: usize,
    /// Once time is up, a contradiction only means that propagation was cut short.
    pub time: Result<(), OutOfTime>,
}

impl<'a> Propagation<'a> {
    pub fn new(rules: &'a CompiledRules, network: &'a Network, budget: &'a Budget) -> Self {
        let classic = rules.has_classic_boxes().then(ClassicUnits::new);
        let peers = if classic.is_some() { peers_beyond_classic(rules) } else { all_peers(rules) };
        let covered_units = if classic.is_some() { CLASSIC_UNITS } else { 0 };
        let units: Vec<&[usize]> = rules.units().skip(covered_units).map(|unit| &unit.cells[..]).collect();

        let words = (units.len() + network.propagators.len()).div_ceil(WORD_BITS);
        let mut watchers = vec![0; rules.cell_count() * words];
        let cells_of_propagators = network.propagators.iter().map(|propagator| propagator.cells());
        for (watcher, cells) in units.iter().copied().chain(cells_of_propagators).enumerate() {
            for &cell in cells {
                watchers[cell * words + watcher / WORD_BITS] |= 1 << (watcher % WORD_BITS);
            }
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
        for propagator in &self.network.propagators[..self.network.stated] {
            propagator.prune(board)?;
        }
        Ok(())
    }

    /// Propagates on a new board, all of whose cells count as changed.
    pub fn start(&mut self, board: &mut Candidates) -> Result<(), Contradiction> {
        board.changed.extend(0..board.digits.len());
        self.propagate(board)
    }

    /// Follows up the board's changed cells, in rounds, until a round changes nothing. A round runs the classic
    /// units, then the other units and the stated propagators, and only if those have settled, the derived ones.
    pub fn propagate(&mut self, board: &mut Candidates) -> Result<(), Contradiction> {
        let first_derived = self.units.len() + self.network.stated;
        let watcher_count = self.units.len() + self.network.propagators.len();
        self.due.fill(0);
        self.culprit = &[];
        self.spread_changes(board)?;
        while self.is_unsettled {
            self.is_unsettled = false;
            self.culprit = &[];
            self.spend(board.digits.len())?;
            if let Some(classic) = &self.classic {
                classic.prune(board)?;
                // The classic units have followed up their own changes. Only changed neighbours need another round.
                self.is_unsettled = self.spread_changes(board)?;
            }
            self.run_due(0..first_derived, board)?;
            if !self.is_unsettled {
                self.run_due(first_derived..watcher_count, board)?;
            }
        }
        Ok(())
    }

    /// Empties the board's list of changed cells: narrows their neighbours, and theirs in turn, and makes the watchers
    /// of all these cells due. Returns whether any neighbour was narrowed.
    #[inline]
    fn spread_changes(&mut self, board: &mut Candidates) -> Result<bool, Contradiction> {
        let changes_before = board.changed.len();
        self.is_unsettled |= changes_before > 0;
        if self.has_neighbours {
            // The list grows while it is read.
            let mut next = 0;
            while let Some(&cell) = board.changed.get(next) {
                next += 1;
                self.narrow_neighbours(cell, board)?;
            }
        }
        let have_neighbours_changed = board.changed.len() > changes_before;

        let words = self.due.len();
        for (word, due) in self.due.iter_mut().enumerate() {
            *due = board.changed.iter().fold(*due, |due, cell| due | self.watchers[cell * words + word]);
        }
        board.changed.clear();
        Ok(have_neighbours_changed)
    }

    /// Removes the digit of a filled `cell` from its peers. Also narrows the cells that a relation ties to it.
    #[inline(always)]
    fn narrow_neighbours(&mut self, cell: usize, board: &mut Candidates) -> Result<(), Contradiction> {
        let digits = board.of(cell);
        let ties = self.network.ties(cell);
        if !digits.has_several() {
            for &peer in &self.peers[cell] {
                board.keep(peer.into(), self.all_digits - digits)?;
            }
        }
        self.spend(ties.len())?;
        for (other, partners) in ties {
            board.keep(other, partners.of(digits))?;
        }
        Ok(())
    }

    /// Goes once through a range of `watchers`, in rising order, and runs each that is due when its turn comes.
    fn run_due(&mut self, watchers: Range<usize>, board: &mut Candidates) -> Result<(), Contradiction> {
        for word in watchers.start / WORD_BITS..watchers.end.div_ceil(WORD_BITS) {
            // The watchers of this word that are in the range, and whose turn has yet to come.
            let mut ahead = watchers_below(watchers.end, word) & !watchers_below(watchers.start, word);
            while let Some(bit) = ones(self.due[word] & ahead).next() {
                let higher_bits = !1 << bit;
                ahead &= higher_bits;
                let watcher = word * WORD_BITS + bit;
                if let Some(&unit) = self.units.get(watcher) {
                    self.culprit = unit;
                    self.due[word] &= !(1 << bit);
                    fill_hidden_singles(unit, self.all_digits, board)?;
                    self.spread_changes(board)?;
                } else {
                    let propagator = &self.network.propagators[watcher - self.units.len()];
                    self.culprit = propagator.cells();
                    self.spend(propagator.cost())?;
                    propagator.prune(board)?;
                    // A propagator seldom gains from its own changes, so it stays due only if they have narrowed
                    // neighbours. Whatever it misses that way, `confirm` catches on the full board.
                    let stays_due = !board.changed.is_empty() && self.spread_changes(board)?;
                    if !stays_due {
                        self.due[word] &= !(1 << bit);
                    }
                }
            }
        }
        Ok(())
    }

    /// Counts some `work`, and checks the budget once there has been enough. If time is up, it records that in `time`,
    /// and cuts propagation short with a contradiction.
    #[inline]
    fn spend(&mut self, work: usize) -> Result<(), Contradiction> {
        self.work += work;
        if self.work > WORK_PER_CHECK {
            self.work = 0;
            if self.time.is_ok() {
                self.time = self.budget.check();
            }
            if self.time.is_err() {
                return Err(Contradiction);
            }
        }
        Ok(())
    }

    /// The cells of the constraint that led to the last contradiction.
    pub fn culprit(&self) -> &'a [usize] {
        self.culprit
    }
}

/// For each cell, all its peers.
fn all_peers(rules: &CompiledRules) -> Vec<Vec<u16>> {
    let peers_of = |cell: usize| rules.peers().of(cell).map(|peer| peer as u16).collect();
    (0..rules.cell_count()).map(peers_of).collect()
}

/// For each cell of a 9×9 grid, the peers that share no row, column, box or cage with it. The classic units and the
/// propagators of the cages' sums take care of the others.
fn peers_beyond_classic(rules: &CompiledRules) -> Vec<Vec<u16>> {
    let mut others = vec![Vec::new(); rules.cell_count()];
    for (cell, peers) in others.iter_mut().enumerate() {
        let beyond_units = rules.peers().of(cell).filter(|&peer| !are_classic_peers(cell, peer));
        peers.extend(beyond_units.map(|peer| peer as u16));
    }
    for condition in rules.conditions() {
        if matches!(condition.source, Some(Source::Cage(_))) {
            for &cell in &condition.cells {
                others[cell].retain(|&peer| !condition.cells.contains(&peer.into()));
            }
        }
    }
    others
}

/// One `word` of the set of all watchers whose number is below `end`.
#[inline]
fn watchers_below(end: usize, word: usize) -> u64 {
    let count = end.saturating_sub(word * WORD_BITS).min(WORD_BITS);
    // The shift is done in 128 bits, as `count` may be a whole word.
    !(u128::MAX << count) as u64
}

/// Puts each digit that has only one place in a `unit` in that place. It is a contradiction if a digit has no place, or
/// if two need the same cell.
fn fill_hidden_singles(
    unit: &[usize],
    all_digits: Digits,
    board: &mut Candidates,
) -> Result<(), Contradiction> {
    // The digits that at least one cell has, that at least two have, and that fill a cell.
    let mut once = Digits::NONE;
    let mut twice = Digits::NONE;
    let mut placed = Digits::NONE;
    for &cell in unit {
        let digits = board.of(cell);
        twice |= once & digits;
        once |= digits;
        placed |= if digits.has_several() { Digits::NONE } else { digits };
    }
    if once != all_digits {
        return Err(Contradiction);
    }
    let hidden = once - twice - placed;
    if hidden.is_empty() {
        return Ok(());
    }
    for &cell in unit {
        let hidden_here = board.of(cell) & hidden;
        if hidden_here.is_empty() {
            continue;
        }
        if hidden_here.has_several() {
            return Err(Contradiction);
        }
        board.keep(cell, hidden_here)?;
    }
    Ok(())
}
