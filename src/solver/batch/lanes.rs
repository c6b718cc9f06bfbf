//! The rounds of the batch engine, and the scalar step between them that keeps every lane fed.

use bytemuck::{Zeroable, cast_slice, zeroed_box};

use super::planes::Planes;
use super::row::PuzzleBits;
use super::survey::Survey;
use super::sweep::Sweeper;
use crate::budget::Budget;
use crate::model::ClassicGrid;
use crate::solver::vector::{Kernel, Vector};

/// Past this many guesses a puzzle goes to the one-puzzle engine, which has no slow tail.
const MAX_GUESSES: u16 = 4000;

/// How far the search of one puzzle has come.
#[derive(Clone, Copy, Default)]
pub struct LaneProgress {
    solutions: u16,
    guesses: u16,
    /// States that have ended in a contradiction or a solution.
    leaves: u16,
}

impl LaneProgress {
    /// Whether the lanes should stop work on the puzzle: it has two solutions, or has taken too many guesses.
    fn abandoned(self) -> bool {
        self.solutions >= 2 || self.guesses >= MAX_GUESSES
    }

    /// The number of solutions up to two, unless the search was given up or cut short.
    pub fn solutions(self) -> Option<u16> {
        // Each guess splits one state in two, so a finished search has one leaf more than it has guesses.
        let searched_whole = self.leaves == self.guesses + 1;
        (self.solutions >= 2 || searched_whole).then_some(self.solutions.min(2))
    }
}

/// Counts each puzzle's solutions up to two.
pub struct LaneCounter<'a> {
    pub puzzles: &'a [ClassicGrid],
    /// Gets a solution of each puzzle that has one. Empty if none are wanted.
    pub solutions: &'a mut [ClassicGrid],
    pub budget: &'a Budget,
}

impl Kernel for LaneCounter<'_> {
    type Output = Vec<LaneProgress>;

    /// Alternates two phases until no lane has work or time is up. In rows, scalar code records results and hands out
    /// work. In planes, all lanes propagate at once.
    #[inline(always)]
    fn run<V: Vector>(self) -> Vec<LaneProgress> {
        let mut planes: Box<Planes<V>> = zeroed_box();
        let mut sweeper: Box<Sweeper<V>> = zeroed_box();
        let mut lanes = Lanes::new(self.puzzles, self.solutions, V::BLOCKS * 128);
        let mut survey: Box<Survey<V>> = zeroed_box();
        // Rows and planes take turns, so that the long code of the transposition is compiled once.
        let mut in_rows = true;
        loop {
            if in_rows {
                lanes.step(&mut planes, &survey);
                if lanes.busy_lanes() == 0 || self.budget.check().is_err() {
                    return lanes.progress;
                }
            } else {
                planes.expand_fresh();
                sweeper.propagate(&mut planes);
                survey.take(&mut planes, &sweeper);
            }
            planes.transpose();
            in_rows = !in_rows;
        }
    }
}

/// A lane's puzzle, and the levels `oldest..depth` of the stacks, at which its pending states lie.
#[derive(Clone, Copy, Default)]
struct Lane {
    puzzle: usize,
    oldest: u8,
    depth: u8,
}

/// The most lanes that any vector has.
const MAX_LANES: usize = 512;

struct Lanes<'a> {
    puzzles: &'a [ClassicGrid],
    solutions: &'a mut [ClassicGrid],
    progress: Vec<LaneProgress>,
    next_puzzle: usize,
    lanes: [Lane; MAX_LANES],
    /// A bit for each lane that has a state to work on.
    busy: [u64; MAX_LANES / 64],
    /// Pending states, by level and then lane. Each level settles a cell, so there are at most 81.
    stacks: Vec<PuzzleBits>,
    /// How many lanes the vectors have.
    count: usize,
}

/// The lanes whose `bits` are set in one `word` of a set of lanes. The remainder changes nothing, but spares the
/// callers their bounds checks.
fn members(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| (word * 64 + bits.trailing_zeros() as usize) % MAX_LANES);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

impl<'a> Lanes<'a> {
    fn new(puzzles: &'a [ClassicGrid], solutions: &'a mut [ClassicGrid], count: usize) -> Self {
        Self {
            puzzles,
            solutions,
            progress: vec![LaneProgress::default(); puzzles.len()],
            next_puzzle: 0,
            lanes: [Lane::default(); MAX_LANES],
            busy: [0; MAX_LANES / 64],
            stacks: Vec::new(),
            count,
        }
    }

