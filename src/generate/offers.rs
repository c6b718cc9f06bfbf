//! Which sizes, variants and levels are offered. The refusals, `/offers`, the playground's menus, the benchmark and
//! the table in the docs all follow this one.

use serde::Serialize;

use super::Variant;
use crate::fields::Named;
use crate::logic::Difficulty;

pub const SIZES: &[usize] = &[4, 5, 6, 7, 8, 9, 12, 16];

/// For each of the sizes, the first letter of the highest level that arrives in time, or a dash. The levels above it
/// have no puzzles, or take far longer.
fn levels(variant: Option<Variant>) -> &'static str {
    use Variant::*;
    match variant {
        None => "E - D - D D D D",
        Some(Killer) => "H - D - D D D H",
        Some(Jigsaw | Thermo) => "M - D - D D D D",
        Some(Diagonals) => "E - D - D D D D",
        Some(Windows | Samurai) => "- - - - - D - -",
        Some(AntiKnight) => "E - H - D D D D",
        Some(AntiKing) => "- - D - D D D D",
        Some(Arrow | Sandwich | Xv | Renban) => "H - D - D D D D",
        Some(Kropki | Whisper | LittleKiller) => "D - D - D D D D",
        Some(StrictKropki) => "H - D - D D D H",
        Some(Calcudoku | Futoshiki) => "D D D D D D - -",
    }
}

/// The puzzles of one variant and size that can be asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Offer {
    /// A value of `variant`. Absent for the classic rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<&'static str>,
    /// A value of `size`.
    pub size: usize,
    /// The values of `difficulty`, the easiest first.
    pub difficulties: Vec<Difficulty>,
}

/// Each size of a variant, with its highest level.
pub(super) fn of(variant: Option<Variant>) -> impl Iterator<Item = (usize, Difficulty)> {
    let level = |letter: &str| Some(Difficulty::ALL["EMHD".find(letter)?]);
    SIZES
        .iter()
        .zip(levels(variant).split(' '))
        .filter_map(move |(&size, letter)| Some((size, level(letter)?)))
}

pub fn all() -> Vec<Offer> {
    let of_variant = |variant: Option<Variant>| {
        of(variant).map(move |(size, highest)| {
            let difficulties = Difficulty::ALL[..=highest as usize].into();
            Offer { variant: variant.map(Variant::id), size, difficulties }
        })
    };
    [None].into_iter().chain(Variant::ALL.iter().copied().map(Some)).flat_map(of_variant).collect()
}
