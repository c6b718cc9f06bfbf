//! `sudokud render`

use std::io::{self, Write};

use super::batch::{self, BatchArguments, blame_rules, finish};
use super::common_flags::Effort;
use super::complain::complain;
use super::flags::Flags;
use super::input::OpenInput;
use super::pipeline;
use crate::allocator::Meter;
use crate::error::Error;
use crate::format::{Keep, Puzzle, Puzzles};
use crate::note::Note;
use crate::ops::batch::PIECE;
use crate::ops::book::Book;
use crate::ops::{self, RenderOptions};
use crate::output::Framing;

/// What the puzzles of a book may take, as they are all read before the first page is made.
const LARGEST_BOOK_BYTES: isize = 256 << 20;

/// Prints one puzzle as a picture, or several as a book, or each in words. Returns whether every puzzle could be drawn.
pub fn run(arguments: BatchArguments<RenderOptions>) -> io::Result<bool> {
    if arguments.options.0.wants_words() {
        return batch::run(arguments, None);
    }
    let BatchArguments { input, writing: Flags(writing), options: Flags(options), effort } = arguments;
    let notation = writing.notation(&options.rules)?;
    let mut book = Book::new(options, notation)?;
    let (opened, mut output) = input.open()?;
    // If reading fails midway, what came whole before the fault is still printed, and the fault is reported last.
    let reading = match read_into(&mut book, opened, &effort) {
        Err(fault) if book.len() == 0 => return Err(fault),
        reading => reading,
    };

    let is_one_picture = book.len() == 1 && !book.options.wants_pages();
    if is_one_picture && let Some(puzzle) = book.puzzles(0).next() {
        output.bar.finish_and_clear();
        return reading.and(print_picture(puzzle, &book, &effort));
    }
    let Framing { opening, closing } = book.framing();
    io::stdout().write_all(&opening)?;
    pipeline::run(
        effort.threads(),
        |submit| (0..book.page_count()).try_for_each(submit),
        |index| book.page(index, &|| effort.budget()),
        |page| output.write(&page?),
    )?;
    reading.and(finish(output, &closing, &input))
}

/// Adds all puzzles of the input to the book, unless they take too much memory.
fn read_into(book: &mut Book, input: OpenInput, effort: &Effort) -> io::Result<()> {
    let notation = book.notation.clone();
    let meter = Meter::start();
    input.read(&notation, PIECE, Keep::default(), &mut |piece: Puzzles| {
        if meter.growth() > LARGEST_BOOK_BYTES {
            let cause = format!("the puzzles take over {LARGEST_BOOK_BYTES} bytes; print them in parts");
            return Err(io::Error::other(cause));
        }
        book.add(piece, &effort.budget()).map_err(blame_rules)
    })
}

/// Prints a book's only puzzle as SVG, or complains of why it can't be drawn. Returns whether it was drawn.
fn print_picture(puzzle: Result<Puzzle, Error>, book: &Book, effort: &Effort) -> io::Result<bool> {
    let drawn = puzzle
        .and_then(|puzzle| ops::draw(&puzzle.written_in(&book.notation), &book.options, &effort.budget()));
    match drawn {
        Ok(drawn) => {
            print_notes(&drawn.notes);
            io::stdout().write_all(drawn.text.as_bytes())?;
            Ok(true)
        }
        Err(error) => {
            complain(&error);
            print_notes(error.notes());
            Ok(false)
        }
    }
}

fn print_notes(notes: &[Note]) {
    for note in notes {
        complain(format_args!("{}: {}", note.code, note.detail));
    }
}
