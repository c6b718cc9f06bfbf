//! The numbered types of Sudoku Maker's elements: which are supported, and what messages call them.

use crate::error::{Error, quote_up_to};
use crate::fields::Named;
use crate::format::editors::values::{field, list, object};
use crate::format::raw_json::Members;
use crate::rules::editors::Element;
use crate::rules::{ConstraintKind as Kind, Rules};

// These types are in no rule's definition.
const GIVENS: usize = 0;
pub const REGIONS: usize = 1;
pub const FALLING_DIAGONAL: usize = 10;
pub const RISING_DIAGONAL: usize = 11;
pub const NON_CONSECUTIVE: usize = 15;
pub const GLOBAL_ENTROPY: usize = 16;
pub const KILLER_CAGES: usize = 301;
const CUSTOM: usize = 1000;
/// The types of lines, cages and symbols that are only drawn.
pub const DRAWINGS: [usize; 3] = [2000, 2001, 2002];
pub const ROWS_AND_COLUMNS: usize = 2003;
pub const FOG: [usize; 2] = [4000, 4001];

/// A message quotes at most this much of an element's name.
const LONGEST_NAME: usize = 100;

/// The kinds of constraint that elements of a type may give, each with the form in which they give it.
pub fn forms_of(type_number: usize) -> Vec<(Kind, Element)> {
    let mut forms = Vec::new();
    for &kind in Kind::ALL {
        for &(number, form) in kind.definition().sudoku_maker {
            if number == type_number {
                forms.push((kind, form));
            }
        }
    }
    forms
}

/// What messages call an element: by its own name and that of its definition, or else by its type.
pub fn name_of(type_number: usize, element: &Members) -> String {
    let definition = field(element, "definition").and_then(|definition| object(definition).ok());
    match (quoted_name(element), definition.as_ref().and_then(quoted_name)) {
        (Some(own), Some(defined)) if own != defined => format!("the constraint {own} ({defined})"),
        (Some(name), _) | (None, Some(name)) => format!("the constraint {name}"),
        (None, None) => format!("the constraint of type {type_number}"),
    }
}

fn quoted_name(members: &Members) -> Option<String> {
    let name = field(members, "name")?.text()?;
    if name.is_empty() { None } else { Some(quote_up_to(LONGEST_NAME, &name)) }
}

/// Refuses an element whose rule can't be read.
pub fn check_supported(type_number: usize, element: &Members) -> Result<(), Error> {
    let why_not = match type_number {
        CUSTOM => "is custom code, which is never run".into(),
        ROWS_AND_COLUMNS if list(element, "areas", Ok)?.is_empty() => return Ok(()),
        ROWS_AND_COLUMNS => "has rows and columns in `areas`, which isn't supported".into(),
        _ if is_known(type_number) => return Ok(()),
        _ => format!("isn't supported; Sudoku Maker's type {type_number} is unknown here"),
    };
    Err(Error::unsupported(format!("{} {why_not}", name_of(type_number, element))))
}

fn is_known(type_number: usize) -> bool {
    let without_definition =
        [GIVENS, REGIONS, FALLING_DIAGONAL, RISING_DIAGONAL, NON_CONSECUTIVE, GLOBAL_ENTROPY, KILLER_CAGES];
    without_definition.contains(&type_number)
        || DRAWINGS.contains(&type_number)
        || FOG.contains(&type_number)
        || Rules::ABOUT.iter().any(|about| about.sudoku_maker == Some(type_number))
        || !forms_of(type_number).is_empty()
}
