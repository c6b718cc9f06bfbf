//! Applies rules to all lanes at once. There are no queues, and no branch depends on a board.

use bytemuck::cast_slice_mut;

use super::circuit::Circuit;
use super::groups::{Group, Needs, Peers};
use super::layout::{ByDigit, DIGITS, Slot, fate};
use super::numbers::{any, lane_count};
use super::pair::Pair;
use crate::solver::vector::{Backend, Kernel, Vector};

/// A rule in the form that lanes apply it in. Where all its cells are filled, it changes nothing if it is kept. If it
/// is broken there, it kills the lane or empties a cell.
pub enum Step {
    Peers(Peers),
    Group(Group),
    Needs(Needs),
    Pair(Pair),
    Circuit(Circuit),
    Choice(Choice),
}

impl Step {
    /// How many vectors it needs to work in.
    pub fn room(&self) -> usize {
        match self {
            Self::Peers(_) | Self::Group(_) | Self::Needs(_) | Self::Pair(_) => 0,
            Self::Circuit(circuit) => circuit.room(),
            Self::Choice(choice) => {
                let largest_within = choice.alternatives.iter().flatten().map(Self::room).max().unwrap_or(0);
                2 * choice.cells.len() * DIGITS + largest_within
            }
        }
    }
}

/// At least one of some lists of steps holds.
pub struct Choice {
    /// All cells that the steps may narrow.
    pub cells: Vec<Slot>,
    pub alternatives: Vec<Vec<Step>>,
}

/// The order in which a sweep takes its steps. Along a line of pairs, news travels only in that order.
#[derive(Clone, Copy)]
pub enum Direction {
    Forth,
    Back,
}

/// Applies some `steps` once each, and marks the lanes that they kill as dead.
pub struct Sweep<'a> {
    pub steps: &'a [Step],
    pub direction: Direction,
    /// For each step, the count of lanes that it has killed. It is empty where nobody asks.
    pub kills: &'a mut [u32],
    pub planes: &'a mut [u64],
    pub room: &'a mut [u64],
    pub fate: Slot,
    pub backend: Backend,
}

impl Kernel for Sweep<'_> {
    /// For each digit, how many lanes died because a group had no place for it.
    type Output = ByDigit<u32>;

    #[inline(always)]
    fn run<V: Vector>(self) -> ByDigit<u32> {
        let planes: &mut [V] = cast_slice_mut(self.planes);
        let room: &mut [V] = cast_slice_mut(self.room);
        let mut dead = self.fate.planes(planes)[fate::DEAD];
        let mut homeless = [V::NONE; DIGITS];
        for turn in 0..self.steps.len() {
            let index = match self.direction {
                Direction::Forth => turn,
                Direction::Back => self.steps.len() - 1 - turn,
            };
            let broken = match &self.steps[index] {
                Step::Peers(peers) => {
                    peers.narrow(planes);
                    continue;
                }
                Step::Needs(needs) => {
                    needs.narrow(planes);
                    continue;
                }
                Step::Group(group) => {
                    let faults = group.narrow(planes);
                    for (homeless, &in_group) in homeless.iter_mut().zip(&faults.homeless) {
                        *homeless |= in_group & !dead;
                    }
                    faults.is_broken
                }
                Step::Pair(pair) => pair.narrow(planes),
                Step::Circuit(circuit) => circuit.narrow(planes, room),
                Step::Choice(choice) => choice.narrow(planes, room, self.fate, self.backend),
            };
            if let Some(kills) = self.kills.get_mut(index) {
                *kills += lane_count(broken & !dead);
            }
            dead |= broken;
        }
        self.fate.planes_mut(planes)[fate::DEAD] = dead;
        let mut counts = [0; DIGITS];
        for (count, &lanes) in counts.iter_mut().zip(&homeless) {
            *count = lane_count(lanes);
        }
        counts
    }
}

impl Choice {
    /// Tries each alternative, and keeps the candidates that some possible one leaves. Returns the lanes in which none
    /// is possible. It overwrites the plane of dead lanes, of which the sweep has its own copy.
    #[inline(always)]
    fn narrow<V: Vector>(&self, planes: &mut [V], room: &mut [V], fate: Slot, backend: Backend) -> V {
        let (own_room, inner_room) = room.split_at_mut(2 * self.cells.len() * DIGITS);
        let (before, left): (&mut [ByDigit<V>], _) =
            own_room.as_chunks_mut().0.split_at_mut(self.cells.len());
        for (index, cell) in self.cells.iter().enumerate() {
            before[index] = *cell.planes(planes);
            left[index] = [V::NONE; DIGITS];
        }
        let mut is_any_possible = V::NONE;
        for steps in &self.alternatives {
            fate.planes_mut(planes)[fate::DEAD] = V::NONE;
            // A function that is always inlined can't call itself, so this goes through the back end again.
            backend.run(Sweep {
                steps,
                direction: Direction::Forth,
                kills: &mut [],
                planes: cast_slice_mut(planes),
                room: cast_slice_mut(inner_room),
                fate,
                backend,
            });
            let mut is_possible = !fate.planes(planes)[fate::DEAD];
            for cell in &self.cells {
                is_possible &= any(cell.planes(planes));
            }
            is_any_possible |= is_possible;
            for (index, cell) in self.cells.iter().enumerate() {
                let digits = cell.planes_mut(planes);
                for digit in 0..DIGITS {
                    left[index][digit] |= digits[digit] & is_possible;
                }
                *digits = before[index];
            }
        }
        for (cell, left) in self.cells.iter().zip(left) {
            *cell.planes_mut(planes) = *left;
        }
        !is_any_possible
    }
}
