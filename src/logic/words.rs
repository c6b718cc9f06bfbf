//! A step in words, and what a page needs to draw it.

use serde::Serialize;

use super::cells::{CellSet, Marks, digits};
use super::position::Position;
use super::step::{Effect, Statement, Step};
use super::structure::{Unit, UnitKind};
use super::technique::{Rating, Technique};
use crate::error::list;
use crate::model::{Digits, Extent, Source, order};

/// The part that a candidate plays in a step: a `member` of the pattern, the `pivot` that it turns on, or in a
/// chain one that is taken to be true (`on`) or false (`off`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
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

/// What a step rests on.
#[derive(Default)]
pub struct Why {
    /// Up to the "so".
    pub words: String,
    pub units: Vec<Unit>,
    pub pattern: Vec<(usize, u8, Role)>,
    /// A chain's implications, in the order in which they follow.
    pub links: Vec<(Statement, Statement)>,
    pub source: Option<Source>,
    /// What to call that source, or the flag.
    pub noun: Option<&'static str>,
}

impl Why {
    pub(super) fn new(words: String) -> Self {
        Self { words, ..Self::default() }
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

/// A step, for a grid of any size.
pub struct Explanation {
    pub extent: Extent,
    pub technique: Technique,
    pub rating: Rating,
    pub description: String,
    pub nudge: String,
    pub placement: Option<(usize, u8)>,
    pub eliminations: Vec<(usize, u8)>,
    pub cells: Vec<usize>,
    pub digits: Digits,
    pub why: Why,
}

impl<C: CellSet> Step<C> {
    /// `position` is the one that it was found in.
    pub fn explain(&self, position: &Position<C>) -> Explanation {
        let mut why = (self.reason)(position);
        order::sort(&mut why.pattern);
        why.pattern.dedup();
        let (placement, mut eliminations, conclusion) = match self.effect {
            Effect::Place(cell, digit) => {
                (Some((cell, digit)), Vec::new(), format!("{} is {digit}", position.name(cell)))
            }
            Effect::Remove(marks) => (None, marks.iter().collect(), position.denial(marks)),
        };
        order::sort(&mut eliminations);
        // A rule's pattern is all the candidates of its cells, which would be all digits.
        let of_pattern = why.pattern.iter().filter(|_| !self.technique.needs_clues()).map(|mark| mark.1);
        let label = why.source.and_then(|source| position.rules.label(source));
        let quote = label.map_or(String::new(), |label| format!(" The rule says: “{label}”"));
        Explanation {
            extent: position.rules.extent(),
            technique: self.technique,
            rating: self.rating,
            description: format!("{}, so {conclusion}.{quote}", why.words),
            nudge: self.nudge(&why, position),
            digits: placement.iter().chain(&eliminations).map(|mark| mark.1).chain(of_pattern).collect(),
            placement,
            eliminations,
            cells: self.cells.iter().collect(),
            why,
        }
    }

    fn nudge(&self, why: &Why, position: &Position<C>) -> String {
        let (first, units) = (position.name(self.cells.first()), position.houses_of(self.cells.first()));
        let row = Unit { kind: UnitKind::Row, index: first.row as u16, grid: None };
        let near = units.first().map_or(row, |house| house.name);
        let name = self.technique.name();
        let article = if name.starts_with(['I', 'O', 'X']) { "an" } else { "a" };
        match (why.noun, &why.units[..]) {
            (Some(noun), []) => format!("Look at the {noun} in {near}."),
            (_, []) if self.technique == Technique::Trial => {
                format!("No technique helps here; try the candidates of a cell in {near}.")
            }
            (_, [] | [_, _, _, _, _, ..]) => format!("Look for {article} {name} around {near}."),
            (_, units) => format!("Look for {article} {name} in {}.", list(units, "and")),
        }
    }
}

impl<C: CellSet> Position<'_, C> {
    pub fn all_cells(&self, cells: C) -> String {
        list(cells.iter().map(|cell| self.name(cell)), "and")
    }

    pub fn any_cell(&self, cells: C) -> String {
        list(cells.iter().map(|cell| self.name(cell)), "or")
    }

    pub fn say(&self, Statement { cell, digit, holds }: Statement) -> String {
        format!("{} {} {digit}", self.name(cell), if holds { "is" } else { "isn't" })
    }

    /// Digits that leave the same cells share a clause.
    fn denial(&self, marks: Marks<C>) -> String {
        let alike =
            |digit: u8| digits::<C>().filter(|&other| marks[other] == marks[digit]).collect::<Digits>();
        let leaders =
            digits::<C>().filter(|&digit| !marks[digit].is_empty() && alike(digit).first() == digit);
        let clause = |digit| format!("{} can't be {}", self.all_cells(marks[digit]), any_digit(alike(digit)));
        leaders.map(clause).collect::<Vec<_>>().join(", and ")
    }
}

pub fn all_digits(digits: Digits) -> String {
    list(digits.iter(), "and")
}

pub fn any_digit(digits: Digits) -> String {
    list(digits.iter(), "or")
}
