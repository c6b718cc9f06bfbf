//! The kinds of clues that can be suggested.

use crate::fields::Named;
use crate::generate::variant::Variant;

/// What kind of clue to suggest for a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueSource {
    /// A digit in a blank cell.
    Given,
    /// A cage, a line or a mark of this variant. One that draws none, as `Diagonals`, is refused.
    Variant(Variant),
}

impl ClueSource {
    /// All that have clues to add.
    pub(crate) fn all() -> Vec<Self> {
        let with_clues = Variant::ALL.iter().copied().filter(|variant| variant.makes_clues());
        std::iter::once(Self::Given).chain(with_clues.map(Self::Variant)).collect()
    }

    /// The ids of [all](Self::all).
    pub(crate) fn ids() -> Vec<&'static str> {
        Self::all().into_iter().map(Self::id).collect()
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Given => "given",
            Self::Variant(variant) => variant.id(),
        }
    }
}
