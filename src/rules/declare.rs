//! The macro behind `table.rs`. It writes only the code that has to name each field of the rules.

/// Declares `Rules` from rows. Each has a doc comment, a key in JSON, a field with its type, and fields of an `About`.
macro_rules! rules {
    ($($(#[doc = $doc:literal])+ $key:literal => $field:ident: $type:ty { $($about:tt)* })*) => {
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

        /// Writes the rules that are set.
        impl serde::Serialize for Rules {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                let mut map = serializer.serialize_map(None)?;
                $(
                    // Regions don't know the width of their own rows.
                    if $key == "regions" && let Some(regions) = &self.regions {
                        map.serialize_entry($key, &regions.rows(self.regions_width))?;
                    } else if self.$field != <$type>::default() {
                        map.serialize_entry($key, &self.$field)?;
                    }
                )*
                map.end()
            }
        }

        #[allow(clippy::needless_update, reason = "a row may give all fields")]
        impl Rules {
            /// What is known of each key, in the order of [`Self::fields`].
            pub(crate) const ABOUT: &[About] = &[$(About {
                key: $key,
                is_set: |rules| rules.$field != <$type>::default(),
                $($about)*
                ..About::NOTHING
            }),*];

            /// Each key with its doc comment and a borrow of its value, for the parser and the spec to walk.
            pub(crate) fn fields(&mut self) -> Vec<crate::fields::Field<RuleSlot<'_>>> {
                vec![$(crate::fields::Field::new($key, &[$($doc),+], &mut self.$field)),*]
            }

            /// Takes each rule that `other` sets. Returns the keys of those that replace another value.
            pub(crate) fn overlay(&mut self, other: &Self) -> Vec<&'static str> {
                let mut replaced = Vec::new();
                $(
                    if other.$field != <$type>::default() && other.$field != self.$field {
                        if self.$field != <$type>::default() {
                            replaced.push($key);
                        }
                        self.$field = other.$field.clone();
                    }
                )*
                if other.regions.is_some() {
                    self.regions_width = other.regions_width;
                }
                self.farthest_pairs.extend(&other.farthest_pairs);
                replaced
            }
        }
    };
}
pub(super) use rules;
