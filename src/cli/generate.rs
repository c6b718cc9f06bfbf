//! `sudokud generate`

use std::io;

use clap::Args;

use super::Effort;
use super::pipeline::Output;
use crate::batch::{Outcome, Written};
use crate::generate::{self, Refused};

#[derive(Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    kind: generate::Options,

    /// Any text. The first puzzle is that of this seed, and the next are those of SEED-2, SEED-3, …
    #[arg(long)]
    seed: Option<String>,

    /// How many puzzles
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,

    #[command(flatten)]
    effort: Effort,
}

pub fn run(options: &Options) -> io::Result<bool> {
    let request = options
        .kind
        .check()
        .map_err(|(Refused::Invalid(why) | Refused::Unsupported(why))| io::Error::other(why))?;
    let seed = options.seed.clone().unwrap_or_else(generate::random_seed);
    let mut output = Output::new(Some(options.count));
    let bar = output.bar.clone();
    let make = |number: u64| {
        let seed = if number == 1 { seed.clone() } else { format!("{seed}-{number}") };
        let mut out = Written::default();
        match generate::generate(&request, &seed, &options.effort.budget()) {
            Ok(puzzle) => out.line(puzzle.grid),
            Err(_) => out.refuse(Outcome::Unknown, "no such puzzle was found in time; see --time-limit-ms"),
        }
        bar.inc(1);
        out
    };
    output.run(options.effort.threads(), |submit| (1..=options.count).try_for_each(submit), make)?;
    Ok(output.finish())
}
