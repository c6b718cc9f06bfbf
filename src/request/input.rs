//! The kinds of request, and the options that each has.

use super::options::{Timing, Writing};
use crate::fields::Field;
use crate::format::GRID_NAMES;
use crate::ops::options::{Options, Slot};

/// A function that is called with each option of a request in turn.
pub type EachOption<'a> = &'a mut dyn FnMut(Field<Slot>);

/// What a request holds besides its options.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RequestKind {
    OneGrid,
    ManyGrids,
    /// Nothing: its body has only options.
    Options,
    /// Nothing: it has a query string alone.
    Query,
}

impl RequestKind {
    /// The spellings of the field that a bare body stands for.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::OneGrid => &GRID_NAMES,
            Self::ManyGrids => &["grids"],
            Self::Options | Self::Query => &[],
        }
    }

    pub(super) fn has_grids(self) -> bool {
        matches!(self, Self::OneGrid | Self::ManyGrids)
    }

    /// Calls `visit` with each option that such a request to the operation `O` has, at its default.
    pub fn each_option<O: Options>(self, visit: EachOption) {
        if self.has_grids() {
            for option in Writing::default().fields() {
                visit(option);
            }
        }
        for option in O::default().fields() {
            if self.has_option(&option) {
                visit(option);
            }
        }
        for option in Timing::default().fields() {
            visit(option);
        }
    }

    /// Whether such a request has an option, which may be only for one grid or only for many.
    fn has_option(self, option: &Field<Slot>) -> bool {
        if self == Self::ManyGrids { !option.is_for_one_grid } else { !option.is_for_many_grids }
    }
}
