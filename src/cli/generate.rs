//! `sudokud generate`

use std::io;

use clap::Args;

use super::Effort;
use super::flags::Flags;
use super::pipeline::Output;
use crate::format::{Format, Notation, Outcome, Writer};
use crate::ops::{self, GenerateOptions};

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    options: Flags<GenerateOptions>,

    /// How many puzzles: those of the seeds SEED, SEED-2, SEED-3, …
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,

    #[command(flatten)]
    effort: Effort,
}

pub fn run(Arguments { options: Flags(options), count, effort }: Arguments) -> io::Result<bool> {
    options.recipe().map_err(io::Error::other)?;
    let mut output = Output::new(Some(count));
    let (bar, notation) = (output.bar.clone(), Notation::default());
    let make = |number: u64| {
        let mut out = Writer::new(&notation, Format::Line, 0, 1);
        match ops::generate(&options.numbered(number), &effort.budget()) {
            Ok(puzzle) => out.described(puzzle.grid.cells(), &[]),
            Err(_) => out.refuse(Outcome::Unknown, "no such puzzle was found in time; see --time-limit-ms"),
        }
        bar.inc(1);
        out.finish()
    };
    output.run(effort.threads(), |submit| (1..=count).try_for_each(submit), make)?;
    Ok(output.finish())
}
