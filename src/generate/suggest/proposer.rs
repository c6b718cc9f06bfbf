//! Reads clues off the digits of a figure, by the proposals in the rules' definitions.

use super::draft::{NewClue, OpenDraft};
use super::figures::{LONGEST_LINE, Shape};
use super::line_judge::LineJudge;
use super::source::ClueSource;
use crate::budget::Budget;
use crate::error::Error;
use crate::generate::grids::cells_at;
use crate::generate::lines::SHORTEST;
use crate::generate::marks::tidied;
use crate::generate::variant::{CluePlan, Variant};
use crate::rules::look::{Ends, Look};
use crate::rules::{ClueReader, Constraint, ConstraintKind, Proposal, Rules};

/// Proposes the clues of one kind on figures of one shape.
pub struct Proposer<'a> {
    pub shape: Shape,
    /// A given has none.
    kind: Option<ConstraintKind>,
    test: Test,
    direction: Direction,
    /// Whether its clue lifts a negative rule from its side, as a dot does `non_consecutive`. The draft may then gain
    /// solutions, so those that it has now don't tell how many are left.
    pub lifts_rule: bool,
    draft: OpenDraft<'a>,
}

enum Test {
    Reader(ClueReader),
    Line { length: usize, judge: LineJudge },
}

/// In which order a clue has the cells of its figure.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Forwards,
    Backwards,
    /// The order means nothing to the rule, but its reader may try only one.
    Either,
}

/// The proposers of all these `sources`.
pub fn proposers<'a>(
    sources: &[ClueSource],
    draft: OpenDraft<'a>,
    budget: &Budget,
) -> Result<Vec<Proposer<'a>>, Error> {
    let mut proposers = Vec::new();
    // Neither the order of the sources nor a repeat among them changes the answer.
    for source in ClueSource::all().into_iter().filter(|source| sources.contains(source)) {
        match source {
            ClueSource::Given => proposers.push(Proposer::of_givens(draft)),
            ClueSource::Variant(variant) => proposers.extend(of_variant(variant, draft, budget)?),
        }
    }
    Ok(proposers)
}

fn of_variant<'a>(
    variant: Variant,
    draft: OpenDraft<'a>,
    budget: &Budget,
) -> Result<Vec<Proposer<'a>>, Error> {
    let is_killer = variant.clues() == CluePlan::KillerCages;
    let kinds = if is_killer { &[ConstraintKind::Sum] } else { variant.kinds() };
    let max_digit = draft.compiled.max_digit();
    let mut proposers = Vec::new();
    for &kind in kinds {
        let lifts_rule = lifts_rule(kind, draft.rules);
        let mut add = |shape, test, direction| {
            proposers.push(Proposer { shape, kind: Some(kind), test, direction, lifts_rule, draft });
        };
        for &proposal in kind.definition().proposals {
            // A difference is a cage in a Calcudoku, and a dot in any other variant.
            if matches!(proposal, Proposal::Cage(_)) != variant.has_cages() {
                continue;
            }
            match proposal {
                Proposal::Side(reader) => {
                    for &direction in directions_on_side(kind) {
                        add(Shape::Side, Test::Reader(reader), direction);
                    }
                }
                Proposal::Outside(reader) => {
                    add(Shape::RowOrColumn, Test::Reader(reader), Direction::Forwards)
                }
                Proposal::Diagonal(reader) => add(Shape::Diagonal, Test::Reader(reader), Direction::Forwards),
                Proposal::Cage(reader) => {
                    let shape = if is_killer { Shape::DistinctCage } else { Shape::Cage };
                    add(shape, Test::Reader(reader), Direction::Forwards);
                }
                Proposal::Line(longest) => {
                    for length in SHORTEST..=longest(max_digit).clamp(SHORTEST, LONGEST_LINE) {
                        for &direction in directions_of_line(kind) {
                            let judge = LineJudge::new(kind, length, max_digit, budget)?;
                            add(Shape::Line, Test::Line { length, judge }, direction);
                        }
                    }
                }
            }
        }
    }
    Ok(proposers)
}

/// A sign has no value, and points one way.
fn directions_on_side(kind: ConstraintKind) -> &'static [Direction] {
    if kind.takes("value") { &[Direction::Either] } else { &[Direction::Forwards, Direction::Backwards] }
}

/// A line with bare ends is the same from both.
fn directions_of_line(kind: ConstraintKind) -> &'static [Direction] {
    let has_bare_ends =
        kind.definition().looks.iter().any(|(look, _)| matches!(look, Look::Line(_, Ends::Bare)));
    if has_bare_ends { &[Direction::Forwards] } else { &[Direction::Forwards, Direction::Backwards] }
}

fn lifts_rule(kind: ConstraintKind, rules: &Rules) -> bool {
    let with_this_kind_alone = Rules { constraints: vec![Constraint::new(kind, [])], ..rules.clone() };
    !with_this_kind_alone.is_monotonic()
}

impl<'a> Proposer<'a> {
    fn of_givens(draft: OpenDraft<'a>) -> Self {
        let test = Test::Reader(|digits, _| Some(digits[0]));
        Self {
            shape: Shape::Blank,
            kind: None,
            test,
            direction: Direction::Forwards,
            lifts_rule: false,
            draft,
        }
    }

    /// Whether it has clues for a figure of so many cells.
    pub fn fits(&self, cell_count: usize) -> bool {
        match self.test {
            Test::Reader(_) => true,
            Test::Line { length, .. } => length == cell_count,
        }
    }

    /// The value of the clue that a figure with these `digits` keeps, if it keeps one. It may reverse the `digits`.
    pub fn read(&mut self, digits: &mut [usize], budget: &Budget) -> Result<Option<usize>, Error> {
        if self.direction != Direction::Backwards {
            let value = self.read_in_order(digits, budget)?;
            if value.is_some() || self.direction == Direction::Forwards {
                return Ok(value);
            }
        }
        digits.reverse();
        self.read_in_order(digits, budget)
    }

    fn read_in_order(&mut self, digits: &[usize], budget: &Budget) -> Result<Option<usize>, Error> {
        match &mut self.test {
            Test::Reader(reader) => Ok(reader(digits, self.draft.compiled.max_digit())),
            Test::Line { judge, .. } => Ok(judge.is_kept_by(digits, budget)?.then_some(0)),
        }
    }

    /// Every value that it can read off two cells of a row or a column.
    pub fn values_of_pairs(&mut self, budget: &Budget) -> Result<Vec<usize>, Error> {
        let max_digit = self.draft.compiled.max_digit();
        let mut values = Vec::new();
        for first in 1..=max_digit {
            for second in (1..=max_digit).filter(|&second| second != first) {
                if let Some(value) = self.read(&mut [first, second], budget)?
                    && !values.contains(&value)
                {
                    values.push(value);
                }
            }
        }
        Ok(values)
    }

    /// Its clue with this `value` on a `figure`.
    pub fn clue(&self, figure: &[usize], value: usize) -> NewClue {
        let Some(kind) = self.kind else { return NewClue::Given { cell: figure[0], digit: value as u8 } };
        let mut constraint = Constraint::new(kind, cells_at(figure, self.draft.grid.width()));
        if self.direction == Direction::Backwards {
            constraint.cells.reverse();
        }
        let was_read = matches!(self.test, Test::Reader(_));
        if was_read && kind.takes("value") {
            constraint.value = Some(value);
        }
        NewClue::Constraint(Box::new(tidied(constraint)))
    }
}
