//! The list `cages`: those of a killer, and those of a Calcudoku, which have an operator.

use std::collections::HashSet;

use super::{RulesReader, amount};
use crate::error::{Error, counted};
use crate::format::cells::member;
use crate::format::raw_json::{Json, Members};
use crate::model::Cell;
use crate::rules::{Cage, Constraint, ConstraintKind as Kind};

/// The fields of a cage. The last four are how programs tell cages apart, and are passed over.
const FIELDS: [&str; 9] = ["sum", "cells", "op", "operator", "target", "id", "label", "color", "colour"];

fn kind_of_operator(operator: &str) -> Option<Kind> {
    match operator.trim().to_lowercase().as_str() {
        "+" | "add" | "sum" => Some(Kind::Sum),
        "-" | "−" | "sub" | "subtract" => Some(Kind::Difference),
        "*" | "×" | "x" | "mul" | "multiply" => Some(Kind::Product),
        "/" | "÷" | "div" | "divide" => Some(Kind::Ratio),
        _ => None,
    }
}

impl RulesReader<'_> {
    /// Returns the killer's cages, and keeps the others for the constraints.
    pub(super) fn read_cages(&mut self, list: Json) -> Result<Vec<Cage>, Error> {
        let mut cages = Vec::new();
        let mut caged = HashSet::new();
        list.items("cages", |json| {
            self.budget.check()?;
            let fields = json.object("a cage", &FIELDS)?;
            let cells =
                member(&fields, "cells").ok_or_else(|| Error::request("the field `cells` is missing"))?;
            let cells = self.read_cells(cells)?;
            if ["op", "operator", "target"].iter().any(|name| member(&fields, name).is_some()) {
                if let Some(place) = cells.iter().position(|cell| !caged.insert((cell.row, cell.col))) {
                    let detail = format!("{} is in a cage already, and cages don't overlap", cells[place]);
                    return Err(Error::rules(detail).within(place).within("cells"));
                }
                self.calcudoku_cages.push(calcudoku_cage(&fields, cells)?);
            } else {
                cages.push(Cage { cells, sum: amount(&fields, "sum")? });
            }
            Ok(())
        })?;
        Ok(cages)
    }
}

/// The constraint that a cage with an operator and a target stands for.
fn calcudoku_cage(fields: &Members, cells: Vec<Cell>) -> Result<Constraint, Error> {
    if member(fields, "sum").is_some() {
        return Err(
            Error::request("a cage has a `sum`, or an `op` with a `target`, but not both").within("sum")
        );
    }
    let target =
        amount(fields, "target")?.ok_or_else(|| Error::request("a cage with an `op` needs a `target`"))?;
    if target == 0 {
        return Err(Error::rules("a cage's `target` is 1 or more").within("target"));
    }
    // A lone cell holds its target, whatever a program writes for its operator.
    let kind = if cells.len() == 1 { Kind::Sum } else { read_operator(fields)? };
    if matches!(kind, Kind::Difference | Kind::Ratio) && cells.len() != 2 {
        let detail =
            format!("a cage that subtracts or divides has 2 cells, not {}", counted(cells.len(), "cell"));
        return Err(Error::rules(detail).within("cells"));
    }
    Ok(Constraint { value: Some(target), ..Constraint::new(kind, cells) })
}

/// Reads the field `op`, or its other name `operator`.
fn read_operator(fields: &Members) -> Result<Kind, Error> {
    let (name, operator) = match (member(fields, "op"), member(fields, "operator")) {
        (Some(operator), None) => ("op", operator),
        (None, Some(operator)) => ("operator", operator),
        (Some(_), Some(_)) => {
            return Err(Error::request("`op` and `operator` are the same field; give one").within("operator"));
        }
        (None, None) => {
            return Err(
                Error::request("a `target` needs an `op`; a killer's cage has a `sum`").within("target")
            );
        }
    };
    operator.text().as_deref().and_then(kind_of_operator).ok_or_else(|| {
        Error::rules(format!("`{name}` must be one of + - * × / ÷ add sub mul div, not {operator}"))
            .within(name)
    })
}