    /// Records solutions, branches where propagation is stuck, and gives each free lane new work.
    #[inline(always)]
    fn step<V: Vector>(&mut self, planes: &mut Planes<V>, survey: &Survey<V>) {
        for word in 0..V::BLOCKS * 2 {
            let busy = self.busy[word];
            let [dead, solved, stuck] =
                [&survey.dead, &survey.solved, &survey.stuck].map(|set| word_of(set, word) & busy);
            let mut free = !busy | dead | solved;
            for lane in members(word, dead | solved) {
                self.progress[self.lanes[lane].puzzle].leaves += 1;
            }
            for lane in members(word, solved) {
                let puzzle = self.lanes[lane].puzzle;
                self.progress[puzzle].solutions += 1;
                if let Some(solution) = self.solutions.get_mut(puzzle) {
                    planes.row(lane).write_solution(solution);
                }
            }
            for lane in members(word, stuck) {
                if !self.branch(planes, lane) {
                    free |= 1 << (lane % 64);
                }
            }
            // A lane that has just come free takes up its own latest pending state, if it has one. Those lanes are
            // found first and served after, since a branch on each lane's state would be unpredictable.
            let mut resumable = 0;
            for lane in members(word, free & busy) {
                let Lane { puzzle, oldest, depth } = self.lanes[lane];
                resumable |= u64::from((depth > oldest) & !self.progress[puzzle].abandoned()) << (lane % 64);
            }
            for lane in members(word, resumable) {
                self.lanes[lane].depth -= 1;
                planes.set_row(lane, &self.stacks[self.slot(lane, self.lanes[lane].depth)]);
            }
            self.busy[word] = !free | resumable;
        }
        // Expanding new puzzles costs the same however few there are, so a few lanes can wait.
        if self.count - self.busy_lanes() > self.count / 32 {
            self.start_puzzles(planes);
        }
        if self.next_puzzle == self.puzzles.len() {
            self.share_work(planes);
        }
    }

    /// Gives each idle lane a new puzzle, as long as there are any.
    #[inline(always)]
    fn start_puzzles<V: Vector>(&mut self, planes: &mut Planes<V>) {
        for word in 0..V::BLOCKS * 2 {
            for lane in members(word, !self.busy[word]).take(self.puzzles.len() - self.next_puzzle) {
                self.assign(
                    planes,
                    lane,
                    self.next_puzzle,
                    &PuzzleBits::fresh(&self.puzzles[self.next_puzzle]),
                );
                self.next_puzzle += 1;
            }
        }
    }

    #[inline(always)]
    fn busy_lanes(&self) -> usize {
        self.busy.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Where in `stacks` a lane keeps its pending state of that `level`.
    fn slot(&self, lane: usize, level: u8) -> usize {
        usize::from(level) * self.count + lane
    }

    /// Sets an idle `lane` to work on a `row` of some `puzzle`, with nothing pending.
    #[inline(always)]
    fn assign<V: Vector>(&mut self, planes: &mut Planes<V>, lane: usize, puzzle: usize, row: &PuzzleBits) {
        planes.set_row(lane, row);
        self.lanes[lane] = Lane { puzzle, oldest: 0, depth: 0 };
        self.busy[lane / 64] |= 1 << (lane % 64);
    }

    /// Makes a guess in a stuck lane, and keeps the opposite case pending. Returns false, without a guess, if the
    /// lane's puzzle needs no more search.
    #[inline(always)]
    fn branch<V: Vector>(&mut self, planes: &mut Planes<V>, lane: usize) -> bool {
        let Lane { puzzle, depth, .. } = self.lanes[lane];
        if self.progress[puzzle].abandoned() {
            return false;
        }
        self.progress[puzzle].guesses += 1;
        let slot = self.slot(lane, depth);
        if slot >= self.stacks.len() {
            self.stacks.resize(self.stacks.len() + self.count, PuzzleBits::zeroed());
        }
        planes.split(lane, &mut self.stacks[slot]);
        self.lanes[lane].depth += 1;
        true
    }

    /// With no puzzle left to start, idle lanes take the oldest, and so largest, pending states of others.
    #[inline(always)]
    fn share_work<V: Vector>(&mut self, planes: &mut Planes<V>) {
        let busy = self.busy;
        let words = 0..self.count / 64;
        let mut idle = words.clone().flat_map(|word| members(word, !busy[word]));
        for giver in words.flat_map(|word| members(word, busy[word])) {
            let Lane { puzzle, oldest, depth } = self.lanes[giver];
            if oldest < depth && !self.progress[puzzle].abandoned() {
                let Some(taker) = idle.next() else { return };
                let row = self.stacks[self.slot(giver, oldest)];
                self.lanes[giver].oldest += 1;
                self.assign(planes, taker, puzzle, &row);
            }
        }
    }
}

/// The bits of 64 lanes from a vector that has a bit for each lane.
#[inline(always)]
fn word_of<V: Vector>(set: &V, word: usize) -> u64 {
    cast_slice(std::slice::from_ref(set))[word]
}
