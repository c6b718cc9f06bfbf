//! The vectors' part of a round: it propagates on some boards, and chooses where each should branch.

use std::ops::Range;

use super::blame::Blame;
use super::choose::{Choose, Offer, SCORE_BITS, Terrain};
use super::layout::{ByDigit, DIGITS, Layout, MOST_CELLS, Vectors};
use super::numbers::Constant;
use super::program::Program;
use super::sheet::Sheet;
use super::survey::{Moment, Survey};
use super::sweep::{Direction, Step, Sweep};
use crate::model::{Digits, Topology};
use crate::solver::vector::Backend;

/// A puzzle's program, and the room to run it in.
pub struct Machine {
    program: Program,
    terrain: Terrain,
    pub(super) sheet: Sheet,
    backend: Backend,
    is_open: Vectors,
    room: Vectors,
    /// For each step, how many lanes it has killed in this round.
    kills: Vec<u32>,
    /// For each digit, how many lanes have died in this round for want of a place for it.
    homeless: ByDigit<u32>,
    weights: Vec<Constant<SCORE_BITS>>,
    offers: Vec<Offer>,
}

impl Machine {
    /// Whether lanes have room for the cells and the digits of a board.
    pub fn suits(topology: &Topology) -> bool {
        topology.max_digit() <= DIGITS && topology.cell_count() <= MOST_CELLS
    }

    /// A machine for the boards that lie within the `root`, which must be one that it [suits](Self::suits).
    pub fn new(program: Program, root: &[Digits], backend: Backend) -> Self {
        let terrain = Terrain::new(&program, root);
        let room_of_steps = program.steps.iter().map(Step::room).max().unwrap_or(0);
        Self {
            sheet: Sheet::new(program.layout, backend),
            is_open: Vectors::new(root.len()),
            room: Vectors::new(room_of_steps.max(terrain.room())),
            kills: vec![0; program.steps.len()],
            homeless: [0; DIGITS],
            weights: Vec::new(),
            offers: Vec::new(),
            program,
            terrain,
            backend,
        }
    }

    pub(super) fn layout(&self) -> Layout {
        self.program.layout
    }

    /// Fixes the scores for a round. They mustn't change between its sheets, whose number depends on the back end.
    pub(super) fn start_round(&mut self, blame: &Blame) {
        self.kills.fill(0);
        self.homeless.fill(0);
        self.weights.clear();
        self.weights.extend(blame.weights());
        self.offers = blame.offers();
    }

    /// Works on as many `rows` as the sheet has lanes, or fewer. The sheet then has their rows, each with its fate.
    pub(super) fn run(&mut self, rows: &[u64]) {
        self.sheet.load(rows);
        self.sweep(self.program.basic.clone(), Direction::Forth);
        self.sweep(self.program.stated.clone(), Direction::Forth);
        self.sweep(self.program.basic.clone(), Direction::Forth);
        self.sweep(self.program.pointing.clone(), Direction::Forth);
        self.survey(Moment::Halfway);
        self.sweep(self.program.stated.clone(), Direction::Back);
        self.sweep(self.program.derived.clone(), Direction::Forth);
        self.sweep(self.program.basic.clone(), Direction::Forth);
        let is_any_stuck = self.survey(Moment::End);
        if is_any_stuck {
            self.backend.run(Choose {
                terrain: &self.terrain,
                weights: &self.weights,
                offers: &self.offers,
                planes: self.sheet.planes(),
                is_open: self.is_open.words(),
                room: self.room.words(),
            });
        }
        self.sheet.transpose();
    }

    /// Blames cells and digits for the lanes that have died in this round.
    pub(super) fn end_round(&self, blame: &mut Blame) {
        for (&kills, cells) in self.kills.iter().zip(&self.program.culprits) {
            if kills > 0 {
                blame.add_kills(cells, kills);
            }
        }
        blame.add_homeless(self.homeless);
        blame.end_round();
    }

    fn sweep(&mut self, steps: Range<usize>, direction: Direction) {
        let homeless = self.backend.run(Sweep {
            steps: &self.program.steps[steps.clone()],
            direction,
            kills: &mut self.kills[steps],
            planes: self.sheet.planes(),
            room: self.room.words(),
            fate: self.program.layout.fate,
            backend: self.backend,
        });
        for (count, more) in self.homeless.iter_mut().zip(homeless) {
            *count += more;
        }
    }

    /// Takes a survey, and returns whether some lane has to branch.
    fn survey(&mut self, moment: Moment) -> bool {
        let layout = self.program.layout;
        self.backend.run(Survey {
            moment,
            layout,
            planes: self.sheet.planes(),
            is_open: self.is_open.words(),
        })
    }
}
