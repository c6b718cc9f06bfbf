//! Clues: cages, lines, dots and the sums that follow from them, as a player reasons with each by itself.

use std::sync::OnceLock;

use super::cells::CellSet;
use super::unit::Unit;
use crate::budget::{Budget, OutOfTime};
use crate::model::{RuleName, Source, Treatment, order};
use crate::rules::{CompiledRules, Primitive, Propagator, Sum};

/// While clues are collected, the budget is checked after so many conditions, and at one with more primitives.
const WORK_BETWEEN_CHECKS: usize = 64;

/// A clue, with its cells as sets for the searches.
pub struct BoardClue<C> {
    pub set: C,
    /// For a sum that is left over in some units, the cells of those units. For other clues it is empty.
    pub area: C,
    pub rule: ClueRule,
}

/// One thing that a player can reason with: a primitive, or a whole cage or thermometer.
pub struct ClueRule {
    /// In the order in which the rule names them.
    pub cells: Vec<usize>,
    pub origin: Origin,
    pub primitives: Vec<Primitive>,
    /// Built on first use, since most derived sums are never looked at closely.
    propagators: OnceLock<Vec<Box<dyn Propagator>>>,
}

/// Where a clue comes from.
pub enum Origin {
    Cage(Source),
    Thermo(Source),
    /// One primitive of any other constraint, or of a flag.
    Part {
        source: Option<Source>,
        rule: RuleName,
    },
    /// The whole of a constraint or a flag whose primitives have no words of their own.
    Whole {
        source: Option<Source>,
        rule: RuleName,
    },
    /// What is left of some units once some sums are taken away. Those are given by their places among the rules' sums.
    Area {
        units: Vec<Unit>,
        taken: Vec<usize>,
    },
    /// Two stated sums, given by their numbers, added up because they share a unit.
    Joined {
        parts: [u32; 2],
        unit: Unit,
    },
}

/// Where to find a clue in a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClueId {
    /// Its number, which counts the stated clues and then the derived sums.
    Numbered(u32),
    /// Its place among the joined sums.
    Joined(usize),
}

/// Asks a clue what it rules out.
#[derive(Clone, Copy)]
pub struct Question {
    pub clue: ClueId,
    pub depth: Depth,
}

/// How closely a player looks at a clue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    FilledCells,
    /// The pencil marks count too.
    Candidates,
    /// Each way to fill the clue is tried, in which cells that see each other differ.
    Combinations,
}

impl<C: CellSet> BoardClue<C> {
    pub fn new(rule: ClueRule) -> Self {
        Self { set: rule.cells.iter().copied().collect(), area: C::NONE, rule }
    }
}

impl ClueRule {
    fn new(origin: Origin, cells: Vec<usize>, primitives: Vec<Primitive>) -> Self {
        Self { cells, origin, primitives, propagators: OnceLock::new() }
    }

    pub fn of_sum(origin: Origin, sum: Sum) -> Self {
        let cells = sum.terms.iter().map(|&(cell, _)| cell).collect();
        Self::new(origin, cells, vec![Primitive::Sum(sum)])
    }

    /// Hands each clue that the `rules` state to `add`.
    pub fn for_each_stated(
        rules: &CompiledRules,
        budget: &Budget,
        add: &mut dyn FnMut(Self),
    ) -> Result<(), OutOfTime> {
        for (index, condition) in rules.conditions().iter().enumerate() {
            if (index + 1) % WORK_BETWEEN_CHECKS == 0 || condition.primitives.len() > WORK_BETWEEN_CHECKS {
                budget.check()?;
            }
            let source = condition.source;
            let rule = condition.rule;
            let whole = |origin| Self::new(origin, condition.cells.clone(), condition.primitives.clone());
            if condition.primitives.iter().any(Primitive::is_opaque) {
                add(whole(Origin::Whole { source, rule }));
                continue;
            }
            match (source, rule.treatment) {
                // Given candidates are part of the first position.
                (_, Treatment::GivenCandidates) => {}
                (Some(cage @ Source::Cage(_)), _) => add(whole(Origin::Cage(cage))),
                (Some(thermo), Treatment::Thermometer) => add(whole(Origin::Thermo(thermo))),
                _ => {
                    for part in &condition.primitives {
                        add(Self::new(Origin::Part { source, rule }, part.cells(), vec![part.clone()]));
                    }
                }
            }
        }
        Ok(())
    }

    /// Its cells in rising order, each once.
    pub fn sorted_cells(&self) -> Vec<usize> {
        let mut cells = self.cells.clone();
        order::sort(&mut cells);
        cells.dedup();
        cells
    }

    pub fn propagators(&self, rules: &CompiledRules) -> &[Box<dyn Propagator>] {
        self.propagators
            .get_or_init(|| self.primitives.iter().map(|each| each.propagator(rules, &[])).collect())
    }

    /// About how many cells one run of its propagators looks at.
    pub fn cost(&self, rules: &CompiledRules) -> usize {
        match self.origin {
            Origin::Whole { .. } => self.propagators(rules).iter().map(|each| each.cost()).sum(),
            _ => self.cells.len(),
        }
    }

    /// The cage or the constraint that states it.
    pub fn source(&self) -> Option<Source> {
        match self.origin {
            Origin::Cage(source) | Origin::Thermo(source) => Some(source),
            Origin::Part { source, .. } | Origin::Whole { source, .. } => source,
            Origin::Area { .. } | Origin::Joined { .. } => None,
        }
    }

    /// Its sum, if it is a sum and nothing else.
    pub fn sum(&self) -> Option<&Sum> {
        match &self.primitives[..] {
            [Primitive::Sum(sum)] => Some(sum),
            _ => None,
        }
    }

    pub fn is_cage(&self) -> bool {
        matches!(self.origin, Origin::Cage(_))
    }
}
