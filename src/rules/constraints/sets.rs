//! Rules about which digits some cells hold, in any order.

use super::arguments::{Arguments, Compiled};
use super::definition::{Entry, Shape, Takes, family};
use super::look::{Figure, Look};
use crate::rules::primitives::{Primitive, Relation};

family! { sets:
    /// The cells all differ.
    Group = 0, "group", "group" {
        aliases: &["extra region", "asterisk", "girandola", "center dot", "centre dot"],
        shape: Shape::Set("in a group"),
        looks: &[(Look::Area, "The digits in a shaded area, or on a marked diagonal, differ.")],
        statement: "{cells} differ.",
        fpuzzles: &[("extraregion", Entry::Cells)],
    }
    /// The cells are all equal.
    Same = 1, "same", "set of equal cells" {
        aliases: &["clone"],
        compile: |at| at.along(Relation::Equal),
        statement: "{cells} are equal.",
        fpuzzles: &[("clone", Entry::Clones)],
    }
    /// Each cell holds one of `digits`.
    Digits = 2, "digits", "list of candidates" {
        takes: &[Takes::DigitList],
        compile: |at| each(at, |digit| at.constraint.digits.contains(&digit)),
        looks: &[(Look::Candidates, "A cell with small digits holds one of them.")],
        statement: "{cells}: {any digit}.",
    }
    /// Each cell is odd.
    Odd = 3, "odd", "odd cell" {
        aliases: &["odd even", "parity"],
        compile: |at| each(at, |digit| digit % 2 == 1),
        looks: &[(Look::Shaded(Figure::Circle), "A grey circle holds an odd digit.")],
        statement: "{cells}: odd.",
        fpuzzles: &[("odd", Entry::Cells)],
    }
    /// Each cell is even.
    Even = 4, "even", "even cell" {
        aliases: &["even odd"],
        compile: |at| each(at, |digit| digit % 2 == 0),
        looks: &[(Look::Shaded(Figure::Square), "A grey square holds an even digit.")],
        statement: "{cells}: even.",
        fpuzzles: &[("even", Entry::Cells)],
    }
    /// The cells hold all of `digits`, a repeated one as often as it is listed.
    Quad = 5, "quad", "quadruple" {
        takes: &[Takes::DigitList],
        compile: |at| Ok(vec![Primitive::Holds(at.cells.clone(), at.constraint.digits.clone())]),
        looks: &[(Look::Corner, "The digits in a circle on a corner are among the four around it.")],
        statement: "{cells} hold {digits}.",
        fpuzzles: &[("quadruple", Entry::Cells)],
    }
}

fn each(at: &Arguments, allows: impl Fn(u8) -> bool) -> Compiled {
    let allowed = at.topology.all_digits().iter().filter(|&digit| allows(digit)).collect();
    Ok(at.cells.iter().map(|&cell| Primitive::Mask(cell, allowed)).collect())
}
