//! Lines along which digits are compared.

use super::arguments::{Arguments, Compiled};
use super::definition::Definition;
use super::drawn::{Drawn, Motif, ValueFrom};
use super::editors::{Classes, Element, Entry};
use super::form::{Shape, Takes};
use super::look::{Ends, Figure, GREY, INK, Look, Stroke, dashed, solid};
use super::proposal::Proposal;
use crate::model::{RuleName, Treatment};
use crate::rules::primitives::{Primitive, Reading, Relation, State};

const WHISPER_STROKE: Stroke = solid("#16a34a", 9);
const LOCKOUT_STROKE: Stroke = solid("#2563eb", 5);
const MODULAR_STROKE: Stroke = dashed("#0d9488", 6, "8 14");

pub(super) static THERMO: Definition = Definition {
    name: RuleName::new("thermo", "digits break their thermometer").treated_as(Treatment::Thermometer),
    noun: "thermometer",
    has_words_in_full: true,
    compile: |at| at.along(Relation::Less),
    looks: &[(Look::Line(solid(GREY, 26), Ends::Bulb), "thermo")],
    fpuzzles: &[("Thermometer", Entry::Lines)],
    sudoku_maker: &[(300, Element::Thermometers { are_slow: false })],
    drawn: &[Drawn::as_a(Motif::LineFromBulb, &["thermo !slow !decreas !same", "increas bulb !slow !same"])],
    proposals: &[Proposal::Line(|max_digit| max_digit / 2 + 2)],
    ..Definition::USUAL
};

pub(super) static SLOW_THERMO: Definition = Definition {
    name: RuleName::new("slow_thermo", "digits break their slow thermometer"),
    noun: "slow thermometer",
    has_words_in_full: true,
    compile: |at| at.along(Relation::NotGreater),
    looks: &[(Look::Line(solid(GREY, 14), Ends::HollowBulb), "slow_thermo")],
    fpuzzles: &[("Slow Thermometer", Entry::Lines)],
    sudoku_maker: &[(300, Element::Thermometers { are_slow: true })],
    drawn: &[Drawn::as_a(Motif::LineFromBulb, &["slow thermo", "thermo|bulb decreas|same"])],
    ..Definition::USUAL
};

pub(super) static WHISPER: Definition = Definition {
    name: RuleName::new("whisper", "digits break their whisper line"),
    noun: "whisper line",
    shape: Shape::Loop,
    takes: &[Takes::Number(|max_digit| max_digit.div_ceil(2))],
    compile: |at| at.along(Relation::Apart(at.value)),
    looks: &[
        (Look::Line(WHISPER_STROKE, Ends::Bare), "whisper"),
        (Look::NumberedLine(WHISPER_STROKE, Ends::Bare), "numbered_whisper"),
    ],
    fpuzzles: &[
        ("Whispers", Entry::NumberedLines),
        ("German Whispers", Entry::Lines),
        ("Dutch Whispers", Entry::LinesOf(|max_digit| (max_digit - 1) / 2)),
    ],
    sudoku_maker: &[(401, Element::NumberedLines)],
    drawn: &[
        Drawn::as_a(Motif::Line, &["differ least|more|minimum|greater", "whisper !dutch"])
            .with_value(ValueFrom::Sentence),
        Drawn::as_a(Motif::Line, &["dutch"]).with_value(ValueFrom::Always(|max_digit| (max_digit - 1) / 2)),
    ],
    proposals: &[Proposal::Line(|max_digit| max_digit / 2 + 3)],
    ..Definition::USUAL
};

pub(super) static RENBAN: Definition = Definition {
    name: RuleName::new("renban", "digits break their renban line"),
    noun: "renban line",
    shape: Shape::Set("on a renban line"),
    compile: |at| Ok(vec![Primitive::Run(at.cells.clone())]),
    looks: &[(Look::Line(solid("#d8a0f0", 34), Ends::Bare), "renban")],
    fpuzzles: &[("Renban", Entry::Lines)],
    sudoku_maker: &[(400, Element::Branches)],
    drawn: &[Drawn::as_a(Motif::Branches, &["renban", "consecutive order|set|sequence|run|repeat !dot"])],
    proposals: &[Proposal::Line(|max_digit| max_digit / 3 + 2)],
    ..Definition::USUAL
};

