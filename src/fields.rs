//! Structs whose fields are declared once, and can then be walked.
//!
//! The parser of requests, the command line's flags and the spec all walk the same fields, so none of them
//! names one.

use std::fmt;
use std::ops::RangeInclusive;

/// One field of a struct. Its `slot` borrows the value, and tells its type.
pub struct Field<Slot> {
    /// Its name in JSON and in a query string. A flag has dashes for the underscores.
    pub name: &'static str,
    /// The doc comment, line by line.
    pub doc: &'static [&'static str],
    pub limits: Limits,
    /// Whether it makes sense for one grid only, so that batches and commands lack it.
    pub is_for_one_grid: bool,
    /// Whether it makes sense for many grids only, so that the routes for one lack it.
    pub is_for_many_grids: bool,
    /// Whether it has no default.
    pub is_required: bool,
    /// Whether it has no default for one grid, while each of many grids may bring its own.
    pub is_required_for_one_grid: bool,
    /// Whether a text may also be given as a whole number, which stands for its digits.
    pub takes_digits: bool,
    pub slot: Slot,
}

/// The values that a number may have, or the lengths that a text may have.
#[derive(Clone)]
pub enum Limits {
    None,
    Between(RangeInclusive<usize>),
    OneOf(&'static [usize]),
}

impl Limits {
    pub fn allow(&self, number: usize) -> bool {
        match self {
            Self::None => true,
            Self::Between(range) => range.contains(&number),
            Self::OneOf(numbers) => numbers.contains(&number),
        }
    }
}

/// Words the limits so that they can follow "must be" in a message.
impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Between(range) if *range.end() == usize::MAX => {
                write!(f, "a whole number of {} or more", range.start())
            }
            Self::Between(range) => write!(f, "a whole number from {} to {}", range.start(), range.end()),
            Self::OneOf([others @ .., last]) => {
                let others: Vec<String> = others.iter().map(usize::to_string).collect();
                write!(f, "{} or {last}", others.join(", "))
            }
            Self::None | Self::OneOf([]) => f.write_str("a whole number"),
        }
    }
}

impl<Slot> Field<Slot> {
    /// A field without limits, for one grid or many.
    pub fn new(name: &'static str, doc: &'static [&'static str], slot: impl Into<Slot>) -> Self {
        Self {
            name,
            doc,
            limits: Limits::None,
            is_for_one_grid: false,
            is_for_many_grids: false,
            is_required: false,
            is_required_for_one_grid: false,
            takes_digits: false,
            slot: slot.into(),
        }
    }

    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    pub fn for_one_grid(self) -> Self {
        Self { is_for_one_grid: true, ..self }
    }

    pub fn for_many_grids(self) -> Self {
        Self { is_for_many_grids: true, ..self }
    }

    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub fn required_for_one_grid(self) -> Self {
        Self { is_required_for_one_grid: true, ..self }
    }

    pub fn taking_digits(self) -> Self {
        Self { takes_digits: true, ..self }
    }

    /// The doc comment, on one line.
    pub fn description(&self) -> String {
        self.doc.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ")
    }
}

/// Declares an enum of mutable borrows, one for each type that a struct's fields may have.
macro_rules! slots {
    ($(#[$doc:meta])* $name:ident { $($variant:ident($type:ty),)* } $($more:tt)*) => {
        $(#[$doc])*
        pub enum $name<'a> {
            $($variant(&'a mut $type),)*
            $($more)*
        }

        $(impl<'a> From<&'a mut $type> for $name<'a> {
            fn from(value: &'a mut $type) -> Self {
                Self::$variant(value)
            }
        })*
    };
}
pub(crate) use slots;

/// A closed set of values that callers know by name.
pub trait Named: Copy + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;
}
