//! Rules in which callers state one of their own.

use regex_automata::dfa::{Automaton as _, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::primitives::StateID;
use regex_automata::util::{start, syntax};
use regex_automata::{Anchored, MatchKind};

use super::arguments::{Arguments, Compiled};
use super::check::check_each_digit;
use super::constraint::Constraint;
use super::definition::Definition;
use super::editors::{Classes, Element};
use super::form::{Shape, Takes};
use super::look::Look;
use super::tuples::Tuples;
use crate::error::{Error, counted};
use crate::extras;
use crate::model::RuleName;
use crate::rules::primitives::{Automaton, Primitive, Reading, State, Sum};

pub const MOST_TUPLES: usize = 20_000;
const LONGEST_PATTERN: usize = 10_000;
/// The most memory that each stage of compiling a pattern may take.
const LARGEST_PATTERN_BYTES: usize = 1 << 20;
/// How deep the groups of a pattern may be nested.
const MOST_BRACKETS: u32 = 40;
/// How deep `any` may lie within `any`.
pub const MOST_LEVELS: usize = 4;
/// How many cells all constraints within one `any` may name.
const MOST_NESTED_CELLS: usize = 2000;

pub(super) static TABLE: Definition = Definition {
    name: RuleName::new("table", "digits break their table"),
    noun: "table",
    has_everyday_name: true,
    takes: &[Takes::Own("tuples")],
    compile: table,
    looks: &[(Look::Trail, "")],
    ..Definition::USUAL
};

pub(super) static PATTERN: Definition = Definition {
    name: RuleName::new("pattern", "digits break their pattern"),
    noun: "pattern",
    has_words_in_full: true,
    aliases: &["regex"],
    has_everyday_name: true,
    takes: &[Takes::Own("pattern")],
    compile: pattern,
    looks: &[(Look::Trail, "")],
    sudoku_maker: &[(406, Element::Turns(Classes::Other))],
    ..Definition::USUAL
};

pub(super) static COUNT: Definition = Definition {
    name: RuleName::new("count", "digits break their count"),
    noun: "count",
    has_everyday_name: true,
    takes: &[Takes::Count { least: 0 }, Takes::DigitList],
    compile: count,
    looks: &[(Look::Runs, "")],
    sudoku_maker: &[(304, Element::LookAndSay)],
    ..Definition::USUAL
};

pub(super) static ANY: Definition = Definition {
    name: RuleName::new("any", "digits break their choice of rules"),
    noun: "choice of rules",
    has_everyday_name: true,
    shape: Shape::Nested,
    takes: &[Takes::Own("of")],
    compile: any,
    ..Definition::USUAL
};

/// Checks the `tuples`, and builds the automaton that reads exactly those.
fn table(at: &Arguments) -> Compiled {
    let mut tuples: Vec<&[u8]> = at.constraint.tuples.iter().flat_map(Tuples::iter).collect();
    if !(1..=MOST_TUPLES).contains(&tuples.len()) {
        return at.refuse("tuples", &format!("needs a list of 1 to {MOST_TUPLES} `tuples`"));
    }
    for (place, tuple) in tuples.iter().enumerate() {
        check_tuple(at, tuple, place).map_err(|error| error.within(place).within("tuples"))?;
    }
    at.compiler.allowance.check(tuples.len())?;
    let automaton = Automaton::of_tuples(&mut tuples, at.cells.len(), &at.compiler.allowance)?;
    Ok(vec![Primitive::Automaton(at.cells.clone(), automaton.into())])
}

/// Refuses the tuple at that `place` of a table unless it has one of the board's digits for each cell.
fn check_tuple(at: &Arguments, tuple: &[u8], place: usize) -> Result<(), Error> {
    if tuple.len() != at.cells.len() {
        let digits = counted(tuple.len(), "digit");
        let cells = counted(at.cells.len(), "cell");
        return Err(Error::rules(format!("tuple {} has {digits}, but the `table` has {cells}", place + 1)));
    }
    check_each_digit(tuple, at.max_digit)
}

/// Checks the `pattern`, and builds the automaton that reads the digits which match it.
fn pattern(at: &Arguments) -> Compiled {
    extras::require();
    let pattern = at.constraint.pattern.as_deref().unwrap_or_default();
    if !(1..=LONGEST_PATTERN).contains(&pattern.len()) {
        return at
            .refuse("pattern", &format!("needs a regular expression of 1 to {LONGEST_PATTERN} characters"));
    }
    if at.max_digit > 9 {
        let fault = format!("reads a character for each digit, so not for digits up to {}", at.max_digit);
        return at.refuse("rule", &fault);
    }
    at.compiler.allowance.check_now()?;
    match dfa_of(pattern) {
        Ok(dfa) => reading_of_dfa(at, &dfa),
        Err(fault) => at.refuse("pattern", &fault),
    }
}

/// Reads the constraint's cells with a `dfa`, each digit as its character. A state holds the id of the DFA's state.
fn reading_of_dfa(at: &Arguments, dfa: &dense::DFA<Vec<u32>>) -> Compiled {
    let mut starts = Vec::new();
    if let Ok(start) = dfa.start_state(&start::Config::new().anchored(Anchored::Yes)) {
        starts.push([start.as_usize(), 0]);
    }
    let step = |[id, _]: State, _, digit: u8| {
        let next = dfa.next_state(StateID::must(id), b'0' + digit);
        if dfa.is_dead_state(next) { None } else { Some([next.as_usize(), 0]) }
    };
    // A DFA reports a match one step late, so it has to be told that the input has ended.
    let accepts = |[id, _]: State| dfa.is_match_state(dfa.next_eoi_state(StateID::must(id)));
    at.reading(at.cells.clone(), Reading { starts: &starts, step: &step, accepts: &accepts })
}

/// Compiles a regular expression within the limits on its size. An error says what is wrong with it.
fn dfa_of(pattern: &str) -> Result<dense::DFA<Vec<u32>>, String> {
    let limit = Some(LARGEST_PATTERN_BYTES);
    let config =
        dense::Config::new().match_kind(MatchKind::All).start_kind(StartKind::Anchored).accelerate(false);
    dense::Builder::new()
        .configure(config.dfa_size_limit(limit).determinize_size_limit(limit))
        .syntax(syntax::Config::new().unicode(false).utf8(false).nest_limit(MOST_BRACKETS))
        .thompson(thompson::Config::new().utf8(false).nfa_size_limit(limit))
        .build(pattern)
        .map_err(|error| fault_of_pattern(&error))
}

/// Words the reason why a pattern didn't compile: its syntax, or else its size.
fn fault_of_pattern(error: &dyn std::error::Error) -> String {
    let mut root_cause = error;
    while let Some(source) = root_cause.source() {
        root_cause = source;
    }
    // The parser's message ends in its cause, under a picture of the pattern.
    match root_cause.to_string().rsplit_once("error: ") {
        Some((_, cause)) => format!("can't be read: {cause}"),
        None => format!("makes an automaton that is over the limit of {LARGEST_PATTERN_BYTES} bytes"),
    }
}

/// Exactly `value` of the cells hold one of `digits`.
fn count(at: &Arguments) -> Compiled {
    let digits = at.constraint.digits.iter().copied().collect();
    Ok(vec![at.count(Sum::of(&at.cells, at.value), digits)?])
}

/// Checks the lists in `of`, and compiles each as one alternative.
fn any(at: &Arguments) -> Compiled {
    let lists = at.constraint.of.as_deref().unwrap_or_default();
    if lists.is_empty() {
        return at.refuse("of", "needs `of`, with one list of constraints or more");
    }
    if at.constraint.nesting_depth() > MOST_LEVELS {
        return at.refuse("of", &format!("may be nested {MOST_LEVELS} deep at most"));
    }
    let cells = at.constraint.cell_count();
    if cells > MOST_NESTED_CELLS {
        return at
            .refuse("of", &format!("has constraints with {cells} cells; the limit is {MOST_NESTED_CELLS}"));
    }
    let mut alternatives = Vec::new();
    for (place, list) in lists.iter().enumerate() {
        alternatives.push(all_of(list, at).map_err(|error| error.within(place).within("of"))?);
    }
    Ok(vec![Primitive::Any(at.cells.clone(), alternatives)])
}

/// The primitives of all constraints in one `list` of an `any`. An error points into the list.
fn all_of(list: &[Constraint], at: &Arguments) -> Compiled {
    if list.is_empty() {
        return Err(Error::rules("a list in `of` needs a constraint"));
    }
    let mut primitives = Vec::new();
    for (place, constraint) in list.iter().enumerate() {
        let demands = constraint.compile(at.compiler).map_err(|error| error.within(place))?;
        // A group would hold for the whole puzzle, so within one alternative a primitive takes its place.
        if demands.group.is_some() {
            primitives.push(Primitive::Distinct(demands.condition.cells));
        }
        primitives.extend(demands.condition.primitives);
    }
    Ok(primitives)
}
