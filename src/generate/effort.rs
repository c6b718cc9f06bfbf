//! How much work a hard or a diabolical variant is to be.
//!
//! A rating is that of the hardest step, whether a puzzle has one such step or forty. Easy and medium puzzles of one
//! kind differ little, and the seeds of classic puzzles are promised to stay as they are.

use std::ops::RangeInclusive;

use super::recipe::Recipe;
use super::variant::Variant;
use crate::logic::Difficulty;
use crate::rules::Rules;

const SAMURAI_CELLS: usize = 369;

/// See [`diabolical_per_row`].
const WITHOUT_CLUES: usize = 8;

/// The least effort that the hard steps of a diabolical puzzle take for each row. The more cells a variant's clues tie
/// together, the more hard steps they give before a diabolical one is needed.
fn diabolical_per_row(variant: Variant, size: usize) -> usize {
    use Variant::*;
    // The hard steps of a larger board lie in a part of it.
    let side = size.min(10);
    match variant {
        // A large one has givens, and most that need a diabolical step need it late.
        StrictKropki if size > 9 => WITHOUT_CLUES,
        Killer | StrictKropki => 5 * side.min(8),
        Calcudoku => 4 * side,
        Sandwich => 3 * side,
        Thermo | Arrow | Kropki | Whisper | Renban => 2 * side,
        Xv | LittleKiller | Futoshiki => 3 * side / 2,
        Jigsaw | Diagonals | Windows | AntiKnight | AntiKing | Samurai => WITHOUT_CLUES,
    }
}

/// The effort that a puzzle is made for.
#[derive(Clone)]
pub struct EffortBand {
    pub allowed: RangeInclusive<usize>,
    /// A puzzle is made harder until it has this much, or can lose no more clues.
    pub middle: usize,
}

impl EffortBand {
    /// `None` for a recipe whose puzzles aren't made for an effort.
    pub fn of(recipe: &Recipe) -> Option<Self> {
        let is_plain_request = recipe.is_by_difficulty && recipe.clues.is_none();
        if !is_plain_request || recipe.is_classic() {
            return None;
        }
        let for_hard_steps = match recipe.level() {
            Difficulty::Easy | Difficulty::Medium => return None,
            Difficulty::Hard => 3 * recipe.size / 2,
            Difficulty::Diabolical => {
                let per_row =
                    recipe.variants.iter().map(|&variant| diabolical_per_row(variant, recipe.size)).max();
                per_row.unwrap_or(WITHOUT_CLUES) * recipe.size
            }
        };
        let cells = if recipe.has(Variant::Samurai) { SAMURAI_CELLS } else { recipe.size.pow(2) };
        // Every blank cell takes a step. A variant with clues of its own has few givens, unless it is very large.
        let for_easy_steps = if !recipe.makes_clues() {
            3 * cells / 5
        } else if recipe.size > 12 {
            4 * cells / 5
        } else {
            cells
        };
        let least = for_easy_steps + for_hard_steps;
        // Only the kinds on offer are known to have puzzles within the band.
        let is_one_variant_alone = recipe.variants.len() == 1 && recipe.rules == Rules::default();
        let allowed = if is_one_variant_alone { least..=5 * least / 2 } else { 0..=usize::MAX };
        Some(Self { allowed, middle: 5 * least / 4 })
    }
}
