//! The last resort, where no technique finds a step: a digit is taken from the solution.

use super::cells::CellSet;
use super::descriptor::Category::Classic;
use super::descriptor::Descriptor;
use super::descriptor::Repertoire::Ratings;
use super::position::Position;
use super::rating::Rating;
use super::scene::Scene;
use super::step::{Effect, FoundStep};
use super::why::Why;
use crate::model::Grid;

/// The Explainer's scale has nothing lower for what dynamic chains can't do.
pub static TRIAL: Descriptor = Descriptor::new("trial", Classic, Ratings, Rating(90)).or_harder();

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        trial(cell, digit)
    }
}

/// Fills a cell with the fewest candidates. That is rated no lower than the `hardest` step before it.
pub fn step<C: CellSet>(position: &Position<C>, solution: &Grid, hardest: Rating) -> Option<FoundStep<C>> {
    let cell = position.open.iter().min_by_key(|&cell| position.candidates[cell].len())?;
    let digit = solution.cells()[cell];
    let grade = TRIAL.rated(hardest.max(TRIAL.lowest));
    Some(FoundStep::new(grade, Effect::Place(cell, digit), C::only(cell), move |at| why(at, cell, digit)))
}

fn why(at: &dyn Scene, cell: usize, digit: u8) -> Why {
    Why::new(say::trial(at.name(cell), digit.into())).members(at, at.all_digits(), &[cell])
}
