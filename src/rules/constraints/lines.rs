//! Lines along which digits are compared.

use super::arguments::{Arguments, Compiled};
use super::definition::{Shape, Takes, family};
use super::editors::{Classes, Element, Entry};
use super::look::{Ends, Figure, GREY, INK, Look, Stroke, dashed, solid};
use super::proposal::Proposal;
use crate::rules::primitives::{Primitive, Reading, Relation, State};

const WHISPER: Stroke = solid("#16a34a", 9);
const LOCKOUT: Stroke = solid("#2563eb", 5);
const MODULAR: Stroke = dashed("#0d9488", 6, "8 14");

family! { lines:
    /// The digits rise.
    Thermo = 13, "thermo", "thermometer" {
        compile: |at| at.along(Relation::Less),
        looks: &[(Look::Line(solid(GREY, 26), Ends::Bulb), "thermo")],
        fpuzzles: &[("Thermometer", Entry::Lines)],
        sudoku_maker: &[(300, Element::Thermometers { are_slow: false })],
        proposals: &[Proposal::Line(|max_digit| max_digit / 2 + 2)],
    }
    /// The digits never fall.
    SlowThermo = 14, "slow_thermo", "slow thermometer" {
        compile: |at| at.along(Relation::NotGreater),
        looks: &[(Look::Line(solid(GREY, 14), Ends::HollowBulb), "slow_thermo")],
        fpuzzles: &[("Slow Thermometer", Entry::Lines)],
        sudoku_maker: &[(300, Element::Thermometers { are_slow: true })],
    }
    /// Each digit differs from the next by at least `value`: by default, half the largest digit, rounded up.
    Whisper = 15, "whisper", "whisper line" {
        shape: Shape::Loop,
        takes: &[Takes::Number(|max_digit| max_digit.div_ceil(2))],
        compile: |at| at.along(Relation::Apart(at.value)),
        looks: &[
            (Look::Line(WHISPER, Ends::Bare), "whisper"),
            (Look::NumberedLine(WHISPER, Ends::Bare), "numbered_whisper"),
        ],
        fpuzzles: &[
            ("Whispers", Entry::NumberedLines),
            ("German Whispers", Entry::Lines),
            ("Dutch Whispers", Entry::LinesOf(|max_digit| (max_digit - 1) / 2)),
        ],
        sudoku_maker: &[(401, Element::NumberedLines)],
        proposals: &[Proposal::Line(|max_digit| max_digit / 2 + 3)],
    }
    /// The digits differ, and form a run of consecutive digits in any order.
    Renban = 16, "renban", "renban line" {
        shape: Shape::Set("on a renban line"),
        compile: |at| Ok(vec![Primitive::Run(at.cells.clone())]),
        looks: &[(Look::Line(solid("#d8a0f0", 34), Ends::Bare), "renban")],
        fpuzzles: &[("Renban", Entry::Lines)],
        sudoku_maker: &[(400, Element::Branches)],
        proposals: &[Proposal::Line(|max_digit| max_digit / 3 + 2)],
    }
    /// The digits read the same from both ends.
    Palindrome = 17, "palindrome", "palindrome" {
        compile: |at| Ok(at.mirrored().map(|pair| Primitive::Pair(pair, Relation::Equal)).collect()),
        looks: &[(Look::Line(solid(GREY, 18), Ends::Bare), "palindrome")],
        fpuzzles: &[("Palindrome", Entry::Lines)],
        sudoku_maker: &[(402, Element::Lists("lines", 2))],
    }
    /// All digits but those at the ends lie strictly between them.
    Between = 18, "between", "between line" {
        compile: |at| Ok(Vec::from_iter((at.cells.len() > 2).then(|| Primitive::Between(at.cells.clone())))),
        looks: &[(Look::Line(solid(INK, 4), Ends::Both(Figure::Circle)), "between")],
        fpuzzles: &[("Between Line", Entry::Lines)],
        sudoku_maker: &[(403, Element::Lists("lines", 3))],
    }
    /// Cells fewer than three steps apart come from different thirds of the digits.
    Entropic = 21, "entropic", "entropic line" {
        aliases: &["entropy"],
        shape: Shape::Loop,
        compile: entropic,
        looks: &[(Look::Line(dashed("#ea8a0c", 10, "30 17 0 17"), Ends::Bare), "entropic")],
        fpuzzles: &[("Entropic Line", Entry::Lines), ("Entropic", Entry::Lines)],
        sudoku_maker: &[(406, Element::Turns(Classes::Thirds))],
    }
    /// Cells fewer than `value` steps apart leave different remainders by `value`, 3 by default.
    Modular = 22, "modular", "modular line" {
        shape: Shape::Loop,
        takes: &[Takes::Number(|_| 3)],
        compile: |at| cycle(at, at.value, |alike| Relation::Remainders { modulus: at.value, alike }),
        looks: &[
            (Look::Line(MODULAR, Ends::Bare), "modular"),
            (Look::NumberedLine(MODULAR, Ends::Bare), "numbered_modular"),
        ],
        fpuzzles: &[("Modular Line", Entry::Lines)],
        sudoku_maker: &[(406, Element::Turns(Classes::Remainders))],
    }
    /// The ends differ by at least `value`: by default, half the largest digit, rounded down. Each of the rest is smaller than both, or larger than both.
    Lockout = 33, "lockout", "lockout line" {
        shape: Shape::AtLeast(2),
        takes: &[Takes::Number(|max_digit| max_digit / 2)],
        compile: lockout,
        looks: &[
            (Look::Line(LOCKOUT, Ends::Both(Figure::Diamond)), "lockout"),
            (Look::NumberedLine(LOCKOUT, Ends::Both(Figure::Diamond)), "numbered_lockout"),
        ],
        fpuzzles: &[("Lockout", Entry::Lines)],
        sudoku_maker: &[(407, Element::Lists("lines", 2))],
    }
    /// No two of the digits are equal or consecutive.
    Nabner = 34, "nabner", "nabner line" {
        shape: Shape::Set("on a nabner line"),
        compile: nabner,
        looks: &[(Look::Line(dashed("#eab308", 26, "0 20"), Ends::Bare), "nabner")],
        fpuzzles: &[("Nabner", Entry::Lines)],
    }
    /// The digits rise or fall by one fixed step, which may be 0.
    Sequence = 40, "sequence", "sequence line" {
        has_everyday_name: true,
        compile: sequence,
        looks: &[(Look::Line(dashed("#64748b", 16, "56 22"), Ends::Bare), "sequence")],
        sudoku_maker: &[(405, Element::Lists("lines", 3))],
    }
}

