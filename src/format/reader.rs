//! Reads a body, a file or a pipe of any length in bounded memory, and hands out its puzzles in pieces.

use serde_json::value::RawValue;

use super::carried::Keep;
use super::input::{LONGEST_VALUE, Supply, out_of_reading_time, too_long};
use super::json_stream::{Context, JsonStream, start_of_list};
use super::notation::Notation;
use super::puzzles::Puzzles;
use super::raw_json::{first, why_not_json};
use super::text::{AMENDABLE, TextReader};
use super::value::Value;
use super::xml::{self, XmlStream};
use super::{fence, foreign, form, json};
use crate::allocator::Meter;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};

/// No format is given more at once, so that none holds much.
const BLOCK: usize = 128 * 1024;
/// A piece ends once it takes this much memory, however little it weighs: a short link can stand for large rules.
const LARGEST_PIECE_BYTES: isize = 4 << 20;

enum Source {
    /// The first bytes, which don't tell the format yet.
    Undecided(Vec<u8>),
    Json(Box<JsonStream>),
    Xml(XmlStream),
    Text(Box<TextReader>),
    /// Nothing more can be read.
    Broken,
}

pub struct Reader<'a, E> {
    source: Source,
    notation: &'a Notation,
    budget: &'a Budget,
    puzzles: Puzzles,
    /// The weight of a piece.
    piece: usize,
    since_last_piece: Meter,
    deliver: &'a mut dyn FnMut(Puzzles) -> Result<(), E>,
    role: Role,
    /// The reason why text that starts like JSON isn't. It is the error if the first piece has no puzzle.
    not_json: Option<Error>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Broken syntax refuses all of it.
    Body,
    /// Earlier results may be out already, so broken syntax is one more.
    File,
}

impl<'a, E: From<Error>> Reader<'a, E> {
    pub fn for_file(
        notation: &'a Notation,
        piece: usize,
        budget: &'a Budget,
        deliver: &'a mut dyn FnMut(Puzzles) -> Result<(), E>,
    ) -> Self {
        let source = Source::Undecided(Vec::new());
        Self {
            source,
            notation,
            budget,
            puzzles: Puzzles::default(),
            piece,
            since_last_piece: Meter::start(),
            deliver,
            role: Role::File,
            not_json: None,
        }
    }

    /// Has the puzzles bring their records.
    pub fn keeping(mut self, keep: Keep) -> Self {
        self.puzzles.sources.keep = keep;
        self
    }

    /// Reads the value of `grids`, or a body that stands for it.
    pub fn read_value(self, value: &Value, is_bare: bool) -> Result<(), E> {
        match (value, value.json()) {
            (Value::Text(text), _) => self.read_body(text),
            (_, Ok(list)) if list.is_list() => {
                Self { source: Source::Json(JsonStream::inside_list().into()), ..self }
                    .read_body(&list.source().as_bytes()[1..])
            }
            (Value::Word(text), _) => self.read_body(text.as_bytes()),
            _ => match value.text().filter(|_| is_bare) {
                Some(text) => self.read_body(text.as_bytes()),
                None => Err(value.refuse("grids", "a list").into()),
            },
        }
    }

    fn read_body(mut self, body: &[u8]) -> Result<(), E> {
        self.role = Role::Body;
        self.feed(body).and_then(|()| self.finish())
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), E> {
        bytes.chunks(BLOCK).try_for_each(|block| self.read(block, Supply::Flowing))
    }

    /// Hands out the puzzles that are complete.
    pub fn flush(&mut self) -> Result<(), E> {
        if self.puzzles.len() == 0 { Ok(()) } else { self.hand_out(0) }
    }

    /// Also those that more bytes could still change, though that would be unusual.
    pub fn pause(&mut self) -> Result<(), E> {
        self.read(b"", Supply::Paused).and_then(|()| self.flush())
    }

    pub fn finish(mut self) -> Result<(), E> {
        self.read(b"", Supply::Ended).and_then(|()| self.hand_out(0))
    }

    fn read(&mut self, bytes: &[u8], supply: Supply) -> Result<(), E> {
        let mut rest = bytes;
        match &mut self.source {
            Source::Undecided(head) => {
                let mut head = std::mem::take(head);
                head.extend(bytes);
                if may_be_fenced_json(&head) {
                    if supply == Supply::Flowing && head.len() <= LONGEST_VALUE {
                        self.source = Source::Undecided(head);
                        return Ok(());
                    }
                    head = fence::unfenced(&head).to_vec();
                }
                self.source = match self.recognise(&head, supply) {
                    Ok(None) => Source::Undecided(head),
                    Ok(Some(source)) => {
                        self.source = source;
                        return self.read(&head, supply);
                    }
                    Err(error) => return self.fail(error),
                };
            }
            Source::Json(stream) => stream.push(bytes),
            Source::Xml(stream) => stream.push(bytes),
            Source::Text(_) | Source::Broken => {}
        }
        loop {
            let out = &mut self.puzzles;
            let (goes_on, held_back) = match &mut self.source {
                Source::Json(stream) => (
                    stream.step(&mut Context { supply, notation: self.notation, budget: self.budget, out }),
                    0,
                ),
                Source::Xml(stream) => (stream.step(supply, self.notation, out), 0),
                Source::Text(text) => (text.step(&mut rest, supply, self.piece, out), AMENDABLE),
                Source::Undecided(_) | Source::Broken => (Ok(false), 0),
            };
            // This follows the step, whose puzzle may be an error only because the budget ran out in it.
            self.budget.check().map_err(out_of_reading_time)?;
            let is_full =
                self.puzzles.weight() >= self.piece || self.since_last_piece.growth() > LARGEST_PIECE_BYTES;
            if is_full && self.puzzles.len() > held_back {
                self.hand_out(held_back)?;
            }
            match goes_on {
                Ok(true) => {}
                Ok(false) => return Ok(()),
                Err(error) => return self.fail(error),
            }
        }
    }

