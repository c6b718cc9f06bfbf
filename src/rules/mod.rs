//! The rules of a puzzle: plain data, declared in one table, that compile to a few primitives.

mod allowance;
mod board;
mod cages;
mod compiled;
mod condition;
mod constraints;
mod layout;
mod neighbours;
mod network;
mod primitives;
mod regions;
mod table;

pub use self::board::in_no_grid;
pub use self::cages::Cage;
pub use self::compiled::CompiledRules;
pub use self::constraints::{
    Constraint, ConstraintKind, MOST_CELLS_IN_ALL, MOST_LEVELS, MOST_TUPLES, Proposal, Tuples, editors, look,
};
pub use self::layout::Layout;
pub use self::network::Network;
pub use self::primitives::sums::{Remainder, innies_and_outies, sets_with_sum};
pub use self::primitives::{Candidates, Contradiction, Primitive, Propagator, Relation, Sum, reason, sweep};
pub use self::regions::Regions;
pub use self::table::Rules;
use crate::fields::slots;
use crate::model::BoxShape;

slots! {
    /// The forms that a rule's value may have.
    RuleSlot {
        Flag(bool),
        Digit(Option<usize>),
        Shape(Option<BoxShape>),
        Layout(Option<Layout>),
        Regions(Option<Regions>),
        Cages(Vec<Cage>),
        Constraints(Vec<Constraint>),
    }
}

fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Rules {
    /// The flag that is such, if any is.
    pub(crate) fn flag(&mut self, is_such: impl Fn(&About) -> bool) -> Option<&mut bool> {
        let place = Self::ABOUT.iter().position(is_such)?;
        if let RuleSlot::Flag(flag) = self.fields().swap_remove(place).slot { Some(flag) } else { None }
    }
}

/// What others need to know of one key of [`Rules`].
pub struct About {
    /// What else titles call it.
    pub aliases: &'static [&'static str],
    /// The name of its `legend_` message, if it needs one of its own.
    pub legend: Option<&'static str>,
    /// Its key in f-puzzles, if that is a flag too.
    pub fpuzzles: Option<&'static str>,
    /// The same for its type in Sudoku Maker.
    pub sudoku_maker: Option<usize>,
}

impl About {
    const NOTHING: Self = Self { aliases: &[], legend: None, fpuzzles: None, sudoku_maker: None };
}

/// Declares [`Rules`] from rows of a doc comment, a field, its type, the function that compiles it, and fields of
/// an [`About`].
macro_rules! rules {
    ($($(#[doc = $doc:literal])+ $field:ident $(as $name:literal)?: $type:ty => $compile:path { $($about:tt)* })*) => {
        /// Rules beyond rows, columns and the usual boxes, in any combination. The default has none.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[doc = $doc])+ pub $field: $type,)*
            /// How many labels each row of `regions` has, if it is known and they are no square.
            pub(crate) regions_width: Option<usize>,
            /// Where cells came as `[row, col]` and were taken to count from 1: the last row and column that they
            /// are in. A puzzle's own rules and its request's each have theirs.
            pub(crate) farthest_pairs: Vec<crate::model::Cell>,
        }

        /// Those that are set.
        impl serde::Serialize for Rules {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                let mut map = serializer.serialize_map(None)?;
                $(match ([$($name,)? stringify!($field)][0], &self.regions) {
                    _ if super::is_unset(&self.$field) => {}
                    (name @ "regions", Some(regions)) => map.serialize_entry(name, &regions.rows(self.regions_width))?,
                    (name, _) => map.serialize_entry(name, &self.$field)?,
                })*
                map.end()
            }
        }

        #[allow(clippy::needless_update, reason = "a row may give all fields")]
        impl Rules {
            /// In the order of [`Self::fields`].
            pub(crate) const ABOUT: &[super::About] = &[$(super::About { $($about)* ..super::About::NOTHING }),*];

            /// The `legend`s of those that are set.
            pub(crate) fn legends(&self) -> impl Iterator<Item = &'static str> {
                let are_set = [$(!super::is_unset(&self.$field)),*];
                Self::ABOUT.iter().zip(are_set).filter_map(|(about, is_set)| about.legend.filter(|_| is_set))
            }

            pub(crate) fn fields(&mut self) -> Vec<crate::fields::Field<super::RuleSlot<'_>>> {
                vec![$(crate::fields::Field::new([$($name,)? stringify!($field)][0], &[$($doc),+], &mut self.$field)),*]
            }

            /// Takes each rule that `other` sets. Returns the names of those that replace another value.
            pub(crate) fn overlay(&mut self, other: &Self) -> Vec<&'static str> {
                let mut replaced = Vec::new();
                $(if other.$field != <$type>::default() && other.$field != self.$field {
                    if std::mem::replace(&mut self.$field, other.$field.clone()) != <$type>::default() {
                        replaced.push([$($name,)? stringify!($field)][0]);
                    }
                })*
                self.regions_width = if other.regions.is_some() { other.regions_width } else { self.regions_width };
                self.farthest_pairs.extend(&other.farthest_pairs);
                replaced
            }

            /// Compiles each rule that is set. Their order steers the search, so it is always the table's.
            pub(super) fn lay_out(&self, compiler: &mut Compiler) -> Result<(), Error> {
                $(if self.$field != <$type>::default() {
                    $compile(self, compiler).map_err(|error| error.within([$($name,)? stringify!($field)][0]))?;
                })*
                Ok(())
            }
        }
    };
}
use rules;
