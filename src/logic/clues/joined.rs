//! Two sums that share a unit. Its digits differ, so together they have a higher least and a lower most than apart.

use super::{Clue, Look, Origin, Question};
use crate::logic::cells::CellSet;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::logic::structure::Structure;
use crate::logic::technique::Technique;
use crate::rules::{Primitive, Sum};

/// Of more sums, only the first are joined.
const MOST_SUMS: usize = 64;
const MOST_CELLS: usize = 12;
const HEAVIEST: i32 = 10;

impl<C: CellSet> Clue<C> {
    pub(super) fn sum(&self) -> Option<&Sum> {
        if let [Primitive::Sum(sum)] = &self.primitives[..] { Some(sum) } else { None }
    }

    pub fn joined(structure: &Structure<C>) -> Vec<Self> {
        let is_light = |sum: &&Sum| {
            sum.terms.len() < MOST_CELLS && sum.terms.iter().all(|term| term.1.abs() <= HEAVIEST)
        };
        let numbered = structure.clues.iter().zip(0..);
        let sums = Vec::from_iter(
            numbered
                .filter_map(|(clue, number)| Some((number, clue.sum().filter(is_light)?)))
                .take(MOST_SUMS),
        );
        let mut joined: Vec<Self> = Vec::new();
        for house in &structure.houses {
            // Turned so that most of its cells in the unit are added; and how many those are.
            let turned = |&(number, sum): &(u32, &Sum)| {
                let count = |weight| {
                    sum.terms.iter().filter(|term| term.1 == weight && house.cells.contains(term.0)).count()
                };
                let sign = if count(-1) > count(1) { -1 } else { 1 };
                let terms = sum.terms.iter().map(|&(cell, weight)| (cell, weight * sign));
                (count(sign) > 0).then(|| (number, Sum::new(terms, sum.total * sign), count(sign)))
            };
            let within = Vec::from_iter(sums.iter().filter_map(turned));
            for (a, b) in within
                .iter()
                .enumerate()
                .flat_map(|(place, a)| within[place + 1..].iter().map(move |b| (a, b)))
            {
                let sum = Sum::new(a.1.terms.iter().chain(&b.1.terms).copied(), a.1.total + b.1.total);
                if a.2 + b.2 >= 3
                    && sum.terms.len() <= MOST_CELLS
                    && joined.iter().all(|known| known.sum() != Some(&sum))
                {
                    let cells = sum.terms.iter().map(|term| term.0).collect();
                    joined.push(Self::new(
                        Origin::Joined([a.0, b.0], house.name),
                        cells,
                        vec![Primitive::Sum(sum)],
                    ));
                }
            }
        }
        joined
    }
}

pub fn find<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    position.ask(Look::Joined, position.structure.joined().iter().enumerate(), |index, _| {
        Question { number: !(index as u32), is_marked: true }.ask(position, Technique::JoinedSums, 51)
    })
}
