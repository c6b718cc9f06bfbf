//! Rules in which callers state one of their own.

use regex_automata::dfa::{Automaton as _, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::primitives::StateID;
use regex_automata::util::{start, syntax};
use regex_automata::{Anchored, MatchKind};

use super::arguments::{Arguments, Compiled, check_each_digit};
use super::definition::{Shape, Takes, family};
use super::editors::{Classes, Element};
use super::look::Look;
use super::{Constraint, Tuples};
use crate::error::{Error, counted};
use crate::rules::primitives::{Automaton, Primitive, Reading, State, Sum};

pub const MOST_TUPLES: usize = 20_000;
const LONGEST_PATTERN: usize = 10_000;
const LARGEST_PATTERN_BYTES: usize = 1 << 20;
const MOST_BRACKETS: u32 = 40;
/// How deep `any` may lie within `any`, and how many cells all constraints within one may name.
pub const MOST_LEVELS: usize = 4;
const MOST_NESTED_CELLS: usize = 2000;

family! { general:
    /// The cells hold, in order, one of `tuples`.
    Table = 26, "table", "table" {
        has_everyday_name: true,
        takes: &[Takes::Own("tuples")],
        compile: table,
        looks: &[(Look::Trail, "")],
    }
    /// The cells, read in order, match the whole of the regular expression `pattern`. The digits go up to 9 at most.
    Pattern = 27, "pattern", "pattern" {
        aliases: &["regex"],
        has_everyday_name: true,
        takes: &[Takes::Own("pattern")],
        compile: pattern,
        looks: &[(Look::Trail, "")],
        sudoku_maker: &[(406, Element::Turns(Classes::Other))],
    }
    /// Exactly `value` of the cells, which may be 0, hold one of `digits`.
    Count = 28, "count", "count" {
        has_everyday_name: true,
        takes: &[Takes::Count { least: 0 }, Takes::DigitList],
        compile: |at| Ok(vec![at.count(Sum::of(&at.cells, at.value), at.constraint.digits.iter().copied().collect())?]),
        looks: &[(Look::Runs, "")],
        sudoku_maker: &[(304, Element::LookAndSay)],
    }
    /// Every constraint of at least one list in `of` holds. It has no `cells` of its own.
    Any = 29, "any", "choice of rules" {
        has_everyday_name: true,
        shape: Shape::Nested,
        takes: &[Takes::Own("of")],
        compile: any,
    }
}

fn table(at: &Arguments) -> Compiled {
    let mut tuples: Vec<&[u8]> = at.constraint.tuples.iter().flat_map(Tuples::iter).collect();
    let length = at.cells.len();
    if !(1..=MOST_TUPLES).contains(&tuples.len()) {
        return at.refuse("tuples", &format!("needs a list of 1 to {MOST_TUPLES} `tuples`"));
    }
    for (place, tuple) in tuples.iter().enumerate() {
        let is_as_long = (tuple.len() == length).then_some(()).ok_or_else(|| {
            let (digits, cells) = (counted(tuple.len(), "digit"), counted(length, "cell"));
            Error::rules(format!("tuple {} has {digits}, but the `table` has {cells}", place + 1))
        });
        let checked = is_as_long.and_then(|()| check_each_digit(tuple, at.max_digit));
        checked.map_err(|error| error.within(place).within("tuples"))?;
    }
    at.compiler.allowance.check(tuples.len())?;
    let automaton = Automaton::of_tuples(&mut tuples, length, &at.compiler.allowance)?;
    Ok(vec![Primitive::Automaton(at.cells.clone(), automaton.into())])
}

fn pattern(at: &Arguments) -> Compiled {
    let Some(pattern) =
        at.constraint.pattern.as_ref().filter(|text| (1..=LONGEST_PATTERN).contains(&text.len()))
    else {
        return at
            .refuse("pattern", &format!("needs a regular expression of 1 to {LONGEST_PATTERN} characters"));
    };
    if at.max_digit > 9 {
        return at.refuse(
            "rule",
            &format!("reads a character for each digit, so not for digits up to {}", at.max_digit),
        );
    }
    at.compiler.allowance.check(usize::MAX)?;
    let dfa = dfa_of(pattern).or_else(|fault| at.refuse("pattern", &fault))?;
    let id = |state: State| StateID::must(state[0]);
    let step = |state, _, digit| {
        let next = dfa.next_state(id(state), b'0' + digit);
        (!dfa.is_dead_state(next)).then(|| [next.as_usize(), 0])
    };
    let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes));
    let starts = &Vec::from_iter(start.map(|start| [start.as_usize(), 0]));
    let accepts = |state| dfa.is_match_state(dfa.next_eoi_state(id(state)));
    at.reading(at.cells.clone(), Reading { starts, step: &step, accepts: &accepts })
}

/// An error says what is wrong with the pattern.
fn dfa_of(pattern: &str) -> Result<dense::DFA<Vec<u32>>, String> {
    let limit = Some(LARGEST_PATTERN_BYTES);
    let config =
        dense::Config::new().match_kind(MatchKind::All).start_kind(StartKind::Anchored).accelerate(false);
    let built = dense::Builder::new()
        .configure(config.dfa_size_limit(limit).determinize_size_limit(limit))
        .syntax(syntax::Config::new().unicode(false).utf8(false).nest_limit(MOST_BRACKETS))
        .thompson(thompson::Config::new().utf8(false).nfa_size_limit(limit))
        .build(pattern);
    built.map_err(|error| {
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        // The parser's message ends in its cause, under a picture of the pattern.
        match causes.last().map(ToString::to_string).unwrap_or_default().rsplit_once("error: ") {
            Some((_, cause)) => format!("can't be read: {cause}"),
            None => {
                format!("makes an automaton that is over the limit of {LARGEST_PATTERN_BYTES} bytes")
            }
        }
    })
}

impl Constraint {
    fn levels(&self) -> usize {
        self.nested().map(|inner| inner.levels() + 1).max().unwrap_or(0)
    }
}

fn any(at: &Arguments) -> Compiled {
    let (lists, cells) = (at.constraint.of.as_deref().unwrap_or_default(), at.constraint.cell_count());
    if lists.is_empty() {
        return at.refuse("of", "needs `of`, with one list of constraints or more");
    } else if at.constraint.levels() > MOST_LEVELS {
        return at.refuse("of", &format!("may be nested {MOST_LEVELS} deep at most"));
    } else if cells > MOST_NESTED_CELLS {
        return at
            .refuse("of", &format!("has constraints with {cells} cells; the limit is {MOST_NESTED_CELLS}"));
    }
    let all_of = |list: &Vec<Constraint>| {
        let mut primitives = Vec::new();
        for (place, constraint) in list.iter().enumerate() {
            let (condition, group) = constraint.compile(at.compiler).map_err(|error| error.within(place))?;
            primitives.extend(group.map(|_| Primitive::Distinct(condition.cells)));
            primitives.extend(condition.primitives);
        }
        if list.is_empty() { Err(Error::rules("a list in `of` needs a constraint")) } else { Ok(primitives) }
    };
    let within = |(place, list)| all_of(list).map_err(|error| error.within(place).within("of"));
    Ok(vec![Primitive::Any(
        at.cells.clone(),
        lists.iter().enumerate().map(within).collect::<Result<_, _>>()?,
    )])
}
