//! Which sizes, variants and levels are offered. The refusals, `/offers`, the playground's menus, the benchmark and
//! the table in the docs all follow this one.

use serde::Serialize;

use super::Variant;
use super::variant::Clues;
use crate::fields::Named;
use crate::logic::Difficulty;
use crate::rules::Rules;

pub const SIZES: &[usize] = &[4, 5, 6, 7, 8, 9, 12, 16];

/// For each of the sizes, the first letter of the highest level that arrives in time, or a dash. The levels above it
/// have no puzzles, or take far longer.
fn levels(variant: Option<Variant>) -> &'static str {
    use Variant::*;
    match variant {
        None => "E - D - D D D D",
        Some(Killer) => "H - D - D D D H",
        Some(Jigsaw) => "M - D - D D D D",
        Some(Thermo) => "M - D - D D D D",
        Some(Arrow) => "H - D - D D D D",
        Some(Sandwich) => "H - D - D D D M",
        Some(Diagonals) => "E - D - D D D D",
        Some(Windows | Samurai) => "- - - - - D - -",
        Some(AntiKnight) => "E - H - D D D D",
        Some(AntiKing) => "- - D - D D D D",
        Some(Xv | Renban) => "H - D - D D D D",
        Some(Kropki | Whisper | LittleKiller) => "D - D - D D D D",
        Some(StrictKropki) => "H - D - D D D H",
        Some(Calcudoku | Futoshiki) => "D D D D D D - -",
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

/// Each size of a variant, with its highest level.
pub(super) fn of(variant: Option<Variant>) -> impl Iterator<Item = (usize, Difficulty)> {
    let level = |letter: &str| Some(Difficulty::ALL["EMHD".find(letter)?]);
    SIZES
        .iter()
        .zip(levels(variant).split(' '))
        .filter_map(move |(&size, letter)| Some((size, level(letter)?)))
}

/// Whether the levels above the table's are still searched for, because callers have had some.
pub(super) fn is_tried_above(variant: Variant, size: usize) -> bool {
    matches!(
        (variant, size),
        (Variant::Killer | Variant::Sandwich, 16) | (Variant::Thermo | Variant::Arrow, 4)
    )
}

pub fn all() -> Vec<Offer> {
    let of_variant = |variant: Option<Variant>| {
        of(variant).map(move |(size, highest)| {
            let difficulties = Difficulty::ALL[..=highest as usize].into();
            let (side, rules) = variant.map_or((size, None), |variant| (variant.side(size), variant.blank()));
            let draws = variant.is_some_and(|variant| variant.clues() != Clues::None);
            Offer { variant: variant.map(Variant::id), size, difficulties, side, rules, draws }
        })
    };
    [None].into_iter().chain(Variant::ALL.iter().copied().map(Some)).flat_map(of_variant).collect()
}