pub(super) static PALINDROME: Definition = Definition {
    name: RuleName::new("palindrome", "digits break their palindrome"),
    noun: "palindrome",
    compile: |at| Ok(at.mirrored().map(|pair| Primitive::Pair(pair, Relation::Equal)).collect()),
    looks: &[(Look::Line(solid(GREY, 18), Ends::Bare), "palindrome")],
    fpuzzles: &[("Palindrome", Entry::Lines)],
    sudoku_maker: &[(402, Element::Lists("lines", 2))],
    drawn: &[Drawn::as_a(Motif::Line, &["palindrom", "read same direction|forward|end|way"])],
    ..Definition::USUAL
};

pub(super) static BETWEEN: Definition = Definition {
    name: RuleName::new("between", "digits break their between line"),
    noun: "between line",
    compile: between,
    looks: &[(Look::Line(solid(INK, 4), Ends::Both(Figure::Circle)), "between")],
    fpuzzles: &[("Between Line", Entry::Lines)],
    sudoku_maker: &[(403, Element::Lists("lines", 3))],
    drawn: &[Drawn::as_a(
        Motif::LineBetweenShapes,
        &["between line !sum !lockout !lock", "between circle strictly|value"],
    )],
    ..Definition::USUAL
};

pub(super) static ENTROPIC: Definition = Definition {
    name: RuleName::new("entropic", "digits break their entropic line"),
    noun: "entropic line",
    has_words_in_full: true,
    aliases: &["entropy"],
    shape: Shape::Loop,
    compile: entropic,
    looks: &[(Look::Line(dashed("#ea8a0c", 10, "30 17 0 17"), Ends::Bare), "entropic")],
    fpuzzles: &[("Entropic Line", Entry::Lines), ("Entropic", Entry::Lines)],
    sudoku_maker: &[(406, Element::Turns(Classes::Thirds))],
    drawn: &[Drawn::as_a(Motif::Line, &["entrop", "low high line|three|3"])],
    ..Definition::USUAL
};

pub(super) static MODULAR: Definition = Definition {
    name: RuleName::new("modular", "digits break their modular line"),
    noun: "modular line",
    has_words_in_full: true,
    shape: Shape::Loop,
    takes: &[Takes::Number(|_| 3)],
    compile: |at| cycle(at, at.value, |alike| Relation::Remainders { modulus: at.value, alike }),
    looks: &[
        (Look::Line(MODULAR_STROKE, Ends::Bare), "modular"),
        (Look::NumberedLine(MODULAR_STROKE, Ends::Bare), "numbered_modular"),
    ],
    fpuzzles: &[("Modular Line", Entry::Lines)],
    sudoku_maker: &[(406, Element::Turns(Classes::Remainders))],
    drawn: &[
        Drawn::as_a(Motif::Line, &["modular|modulo|mod", "147 258", "1 4 7 2 5 8"]),
        Drawn::as_a(Motif::Line, &["parity line", "odd even alternat|adjacent|neighbo"])
            .with_value(ValueFrom::Always(|_| 2)),
    ],
    ..Definition::USUAL
};

pub(super) static LOCKOUT: Definition = Definition {
    name: RuleName::new("lockout", "digits break their lockout line"),
    noun: "lockout line",
    shape: Shape::AtLeast(2),
    takes: &[Takes::Number(|max_digit| max_digit / 2)],
    compile: lockout,
    looks: &[
        (Look::Line(LOCKOUT_STROKE, Ends::Both(Figure::Diamond)), "lockout"),
        (Look::NumberedLine(LOCKOUT_STROKE, Ends::Both(Figure::Diamond)), "numbered_lockout"),
    ],
    fpuzzles: &[("Lockout", Entry::Lines)],
    sudoku_maker: &[(407, Element::Lists("lines", 2))],
    drawn: &[Drawn::as_a(Motif::LineBetweenShapes, &["lockout", "lock out"])],
    ..Definition::USUAL
};

