//! How an operation declares its options.

use crate::fields::{Field, Named, slots};
use crate::format::Puzzle;
use crate::generate::Variant;
use crate::model::{Candidate, Cell};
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
        Rules(Rules),
        Cell(Option<Cell>),
        Candidates(Vec<Candidate>),
        Variants(Vec<Variant>),
    }
    Choice(&'a mut dyn Choice),
}

impl Slot<'_> {
    /// Such an option is read last, as the rules and the symbols say how.
    pub fn is_grid(&self) -> bool {
        matches!(self, Self::Grid(_))
    }

    /// Whether a query string can carry it.
    pub fn is_scalar(&self) -> bool {
        !matches!(self, Self::Grid(_) | Self::Rules(_) | Self::Candidates(_))
    }
}

/// An option that is one of some [`Named`] values.
pub trait Choice {
    fn ids(&self) -> Vec<&'static str>;
    fn chosen(&self) -> Option<&'static str>;
    /// `None` if no value has this id.
    fn choose(&mut self, id: &str) -> Option<()>;
}

impl<T: Named> Choice for Option<T> {
    fn ids(&self) -> Vec<&'static str> {
        T::ALL.iter().map(|value| value.id()).collect()
    }

    fn chosen(&self) -> Option<&'static str> {
        self.map(T::id)
    }

    fn choose(&mut self, id: &str) -> Option<()> {
        T::ALL.iter().find(|value| value.id() == id).map(|&value| *self = Some(value))
    }
}

impl<T: Named> Choice for T {
    fn ids(&self) -> Vec<&'static str> {
        Some(*self).ids()
    }

    fn chosen(&self) -> Option<&'static str> {
        Some(self.id())
    }

    fn choose(&mut self, id: &str) -> Option<()> {
        T::ALL.iter().find(|value| value.id() == id).map(|&value| *self = value)
    }
}

impl<'a, T: Choice> From<&'a mut T> for Slot<'a> {
    fn from(choice: &'a mut T) -> Self {
        Self::Choice(choice)
    }
}

pub trait Options: Default + Send + Sync + 'static {
    fn fields(&mut self) -> impl Iterator<Item = Field<Slot<'_>>>;

    /// Shows `visit` its rules, or the usual ones if it takes none.
    fn with_rules<T>(&mut self, visit: impl FnOnce(&Rules) -> T) -> T {
        let rules = self
            .fields()
            .find_map(|field| if let Slot::Rules(rules) = field.slot { Some(rules) } else { None });
        visit(rules.map_or(&Rules::default(), |rules| rules))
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
