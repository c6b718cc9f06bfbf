//! Each clue in its own terms.

use super::{Clue, Origin};
use crate::error::list;
use crate::logic::cells::CellSet;
use crate::logic::position::Position;
use crate::logic::words::{Why, any_digit};
use crate::model::{Digits, Source};
use crate::rules::{Primitive, Relation, Sum, sets_with_sum};

/// More would make a sentence that nobody reads.
const MOST_LISTED: usize = 8;

impl<C: CellSet> Clue<C> {
    fn source(&self) -> (Option<Source>, &'static str) {
        match self.origin {
            Origin::Cage(source) => (Some(source), "cage"),
            Origin::Thermo(source) => (Some(source), "thermometer"),
            Origin::Rule(source, noun) | Origin::Stated(source, noun, _) => (source, noun),
            Origin::Area(..) => (None, "sums"),
        }
    }

    /// Such as "the cage at r1c1".
    pub fn title(&self, at: &Position<C>) -> String {
        match &self.origin {
            Origin::Area(units, _) => format!("the sums in {}", list(units, "and")),
            Origin::Rule(None, noun) | Origin::Stated(None, noun, _) => format!("the {noun}"),
            _ => format!("the {} at {}", self.source().1, at.name(self.cells[0])),
        }
    }

    /// What it demands, and what is known of its cells, which have these `options`, to narrow the `targets`.
    pub(super) fn why(&self, at: &Position<C>, targets: C, options: impl Fn(usize) -> Digits) -> Why {
        let others = if targets.is_single() { self.set - targets } else { self.set };
        let is_stated = matches!(self.origin, Origin::Stated(..));
        let known =
            facts(at, if is_stated { self.reason(at, others, targets, &options) } else { others }, &options);
        let (mut source, noun) = self.source();
        let mut units = Vec::new();
        let words = match (&self.origin, &self.primitives[0]) {
            (Origin::Cage(_), Primitive::Sum(sum)) => self.of_cage(at, sum.total, &options),
            (Origin::Thermo(_), _) if targets.is_single() => {
                let place = self.cells.iter().position(|&cell| cell == targets.first()).unwrap_or_default();
                let (cell, count) = (at.name(targets.first()), self.cells.len());
                format!("{cell} is {} on a thermometer of {count}{known}", ordinal(place + 1))
            }
            (Origin::Thermo(_), _) => format!("The digits rise along {}{known}", self.title(at)),
            (Origin::Area(area, _), Primitive::Sum(sum)) => {
                let size = at.rules.max_digit();
                let (verb, total) =
                    (if area.len() == 1 { "adds" } else { "add" }, area.len() * size * (size + 1) / 2);
                let cage = self.split_cage(at);
                let split = cage.map_or(String::new(), |cage| format!(", which splits {}", cage.title(at)));
                (source, units) = (cage.and_then(|cage| cage.source().0), area.clone());
                format!(
                    "As {} {verb} up to {total}, the sums there leave {}{split}{known}",
                    list(area, "and"),
                    equation(at, sum)
                )
            }
            (Origin::Stated(.., statement), _) => format!("By the {noun}, {statement}{known}"),
            (_, primitive) => format!("By the {noun}, {}{known}", self.demand(at, primitive)),
        };
        Why { source, noun: Some(noun), ..Why::new(words).units(units) }
    }

    fn of_cage(&self, at: &Position<C>, total: i32, options: impl Fn(usize) -> Digits) -> String {
        let open = self.set & at.open;
        let placed: Digits = (self.set - open).iter().map(|cell| at.board[cell]).collect();
        let (start, rest) =
            (format!("The cage at {} adds up to {total}", at.name(self.cells[0])), total - placed.sum());
        if self.set.is_single() {
            return format!("{start} and has no other cell");
        }
        if open.is_single() {
            return format!("{start}, which leaves {rest} for {}", at.all_cells(open));
        }
        let start = if placed.is_empty() { start } else { format!("{start}, and its empty cells to {rest}") };
        let digits: Vec<Digits> = open.iter().map(|cell| options(cell) - placed).collect();
        let is_marked = digits.iter().any(|&digits| digits != at.all_digits() - placed);
        let given = if is_marked { "with their candidates " } else { "" };
        let addition = |set: &Digits| set.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+");
        match sets_with_sum(&digits, rest).filter(|sets| sets.len() <= MOST_LISTED) {
            Some(sets) => {
                format!("{start}, which {given}can only be {}", list(sets.iter().map(addition), "or"))
            }
            None => format!("{start}, in {} different digits{}", digits.len(), facts(at, open, options)),
        }
    }

