//! How statements follow from an assumption, and that in words.

use crate::logic::clue::{ClueId, ClueRule};
use crate::logic::scene::Scene;
use crate::logic::statement::Statement;
use crate::logic::unit::ListedHouse;
use crate::logic::why::Why;
use crate::model::Digits;
use crate::words::Joint::Plain;
use crate::words::{Phrase, say};

/// Why a statement follows. The fields are narrow, since a search keeps a great many causes.
#[derive(Clone, Copy)]
pub enum Cause {
    Assumed,
    /// It clashes with this true candidate.
    Clash {
        cell: u16,
        digit: u8,
    },
    /// It is the last candidate of its cell.
    LastInCell,
    /// It is its digit's last place in a unit, which is given by its place among the units of the cell.
    LastInUnit(u8),
    /// The clue with this `number` rules it out, given what the first so many `known` facts say of the clue's cells.
    Clue {
        number: u32,
        known: u16,
    },
}

/// A statement that follows from an assumption.
#[derive(Clone, Copy)]
pub struct Fact {
    pub statement: Statement,
    pub cause: Cause,
}

/// Facts in the order in which they follow, the assumption first.
pub struct Proof {
    pub facts: Vec<Fact>,
}

impl Fact {
    /// The clue by which it follows, if any.
    fn clue(self, at: &dyn Scene) -> Option<&ClueRule> {
        match self.cause {
            Cause::Clash { cell, digit } => {
                at.clue_between(Statement::is(cell.into(), digit), self.statement.cell, self.statement.digit)
            }
            Cause::Clue { number, .. } => Some(at.clue_rule(ClueId::Numbered(number))),
            Cause::Assumed | Cause::LastInCell | Cause::LastInUnit(_) => None,
        }
    }

    /// The unit in which it is its digit's last place, if that is why it follows.
    fn house(self, at: &dyn Scene) -> Option<ListedHouse> {
        let Cause::LastInUnit(place) = self.cause else { return None };
        at.house_of(self.statement.cell, place.into())
    }

    /// States the fact with its grounds. A clash with the statement just `before` it goes without saying.
    fn words(self, at: &dyn Scene, before: Statement) -> Phrase {
        let mut grounds = Vec::new();
        match self.cause {
            Cause::Clash { cell, digit } if before.cell != usize::from(cell) || before.digit != digit => {
                grounds.push(say::ground_statement(at.say(Statement::is(cell.into(), digit))));
            }
            Cause::LastInCell => grounds.push(say::ground_last_candidate()),
            _ => {}
        }
        if let Some(house) = self.house(at) {
            grounds.push(say::ground_last_place(house.name.into()));
        }
        if let Some(clue) = self.clue(at) {
            grounds.push(say::ground_rule(clue.title(at)));
        }
        let statement = at.say(self.statement);
        if grounds.is_empty() { statement } else { say::because(statement, Plain(", ").of(grounds)) }
    }
}

impl Proof {
    pub fn words(&self, at: &dyn Scene) -> Phrase {
        let assumption = at.say(self.facts[0].statement);
        if self.facts.len() == 1 {
            return say::supposing_alone(assumption);
        }
        let consequences = self.facts.windows(2).map(|pair| pair[1].words(at, pair[0].statement));
        say::supposing(assumption, Plain(", ").of(consequences))
    }

    pub fn brief_words(&self, at: &dyn Scene) -> Phrase {
        at.say_briefly(&Vec::from_iter(self.facts.iter().map(|fact| fact.statement)))
    }

    /// Adds the candidates that its facts count on to the scope of a `why`.
    pub fn add_scope(&self, at: &dyn Scene, mut why: Why) -> Why {
        for fact in &self.facts {
            if matches!(fact.cause, Cause::LastInCell) {
                why = why.counting(at.all_digits(), &[fact.statement.cell]);
            } else if let Some(house) = fact.house(at) {
                why = why.counting(Digits::only(fact.statement.digit), &house.cells);
            } else if let Some(clue) = fact.clue(at) {
                why = why.counting(at.all_digits(), &clue.cells);
            }
        }
        why
    }
}
