//! Reads a body, a file or a pipe of any length in bounded memory, and hands out its puzzles in pieces.

use super::carried::Keep;
use super::container::{Container, Head};
use super::input::{LONGEST_VALUE, Supply, out_of_reading_time};
use super::json_stream::{JsonStream, StreamContext};
use super::notation::Notation;
use super::puzzles::Puzzles;
use super::raw_json::why_not_json;
use super::text::{AMENDABLE, TextReader};
use super::value::Value;
use super::xml::XmlStream;
use super::{fence, form};
use crate::allocator::Meter;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};

/// A parser is given no more bytes than this at once, so that it never holds many.
const BLOCK: usize = 128 * 1024;
/// A piece ends once it takes this much memory, however little it weighs: a short link can stand for large rules.
const LARGEST_PIECE_BYTES: isize = 4 << 20;

/// The parser for the input's format.
enum FormatParser {
    /// The first bytes, which don't tell the format yet.
    Undecided(Vec<u8>),
    Json(Box<JsonStream>),
    Xml(XmlStream),
    Text(Box<TextReader>),
    /// Nothing more can be read.
    Finished,
}

pub struct Reader<'a, E> {
    parser: FormatParser,
    notation: &'a Notation,
    budget: &'a Budget,
    puzzles: Puzzles,
    /// A piece is handed out once it has this [weight](Puzzles::weight).
    piece_weight: usize,
    since_last_piece: Meter,
    deliver: &'a mut dyn FnMut(Puzzles) -> Result<(), E>,
    role: InputRole,
    /// The reason why text that starts like JSON isn't. It is the error if the first piece has no puzzle.
    not_json: Option<Error>,
}

/// What the input is, which decides what becomes of broken syntax.
#[derive(Clone, Copy, PartialEq, Eq)]
enum InputRole {
    /// A request's body, all of which is refused.
    Body,
    /// A file or a pipe. Earlier results may be out already, so the error becomes one more result.
    File,
}

impl<'a, E: From<Error>> Reader<'a, E> {
    /// A reader that calls `deliver` with each piece of about `piece_weight` classic puzzles.
    pub fn for_file(
        notation: &'a Notation,
        piece_weight: usize,
        budget: &'a Budget,
        deliver: &'a mut dyn FnMut(Puzzles) -> Result<(), E>,
    ) -> Self {
        Self {
            parser: FormatParser::Undecided(Vec::new()),
            notation,
            budget,
            puzzles: Puzzles::default(),
            piece_weight,
            since_last_piece: Meter::start(),
            deliver,
            role: InputRole::File,
            not_json: None,
        }
    }

    /// Sets what is kept beside the puzzles, such as the records that they came in.
    pub fn keeping(mut self, keep: Keep) -> Self {
        self.puzzles.sources.keep = keep;
        self
    }

    /// Reads the value of `grids`. If it `is_bare`, it is a whole body that stands for that field, and may be a string.
    pub fn read_value(mut self, value: &Value, is_bare: bool) -> Result<(), E> {
        if let Ok(list) = value.json()
            && list.is_list()
        {
            self.parser = FormatParser::Json(JsonStream::inside_list().into());
            let after_bracket = &list.source().as_bytes()[1..];
            return self.read_body(after_bracket);
        }
        match value {
            Value::Text(text) => self.read_body(text),
            Value::Word(text) => self.read_body(text.as_bytes()),
            Value::Json(json) => match json.text() {
                Some(text) if is_bare => self.read_body(text.as_bytes()),
                _ => Err(value.refuse("grids", "a list").into()),
            },
        }
    }

    fn read_body(mut self, body: &[u8]) -> Result<(), E> {
        self.role = InputRole::Body;
        self.feed(body)?;
        self.finish()
    }

