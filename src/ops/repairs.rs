//! Changes of one sum or `value` that mend a puzzle without a solution.

use serde::Serialize;

use super::clue_set::ClueSet;
use crate::budget::OutOfTime;
use crate::model::{Conflict, Source};
use crate::rules::Rules;
use crate::solver::{self, PuzzleClues};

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

/// The numbers that a cage or a constraint could have in place of its own. `None` if it has no number.
fn other_values(rule: Source, rules: &Rules, max_digit: usize) -> Option<Vec<usize>> {
    let own;
    let mut values;
    match rule {
        Source::Cage(index) => {
            own = rules.cages[index].sum?;
            values = Vec::from_iter(rules.cages[index].possible_sums(max_digit));
        }
        Source::Constraint(index) => {
            own = rules.constraints[index].value_for(max_digit)?;
            values = rules.constraints[index].possible_values(max_digit);
        }
    }
    values.retain(|&value| value != own);
    Some(values)
}

/// A copy of the rules in which one cage or constraint has another number. With no `value`, a cage loses its sum,
/// and a constraint is left out.
fn with_value(rules: &Rules, rule: Source, value: Option<usize>) -> Rules {
    let mut changed = rules.clone();
    match rule {
        Source::Cage(index) => changed.cages[index].sum = value,
        Source::Constraint(index) if value.is_some() => changed.constraints[index].value = value,
        Source::Constraint(index) => {
            changed.constraints.remove(index);
        }
    }
    changed
}

/// Counts the solutions up to `limit`, where one cage or constraint has another number or none. Rules that the
/// change makes invalid have no solution.
fn count_with_value(
    clues: &PuzzleClues,
    rule: Source,
    value: Option<usize>,
    limit: u64,
) -> Result<u64, OutOfTime> {
    let PuzzleClues { grid, rules, budget, .. } = *clues;
    budget.check()?;
    let Ok(compiled) = with_value(rules, rule, value).compile(grid.extent(), budget) else {
        // Compiling also fails when time runs out.
        budget.check()?;
        return Ok(0);
    };
    let found = solver::count(grid, &compiled, limit, budget);
    if found.out_of_time { Err(OutOfTime) } else { Ok(found.count) }
}

/// Every change of one sum or `value` that leaves exactly one solution. `None` if no rule has a number.
///
/// If there are `suspects`, only the rules among them are tried.
pub fn rule_repairs(
    clues: &PuzzleClues,
    conflicts: &[Conflict],
    suspects: Option<&ClueSet>,
) -> Result<Option<Vec<RuleRepair>>, OutOfTime> {
    let max_digit = clues.compiled.max_digit();
    let cages = (0..clues.rules.cages.len()).map(Source::Cage);
    let constraints = (0..clues.rules.constraints.len()).map(Source::Constraint);
    let mut has_numbers = false;
    let mut repairs = Vec::new();
    for rule in cages.chain(constraints) {
        // A product has tens of thousands of values, so they are listed for one rule at a time.
        let Some(values) = other_values(rule, clues.rules, max_digit) else { continue };
        has_numbers = true;
        clues.budget.check()?;
        let pointer = rule.to_string();
        let leaves_conflict = conflicts.iter().any(|conflict| conflict.constraint.as_ref() != Some(&pointer));
        let is_suspect = suspects.is_none_or(|suspects| suspects.constraints.contains(&pointer));
        if leaves_conflict || !is_suspect {
            continue;
        }
        // If there is no solution even without the number, one search rules out all of its many values.
        let has_many_values = values.len() > max_digit;
        if has_many_values && count_with_value(clues, rule, None, 1)? == 0 {
            continue;
        }
        for value in values {
            if count_with_value(clues, rule, Some(value), 2)? == 1 {
                repairs.push(RuleRepair { constraint: pointer.clone(), value });
            }
        }
    }
    Ok(has_numbers.then_some(repairs))
}
