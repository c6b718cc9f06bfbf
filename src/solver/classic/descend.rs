//! The depth-first search.

use bytemuck::{cast, cast_mut};

use super::board::{CellBit, ClassicBoard, FIELD};
use super::branch::OpenCells;
use super::propagate::{Propagated, propagate};
use crate::model::Digits;
use crate::solver::search::{Order, Stop};
use crate::solver::vector::{Block, Kernel, Vector};

/// Searches the pending boards, last first, up to the next solution. What is left stays pending.
pub struct Descend<'a> {
    pub pending: &'a mut Vec<ClassicBoard>,
    /// Gets the board of a solution.
    pub solved: &'a mut ClassicBoard,
    pub order: Order<'a>,
    /// How many guesses are left before the search counts as stalled.
    pub guesses: usize,
}

impl Kernel for Descend<'_> {
    type Output = Stop;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Stop {
        while let Some(board) = self.pending.last_mut() {
            match propagate::<V::Narrow>(board) {
                Propagated::Contradiction => drop(self.pending.pop()),
                Propagated::Solved => {
                    *self.solved = *board;
                    self.pending.pop();
                    return Stop::Solved;
                }
                Propagated::Stuck if self.guesses == 0 => return Stop::Stalled,
                Propagated::Stuck => {
                    self.guesses -= 1;
                    let (at, digit) = choose::<V::Narrow>(board, self.order);
                    let guess = Digits::only(digit);
                    let copy = *board;
                    // The board stays pending without the digit, and its copy goes on top with the digit placed.
                    narrow::<V::Narrow>(board, at, board.digits_at(at) - guess);
                    // The copy is narrowed after the push, as the CPU stalls on copying what it has only just written.
                    let top = self.pending.len();
                    self.pending.push(copy);
                    narrow::<V::Narrow>(&mut self.pending[top], at, guess);
                }
            }
        }
        Stop::Exhausted
    }
}

/// The cell to guess at, and the digit to try there first.
#[inline(always)]
fn choose<V: Vector>(board: &ClassicBoard, order: Order) -> (CellBit, u8) {
    let choices = OpenCells::of::<V>(board);
    let (at, digit) = match order {
        Order::RowByRow => choices.first_open(),
        Order::Fastest | Order::Toward(_) => choices.best::<V>(),
    };
    (at, if let Order::Toward(solution) = order { solution[at.cell()] } else { digit })
}

/// For each band, the mask of its word in a block.
static WORD: [Block; 4] = [[!0, 0, 0, 0], [0, !0, 0, 0], [0, 0, !0, 0], [0; 4]];

/// Leaves a cell only `digits`. A single one is cleared from the box at once, which saves a pass.
#[inline(always)]
fn narrow<V: Vector>(board: &mut ClassicBoard, at: CellBit, digits: Digits) {
    let [spots @ .., placed] = cast_mut::<ClassicBoard, [V; 10]>(board);
    let band: V = cast(WORD[at.band()]);
    // This is the bit of the digit in the cell's field if only one digit is left, and otherwise nothing.
    let single = band & V::splat(if digits.has_several() { 0 } else { digits.0 << at.shift() });
    let narrowed = spots[at.spot()] & !(band & V::splat((FIELD ^ digits.0) << at.shift()));
    for spot in spots.iter_mut() {
        *spot &= !single;
    }
    spots[at.spot()] = narrowed;
    *placed |= single;
}
