//! All that there is to know of a kind of constraint. The parser, the spec, the engines, hints, pictures and
//! other programs' formats loop over these definitions, and name no rule themselves.

use super::arguments::{Arguments, Compiled};
use super::editors::{Element, Entry};
use super::look::Look;
use super::proposal::Proposal;
use crate::model::RuleName;

pub struct Definition {
    pub name: RuleName,
    /// What errors and titles call one. Hints and legends have their words in the catalogues, under its id.
    pub noun: &'static str,
    /// What else titles call it.
    pub aliases: &'static [&'static str],
    /// Whether its id is a word that any title or column may have, and so tells of a rule only before "Sudoku".
    pub has_everyday_name: bool,
    pub shape: Shape,
    pub takes: &'static [Takes],
    pub(super) compile: fn(&Arguments) -> Compiled,
    /// How setters draw it, each with the name of its `legend_` message. The first that fits is taken, and if none
    /// does, its cells get a letter. So does a look without a message.
    pub looks: &'static [(Look, &'static str)],
    /// Its names in f-puzzles, of which the first is written.
    pub fpuzzles: &'static [(&'static str, Entry)],
    /// The types of Sudoku Maker that it states.
    pub sudoku_maker: &'static [(usize, Element)],
    /// How puzzles are made with it.
    pub proposals: &'static [Proposal],
}

impl Definition {
    /// What a definition has unless it says otherwise.
    pub(super) const USUAL: Self = Self {
        name: RuleName::new("", ""),
        noun: "",
        aliases: &[],
        has_everyday_name: false,
        shape: Shape::Any,
        takes: &[],
        compile: |_| Ok(Vec::new()),
        looks: &[],
        fpuzzles: &[],
        sudoku_maker: &[],
        proposals: &[],
    };
}

/// The cells that a kind of constraint takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Any,
    /// Their digits differ, and a cell that is listed twice counts once. A digit that repeats does so "in a group",
    /// or whatever these words say.
    Set(&'static str),
    Two,
    AtLeast(usize),
    /// None of its own, but those of the constraints within it.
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
    Product,
    /// A `value` that is a digit.
    Digit,
    FiveOrTen,
    /// A field that its `compile` checks.
    Own(&'static str),
}

impl Takes {
    pub fn field(self) -> &'static str {
        match self {
            Self::DigitList => "digits",
            Self::Bulb => "bulb",
            Self::Own(field) => field,
            _ => "value",
        }
    }
}

/// Declares some kinds of constraint. Each has a doc comment, a variant, an id, a noun, and fields of a [`Definition`].
///
/// The variants' numbers are public, so a new one takes the next that is free.
macro_rules! family {
    ($family:ident: $(#[doc = $doc:literal] $kind:ident = $number:literal, $id:literal, $noun:literal { $($fields:tt)* })*) => {
        $(
            #[allow(non_upper_case_globals, reason = "it is named after its variant")]
            #[allow(clippy::needless_update, reason = "a definition may give all fields")]
            pub(super) static $kind: super::Definition = super::Definition {
                name: crate::model::RuleName::new($id, concat!("digits break their ", $noun)),
                noun: $noun,
                $($fields)*
                ..super::Definition::USUAL
            };
        )*

        macro_rules! variants {
            ($later:tt $earlier:tt) => {
                kinds! { $later $earlier $family { $(#[doc = $doc] $kind = $number,)* } }
            };
        }
        pub(super) use variants;
    };
}
pub(super) use family;

/// Asks each family in turn for its variants, and then declares [`ConstraintKind`](super::ConstraintKind) with all.
macro_rules! kinds {
    ($($family:ident),+) => {
        kinds! { [$($family)+] [] }
    };
    ([$next:ident $($later:ident)*] [$($earlier:tt)*] $($last:tt)*) => {
        $next::variants! { [$($later)*] [$($earlier)* $($last)*] }
    };
    ([] [$($earlier:tt)*] $($last:tt)+) => {
        kinds! { $($earlier)* $($last)+ }
    };
    ($($family:ident { $(#[doc = $doc:literal] $kind:ident = $number:literal,)* })+) => {
        /// What a [`Constraint`] demands of its cells.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ConstraintKind {
            $($(#[doc = $doc] $kind = $number,)*)+
        }

        impl Named for ConstraintKind {
            const ALL: &[Self] = &[$($(Self::$kind,)*)+];

            fn id(self) -> &'static str {
                self.definition().name.id
            }
        }

        impl ConstraintKind {
            pub(crate) fn meaning(self) -> &'static str {
                match self { $($(Self::$kind => $doc,)*)+ }.trim()
            }

            pub(crate) fn definition(self) -> &'static Definition {
                match self { $($(Self::$kind => &$family::$kind,)*)+ }
            }
        }
    };
}
pub(super) use kinds;
