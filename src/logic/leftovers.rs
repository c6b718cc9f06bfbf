//! The law of leftovers: some lines of a jigsaw, and as many regions, hold the same digits. So the cells that are only
//! in the lines hold the same digits as those that are only in the regions.

use super::cells::CellSet;
use super::descriptor::Category::Topology;
use super::descriptor::Descriptor;
use super::descriptor::Repertoire::Ratings;
use super::position::Position;
use super::rating::Rating;
use super::scene::Scene;
use super::step::{Finder, FoundStep};
use super::unit::{House, Unit, cells_of, names_of};
use super::why::Why;

pub static LEFTOVERS: Descriptor = Descriptor::new("leftovers", Topology, Ratings, Rating(37));

/// No player compares more cells than this on each side.
const MOST_CELLS: usize = 6;

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        leftovers(lines, regions, inside, outside)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![Finder::new(LEFTOVERS.grade(), |position, _| find(position))]
}

/// Tries each band of neighbouring rows, narrowest first, and then each band of columns.
fn find<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    let is_jigsaw = position.rules.box_shape().is_none() && !position.boxes().is_empty();
    if !is_jigsaw {
        return None;
    }
    for square in &position.structure.squares {
        for lines in [&square.rows, &square.columns] {
            for width in 1..lines.len() {
                if let Some(step) = lines.windows(width).find_map(|band| in_band(position, band)) {
                    return Some(step);
                }
            }
        }
    }
    None
}

/// Compares some `lines` with the regions that lie mostly inside them.
fn in_band<C: CellSet>(position: &Position<C>, lines: &[House<C>]) -> Option<FoundStep<C>> {
    let band = cells_of(lines);
    let is_mostly_inside = |region: &House<C>| 2 * (region.cells & band).len() > region.cells.len();
    let regions = Vec::from_iter(position.boxes().iter().copied().filter(is_mostly_inside));
    let only_in_lines = band - cells_of(&regions);
    let only_in_regions = cells_of(&regions) - band;
    if regions.len() != lines.len() || only_in_lines.len() > MOST_CELLS {
        return None;
    }
    // A digit that one side lacks leaves the other.
    for (known, narrowed) in [(only_in_lines, only_in_regions), (only_in_regions, only_in_lines)] {
        let lacking =
            known.iter().fold(position.all_digits(), |digits, cell| digits - position.options(cell));
        let lost = lacking & position.digits_in(narrowed);
        if lost.is_empty() {
            continue;
        }
        let lines = names_of(lines);
        let regions = names_of(&regions);
        return FoundStep::removing(
            LEFTOVERS.grade(),
            position.marks(lost, narrowed),
            known | narrowed,
            move |at| {
                why(at, &lines, &regions, &only_in_lines.to_vec(), &only_in_regions.to_vec())
                    .counting(lost, &known.to_vec())
            },
        );
    }
    None
}

fn why(
    at: &dyn Scene,
    lines: &[Unit],
    regions: &[Unit],
    only_in_lines: &[usize],
    only_in_regions: &[usize],
) -> Why {
    let words = say::leftovers(
        Unit::all(lines),
        Unit::all(regions),
        at.all_cells(only_in_lines),
        at.all_cells(only_in_regions),
    );
    Why::new(words).units(lines).units(regions).members(at, at.all_digits(), only_in_lines).members(
        at,
        at.all_digits(),
        only_in_regions,
    )
}
