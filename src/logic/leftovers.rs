//! The law of leftovers: some lines of a jigsaw, and as many regions, hold the same digits. So do the cells that are in
//! only the one, and those that are in only the other.

use super::cells::CellSet;
use super::position::Position;
use super::step::Step;
use super::structure::{House, Unit};
use super::technique::Technique;
use super::why::Why;
use crate::model::Digits;
use crate::words::say;

const MOST_CELLS: usize = 6;

pub fn find<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    let is_jigsaw = position.rules.box_shape().is_none() && !position.boxes().is_empty();
    position.structure.squares.iter().flatten().filter(|_| is_jigsaw).find_map(|lines| {
        (1..lines.len()).flat_map(|count| lines.windows(count)).find_map(|band| in_band(position, band))
    })
}

fn in_band<C: CellSet>(position: &Position<C>, lines: &[House<C>]) -> Option<Step<C>> {
    let cells_of = |houses: &[House<C>]| houses.iter().fold(C::NONE, |all, house| all | house.cells);
    let band = cells_of(lines);
    let is_mostly_inside = |region: &House<C>| 2 * (region.cells & band).len() > region.cells.len();
    let regions = Vec::from_iter(position.boxes().iter().copied().filter(is_mostly_inside));
    let sides = [band - cells_of(&regions), cells_of(&regions) - band];
    if regions.len() != lines.len() || sides[0].len() > MOST_CELLS {
        return None;
    }
    [sides, [sides[1], sides[0]]].into_iter().find_map(|[known, narrowed]| {
        let lacking =
            known.iter().fold(position.all_digits(), |digits, cell| digits - position.options(cell));
        let marks = Some(position.marks(lacking, narrowed)).filter(|marks| !marks.is_empty())?;
        let lost: Digits = marks.iter().map(|mark| mark.1).collect();
        let units = [lines, &regions].map(|houses| Vec::from_iter(houses.iter().map(|house| house.name)));
        Step::removing(Technique::Leftovers, 50, marks, known | narrowed, move |at: &Position<C>| {
            let [lines, regions] = [0, 1].map(|side| Unit::all(&units[side]));
            Why::new(say::leftovers(lines, regions, at.all_cells(sides[0]), at.all_cells(sides[1])))
                .units(units.concat())
                .members(at.marks(at.all_digits(), known | narrowed))
                .counting(lost, known)
        })
    })
}