    fn demand(&self, at: &Position<C>, primitive: &Primitive) -> String {
        let (first, last) = (at.name(self.cells[0]), at.name(self.cells[self.cells.len() - 1]));
        let all = at.all_cells(self.set);
        match primitive {
            Primitive::Mask(_, allowed) => format!("{first} is {}", any_digit(*allowed)),
            Primitive::Pair(_, relation) => match *relation {
                Relation::Equal => format!("{all} are equal"),
                Relation::Less => format!("{first} is less than {last}"),
                Relation::Greater => format!("{first} is greater than {last}"),
                Relation::NotGreater => format!("{first} is no greater than {last}"),
                Relation::Difference(value) => format!("{all} differ by {value}"),
                Relation::Ratio(value) => format!("one of {all} is {value} times the other"),
                Relation::Apart(value) => format!("{all} differ by {value} or more"),
                Relation::Bands { alike: true, .. } => {
                    format!("{all} come from the same third of the digits")
                }
                Relation::Bands { alike: false, .. } => {
                    format!("{all} come from different thirds of the digits")
                }
                Relation::Remainders { modulus, alike: true } => {
                    format!("{all} leave the same remainder by {modulus}")
                }
                Relation::Remainders { modulus, alike: false } => {
                    format!("{all} leave different remainders by {modulus}")
                }
                Relation::PointsAt { place, digit } => {
                    format!("if {first} is {place} then {last} is {digit}")
                }
                Relation::IsPointedAt { place, digit } => {
                    format!("{last} is {digit} only if {first} is {place}")
                }
                Relation::NotConsecutive => format!("{all} aren't consecutive"),
                Relation::NotDouble => format!("neither of {all} is twice the other"),
                Relation::NotFiveOrTen => format!("{all} don't add up to 5 or 10"),
            },
            Primitive::Sum(sum) => equation(at, sum),
            Primitive::Distinct(_)
            | Primitive::Lunchbox(..)
            | Primitive::Count(..)
            | Primitive::Any(..)
            | Primitive::Automaton(..) => {
                format!("only some digits fit {all}")
            }
            Primitive::Run(_) => format!("{all} hold consecutive digits in some order"),
            Primitive::Holds(_, digits) => format!("{all} must hold {}", list(digits, "and")),
            Primitive::Between(_) => {
                format!("the digits from {first} to {last} lie strictly between those two")
            }
            Primitive::Sandwich(_, total) => {
                format!(
                    "from {first} to {last}, the digits between the 1 and the {} add up to {total}",
                    at.rules.max_digit()
                )
            }
            Primitive::XSum(_, total) => {
                format!("from {first} toward {last}, as many digits as {first} says add up to {total}")
            }
            Primitive::Skyscraper(_, seen) => {
                format!("from {first} to {last}, the digits reach a new height {seen} times")
            }
        }
    }
}

/// Such as ", where r1c1 is 4 and r1c2 is 1 to 5", for those of `cells` about which anything is known.
fn facts<C: CellSet>(at: &Position<C>, cells: C, options: impl Fn(usize) -> Digits) -> String {
    let fact = |cell: usize| match options(cell) {
        digits if digits.len() > 2 && digits == Digits::between(digits.least(), digits.most()) => {
            format!("{} is {} to {}", at.name(cell), digits.least(), digits.most())
        }
        digits => format!("{} is {}", at.name(cell), any_digit(digits)),
    };
    let facts: Vec<String> =
        cells.iter().filter(|&cell| options(cell) != at.all_digits()).map(fact).collect();
    match facts.len() {
        0 => String::new(),
        1..=2 => format!(", where {}", list(facts, "and")),
        3..=MOST_LISTED => format!(", where {}", facts.join("; ")),
        _ => ", and only some digits fit what its cells can still hold".into(),
    }
}

/// Such as "r1c2 + r1c3 = r1c1 + 4".
fn equation<C: CellSet>(at: &Position<C>, sum: &Sum) -> String {
    let side = |sign: i32| {
        let term = |&(cell, weight): &(usize, i32)| match weight * sign {
            1 => Some(at.name(cell).to_string()),
            times => (times > 0).then(|| format!("{times} × {}", at.name(cell))),
        };
        let number = (sum.total * sign < 0).then(|| sum.total.abs().to_string());
        let terms: Vec<String> = sum.terms.iter().filter_map(term).chain(number).collect();
        if terms.is_empty() { "0".into() } else { terms.join(" + ") }
    };
    format!("{} = {}", side(1), side(-1))
}

fn ordinal(number: usize) -> String {
    let words = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    words.get(number - 1).map_or_else(|| format!("number {number}"), |word| word.to_string())
}
