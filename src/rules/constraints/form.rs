//! The form that a kind of constraint must have: its cells, and its other fields.

/// The cells that a kind of constraint takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// One cell or more.
    Any,
    /// Cells whose digits differ. One that is listed twice counts once. The words say where a digit repeats in a
    /// conflict, such as "in a group".
    Set(&'static str),
    Two,
    AtLeast(usize),
    /// It has no cells of its own, only those of the constraints within it.
    Nested,
    /// A line that is closed if it ends on its first cell.
    Loop,
    RowOrColumn,
}

/// What a kind of constraint takes beside its cells.
#[derive(Clone, Copy)]
pub enum Takes {
    DigitList,
    Bulb,
    /// A `value` of 1 or more, with its default for a largest digit.
    Number(fn(usize) -> usize),
    /// A `value` that counts cells.
    Count {
        least: usize,
    },
    /// A `value` that is a sum.
    Total {
        least: usize,
    },
    /// A `value` that is the sum of a part of its cells, 10 by default.
    Stretch,
    /// A `value` that is a product.
    Product,
    /// A `value` that is a digit.
    Digit,
    /// A `value` of 5 or 10.
    FiveOrTen,
    /// The field of this name, which the definition's `compile` checks by itself.
    Own(&'static str),
}

impl Takes {
    /// The name of the constraint's field that holds it.
    pub fn field(self) -> &'static str {
        match self {
            Self::DigitList => "digits",
            Self::Bulb => "bulb",
            Self::Own(field) => field,
            _ => "value",
        }
    }
}
