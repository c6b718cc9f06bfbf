//! The commands that run an operation on each puzzle of a file.

use std::io::{self, Write};

use clap::Args;

use super::common_flags::Effort;
use super::complain::complain;
use super::flags::Flags;
use super::input::Input;
use super::output::Output;
use super::pipeline::{self, Submit};
use crate::allocator;
use crate::error::Error;
use crate::format::Puzzles;
use crate::ops::batch::{Batch, EachPuzzle, Portion};
use crate::ops::options::Options;
use crate::output::{Format, Framing, Sieve, Written};
use crate::request::Writing;

#[derive(Args)]
#[group(skip)]
pub struct BatchArguments<O: Options> {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub writing: Flags<Writing>,
    #[command(flatten)]
    pub options: Flags<O>,
    #[command(flatten)]
    pub effort: Effort,
}

/// Runs the operation `O` on each puzzle of the input. Returns whether every puzzle had an answer.
pub fn run<O: EachPuzzle>(arguments: BatchArguments<O>, format: Option<Format>) -> io::Result<bool> {
    let BatchArguments { input, writing: Flags(writing), options: Flags(mut options), effort } = arguments;
    let notation = options.with_rules(|rules| writing.notation(rules))?;
    let batch = Batch::new(options, notation, format)?;
    // Otherwise the allocator may hand each piece's memory back to the system, and fetch it anew for the next.
    allocator::system::limit_what_is_kept(effort.threads() + 2);
    let (opened, mut output) = input.open()?;
    let Framing { opening, closing } = batch.framing();
    io::stdout().write_all(&opening)?;

    let read_pieces = |submit: Submit<Puzzles>| {
        opened.read(&batch.notation, batch.piece_size(), batch.keep(), &mut |piece: Puzzles| {
            batch.check(&piece, &effort.budget()).map_err(blame_rules)?;
            // An empty piece matters only if it is the first, since a table without rows still gets its header.
            if piece.len() == 0 && piece.first_index() > 0 { Ok(()) } else { submit(piece) }
        })
    };
    let answer = |piece: Puzzles| batch.answer(Portion::whole(&piece), &|| effort.budget()).written;
    let mut sieve = Sieve::default();
    let print = |mut written: Written| {
        sieve.sift(&mut written);
        output.write(&written)
    };
    pipeline::run(effort.threads(), read_pieces, answer, print)?;
    finish(output, &closing, &input)
}

/// Says that an error is about the flag `--rules`.
pub fn blame_rules(error: Error) -> io::Error {
    io::Error::other(format!("--rules: {error}"))
}

/// Writes what goes after the last result, and sums up. Returns whether every puzzle had an answer.
pub fn finish(output: Output, closing: &[u8], input: &Input) -> io::Result<bool> {
    io::stdout().write_all(closing)?;
    if output.total() == 0 {
        complain(format_args!("there is no puzzle in {}", input.name().display()));
    }
    Ok(output.finish())
}
