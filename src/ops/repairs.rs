//! Changes of one sum or `value` that mend a puzzle without a solution.

use serde::Serialize;

use super::clue_set::ClueSet;
use crate::budget::OutOfTime;
use crate::model::{Conflict, Source};
use crate::rules::Rules;
use crate::solver::{self, Clues};

/// Another sum for a cage, or another `value` for a constraint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct RuleRepair {
    /// The cage or the constraint, as a pointer into the echoed rules, such as `/rules/cages/3`.
    pub constraint: String,
    /// What it should be.
    pub value: usize,
}

/// Each cage and constraint that has a number, with the others that it could have. A product has tens of thousands,
/// so they are made one list at a time.
fn alternatives(rules: &Rules, size: usize) -> impl Iterator<Item = (Source, Vec<usize>)> {
    let cages = rules.cages.iter().enumerate().filter_map(move |(index, cage)| {
        Some((Source::Cage(index), cage.sum?, Vec::from_iter(cage.possible_sums(size))))
    });
    let constraints = rules.constraints.iter().enumerate().filter_map(move |(index, constraint)| {
        Some((Source::Constraint(index), constraint.value_for(size)?, constraint.possible_values(size)))
    });
    let others = |(source, old, mut values): (Source, usize, Vec<usize>)| {
        values.retain(|&value| value != old);
        (source, values)
    };
    cages.chain(constraints).map(others)
}

/// Every one that leaves exactly one solution. `None` if no rule has a number. One that isn't among the `suspects`
/// can't.
pub fn rule_repairs(
    &Clues { grid, rules, compiled, budget }: &Clues,
    conflicts: &[Conflict],
    suspects: Option<&ClueSet>,
) -> Result<Option<Vec<RuleRepair>>, OutOfTime> {
    let max_digit = compiled.max_digit();
    let count = |source: Source, value: Option<usize>, limit: u64| {
        budget.check()?;
        let mut changed = rules.clone();
        match source {
            Source::Cage(index) => changed.cages[index].sum = value,
            Source::Constraint(index) if value.is_none() => drop(changed.constraints.remove(index)),
            Source::Constraint(index) => changed.constraints[index].value = value,
        }
        let Ok(changed) = changed.compile(grid.extent(), budget) else { return budget.check().map(|()| 0) };
        let found = solver::count(grid, &changed, limit, budget);
        if found.out_of_time { Err(OutOfTime) } else { Ok(found.count) }
    };
    let mut repairs = None;
    for (source, values) in alternatives(rules, max_digit) {
        budget.check()?;
        let repairs = repairs.get_or_insert_with(Vec::new);
        let constraint = source.to_string();
        // A change can only mend its own conflicts. And where it has many values, one search may rule out all.
        let is_hopeless = conflicts.iter().any(|conflict| conflict.constraint.as_ref() != Some(&constraint))
            || suspects.is_some_and(|suspects| !suspects.constraints.contains(&constraint))
            || (values.len() > max_digit && count(source, None, 1)? == 0);
        if is_hopeless {
            continue;
        }
        for value in values {
            if count(source, Some(value), 2)? == 1 {
                repairs.push(RuleRepair { constraint: constraint.clone(), value });
            }
        }
    }
    Ok(repairs)
}
