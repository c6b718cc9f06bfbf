//! Finds the minimum and maximum cells that a puzzle's inequalities amount to.

use std::collections::HashSet;

use crate::budget::{Budget, OutOfTime};
use crate::model::{Cell, Extent};
use crate::render::shapes::Offset;
use crate::rules::Constraint;

/// Cells that are smaller, and cells that are larger, than each neighbour that doesn't have the same mark.
#[derive(Clone, Default)]
pub struct Extremes {
    pub minima: Vec<Cell>,
    pub maxima: Vec<Cell>,
}

/// An inequality as it is seen from the cell that may get a mark. Both cells are given by their indices.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Comparison {
    marked: usize,
    other: usize,
}

impl Extremes {
    /// The marks that say exactly what some `inequalities` do, if there are such marks. A puzzle that would still need
    /// a sign beside them, as a Futoshiki does, is clearer with signs alone.
    pub fn of(
        inequalities: &[&Constraint],
        extent: Extent,
        budget: &Budget,
    ) -> Result<Option<Self>, OutOfTime> {
        let are_on_sides = inequalities.iter().all(|sign| sign.cells[0].touches_side_of(sign.cells[1]));
        if inequalities.is_empty() || !are_on_sides {
            return Ok(None);
        }
        let mut from_larger = HashSet::new();
        let mut from_smaller = HashSet::new();
        for sign in inequalities {
            let larger = extent.index(sign.cells[0]);
            let smaller = extent.index(sign.cells[1]);
            from_larger.insert(Comparison { marked: larger, other: smaller });
            from_smaller.insert(Comparison { marked: smaller, other: larger });
        }
        let minima = markable_cells(&from_smaller, extent, budget)?;
        let maxima = markable_cells(&from_larger, extent, budget)?;
        // One maximum says the same as a minimum in every other cell, so the fewest marks are taken.
        let choices = [
            Self { minima: Vec::new(), maxima: maxima.clone() },
            Self { minima: minima.clone(), maxima: Vec::new() },
            Self { minima, maxima },
        ];
        let complete = choices.into_iter().filter(|marks| inequalities.iter().all(|sign| marks.state(sign)));
        Ok(complete.min_by_key(|marks| marks.minima.len() + marks.maxima.len()))
    }

    fn state(&self, inequality: &Constraint) -> bool {
        self.maxima.contains(&inequality.cells[0]) || self.minima.contains(&inequality.cells[1])
    }
}

/// The largest set of cells that can all have one mark without saying more than the `comparisons` do.
fn markable_cells(
    comparisons: &HashSet<Comparison>,
    extent: Extent,
    budget: &Budget,
) -> Result<Vec<Cell>, OutOfTime> {
    // A cell on the wrong side of a comparison can't have the mark. Neither can a neighbour of a cell without the
    // mark, unless the two are compared.
    let mut is_markable = vec![true; extent.area()];
    let mut unmarkable = Vec::from_iter(comparisons.iter().map(|comparison| comparison.other));
    while let Some(other) = unmarkable.pop() {
        budget.check()?;
        if !std::mem::take(&mut is_markable[other]) {
            continue;
        }
        for step in [Offset::UP, Offset::RIGHT, Offset::DOWN, Offset::LEFT] {
            if let Some(marked) = extent.find(step.taken_from(extent.cell(other)))
                && !comparisons.contains(&Comparison { marked, other })
            {
                unmarkable.push(marked);
            }
        }
    }
    Ok((0..extent.area()).filter(|&index| is_markable[index]).map(|index| extent.cell(index)).collect())
}
