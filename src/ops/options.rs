//! How an operation declares its options.

use crate::fields::{Field, Named, slots};
use crate::format::Puzzle;
use crate::generate::Variant;
use crate::generate::suggest::ClueSource;
use crate::model::{Candidate, Cell, Grid};
use crate::rules::Rules;

slots! {
    /// The types that an option may have.
    Slot {
        Flag(bool),
        Count(usize),
        Integer(Option<usize>),
        Number(Option<f64>),
        Text(Option<String>),
        Grid(Option<Puzzle>),
        Submission(Option<Submission>),
        Rules(Rules),
        Cell(Option<Cell>),
        Candidates(Vec<Candidate>),
        Variants(Vec<Variant>),
        ClueSources(Vec<ClueSource>),
    }
    Choice(&'a mut dyn Choice),
}

impl Slot<'_> {
    /// Whether the option is a grid. Those are read last, since the rules and the symbols say how to read them.
    pub fn is_grid(&self) -> bool {
        matches!(self, Self::Grid(_))
    }

    /// Whether a query string can carry it.
    pub fn is_scalar(&self) -> bool {
        !matches!(self, Self::Grid(_) | Self::Rules(_) | Self::Candidates(_))
    }
}

/// An answer to grade. It converts from any text, and from a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission(String);

impl Submission {
    pub(crate) fn text(&self) -> &str {
        &self.0
    }
}

impl From<String> for Submission {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl From<&str> for Submission {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<&Grid> for Submission {
    fn from(grid: &Grid) -> Self {
        Self(serde_json::to_string(grid).expect("a grid is lists of numbers"))
    }
}

/// An option that is one of some [`Named`] values.
pub trait Choice {
    /// The ids of all the values that it may have.
    fn ids(&self) -> Vec<&'static str>;
    /// The id of the value that it has, if it has one.
    fn chosen(&self) -> Option<&'static str>;
    /// Gives it the value with this id. Returns whether there is one.
    fn choose(&mut self, id: &str) -> bool;
}

/// The ids of all values of a type.
pub fn ids_of<T: Named>() -> Vec<&'static str> {
    T::ALL.iter().map(|value| value.id()).collect()
}

/// The value that has this id, if there is one.
pub fn with_id<T: Named>(id: &str) -> Option<T> {
    T::ALL.iter().copied().find(|value| value.id() == id)
}

impl<T: Named> Choice for Option<T> {
    fn ids(&self) -> Vec<&'static str> {
        ids_of::<T>()
    }

    fn chosen(&self) -> Option<&'static str> {
        self.map(T::id)
    }

    fn choose(&mut self, id: &str) -> bool {
        let Some(value) = with_id(id) else { return false };
        *self = Some(value);
        true
    }
}

impl<T: Named> Choice for T {
    fn ids(&self) -> Vec<&'static str> {
        ids_of::<T>()
    }

    fn chosen(&self) -> Option<&'static str> {
        Some(self.id())
    }

    fn choose(&mut self, id: &str) -> bool {
        let Some(value) = with_id(id) else { return false };
        *self = value;
        true
    }
}

impl<'a, T: Choice> From<&'a mut T> for Slot<'a> {
    fn from(choice: &'a mut T) -> Self {
        Self::Choice(choice)
    }
}

/// The options of an operation, as `options!` declares them.
pub trait Options: Default + Send + Sync + 'static {
    fn fields(&mut self) -> impl Iterator<Item = Field<Slot<'_>>>;

    /// Calls `visit` with the option `rules`, or with the classic rules if there is no such option.
    fn with_rules<T>(&mut self, visit: impl FnOnce(&Rules) -> T) -> T {
        for field in self.fields() {
            if let Slot::Rules(rules) = field.slot {
                return visit(rules);
            }
        }
        visit(&Rules::default())
    }
}

/// Declares a struct of [`Options`]. Each field gives its parser, its flag and its part of the spec.
///
/// A field may have a default after `=`, and calls of [`Field`]'s methods in brackets before its name.
macro_rules! options {
    (
        $(#[$about:meta])*
        $visibility:vis struct $name:ident {$(
            $(#[doc = $doc:literal])+
            $([$($calls:tt)+])?
            $field:ident: $type:ty $(= $default:expr)?,
        )*}
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        $visibility struct $name {
            $($(#[doc = $doc])+ pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $crate::ops::options::options!(@default $($default)?),)* }
            }
        }

        impl $crate::ops::options::Options for $name {
            fn fields(&mut self) -> impl Iterator<Item = $crate::fields::Field<$crate::ops::options::Slot<'_>>> {
                [$($crate::fields::Field::new(stringify!($field), &[$($doc),+], &mut self.$field)$(.$($calls)+)?),*]
                    .into_iter()
            }
        }
    };
    (@default) => { Default::default() };
    (@default $default:expr) => { $default };
}
pub(crate) use options;