    /// Reads the next bytes of the input, and hands out each piece that they fill.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), E> {
        for block in bytes.chunks(BLOCK) {
            self.read(block, Supply::Flowing)?;
        }
        Ok(())
    }

    /// Hands out the puzzles that are complete.
    pub fn flush(&mut self) -> Result<(), E> {
        if self.puzzles.len() == 0 { Ok(()) } else { self.hand_out(0) }
    }

    /// Hands out all puzzles so far, even those that more bytes could still change, as that would be unusual.
    pub fn pause(&mut self) -> Result<(), E> {
        self.read(b"", Supply::Paused)?;
        self.flush()
    }

    /// Ends the input, and hands out the last piece, which may be empty.
    pub fn finish(mut self) -> Result<(), E> {
        self.read(b"", Supply::Ended)?;
        self.hand_out(0)
    }

    /// Gives `bytes` to the parser, or adds them to the head of an input whose format isn't known yet.
    fn read(&mut self, bytes: &[u8], supply: Supply) -> Result<(), E> {
        match &mut self.parser {
            FormatParser::Undecided(head) => {
                let mut head = std::mem::take(head);
                head.extend(bytes);
                return self.read_head(head, supply);
            }
            FormatParser::Json(stream) => stream.push(bytes),
            FormatParser::Xml(stream) => stream.push(bytes),
            FormatParser::Text(_) | FormatParser::Finished => {}
        }
        self.run_parser(bytes, supply)
    }

    /// Chooses a parser by all the bytes so far and gives them to it, or keeps them until more have come.
    fn read_head(&mut self, mut head: Vec<u8>, supply: Supply) -> Result<(), E> {
        if may_be_fenced_json(&head) {
            // Only the end of the input tells whether the fence is closed.
            if supply == Supply::Flowing && head.len() <= LONGEST_VALUE {
                self.parser = FormatParser::Undecided(head);
                return Ok(());
            }
            head = fence::unfenced(&head).to_vec();
        }
        match self.choose_parser(&head, supply) {
            Ok(Some(parser)) => {
                self.parser = parser;
                self.read(&head, supply)
            }
            Ok(None) => {
                self.parser = FormatParser::Undecided(head);
                Ok(self.budget.check().map_err(out_of_reading_time)?)
            }
            Err(error) => self.fail(error),
        }
    }

    /// Steps the parser until it needs more bytes, and hands out each piece that fills up.
    ///
    /// The parser of text reads straight from `bytes`. The others have them in their own buffers by now.
    fn run_parser(&mut self, mut bytes: &[u8], supply: Supply) -> Result<(), E> {
        // A later line of text may still change the last few puzzles.
        let held_back = if matches!(self.parser, FormatParser::Text(_)) { AMENDABLE } else { 0 };
        loop {
            let out = &mut self.puzzles;
            let goes_on = match &mut self.parser {
                FormatParser::Json(stream) => stream.step(&mut StreamContext {
                    supply,
                    notation: self.notation,
                    budget: self.budget,
                    out,
                }),
                FormatParser::Xml(stream) => stream.step(supply, self.notation, out),
                FormatParser::Text(text) => text.step(&mut bytes, supply, self.piece_weight, out),
                FormatParser::Undecided(_) | FormatParser::Finished => Ok(false),
            };
            // This follows the step, whose puzzle may be an error only because the budget ran out in it.
            self.budget.check().map_err(out_of_reading_time)?;
            if self.is_piece_full() && self.puzzles.len() > held_back {
                self.hand_out(held_back)?;
            }
            match goes_on {
                Ok(true) => {}
                Ok(false) => return Ok(()),
                Err(error) => return self.fail(error),
            }
        }
    }

    fn is_piece_full(&self) -> bool {
        self.puzzles.weight() >= self.piece_weight || self.since_last_piece.growth() > LARGEST_PIECE_BYTES
    }

    /// The parser for an input that starts with `head`. `None` if it takes more bytes to tell.
    ///
    /// A form has one puzzle and no parser, so it is read here.
    fn choose_parser(&mut self, head: &[u8], supply: Supply) -> Result<Option<FormatParser>, Error> {
        let may_be_form = self.role == InputRole::File;
        let container = Head { bytes: head, supply, notation: self.notation, may_be_form }.container()?;
        let parser = match container {
            Container::Undecided => return Ok(None),
            Container::Json => FormatParser::Json(Box::default()),
            Container::Xml => FormatParser::Xml(XmlStream::default()),
            Container::Form => {
                self.puzzles.push(form::read(head.trim_ascii(), self.notation, self.budget));
                FormatParser::Finished
            }
            Container::Text => {
                match why_not_json(head) {
                    // A list that is never closed was cut off.
                    Some(error) if supply == Supply::Ended && has_unclosed_list(head) => return Err(error),
                    reason => self.not_json = reason,
                }
                FormatParser::Text(Box::new(TextReader::new(self.notation, false, self.budget)))
            }
        };
        Ok(Some(parser))
    }

    /// Delivers all but the last `held_back` puzzles.
    fn hand_out(&mut self, held_back: usize) -> Result<(), E> {
        if let Some(error) = self.not_json.take()
            && self.puzzles.iter().all(|puzzle| puzzle.is_err())
        {
            // The input is no text either, so its broken JSON is reported in place of all those errors.
            self.puzzles = Puzzles::default();
            self.fail(error)?;
        }
        (self.deliver)(self.puzzles.take(held_back))?;
        self.since_last_piece = Meter::start();
        Ok(())
    }

    /// Stops the reading. In a file the `error` becomes the last result, unless it is about a limit of size.
    fn fail(&mut self, error: Error) -> Result<(), E> {
        self.parser = FormatParser::Finished;
        match self.role {
            InputRole::Body => Err(error.into()),
            InputRole::File if error.kind == ErrorKind::TooLarge => {
                self.flush()?;
                Err(error.into())
            }
            InputRole::File => {
                self.puzzles.push_error(error);
                Ok(())
            }
        }
    }
}

/// Whether an input opens a Markdown code fence, and has JSON or nothing in it so far.
fn may_be_fenced_json(head: &[u8]) -> bool {
    fence::after_opening(head)
        .is_some_and(|inside| matches!(inside.trim_ascii_start(), [] | [b'{' | b'[', ..]))
}

fn has_unclosed_list(text: &[u8]) -> bool {
    memchr::memchr_iter(b'[', text).count() > memchr::memchr_iter(b']', text).count()
}

#[cfg(all(test, not(engines_only)))]
mod tests {
    use super::*;

    /// All that is read from `bytes`, when they come `at_once` at a time.
    fn read(bytes: &[u8], at_once: usize) -> Vec<String> {
        let notation = Notation::default();
        let budget = Budget::unlimited();
        let mut found = Vec::new();
        let mut keep = |piece: Puzzles| {
            found.extend(piece.iter().map(|puzzle| format!("{puzzle:?}")));
            Ok::<_, Error>(())
        };
        let mut reader = Reader::for_file(&notation, 5, &budget, &mut keep);
        for chunk in bytes.chunks(at_once) {
            reader.feed(chunk).unwrap();
        }
        reader.finish().unwrap();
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
