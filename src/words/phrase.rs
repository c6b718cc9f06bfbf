//! Something to be said, before any language is chosen.

use crate::model::{Cell, Digits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// Text that is the same in every language, such as a sign or a caller's label.
    Text(String),
    Number(i64),
    /// A digit that is written as its symbol. In arithmetic, a digit is a `Number`.
    Digit(u8),
    Cell(Cell),
    List(Joint, Vec<Phrase>),
    Capitalised(Box<Phrase>),
    /// A catalogue's message, by the two halves of its id, with its arguments. [`super::say`] makes these.
    Message([&'static str; 2], Vec<(&'static str, Phrase)>),
}

/// What joins the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    And,
    Or,
    /// An "or" after a negation.
    Nor,
    /// An "and" between clauses that have lists of their own.
    Clauses,
    /// A separator that is the same in every language.
    Plain(&'static str),
}

impl Joint {
    /// The list of some `items` with this joint.
    pub fn of<T: Into<Phrase>>(self, items: impl IntoIterator<Item = T>) -> Phrase {
        self.collect(&mut items.into_iter().map(Into::into))
    }

    /// Does the work of [`Self::of`] without generics, so that it is compiled once and not for each of hundreds of
    /// lists.
    #[inline(never)]
    fn collect(self, items: &mut dyn Iterator<Item = Phrase>) -> Phrase {
        Phrase::List(self, items.collect())
    }
}

impl Phrase {
    /// Lists digits as in "1, 2 and 5".
    pub fn all_of(digits: Digits) -> Self {
        Joint::And.of(digits.iter())
    }

    /// Lists digits as in "1, 2 or 5".
    pub fn any_of(digits: Digits) -> Self {
        Joint::Or.of(digits.iter())
    }

    /// Turns a list with "or" into the form that follows a negation. Any other phrase stays as it is.
    pub fn denied(self) -> Self {
        match self {
            Self::List(Joint::Or, items) => Self::List(Joint::Nor, items),
            other => other,
        }
    }

    /// Adds a capital letter and a full stop.
    pub fn into_sentence(self) -> Self {
        Joint::Plain("").of([Self::Capitalised(self.into()), ".".into()])
    }

    /// Makes a sentence of each clause, but leaves out the capital of the first and the full stop of the last, so
    /// that the whole can stand where one clause would.
    pub fn sentences(clauses: Vec<Self>) -> Self {
        let mut sentences = Vec::with_capacity(clauses.len());
        for clause in clauses {
            let is_first = sentences.is_empty();
            sentences.push(if is_first { clause } else { Self::Capitalised(clause.into()) });
        }
        Self::List(Joint::Plain(". "), sentences)
    }
}

impl From<u8> for Phrase {
    fn from(digit: u8) -> Self {
        Self::Digit(digit)
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<i32> for Phrase {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}
