//! The kinds of constraint, and what each means. The spec quotes these doc comments.

use serde::{Serialize, Serializer};

use crate::fields::Named;

/// Declares [`ConstraintKind`] as it is written below, and keeps the list of its variants and their doc comments for
/// use at run time.
macro_rules! kinds {
    ($(#[doc = $doc:literal] $kind:ident = $number:literal,)*) => {
        /// What a [`Constraint`](crate::Constraint) demands of its cells.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ConstraintKind {
            $(#[doc = $doc] $kind = $number,)*
        }

        impl Named for ConstraintKind {
            const ALL: &[Self] = &[$(Self::$kind,)*];

            fn id(self) -> &'static str {
                self.definition().name.id
            }
        }

        impl ConstraintKind {
            /// Its doc comment.
            pub(crate) fn meaning(self) -> &'static str {
                match self {
                    $(Self::$kind => $doc.trim(),)*
                }
            }
        }
    };
}

// The variants' numbers are public, so a new one takes the next that is free.
kinds! {
    // These are defined in `sets.rs`.
    /// The cells all differ.
    Group = 0,
    /// The cells are all equal.
    Same = 1,
    /// Each cell holds one of `digits`.
    Digits = 2,
    /// Each cell is odd.
    Odd = 3,
    /// Each cell is even.
    Even = 4,
    /// The cells hold all of `digits`, a repeated one as often as it is listed.
    Quad = 5,
    /// Cut into `value` equal runs, 2 by default, each holds the same digits, as often and in any order.
    SameSet = 35,
    /// A digit X that appears in the cells appears in exactly X of them.
    CountingCircles = 36,

    // These are defined in `dots.rs`.
    /// Of two cells, the first is larger.
    Greater = 6,
    /// Two cells differ by `value`, 1 by default.
    Difference = 7,
    /// Of two cells, one is `value` times the other, 2 by default.
    Ratio = 8,
    /// Two cells add up to `value`, which is 5 or 10.
    Xv = 9,

    // These are defined in `totals.rs`.
    /// The cells, each times its weight if there are `weights`, add up to `value`. A cell that is listed twice counts twice.
    Sum = 10,
    /// The cells of a diagonal add up to `value`. They are listed from its clue's side.
    LittleKiller = 11,
    /// The first `bulb` cells, 1 by default, read as a decimal number, are the sum of the rest.
    Arrow = 12,
    /// Each visit to a box or region has the same sum.
    RegionSum = 19,
    /// Each pair equally far from the middle has the same sum, which is the middle cell if there is one.
    Zipper = 20,
    /// The cells multiply to `value`.
    Product = 30,
    /// The two ends add up to the sum of the rest.
    DoubleArrow = 31,
    /// The line can be cut into stretches that each add up to `value`, 10 by default.
    SumLine = 32,

    // These are defined in `lines.rs`.
    /// The digits rise.
    Thermo = 13,
    /// The digits never fall.
    SlowThermo = 14,
    /// Each digit differs from the next by at least `value`: by default, half the largest digit, rounded up.
    Whisper = 15,
    /// The digits differ, and form a run of consecutive digits in any order.
    Renban = 16,
    /// The digits read the same from both ends.
    Palindrome = 17,
    /// All digits but those at the ends lie strictly between them.
    Between = 18,
    /// Cells fewer than three steps apart come from different thirds of the digits.
    Entropic = 21,
    /// Cells fewer than `value` steps apart leave different remainders by `value`, 3 by default.
    Modular = 22,
    /// The ends differ by at least `value`: by default, half the largest digit, rounded down. Each of the rest is smaller than both, or larger than both.
    Lockout = 33,
    /// No two of the digits are equal or consecutive.
    Nabner = 34,
    /// The digits rise or fall by one fixed step, which may be 0.
    Sequence = 40,

    // These are defined in `outside.rs`.
    /// In a whole row or column, the digits between the 1 and the highest digit add up to `value`.
    Sandwich = 23,
    /// In a whole row or column, the first X digits add up to `value`, where X is the first digit.
    XSum = 24,
    /// In a whole row or column, `value` digits are larger than all before them.
    Skyscraper = 25,
    /// In a whole row or column, the first digit that is smaller than one before it is `value`.
    HiddenSkyscraper = 37,
    /// The digits differ, and those lying between the smallest and the largest add up to `value`, which may be 0.
    Lunchbox = 38,
    /// If the first cell holds X, the X-th of the rest holds `value`. The first may appear again among the rest.
    Index = 39,

    // These are defined in `general.rs`.
    /// The cells hold, in order, one of `tuples`.
    Table = 26,
    /// The cells, read in order, match the whole of the regular expression `pattern`. The digits go up to 9 at most.
    Pattern = 27,
    /// Exactly `value` of the cells, which may be 0, hold one of `digits`.
    Count = 28,
    /// Every constraint of at least one list in `of` holds. It has no `cells` of its own.
    Any = 29,
}

impl ConstraintKind {
    /// The kind that has this `id`, if there is one.
    pub(crate) fn named(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.id() == id)
    }
}

impl Serialize for ConstraintKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}
