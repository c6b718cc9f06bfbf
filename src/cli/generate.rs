//! `sudokud generate`

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;

use super::Effort;
use super::flags::Flags;
use super::pipeline::Output;
use crate::ops::series::Series;
use crate::output::{Format, Written, framing};

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    series: Flags<Series>,

    /// How to write puzzles [default: jsonl for those with rules, else line]
    #[arg(long, value_parser = super::formats_but_rows())]
    format: Option<Format>,

    #[command(flatten)]
    effort: Effort,
}

pub fn run(Arguments { series: Flags(series), format, effort }: Arguments) -> io::Result<bool> {
    let format = series.format(format, &effort.budget())?;
    let mut output = Output::new(Some(series.length.count as u64));
    let (bar, mut collector, is_done) = (output.bar.clone(), series.collector(), AtomicBool::new(false));
    let seeds = (1..=if series.length.distinct { usize::MAX } else { series.length.count })
        .take_while(|_| !is_done.load(Ordering::Relaxed));
    let [opening, closing] = framing(format);
    io::stdout().write_all(&opening)?;
    output.run(
        effort.threads(),
        |submit| seeds.into_iter().try_for_each(submit),
        |number| series.write(number, format, &effort.budget()),
        |mut written: Written| {
            collector.take(&mut written);
            bar.inc(u64::from(!written.bytes.is_empty()));
            is_done.store(collector.is_done(), Ordering::Relaxed);
            Ok(written)
        },
    )?;
    io::stdout().write_all(&closing)?;
    if collector.missing() > 0 {
        super::complain(format_args!(
            "{} puzzles are missing: no more of this kind were found",
            collector.missing()
        ));
    }
    Ok(output.finish() && collector.missing() == 0)
}
