//! The commands that run an operation on each puzzle of a file.

use std::io::{self, Seek, Write};

use clap::Args;

use super::Effort;
use super::flags::Flags;
use super::input::Input;
use super::pipeline::Output;
use crate::error::Error;
use crate::format::{Puzzle, Puzzles};
use crate::ops::batch::{Batch, EachPuzzle, Portion};
use crate::ops::{self, RenderOptions};
use crate::output::{Format, Section, Sieve, Written};
use crate::request::Writing;

/// A longer appendix waits in a temporary file.
const APPENDIX_IN_MEMORY: usize = 8 << 20;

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

/// Writes the result of a puzzle that turns out to be the only one, in a form of its own.
type Alone<O> = fn(&Batch<O>, Puzzle, &Effort) -> io::Result<bool>;

/// Returns whether every puzzle had an answer.
pub fn run<O: EachPuzzle>(arguments: Arguments<O>, format: Option<Format>) -> io::Result<bool> {
    run_unless_alone(arguments, format, None)
}

/// One puzzle gives a picture, and several give a page.
pub fn render(arguments: Arguments<RenderOptions>) -> io::Result<bool> {
    let picture: Alone<RenderOptions> = |batch, mut puzzle, effort| {
        puzzle.notation.get_or_insert_with(|| batch.notation.clone());
        match ops::render(&puzzle, &batch.options, &effort.budget()) {
            Ok(svg) => io::stdout().write_all(svg.as_bytes()).map(|()| true),
            Err(error) => {
                complain_of(&error);
                Ok(false)
            }
        }
    };
    let alone = arguments.options.0.per_page.is_none().then_some(picture);
    run_unless_alone(arguments, None, alone)
}

fn complain_of(error: &Error) {
    super::complain(error);
    error.notes().iter().for_each(|note| super::complain(format_args!("{}: {}", note.code, note.detail)));
}

fn run_unless_alone<O: EachPuzzle>(
    arguments: Arguments<O>,
    format: Option<Format>,
    alone: Option<Alone<O>>,
) -> io::Result<bool> {
    let Arguments { input, writing: Flags(writing), options: Flags(mut options), effort } = arguments;
    let notation = options.with_rules(|rules| writing.notation(rules))?;
    let batch = Batch::new(options, notation, format)?;
    // Once glibc has seen a block this large freed, it keeps the pieces' memory, and doesn't fault it in anew
    // for each.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let (source, mut output) = input.open(Output::new)?;
    let [opening, middle, closing] = batch.framing();
    let (mut opening, mut first) = (Some(opening), None);
    let mut open = || opening.take().map_or(Ok(()), |opening| io::stdout().write_all(&opening));
    let (mut sieve, mut appendix) = (Sieve::default(), tempfile::spooled_tempfile(APPENDIX_IN_MEMORY));
    if alone.is_none() {
        open()?;
    }
    output.run(
        effort.threads(),
        |submit| {
            source.read(&batch.notation, batch.piece(), batch.keep(), &mut |piece: Puzzles| {
                batch
                    .check(&piece, &effort.budget())
                    .map_err(|error| io::Error::other(format!("--rules: {error}")))?;
                match (piece.len(), piece.first_index()) {
                    (0, 1..) => Ok(()),
                    (0, 0) if alone.is_some() => Ok(()),
                    (1, 0) if alone.is_some() => {
                        first = Some(piece);
                        Ok(())
                    }
                    _ => open()
                        .and_then(|()| first.take().into_iter().chain([piece]).try_for_each(&mut *submit)),
                }
            })
        },
        |piece: Puzzles| {
            let answer = |section| batch.answer(Portion::whole(&piece, section), &|| effort.budget()).0;
            (answer(Section::Results), batch.options.has_appendix().then(|| answer(Section::Appendix)))
        },
        |(mut written, later): (Written, Option<Written>)| {
            let later = later.unwrap_or_default();
            sieve.sift(&mut written);
            written.has_refused |= later.has_refused;
            appendix.write_all(&later.bytes).map(|()| written)
        },
    )?;
    if let Some((alone, only)) = alone.zip(first.as_ref().and_then(|piece| piece.iter().next())) {
        output.bar.finish_and_clear();
        return only.inspect_err(complain_of).map_or(Ok(false), |puzzle| alone(&batch, puzzle, &effort));
    }
    open()?;
    io::stdout().write_all(&middle)?;
    appendix.rewind().and_then(|()| io::copy(&mut appendix, &mut io::stdout()))?;
    io::stdout().write_all(&closing)?;
    if output.total() == 0 {
        super::complain(format_args!("there is no puzzle in {}", input.name().display()));
    }
    Ok(output.finish())
}
