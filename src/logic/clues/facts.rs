//! What a step has to say about the cells of its clue, so that a player can check it by its words alone.

use crate::logic::clue::ClueRule;
use crate::logic::scene::Scene;
use crate::logic::why::Scope;
use crate::model::Digits;
use crate::words::Joint::And;
use crate::words::{Phrase, say};

/// Finding the facts runs the clue once for each digit of each cell. Beyond this much work, all candidates are named.
const MOST_WORK: usize = 1 << 20;

/// The digits that each cell may have.
pub type Options<'a> = &'a dyn Fn(usize) -> Digits;

/// What a step takes to be known of the open cells of a clue.
#[derive(Clone, Copy)]
pub enum Knowledge {
    /// Each has one of its candidates.
    Marked,
    /// Each may have any digit.
    Unmarked,
}

/// What a step has found out from a clue.
pub struct Finding<'a> {
    /// The cells of the clue that it fills or narrows.
    pub targets: &'a [usize],
    pub knowledge: Knowledge,
    /// Whether it still follows if the cells have these options.
    pub follows_from: &'a dyn Fn(Options) -> bool,
    /// Whether it is plain to see in a cage that holds these digits, wherever they are.
    pub shows_in_set: &'a dyn Fn(Digits) -> bool,
}

/// For each cell of the board, the digits that it may have as far as a finding needs to know.
pub struct Facts(Vec<Digits>);

/// What is said of a cell.
#[derive(Clone, Copy, PartialEq)]
enum Fact {
    Is(u8),
    CanOnlyBe(Digits),
    CannotBe(Digits),
    AtLeast(u8),
    AtMost(u8),
}

impl Facts {
    /// Puts back each digit without whose absence the `finding` still follows. Filled cells keep their digits if the
    /// clue's own words `name_filled_cells`.
    pub fn needed(at: &dyn Scene, clue: &ClueRule, finding: &Finding, name_filled_cells: bool) -> Self {
        let all = at.all_digits();
        let mut known = vec![all; at.board().len()];
        for &cell in &clue.cells {
            known[cell] = match finding.knowledge {
                Knowledge::Marked => at.options(cell),
                Knowledge::Unmarked => at.unmarked(cell),
            };
        }
        if clue.cells.len() * all.len() * clue.cost(at.rules()) > MOST_WORK {
            return Self(known);
        }
        let mut put_back = |cell: usize, digits: Digits| {
            let before = known[cell];
            known[cell] |= digits;
            if known[cell] != before && !(finding.follows_from)(&|cell| known[cell]) {
                known[cell] = before;
            }
        };
        // Whole cells go first, and a target before the others: its own candidates make the least telling reason.
        let cells = clue.sorted_cells();
        let open = at.open_among(&cells);
        for &cell in finding.targets.iter().chain(&open) {
            put_back(cell, all);
        }
        for &cell in &open {
            for digit in all.iter() {
                put_back(cell, Digits::only(digit));
            }
        }
        // A player reasons from filled cells before pencil marks, so these go last. A cage, and the last open cell of a
        // sum, are worked out from all their digits, even if a cleverer argument could spare one.
        let is_last_of_sum = clue.sum().is_some() && open.len() == 1;
        let uses_all_digits = name_filled_cells || is_last_of_sum || clue.is_drawn_as_cage(at);
        if !uses_all_digits {
            for cell in at.filled_among(&cells) {
                put_back(cell, all);
            }
        }
        Self(known)
    }

    /// The candidates that must stay gone for the finding to follow.
    pub fn scope(&self, at: &dyn Scene, clue: &ClueRule) -> Scope {
        let all = at.all_digits();
        let mut scope = Vec::new();
        for &cell in clue.cells.iter().filter(|&&cell| self.0[cell] != all) {
            scope.push((cell, if at.is_open(cell) { all - self.0[cell] } else { all }));
        }
        scope
    }

    /// The shortest way to say what is needed of a cell, if anything is.
    fn about(&self, at: &dyn Scene, cell: usize) -> Option<Fact> {
        let all = at.all_digits();
        let possible = self.0[cell];
        let gone = all - possible;
        if gone.is_empty() {
            return None;
        }
        if !at.is_open(cell) {
            return Some(Fact::Is(at.board()[cell]));
        }
        let candidates = at.candidates()[cell];
        let is_bound = gone.has_several() && candidates.len() > 2;
        Some(if is_bound && gone.most() < possible.least() {
            Fact::AtLeast(possible.least() as u8)
        } else if is_bound && gone.least() > possible.most() {
            Fact::AtMost(possible.most() as u8)
        } else if gone.len() <= candidates.len() {
            Fact::CannotBe(gone)
        } else {
            Fact::CanOnlyBe(candidates)
        })
    }

    /// The digits that the words leave a cell.
    pub fn stated(&self, at: &dyn Scene, cell: usize) -> Digits {
        match self.about(at, cell) {
            Some(Fact::CanOnlyBe(digits)) => digits,
            _ => self.0[cell],
        }
    }

    /// A clause for each fact about some `cells`. Cells of which the same is said share one.
    pub fn clauses(&self, at: &dyn Scene, cells: &[usize]) -> Vec<Phrase> {
        let mut groups: Vec<(Fact, Vec<usize>)> = Vec::new();
        for &cell in cells {
            let Some(fact) = self.about(at, cell) else { continue };
            match groups.iter_mut().find(|(known, _)| *known == fact) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((fact, vec![cell])),
            }
        }
        let clause = |(fact, cells): (Fact, Vec<usize>)| {
            let cells = And.of(cells.into_iter().map(|cell| at.name(cell)));
            match fact {
                Fact::Is(digit) => say::fact_is(cells, digit.into()),
                Fact::CanOnlyBe(digits) => say::fact_only(cells, Phrase::range_of(digits)),
                Fact::CannotBe(digits) => say::ruled_out(cells, Phrase::range_of(digits).denied()),
                Fact::AtLeast(digit) => say::fact_at_least(cells, digit.into()),
                Fact::AtMost(digit) => say::fact_at_most(cells, digit.into()),
            }
        };
        groups.into_iter().map(clause).collect()
    }
}
