//! A position as the code that puts steps into words sees it. That code is compiled once, for boards of any width.

use super::clue::{ClueId, ClueRule};
use super::statement::Statement;
use super::unit::{ListedHouse, Unit};
use crate::model::Digits;
use crate::rules::CompiledRules;
use crate::words::Joint::{And, Or, Plain};
use crate::words::{Phrase, say};

/// A position, with its sets of cells as lists in rising order.
pub trait Scene {
    fn rules(&self) -> &CompiledRules;

    /// The digits of the filled cells, with 0 for the open ones.
    fn board(&self) -> &[u8];

    /// The candidates of each cell. A filled cell has none.
    fn candidates(&self) -> &[Digits];

    /// All cells of the board.
    fn cells(&self) -> Vec<usize>;

    /// One of the units that a cell lies in, by its `place` among them.
    fn house_of(&self, cell: usize, place: usize) -> Option<ListedHouse>;

    /// The cells that are in any of the `units`.
    fn cells_of_units(&self, units: &[Unit]) -> Vec<usize>;

    fn clue_rule(&self, id: ClueId) -> &ClueRule;

    /// The first stated clue that `is_wanted`.
    fn find_stated(&self, is_wanted: &dyn Fn(&ClueRule) -> bool) -> Option<&ClueRule>;

    /// The clue by which a `truth` rules out a candidate, if it takes a clue to do so.
    fn clue_between(&self, truth: Statement, cell: usize, digit: u8) -> Option<&ClueRule>;
}

impl dyn Scene + '_ {
    pub fn all_digits(&self) -> Digits {
        self.rules().all_digits()
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.board()[cell] == 0
    }

    pub fn open_among(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().copied().filter(|&cell| self.is_open(cell)).collect()
    }

    pub fn filled_among(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().copied().filter(|&cell| !self.is_open(cell)).collect()
    }

    /// A filled cell's digit, or an open cell's candidates.
    pub fn options(&self, cell: usize) -> Digits {
        if self.is_open(cell) { self.candidates()[cell] } else { Digits::only(self.board()[cell]) }
    }

    /// A filled cell's digit, or every digit: what a player without pencil marks sees.
    pub fn unmarked(&self, cell: usize) -> Digits {
        if self.is_open(cell) { self.all_digits() } else { self.options(cell) }
    }

    /// Names a cell, such as "r1c5".
    pub fn name(&self, cell: usize) -> Phrase {
        self.rules().extent().cell(cell).into()
    }

    /// Names cells as in "r1c5 and r2c5".
    pub fn all_cells(&self, cells: &[usize]) -> Phrase {
        And.of(cells.iter().map(|&cell| self.name(cell)))
    }

    /// Names cells as in "r1c5 or r2c5".
    pub fn any_cell(&self, cells: &[usize]) -> Phrase {
        Or.of(cells.iter().map(|&cell| self.name(cell)))
    }

    /// Tells what follows from the first of some `statements` by the digits that it places, and by the last.
    pub fn say_briefly(&self, statements: &[Statement]) -> Phrase {
        let premise = self.say(statements[0]);
        let [_, between @ .., last] = statements else { return say::supposing_alone(premise) };
        let truths = between.iter().filter(|each| each.holds);
        let consequences = truths.chain([last]).map(|&statement| self.say(statement));
        say::supposing_in_turn(premise, Plain(", ").of(consequences))
    }

    pub fn say(&self, Statement { cell, digit, holds }: Statement) -> Phrase {
        if holds {
            say::is(self.name(cell), digit.into())
        } else {
            say::is_not(self.name(cell), digit.into())
        }
    }
}

/// The `cells` that aren't among the `others`.
pub fn without(cells: &[usize], others: &[usize]) -> Vec<usize> {
    cells.iter().copied().filter(|cell| !others.contains(cell)).collect()
}
