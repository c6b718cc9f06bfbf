//! The commands that run an operation on each puzzle of a file.

use std::io::{self, Write};

use clap::Args;

use super::Effort;
use super::flags::Flags;
use super::input::Input;
use super::pipeline::Output;
use crate::allocator::{self, Meter};
use crate::error::Error;
use crate::format::{Keep, Puzzles};
use crate::note::Note;
use crate::ops::batch::{Batch, EachPuzzle, PIECE, Portion};
use crate::ops::book::Book;
use crate::ops::options::Options;
use crate::ops::{self, RenderOptions};
use crate::output::{Format, Sieve, Written};
use crate::request::Writing;

/// What the puzzles of a book may take, as they are all read before the first page is made.
const LARGEST_BOOK_BYTES: isize = 256 << 20;

#[derive(Args)]
#[group(skip)]
pub struct Arguments<O: Options> {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    writing: Flags<Writing>,
    #[command(flatten)]
    options: Flags<O>,
    #[command(flatten)]
    effort: Effort,
}

/// Returns whether every puzzle had an answer.
pub fn run<O: EachPuzzle>(arguments: Arguments<O>, format: Option<Format>) -> io::Result<bool> {
    let Arguments { input, writing: Flags(writing), options: Flags(mut options), effort } = arguments;
    let notation = options.with_rules(|rules| writing.notation(rules))?;
    let batch = Batch::new(options, notation, format)?;
    allocator::system::limit_what_is_kept(effort.threads() + 2);
    let (source, mut output) = input.open(Output::new)?;
    let ([opening, closing], mut sieve) = (batch.framing(), Sieve::default());
    io::stdout().write_all(&opening)?;
    output.run(
        effort.threads(),
        |submit| {
            source.read(&batch.notation, batch.piece(), batch.keep(), &mut |piece: Puzzles| {
                batch.check(&piece, &effort.budget()).map_err(of_rules)?;
                if piece.len() == 0 && piece.first_index() > 0 { Ok(()) } else { submit(piece) }
            })
        },
        |piece: Puzzles| batch.answer(Portion::whole(&piece), &|| effort.budget()).0,
        |mut written: Written| {
            sieve.sift(&mut written);
            Ok(written)
        },
    )?;
    finish(output, &closing, &input)
}

/// One puzzle gives a picture, and several give a book.
pub fn render(arguments: Arguments<RenderOptions>) -> io::Result<bool> {
    let Arguments { input, writing: Flags(writing), options: Flags(options), effort } = arguments;
    let notation = writing.notation(&options.rules)?;
    let (mut book, (source, mut output)) = (Book::new(options, notation.clone())?, input.open(Output::new)?);
    let meter = Meter::start();
    let read = source.read(&notation, PIECE, Keep::default(), &mut |piece: Puzzles| {
        if meter.growth() > LARGEST_BOOK_BYTES {
            let cause = format!("the puzzles take over {LARGEST_BOOK_BYTES} bytes; print them in parts");
            return Err(io::Error::other(cause));
        }
        book.add(piece, &effort.budget()).map_err(of_rules)
    });
    // What came whole before a fault is still printed.
    let read = if book.len() == 0 { Ok(read?) } else { read };
    if let Some(only) = book.puzzles(0).next().filter(|_| book.len() == 1 && !book.options.wants_pages()) {
        output.bar.finish_and_clear();
        let drawn =
            only.and_then(|puzzle| ops::draw(&puzzle.written_in(&notation), &book.options, &effort.budget()));
        let is_drawn = match drawn {
            Ok(drawn) => {
                report(&drawn.notes);
                io::stdout().write_all(drawn.svg.as_bytes()).map(|()| true)
            }
            Err(error) => {
                super::complain(&error);
                report(error.notes());
                Ok(false)
            }
        };
        return read.and(is_drawn);
    }
    let [opening, closing] = book.framing();
    io::stdout().write_all(&opening)?;
    let page = |index| book.page(index, &|| effort.budget());
    output.run(
        effort.threads(),
        |submit| (0..book.page_count()).try_for_each(submit),
        page,
        |page| Ok(page?),
    )?;
    let all_went_well = finish(output, &closing, &input);
    read.and(all_went_well)
}

fn of_rules(error: Error) -> io::Error {
    io::Error::other(format!("--rules: {error}"))
}

fn report(notes: &[Note]) {
    for note in notes {
        super::complain(format_args!("{}: {}", note.code, note.detail));
    }
}

fn finish(output: Output, closing: &[u8], input: &Input) -> io::Result<bool> {
    io::stdout().write_all(closing)?;
    if output.total() == 0 {
        super::complain(format_args!("there is no puzzle in {}", input.name().display()));
    }
    Ok(output.finish())
}