fn entropic(at: &Arguments) -> Compiled {
    if !at.max_digit.is_multiple_of(3) {
        return at.refuse("rule", &format!("splits the digits in thirds, and there are {}", at.max_digit));
    }
    cycle(at, 3, |alike| Relation::Bands { width: at.max_digit / 3, alike })
}

/// Any `period` cells in a row are of different classes, and there are no more classes than that.
fn cycle(at: &Arguments, period: usize, classes: impl Fn(bool) -> Relation) -> Compiled {
    let (stretch, mut pairs) = (period.min(at.cells.len()), Vec::new());
    if stretch > at.max_digit {
        return at.impossible();
    }
    for steps in 1..stretch {
        pairs.extend(at.pairs(steps).map(|pair| Primitive::Pair(pair, classes(false))));
    }
    // This follows, but no pair of the others can see it.
    if period < at.cells.len() {
        pairs.extend(at.pairs(period).map(|pair| Primitive::Pair(pair, classes(true))));
    }
    Ok(pairs)
}

/// The ends are read first. A state is then the lower and the higher of them.
fn lockout(at: &Arguments) -> Compiled {
    let mut cells = at.cells.clone();
    cells.rotate_right(1);
    let step = |[low, high]: State, place: usize, digit: u8| match (place, usize::from(digit)) {
        (0, digit) => Some([digit, digit]),
        (1, digit) => (digit.abs_diff(low) >= at.value).then_some([low.min(digit), high.max(digit)]),
        (_, digit) => (digit < low || digit > high).then_some([low, high]),
    };
    at.reading(cells, Reading { starts: &[[0, 0]], step: &step, accepts: &|_| true })
}

fn nabner(at: &Arguments) -> Compiled {
    if 2 * at.cells.len() - 1 > at.max_digit {
        return at.impossible();
    }
    let pairs = (1..at.cells.len()).flat_map(|steps| at.pairs(steps));
    Ok(pairs.map(|pair| Primitive::Pair(pair, Relation::Apart(2))).collect())
}

/// A state is the last two digits, with 0 for none.
fn sequence(at: &Arguments) -> Compiled {
    let step = |[before, last]: State, _, digit: u8| {
        (before == 0 || before + usize::from(digit) == 2 * last).then_some([last, digit.into()])
    };
    at.reading(at.cells.clone(), Reading { starts: &[[0, 0]], step: &step, accepts: &|_| true })
}
