//! Generating many puzzles, for the batch route and the command alike.

use super::options::{Options, Slot, options};
use super::{GenerateOptions, Generated, generate};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::fields::{self, Limits};
use crate::format::Notation;
use crate::output::{Field, Format, Outcome, Sieve, Table, Writer, Written};

/// After this many repeats in a row, there are taken to be no more puzzles of the kind.
const MOST_REPEATS: usize = 10_000;

options! {
    pub struct Length {
        /// How many puzzles: those of the seeds SEED, SEED-2, SEED-3 and so on.
        [limits(Limits::Between(0..=usize::MAX))]
        count: usize = 1,
        /// Whether to pass over a seed that repeats an earlier puzzle, and go on to the next.
        distinct: bool,
    }
}

#[derive(Clone, Default)]
pub struct Series {
    pub puzzle: GenerateOptions,
    pub length: Length,
}

impl Options for Series {
    fn fields(&mut self) -> impl Iterator<Item = fields::Field<Slot<'_>>> {
        self.puzzle.fields().chain(self.length.fields())
    }
}

/// Takes the results of the seeds in their order, until it has enough.
pub struct Collector {
    sieve: Sieve,
    missing: usize,
}

impl Series {
    /// Refuses what isn't offered, and a format that would lose the rules.
    pub fn format(&self, asked: Option<Format>, budget: &Budget) -> Result<Format, Error> {
        match (asked, self.puzzle.recipe(budget)?.is_classic()) {
            (Some(Format::Line), false) => {
                Err(Error::unsupported("lines of cells would lose the rules; ask for JSON Lines"))
            }
            (Some(Format::Line), _) if self.puzzle.practice => {
                Err(Error::unsupported("lines of cells would lose the `practice`; ask for JSON Lines"))
            }
            (asked, is_classic) => Ok(asked.unwrap_or(if is_classic && !self.puzzle.practice {
                Format::Line
            } else {
                Format::Jsonl
            })),
        }
    }

    pub fn collector(&self) -> Collector {
        Collector { sieve: Sieve::default(), missing: self.length.count }
    }

    /// The result for a seed, counted from 1.
    pub fn write(&self, number: usize, format: Format, budget: &Budget) -> Written {
        let (options, notation) = (self.puzzle.numbered(number), Notation::default());
        let has_rules = !(options.variant.is_empty() && options.rules == Default::default());
        let names = [
            "grid",
            "solution",
            "filled",
            "difficulty",
            "rating",
            "seed",
            "rules",
            "status",
            "detail",
            "practice",
        ];
        let is_wanted = |name: &&str| match *name {
            "solution" => options.with_solution,
            "rules" => has_rules,
            "practice" => options.practice,
            _ => true,
        };
        let added = names.into_iter().filter(is_wanted).collect();
        let mut out = Writer::new(
            &notation,
            format,
            Table { columns: None, own: &[], added, stale: &[] },
            number - 1,
            1,
        );
        out.subject.number = number;
        out.subject.budget = Some(budget.clone());
        match budget.check().map_err(Error::from).and_then(|()| generate(&options, budget)) {
            Ok(made) => {
                write_made(&made, &mut out);
                if self.length.distinct {
                    out.key(
                        [made.grid.cells(), &serde_json::to_vec(&made.rules).unwrap_or_default()]
                            .concat()
                            .into(),
                    );
                }
            }
            Err(error) if error.kind == ErrorKind::TimeLimitExceeded => {
                out.refuse(Outcome::Unknown, None, "no such puzzle was found in time; see the time limit");
            }
            Err(error) => out.invalid(&error),
        }
        out.finish()
    }
}

fn write_made(made: &Generated, out: &mut Writer) {
    let Generated { grid, solution, filled, difficulty, rating, seed, rules, practice, notes } = made;
    out.subject.notes.clone_from(notes);
    match out.format {
        Format::Json | Format::Jsonl => {
            let mut json = serde_json::to_vec(made).unwrap_or_default();
            json.extend((out.format == Format::Jsonl).then_some(b'\n'));
            out.verbatim(None, &json);
        }
        Format::Csv => out.fields(
            None,
            None,
            &[],
            &mut [
                ("grid", Field::Digits(grid.cells())),
                ("solution", Field::Digits(solution.cells())),
                ("filled", Field::json(filled)),
                ("difficulty", Field::word(fields::Named::id(*difficulty))),
                ("rating", rating.as_ref().map_or(Field::Absent, Field::json)),
                ("seed", Field::word(seed)),
                ("rules", Field::json(rules)),
                ("practice", Field::json(practice)),
            ],
        ),
        // A seed's line is promised never to change, and so has no comment.
        _ => out.verbatim(None, format!("{}\n", out.notation.line(grid.cells())).as_bytes()),
    }
}

impl Collector {
    pub fn is_done(&self) -> bool {
        self.missing == 0 || self.sieve.streak >= MOST_REPEATS
    }

    /// How many it never got.
    pub fn missing(&self) -> usize {
        self.missing
    }

    /// Empties a result that is a repeat, or one too many.
    pub fn take(&mut self, written: &mut Written) {
        if self.is_done() {
            *written = Written::default();
        }
        self.sieve.sift(written);
        self.missing -= usize::from(!written.bytes.is_empty());
    }
}
