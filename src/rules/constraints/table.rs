//! Every kind of constraint: its name, its form, its meaning, and what it compiles to.

use super::Shape::{Any, Line, Loop, RowOrColumn, Set, Two};
use super::Takes::{Bulb, DigitList, Nothing, Number, Total};
use super::{Arguments, Takes, lines};
use crate::model::Digits;
use crate::rules::primitives::{Primitive, Relation, Sum};

super::kinds! {
    /// The cells all differ.
    Group "group", "group": Set, Nothing => |_, _| {},
    /// The cells are all equal.
    Same "same", "set of equal cells": Any, Nothing => |at, out| at.along(Relation::Equal, out),
    /// Each cell holds one of `digits`.
    Digits "digits", "list of candidates": Any, DigitList => |at, out| each(at, |digit| at.digits.contains(&digit), out),
    /// Each cell is odd.
    Odd "odd", "odd cell": Any, Nothing => |at, out| each(at, |digit| digit % 2 == 1, out),
    /// Each cell is even.
    Even "even", "even cell": Any, Nothing => |at, out| each(at, |digit| digit % 2 == 0, out),
    /// The cells hold all of `digits`, a repeated one as often as it is listed.
    Quad "quad", "quadruple": Any, DigitList => |at, out| out.push(Primitive::Holds(at.cells.clone(), at.digits.into())),
    /// Of two cells, the first is larger.
    Greater "greater", "inequality": Two, Nothing => |at, out| at.along(Relation::Greater, out),
    /// Two cells differ by `value`, 1 by default.
    Difference "difference", "white dot": Two, Number(|_| 1) => |at, out| at.along(Relation::Difference(at.value), out),
    /// Of two cells, one is `value` times the other, 2 by default.
    Ratio "ratio", "black dot": Two, Number(|_| 2) => |at, out| at.along(Relation::Ratio(at.value), out),
    /// Two cells add up to `value`, which is 5 or 10.
    Xv "xv", "X or V": Two, Takes::FiveOrTen => |at, out| sum(at, out),
    /// The cells add up to `value`. A cell that is listed twice counts twice.
    Sum "sum", "sum": Any, Total { least: 1 } => sum,
    /// The same for a diagonal, listed from its clue's side.
    LittleKiller "little_killer", "little killer": Any, Total { least: 1 } => sum,
    /// The first `bulb` cells, 1 by default, read as a decimal number, are the sum of the rest.
    Arrow "arrow", "arrow": Line, Bulb => lines::arrow,
    /// The digits rise.
    Thermo "thermo", "thermometer": Line, Nothing => |at, out| at.along(Relation::Less, out),
    /// The digits never fall.
    SlowThermo "slow_thermo", "slow thermometer": Line, Nothing => |at, out| at.along(Relation::NotGreater, out),
    /// Each digit differs from the next by at least `value`: by default, half the size, rounded up.
    Whisper "whisper", "whisper line": Loop, Number(|size| size.div_ceil(2)) => |at, out| at.along(Relation::Apart(at.value), out),
    /// The digits differ, and form a run of consecutive digits in any order.
    Renban "renban", "renban line": Set, Nothing => |at, out| out.push(Primitive::Run(at.cells.clone())),
    /// The digits read the same from both ends.
    Palindrome "palindrome", "palindrome": Line, Nothing => lines::palindrome,
    /// All digits but those at the ends lie strictly between them.
    Between "between", "between line": Line, Nothing => lines::between,
    /// Each visit to a box or region has the same sum.
    RegionSum "region_sum", "region sum line": Loop, Nothing => lines::region_sum,
    /// Each pair equally far from the middle has the same sum, which is the middle cell if there is one.
    Zipper "zipper", "zipper line": Line, Nothing => lines::zipper,
    /// Cells fewer than three steps apart come from different thirds of the digits.
    Entropic "entropic", "entropic line": Loop, Nothing => lines::entropic,
    /// Cells fewer than `value` steps apart leave different remainders by `value`, 3 by default.
    Modular "modular", "modular line": Loop, Number(|_| 3) => lines::modular,
    /// In a whole row or column, the digits between the 1 and the highest digit add up to `value`.
    Sandwich "sandwich", "sandwich": RowOrColumn, Total { least: 0 } => |at, out| out.push(Primitive::Sandwich(at.cells.clone(), at.value)),
    /// In a whole row or column, the first X digits add up to `value`, where X is the first digit.
    XSum "x_sum", "X-sum": RowOrColumn, Total { least: 1 } => |at, out| out.push(Primitive::XSum(at.cells.clone(), at.value)),
    /// In a whole row or column, `value` digits are larger than all before them.
    Skyscraper "skyscraper", "skyscraper clue": RowOrColumn, Takes::Count => |at, out| out.push(Primitive::Skyscraper(at.cells.clone(), at.value)),
}

fn each(at: &Arguments, allows: impl Fn(u8) -> bool, out: &mut Vec<Primitive>) {
    let allowed = Digits::up_to(at.size).iter().filter(|&digit| allows(digit)).collect();
    out.extend(at.cells.iter().map(|&cell| Primitive::Mask(cell, allowed)));
}

fn sum(at: &Arguments, out: &mut Vec<Primitive>) {
    out.push(Primitive::Sum(Sum::of(&at.cells, at.value)));
}
