//! Which sizes, variants and levels are offered. The refusals, `/offers`, the playground's menus, the benchmark and
//! the table in the docs all follow this one.

use serde::Serialize;

use super::variant::{CluePlan, Variant};
use crate::fields::Named;
use crate::logic::Difficulty;
use crate::rules::Rules;

/// The sizes at which some variant is offered.
pub const SIZES: &[usize] = &[4, 5, 6, 7, 8, 9, 12, 16];

/// The sizes of a variant, or of the classic rules, each with the highest level that arrives in time. The levels
/// above it have no puzzles, or take far longer.
#[rustfmt::skip]
pub(super) fn of(variant: Option<Variant>) -> &'static [(usize, Difficulty)] {
    use Difficulty::*;
    use Variant::*;
    match variant {
        None =>
            &[(4, Easy), (6, Diabolical), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Diabolical)],
        Some(Killer) =>
            &[(4, Medium), (6, Hard), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Hard)],
        Some(Jigsaw) =>
            &[(4, Medium), (6, Diabolical), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Diabolical)],
        Some(Thermo | Arrow) =>
            &[(4, Medium), (6, Diabolical), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Diabolical)],
        Some(Sandwich) =>
            &[(4, Hard), (6, Diabolical), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Medium)],
        Some(Diagonals | Whisper) =>
            &[(4, Easy), (6, Diabolical), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Diabolical)],
        Some(Windows | Samurai) =>
            &[(9, Diabolical)],
        Some(AntiKnight) =>
            &[(4, Easy), (6, Hard), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Diabolical)],
        Some(AntiKing) =>
            &[(6, Diabolical), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Diabolical)],
        Some(Xv | Renban | Kropki) =>
            &[(4, Hard), (6, Diabolical), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Diabolical)],
        Some(LittleKiller) =>
            &[(4, Diabolical), (6, Diabolical), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Diabolical)],
        Some(StrictKropki) =>
            &[(4, Hard), (6, Diabolical), (8, Diabolical), (9, Diabolical), (12, Diabolical), (16, Hard)],
        Some(Calcudoku) =>
            &[(4, Hard), (5, Diabolical), (6, Diabolical), (7, Diabolical), (8, Diabolical), (9, Diabolical)],
        Some(Futoshiki) =>
            &[(4, Easy), (5, Diabolical), (6, Diabolical), (7, Diabolical), (8, Diabolical), (9, Diabolical)],
    }
}

/// The puzzles of one variant and size that can be asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Offer {
    /// A value of `variant`. Absent for the classic rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<&'static str>,
    /// A value of `size`.
    pub size: usize,
    /// The values of `difficulty`, the easiest first.
    pub difficulties: Vec<Difficulty>,
    /// How many rows and columns its board has.
    pub side: usize,
    /// The rules of a blank board of this kind, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// Whether each puzzle adds cages, lines, marks or regions of its own to those.
    pub draws: bool,
}

/// The highest level at which a `variant` is offered at a `size`, if it is offered at that size at all.
pub(super) fn highest_level(variant: Variant, size: usize) -> Option<Difficulty> {
    let &(_, highest) = of(Some(variant)).iter().find(|&&(offered, _)| offered == size)?;
    Some(highest)
}

/// Whether the levels above the table's are still searched for, because callers have had some.
pub(super) fn is_tried_above(variant: Variant, size: usize) -> bool {
    matches!(
        (variant, size),
        (Variant::Killer | Variant::Sandwich, 16)
            | (Variant::Killer, 6)
            | (
                Variant::Thermo | Variant::Arrow | Variant::Whisper | Variant::Calcudoku | Variant::Futoshiki,
                4
            )
    )
}

/// Every offer: those of the classic rules first, and then those of each variant.
pub fn all() -> Vec<Offer> {
    let mut offers = Vec::new();
    for variant in std::iter::once(None).chain(Variant::ALL.iter().copied().map(Some)) {
        for &(size, highest) in of(variant) {
            offers.push(Offer {
                variant: variant.map(Variant::id),
                size,
                difficulties: Difficulty::ALL.iter().copied().filter(|&level| level <= highest).collect(),
                side: variant.map_or(size, |variant| variant.side(size)),
                rules: variant.and_then(Variant::blank_rules),
                draws: variant.is_some_and(|variant| variant.clues() != CluePlan::Nothing),
            });
        }
    }
    offers
}
