//! `sudokud solve`, `validate` and `rate`: an operation on each puzzle of a file.

use std::io::{self, Write};

use clap::Args;

use super::Effort;
use super::flags::Flags;
use super::input::Input;
use super::pipeline::Output;
use crate::format::{Format, Puzzles};
use crate::ops::batch::{Batch, EachPuzzle};
use crate::request::Writing;

#[derive(Args)]
#[group(skip)]
pub struct Arguments<O: EachPuzzle> {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    writing: Flags<Writing>,
    #[command(flatten)]
    options: Flags<O>,
    #[command(flatten)]
    effort: Effort,
}

/// Without a `format`, results look like the first puzzle. Returns whether every puzzle had an answer.
pub fn run<O: EachPuzzle>(arguments: Arguments<O>, format: Option<Format>) -> io::Result<bool> {
    let Arguments { input, writing: Flags(writing), options: Flags(options), effort } = arguments;
    let batch = Batch::new(options, writing.notation().map_err(io::Error::other)?);
    // Once glibc has seen a block this large freed, it keeps the pieces' memory, and doesn't fault it in anew
    // for each.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let (source, mut output) = input.open(Output::new)?;
    let [opening, closing] = format.unwrap_or(Format::Line).framing();
    io::stdout().write_all(opening)?;
    let answered = output.run(
        effort.threads(),
        |submit| {
            source.read(&batch.notation, batch.piece(), &mut |piece: Puzzles| {
                batch.check(&piece).map_err(|error| io::Error::other(format!("--rules: {error}")))?;
                submit(piece)
            })
        },
        |piece: Puzzles| {
            let format = format.unwrap_or(if piece.is_in_rows() { Format::Rows } else { Format::Line });
            batch.answer(&piece, format, &|| effort.budget())
        },
    );
    answered.and_then(|()| io::stdout().write_all(closing))?;
    if output.total() == 0 {
        super::complain(format_args!("there is no puzzle in {}", input.name().display()));
    }
    Ok(output.finish())
}
