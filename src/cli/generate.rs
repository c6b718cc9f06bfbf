//! `sudokud generate`

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;

use super::common_flags::{Effort, formats_but_rows};
use super::complain::complain;
use super::flags::Flags;
use super::output::Output;
use super::pipeline::{self, Submit};
use crate::ops::series::Series;
use crate::output::{Format, Framing, Written, framing};

#[derive(Args)]
#[group(skip)]
pub struct GenerateArguments {
    #[command(flatten)]
    series: Flags<Series>,

    /// How to write puzzles [default: jsonl for those with rules, else line]
    #[arg(long, value_parser = formats_but_rows())]
    format: Option<Format>,

    #[command(flatten)]
    effort: Effort,
}

/// Prints a series of puzzles. Returns whether all that were asked for were found.
pub fn run(
    GenerateArguments { series: Flags(series), format, effort }: GenerateArguments,
) -> io::Result<bool> {
    let format = series.format(format, &effort.budget())?;
    let mut output = Output::new(Some(series.length.count as u64));
    let Framing { opening, closing } = framing(format);
    io::stdout().write_all(&opening)?;

    let mut collector = series.collector();
    let is_done = AtomicBool::new(false);
    // Where repeats are passed over, there is no telling how many seeds it will take.
    let last_number = if series.length.distinct { usize::MAX } else { series.length.count };
    let submit_numbers = |submit: Submit<usize>| {
        for number in 1..=last_number {
            if is_done.load(Ordering::Relaxed) {
                break;
            }
            submit(number)?;
        }
        Ok(())
    };
    let generate = |number| series.write(number, format, &effort.budget());
    let print = |mut written: Written| {
        collector.take(&mut written);
        output.bar.inc(u64::from(!written.bytes.is_empty()));
        is_done.store(collector.is_done(), Ordering::Relaxed);
        output.write(&written)
    };
    pipeline::run(effort.threads(), submit_numbers, generate, print)?;

    io::stdout().write_all(&closing)?;
    if collector.missing() > 0 {
        complain(format_args!(
            "{} puzzles are missing: no more of this kind were found",
            collector.missing()
        ));
    }
    Ok(output.finish() && collector.missing() == 0)
}
