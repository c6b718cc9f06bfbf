//! What a step rests on.

use serde::Serialize;

use super::scene::Scene;
use super::statement::Statement;
use super::unit::Unit;
use crate::model::{Digits, Source};
use crate::words::Phrase;

/// The part that a candidate plays in a step: a `member` of the pattern, the `pivot` that it turns on, or in a
/// chain one that is taken to be true (`on`) or false (`off`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// It belongs to the pattern.
    Member,
    /// The pattern turns on it.
    Pivot,
    /// A chain takes it to be true.
    On,
    /// A chain takes it to be false.
    Off,
}

/// Some digits for each of some cells. A step with this scope holds in any position that still lacks those of them
/// that were gone where the step was found.
pub type Scope = Vec<(usize, Digits)>;

/// The reason for a step, in words and as marks on the board.
pub struct Why {
    /// The step's sentence, up to the "so".
    pub words: Phrase,
    /// A form of the words with less detail, for where they are too long.
    pub brief: Option<Phrase>,
    pub sequel: Option<Sequel>,
    pub units: Vec<Unit>,
    /// The cell, the digit and the role of each candidate that takes part.
    pub pattern: Vec<(usize, u8, Role)>,
    /// A chain's implications, in the order in which they follow.
    pub links: Vec<(Statement, Statement)>,
    /// The cage or the constraint that the step reasons about.
    pub source: Option<Source>,
    /// What a nudge calls the clues that the step reasons about, if it points at them and not at `units`.
    pub title: Option<Phrase>,
    /// The cells of those clues.
    pub clue_cells: Vec<usize>,
    pub scope: Scope,
}

/// The two parts of words that add to a claim. If the step before has just made the claim, the addition is enough.
pub struct Sequel {
    pub claim: Phrase,
    pub addition: Phrase,
}

impl Why {
    pub(super) fn new(words: Phrase) -> Self {
        Self {
            words,
            brief: None,
            sequel: None,
            units: Vec::new(),
            pattern: Vec::new(),
            links: Vec::new(),
            source: None,
            title: None,
            clue_cells: Vec::new(),
            scope: Vec::new(),
        }
    }

    pub(super) fn briefly(self, brief: Phrase) -> Self {
        Self { brief: Some(brief), ..self }
    }

    /// Records that the step counts on these `cells` having no more of these `digits` than they have.
    pub(super) fn counting(mut self, digits: Digits, cells: &[usize]) -> Self {
        self.scope.extend(cells.iter().map(|&cell| (cell, digits)));
        self
    }

    /// Adds those of the `units` that it doesn't name yet.
    pub(super) fn units(mut self, units: &[Unit]) -> Self {
        for &unit in units {
            if !self.units.contains(&unit) {
                self.units.push(unit);
            }
        }
        self
    }

    /// Adds to the pattern those of the `digits` that are candidates in the `cells`.
    pub(super) fn marking(mut self, role: Role, at: &dyn Scene, digits: Digits, cells: &[usize]) -> Self {
        for &cell in cells {
            for digit in (at.candidates()[cell] & digits).iter() {
                self.pattern.push((cell, digit, role));
            }
        }
        self
    }

    /// Adds to the pattern, as plain members, those of the `digits` that are candidates in the `cells`.
    pub(super) fn members(self, at: &dyn Scene, digits: Digits, cells: &[usize]) -> Self {
        self.marking(Role::Member, at, digits, cells)
    }

    /// Adds one candidate to the pattern, as a plain member.
    pub(super) fn member(mut self, cell: usize, digit: u8) -> Self {
        self.pattern.push((cell, digit, Role::Member));
        self
    }

    /// Sets the links of a chain, and adds their ends to the pattern.
    pub(super) fn chain(mut self, links: Vec<(Statement, Statement)>) -> Self {
        for &(from, to) in &links {
            for end in [from, to] {
                let role = if end.holds { Role::On } else { Role::Off };
                self.pattern.push((end.cell, end.digit, role));
            }
        }
        Self { links, ..self }
    }
}
