//! Generating many puzzles, for the batch route and the command alike.

use super::generate::{GenerateOptions, Generated, generate};
use super::options::{Options, Slot, options};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::{self, Limits, Named};
use crate::format::Notation;
use crate::output::{Format, Outcome, ResultField, Sieve, Table, Writer, Written};
use crate::rules::Rules;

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

/// The options of a series: what each puzzle is to be like, and how many there are to be.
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
    /// How many more results it needs.
    missing: usize,
}

impl Series {
    /// Chooses the format to write in. Refuses a puzzle that isn't offered, and a format that would lose some of it.
    pub fn format(&self, asked: Option<Format>, budget: &Budget) -> Result<Format, Error> {
        let is_classic = self.puzzle.recipe(budget)?.is_classic();
        let has_practice = self.puzzle.practice;
        // A series has no sentences, so its text is lines.
        let asked = if asked == Some(Format::Text) { Some(Format::Line) } else { asked };
        match asked {
            Some(Format::Line) if !is_classic => {
                Err(Error::unsupported("lines of cells would lose the rules; ask for JSON Lines"))
            }
            Some(Format::Line) if has_practice => {
                Err(Error::unsupported("lines of cells would lose the `practice`; ask for JSON Lines"))
            }
            Some(format) => Ok(format),
            None if is_classic && !has_practice => Ok(Format::Line),
            None => Ok(Format::Jsonl),
        }
    }

    pub fn collector(&self) -> Collector {
        Collector { sieve: Sieve::default(), missing: self.length.count }
    }

    /// The columns of the results.
    fn columns(&self) -> Vec<&'static str> {
        let options = &self.puzzle;
        let mut columns = vec!["grid"];
        if options.with_solution {
            columns.push("solution");
        }
        columns.extend(["filled", "difficulty", "rating", "seed"]);
        if !options.variant.is_empty() || options.rules != Rules::default() {
            columns.push("rules");
        }
        columns.extend(["status", "detail"]);
        if options.practice {
            columns.push("practice");
        }
        columns
    }

    /// Generates the puzzle with this `number`, counted from 1, and writes it or why there is none.
    pub fn write(&self, number: usize, format: Format, budget: &Budget) -> Written {
        let notation = Notation::default();
        let table = Table { added: self.columns(), ..Table::default() };
        let mut out = Writer::new(&notation, format, table, number - 1, 1);
        out.subject.number = number;
        out.subject.budget = Some(budget.clone());
        match self.generate(number, budget) {
            Ok(made) => {
                write_generated(&made, &mut out);
                if self.length.distinct {
                    out.key_last_result(key_of(&made));
                }
            }
            Err(error) if error.is_out_of_time() => {
                out.refuse(Outcome::Unknown, None, "no such puzzle was found in time; see the time limit");
            }
            Err(error) => out.write_invalid(&error),
        }
        out.finish()
    }

    fn generate(&self, number: usize, budget: &Budget) -> Result<Generated, Error> {
        budget.check()?;
        generate(&self.puzzle.numbered(number), budget)
    }
}

/// Bytes that two puzzles share exactly if they have the same grid and the same rules.
fn key_of(made: &Generated) -> Box<[u8]> {
    let rules = serde_json::to_vec(&made.rules).unwrap_or_default();
    [made.grid.cells(), &rules].concat().into()
}

/// Writes a puzzle in the writer's format.
fn write_generated(made: &Generated, out: &mut Writer) {
    out.subject.notes.clone_from(&made.notes);
    match out.format {
        Format::Json | Format::Jsonl => {
            let mut json = serde_json::to_vec(made).unwrap_or_default();
            if out.format == Format::Jsonl {
                json.push(b'\n');
            }
            out.write_verbatim(&json);
        }
        Format::Csv => {
            let mut fields = [
                ("grid", ResultField::Digits(made.grid.cells())),
                ("solution", ResultField::Digits(made.solution.cells())),
                ("filled", ResultField::json(&made.filled)),
                ("difficulty", ResultField::word(made.difficulty.id())),
                ("rating", ResultField::optional_json(&made.rating)),
                ("seed", ResultField::word(&made.seed)),
                ("rules", ResultField::json(&made.rules)),
                ("practice", ResultField::json(&made.practice)),
            ];
            out.write_fields(None, None, &mut fields);
        }
        _ => {
            // A seed's line is promised never to change, and so has no comment.
            let line = format!("{}\n", out.notation.line(made.grid.cells()));
            out.write_verbatim(line.as_bytes());
        }
    }
}

impl Collector {
    /// Whether it has enough results, or has given up on finding new ones.
    pub fn is_done(&self) -> bool {
        self.missing == 0 || self.sieve.repeats_in_a_row >= MOST_REPEATS
    }

    /// How many results it still lacks.
    pub fn missing(&self) -> usize {
        self.missing
    }

    /// Counts the next seed's result, or empties it if it is a repeat or one too many.
    pub fn take(&mut self, written: &mut Written) {
        if self.is_done() {
            *written = Written::default();
        }
        self.sieve.sift(written);
        if !written.bytes.is_empty() {
            self.missing -= 1;
        }
    }
}
