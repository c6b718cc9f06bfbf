//! Something to be said, before any language is chosen.

use crate::model::{Cell, Digits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// The same in every language, such as a sign or a caller's label.
    Text(String),
    Number(i64),
    /// It is written as its symbol. In arithmetic, a digit is a `Number`.
    Digit(u8),
    Cell(Cell),
    List(Joint, Vec<Phrase>),
    Capitalised(Box<Phrase>),
    /// A catalogue's message, by the two halves of its id, with its arguments. [`super::say`] makes these.
    Message([&'static str; 2], Vec<(&'static str, Phrase)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    And,
    Or,
    /// An "or" after a negation.
    Nor,
    /// An "and" between clauses that have lists of their own.
    Clauses,
    Plain(&'static str),
}

impl Joint {
    pub fn of<T: Into<Phrase>>(self, items: impl IntoIterator<Item = T>) -> Phrase {
        self.collect(&mut items.into_iter().map(Into::into))
    }

    /// Compiled once, as there are hundreds of lists.
    #[inline(never)]
    fn collect(self, items: &mut dyn Iterator<Item = Phrase>) -> Phrase {
        Phrase::List(self, items.collect())
    }
}

impl Phrase {
    pub fn all_of(digits: Digits) -> Self {
        Joint::And.of(digits.iter())
    }

    pub fn any_of(digits: Digits) -> Self {
        Joint::Or.of(digits.iter())
    }

    /// Such as "1 to 5" for a run of three digits or more, and otherwise "1, 2 or 5".
    pub fn range_of(digits: Digits) -> Self {
        match digits.len() > 2 && digits == Digits::between(digits.least(), digits.most()) {
            true => super::say::range(digits.first().into(), (digits.most() as u8).into()),
            false => Self::any_of(digits),
        }
    }

    /// The same choice, for after a negation.
    pub fn denied(self) -> Self {
        if let Self::List(Joint::Or, items) = self { Self::List(Joint::Nor, items) } else { self }
    }

    pub fn into_sentence(self) -> Self {
        Joint::Plain("").of([Self::Capitalised(self.into()), ".".into()])
    }

    /// Clauses as sentences, but for the capital of the first and the full stop of the last.
    pub fn sentences(clauses: Vec<Self>) -> Self {
        let each = |(place, clause): (usize, Self)| {
            if place == 0 { clause } else { Self::Capitalised(clause.into()) }
        };
        Joint::Plain(". ").of(clauses.into_iter().enumerate().map(each))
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