pub(super) static NABNER: Definition = Definition {
    name: RuleName::new("nabner", "digits break their nabner line"),
    noun: "nabner line",
    shape: Shape::Set("on a nabner line"),
    compile: nabner,
    looks: &[(Look::Line(dashed("#eab308", 26, "0 20"), Ends::Bare), "nabner")],
    fpuzzles: &[("Nabner", Entry::Lines)],
    drawn: &[Drawn::as_a(Motif::Branches, &["nabner"])],
    ..Definition::USUAL
};

pub(super) static SEQUENCE: Definition = Definition {
    name: RuleName::new("sequence", "digits break their sequence line"),
    noun: "sequence line",
    has_everyday_name: true,
    compile: sequence,
    looks: &[(Look::Line(dashed("#64748b", 16, "56 22"), Ends::Bare), "sequence")],
    sudoku_maker: &[(405, Element::Lists("lines", 3))],
    drawn: &[Drawn::as_a(
        Motif::Line,
        &[
            "arithmetic sequence|progression",
            "sequence line difference same|constant",
            "line consecutive in order !any !some",
        ],
    )],
    ..Definition::USUAL
};

/// A line without cells between its ends demands nothing.
fn between(at: &Arguments) -> Compiled {
    if at.cells.len() <= 2 {
        return Ok(Vec::new());
    }
    Ok(vec![Primitive::Between(at.cells.clone())])
}

/// Any three cells in a row have a low, a middle and a high digit.
fn entropic(at: &Arguments) -> Compiled {
    cycle(at, 3, |alike| Relation::Thirds { max_digit: at.max_digit, alike })
}

/// Compiles a line whose digits cycle through `period` classes, so that any `period` cells in a row are of different
/// ones. `relation(true)` says that two digits are of the same class, and `relation(false)` that they are not.
fn cycle(at: &Arguments, period: usize, relation: impl Fn(bool) -> Relation) -> Compiled {
    let cells_that_differ = period.min(at.cells.len());
    if cells_that_differ > at.max_digit {
        return at.impossible();
    }
    let mut pairs = Vec::new();
    for steps in 1..cells_that_differ {
        pairs.extend(at.pairs(steps).map(|pair| Primitive::Pair(pair, relation(false))));
    }
    // It follows that cells a whole period apart are of the same class, but none of the pairs above can see that.
    if period < at.cells.len() {
        pairs.extend(at.pairs(period).map(|pair| Primitive::Pair(pair, relation(true))));
    }
    Ok(pairs)
}

/// The ends differ by `value` or more, and lock the other cells out of the range between them. The automaton reads the
/// two ends first, and its state is then the lower and the higher of them.
fn lockout(at: &Arguments) -> Compiled {
    let mut ends_first = at.cells.clone();
    ends_first.rotate_right(1);
    let step = |[low, high]: State, place: usize, digit: u8| {
        let digit = usize::from(digit);
        match place {
            0 => Some([digit, digit]),
            1 if digit.abs_diff(low) < at.value => None,
            1 => Some([low.min(digit), high.max(digit)]),
            _ if (low..=high).contains(&digit) => None,
            _ => Some([low, high]),
        }
    };
    at.reading(ends_first, Reading { starts: &[[0, 0]], step: &step, accepts: &|_| true })
}

/// Every two cells of the line differ by 2 or more.
fn nabner(at: &Arguments) -> Compiled {
    // The smallest such digits are 1, 3, 5 and so on.
    let highest_needed = 2 * at.cells.len() - 1;
    if highest_needed > at.max_digit {
        return at.impossible();
    }
    let pairs = (1..at.cells.len()).flat_map(|steps| at.pairs(steps));
    Ok(pairs.map(|pair| Primitive::Pair(pair, Relation::Apart(2))).collect())
}

/// The digits rise or fall by a fixed step, so each is the mean of its two neighbours. The automaton's state is the
/// last two digits, with 0 for none.
fn sequence(at: &Arguments) -> Compiled {
    let step = |[before_last, last]: State, _, digit: u8| {
        let digit = usize::from(digit);
        let keeps_the_step = before_last == 0 || before_last + digit == 2 * last;
        keeps_the_step.then_some([last, digit])
    };
    at.reading(at.cells.clone(), Reading { starts: &[[0, 0]], step: &step, accepts: &|_| true })
}
