//! `sudokud generate`

use std::io;

use clap::{Args, ValueEnum};

use super::Effort;
use super::flags::Flags;
use super::pipeline::Output;
use crate::error::ErrorKind;
use crate::format::{Format, Notation, Outcome, Writer};
use crate::ops::{self, GenerateOptions};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Layout {
    /// The cells of a puzzle on each line
    Line,
    /// What GET /generate answers, on a line for each puzzle
    Jsonl,
}

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    options: Flags<GenerateOptions>,

    /// How many puzzles: those of the seeds SEED, SEED-2, SEED-3, …
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,

    /// How to write puzzles [default: jsonl for those with rules, else line]
    #[arg(long)]
    format: Option<Layout>,

    #[command(flatten)]
    effort: Effort,
}

pub fn run(Arguments { options: Flags(options), count, format, effort }: Arguments) -> io::Result<bool> {
    let format = match (format, options.recipe()?.is_classic()) {
        (Some(Layout::Line), false) => {
            return Err(io::Error::other("--format line would lose the rules; use jsonl"));
        }
        (format, is_classic) => format.unwrap_or(if is_classic { Layout::Line } else { Layout::Jsonl }),
    };
    let mut output = Output::new(Some(count));
    let (bar, notation) = (output.bar.clone(), Notation::default());
    let make = |number: u64| {
        let mut out = Writer::new(&notation, Format::Line, 0, 1);
        match ops::generate(&options.numbered(number), &effort.budget()) {
            Ok(puzzle) if format == Layout::Jsonl => out.record(&puzzle),
            Ok(puzzle) => out.described(puzzle.grid.cells(), &[]),
            Err(error) if error.kind() != ErrorKind::TimeLimitExceeded => out.invalid(&error),
            Err(_) => out.refuse(Outcome::Unknown, "no such puzzle was found in time; see --time-limit-ms"),
        }
        bar.inc(1);
        out.finish()
    };
    output.run(effort.threads(), |submit| (1..=count).try_for_each(submit), make)?;
    Ok(output.finish())
}
