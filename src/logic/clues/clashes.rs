//! Pairs of candidates that a clue forbids together. They are the links that it adds to chains.

use super::Clue;
use crate::logic::cells::CellSet;
use crate::logic::position::Position;
use crate::logic::step::Statement;
use crate::model::{Digits, order};

/// A bound on their memory, far above what a real puzzle has.
const MOST_CLASHES: usize = 200_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clash {
    pub cell: u16,
    pub digit: u8,
    clue: u32,
}

/// For each candidate, those that it clashes with, beyond its cell and its peers.
#[derive(Clone)]
pub struct Clashes {
    size: usize,
    lists: Vec<Vec<Clash>>,
}

impl Clashes {
    pub fn new<C: CellSet>(position: &Position<C>) -> Self {
        let size = position.rules.max_digit();
        let (mut lists, mut count) = (vec![Vec::new(); size * position.board.len()], 0);
        for (clue, number) in position.all_clues().zip(0..).filter(|(clue, _)| clue.is_near(position)) {
            if count > MOST_CLASHES || position.budget.check().is_err() {
                break;
            }
            for (cell, digit) in position.marks(position.all_digits(), clue.set).iter() {
                let only = Digits::only(digit);
                let options = |other: usize| if other == cell { only } else { position.options(other) };
                clue.narrow(position, options, |other, left| {
                    let plain = if position.peers(cell).contains(other) { only } else { Digits::NONE };
                    for lost in (position.candidates[other] - left - plain).iter() {
                        let ends = [(cell, digit), (other, lost)];
                        for ((from, its_digit), (cell, digit)) in [(ends[0], ends[1]), (ends[1], ends[0])] {
                            lists[from * size + usize::from(its_digit) - 1].push(Clash {
                                cell: cell as u16,
                                digit,
                                clue: number,
                            });
                        }
                        count += 2;
                    }
                });
            }
        }
        for list in &mut lists {
            order::sort(list);
            list.dedup_by_key(|clash| (clash.cell, clash.digit));
        }
        Self { size, lists }
    }

    pub fn of(&self, cell: usize, digit: u8) -> &[Clash] {
        &self.lists[cell * self.size + usize::from(digit) - 1]
    }
}

impl<'a, C: CellSet> Position<'a, C> {
    /// The clue by which a `truth` rules out a candidate, if it takes one.
    pub fn clue_between(&self, truth: Statement, cell: usize, digit: u8) -> Option<&'a Clue<C>> {
        let clashes = (truth.holds && !self.structure.clues.is_empty())
            .then(|| self.clashes().of(truth.cell, truth.digit))?;
        let clash = clashes.iter().find(|clash| (clash.cell.into(), clash.digit) == (cell, digit))?;
        Some(self.clue(clash.clue))
    }
}
