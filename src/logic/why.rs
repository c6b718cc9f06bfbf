//! What a step rests on.

use serde::Serialize;

use super::cells::{CellSet, Marks};
use super::position::Position;
use super::step::Statement;
use super::structure::Unit;
use crate::model::{Digits, Source};
use crate::words::Joint::{And, Or};
use crate::words::{Phrase, say};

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

pub struct Why {
    /// Up to the "so".
    pub words: Phrase,
    /// The same with less detail, for where that is too long.
    pub brief: Option<Phrase>,
    /// Where the words add to a claim: that claim, and the addition by itself, for when the claim has just been made.
    pub sequel: Option<(Phrase, Phrase)>,
    pub units: Vec<Unit>,
    pub pattern: Vec<(usize, u8, Role)>,
    /// A chain's implications, in the order in which they follow.
    pub links: Vec<(Statement, Statement)>,
    pub source: Option<Source>,
    /// What to call that source, or the flag.
    pub noun: Option<Phrase>,
    /// The step holds wherever those of these candidates are gone that were gone where it was found.
    pub scope: Vec<(usize, Digits)>,
}

impl Why {
    pub(super) fn new(words: Phrase) -> Self {
        let (units, pattern, links, scope) = Default::default();
        Self { words, brief: None, sequel: None, units, pattern, links, source: None, noun: None, scope }
    }

    pub(super) fn briefly(self, brief: Phrase) -> Self {
        Self { brief: Some(brief), ..self }
    }

    /// It counts on these `cells` having no more of these `digits` than they have.
    pub(super) fn counting<C: CellSet>(mut self, digits: Digits, cells: C) -> Self {
        self.scope.extend(cells.iter().map(|cell| (cell, digits)));
        self
    }

    pub(super) fn units(mut self, units: impl IntoIterator<Item = Unit>) -> Self {
        for unit in units {
            self.units.extend((!self.units.contains(&unit)).then_some(unit));
        }
        self
    }

    pub(super) fn with<C: CellSet>(mut self, role: Role, marks: Marks<C>) -> Self {
        self.pattern.extend(marks.iter().map(|(cell, digit)| (cell, digit, role)));
        self
    }

    pub(super) fn members<C: CellSet>(self, marks: Marks<C>) -> Self {
        self.with(Role::Member, marks)
    }

    pub(super) fn chain(mut self, links: Vec<(Statement, Statement)>) -> Self {
        let role = |statement: &Statement| if statement.holds { Role::On } else { Role::Off };
        self.pattern.extend(
            links.iter().flat_map(|(from, to)| [from, to]).map(|each| (each.cell, each.digit, role(each))),
        );
        Self { links, ..self }
    }
}

impl<C: CellSet> Position<'_, C> {
    /// Such as `r1c5`.
    pub fn name(&self, cell: usize) -> Phrase {
        self.rules.extent().cell(cell).into()
    }

    pub fn all_cells(&self, cells: C) -> Phrase {
        And.of(cells.iter().map(|cell| self.name(cell)))
    }

    pub fn any_cell(&self, cells: C) -> Phrase {
        Or.of(cells.iter().map(|cell| self.name(cell)))
    }

    pub fn say(&self, Statement { cell, digit, holds }: Statement) -> Phrase {
        (if holds { say::is } else { say::is_not })(self.name(cell), digit.into())
    }
}
