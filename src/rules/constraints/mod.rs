//! Lines, dots and outside clues: rules about some named cells.
//!
//! A kind of constraint has a variant in `kind.rs`, a definition in its family's file, and a line in `catalogue.rs`
//! that joins the two.

mod arguments;
mod catalogue;
mod check;
mod compile;
mod constraint;
mod definition;
pub mod drawn;
pub mod editors;
mod form;
mod kind;
pub mod look;
mod proposal;
mod tuples;
mod values;
mod words;

// The families of definitions.
mod dots;
mod general;
mod lines;
mod outside;
mod sets;
mod totals;

pub use self::compile::MOST_CELLS_IN_ALL;
pub(super) use self::compile::compile;
pub use self::constraint::Constraint;
pub use self::general::{MOST_LEVELS, MOST_TUPLES};
pub use self::kind::ConstraintKind;
pub use self::proposal::{ClueReader, Proposal};
pub use self::tuples::Tuples;
pub(super) use self::words::with_thirds;