    /// `None` if that takes more bytes.
    fn recognise(&mut self, head: &[u8], supply: Supply) -> Result<Option<Source>, Error> {
        let start = head.trim_ascii_start();
        let is_all = supply == Supply::Ended || head.len() > LONGEST_VALUE;
        let has_line = is_all || start.contains(&b'\n');
        foreign::binary(head).map_or(Ok(()), Err)?;
        let is_json = match start.first() {
            Some(b'<') if xml::is_open_sudoku(start) => return Ok(Some(Source::Xml(XmlStream::default()))),
            Some(b'<') if !is_all && start.len() < xml::HEAD => return Ok(None),
            Some(b'{') if start.trim_ascii_end().len() > 1 || is_all => json::starts_as_object(start),
            None | Some(b'{') if !is_all => return Ok(None),
            // Read as text, a broken list of records would give their solutions for puzzles.
            Some(b'[') if json::starts_as_object(start[1..].trim_ascii_start()) => true,
            Some(b'[' | b'"') => match first::<&RawValue>(start) {
                Some(Ok((_, length))) if !start[length..].trim_ascii().is_empty() => false,
                Some(Ok(_)) if is_all => true,
                // It may be the first row of a text.
                Some(Ok((value, _)))
                    if supply == Supply::Paused && json::is_whole_input(value.into(), self.notation) =>
                {
                    true
                }
                None if head.len() > LONGEST_VALUE => true,
                None if supply == Supply::Paused && start_of_list(start, self.notation).is_some() => true,
                Some(Ok(_)) | None if !is_all => return Ok(None),
                _ => false,
            },
            _ if !has_line && supply == Supply::Flowing => return Ok(None),
            _ if self.role == Role::File && form::is_form(start.trim_ascii(), &form::FIELDS) => {
                return match supply {
                    _ if head.len() > LONGEST_VALUE => Err(too_long("the form", LONGEST_VALUE)),
                    Supply::Ended => {
                        self.puzzles.push(form::read(start.trim_ascii(), self.notation, self.budget));
                        Ok(Some(Source::Broken))
                    }
                    _ => Ok(None),
                };
            }
            _ if !has_line => return Ok(None),
            _ => false,
        };
        if is_json {
            return Ok(Some(Source::Json(Box::default())));
        }
        self.not_json = why_not_json(head);
        let count = |sign| memchr::memchr_iter(sign, head).count();
        // A list that is never closed was cut off.
        if let Some(error) = self.not_json.take_if(|_| supply == Supply::Ended && count(b'[') > count(b']')) {
            return Err(error);
        }
        Ok(Some(Source::Text(Box::new(TextReader::new(self.notation, false, self.budget)))))
    }

    /// Delivers all but the last `held_back` puzzles.
    fn hand_out(&mut self, held_back: usize) -> Result<(), E> {
        if let Some(error) =
            self.not_json.take().filter(|_| self.puzzles.iter().all(|puzzle| puzzle.is_err()))
        {
            self.puzzles = Puzzles::default();
            self.fail(error)?;
        }
        (self.deliver)(self.puzzles.take(held_back))?;
        self.since_last_piece = Meter::start();
        Ok(())
    }

    fn fail(&mut self, error: Error) -> Result<(), E> {
        self.source = Source::Broken;
        if self.role == Role::File && error.kind != ErrorKind::TooLarge {
            self.puzzles.push_error(error);
            return Ok(());
        }
        if self.role == Role::File {
            self.flush()?;
        }
        Err(error.into())
    }
}

/// Only the end of such an input tells whether its fence is closed.
fn may_be_fenced_json(head: &[u8]) -> bool {
    fence::after_opening(head)
        .is_some_and(|inside| matches!(inside.trim_ascii_start(), [] | [b'{' | b'[', ..]))
}

#[cfg(all(test, not(engines_only)))]
mod tests {
    use super::*;

    /// All that is read from `bytes`, when they come `at_once` at a time.
    fn read(bytes: &[u8], at_once: usize) -> Vec<String> {
        let (notation, budget, mut found) = (Notation::default(), Budget::unlimited(), Vec::new());
        let mut keep = |piece: Puzzles| {
            found.extend(piece.iter().map(|puzzle| format!("{puzzle:?}")));
            Ok::<_, Error>(())
        };
        let mut reader = Reader::for_file(&notation, 5, &budget, &mut keep);
        bytes
            .chunks(at_once)
            .try_for_each(|chunk| reader.feed(chunk))
            .and_then(|()| reader.finish())
            .unwrap();
        found
    }

    /// A byte at a time, no short cut is ever taken.
    #[test]
    fn short_cuts_and_the_size_of_blocks_change_nothing() {
        for folder in ["one", "many", "refused", "reported", "brought", "cages"] {
            for file in
                std::fs::read_dir(format!("{}/tests/forms/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap()
            {
                let sample = std::fs::read(file.as_ref().unwrap().path()).unwrap();
                for bytes in [sample.repeat(6), [&sample[..], b"\n"].concat().repeat(6)] {
                    assert_eq!(read(&bytes, 1), read(&bytes, usize::MAX), "{file:?}");
                }
            }
        }
    }
}
