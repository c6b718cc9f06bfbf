//! Reads a file or a pipe of any length, text or JSON, in pieces.

use std::fmt;
use std::io::{self, BufReader, Read};
use std::time::{Duration, Instant};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::document::{GRID_NAMES, is_form, is_text, list_of_grids};
use super::json::{EachItem, Json, malformed};
use super::reader::Reader;
use super::{Document, Notation, Puzzles, ReadError, Schema, json_grid, quote};

const BLOCK: usize = 256 * 1024;
/// How much is read to tell JSON from text that starts with a bracket.
const HEAD: u64 = 1024 * 1024;
/// A shorter read, or a longer wait, suggests that the writer wants answers before it sends more.
const TRICKLE: usize = 4096;
const PATIENCE: Duration = Duration::from_millis(100);

pub struct Piece {
    pub puzzles: Puzzles,
    /// Whether the input's first puzzle is written over several lines.
    pub in_rows: bool,
}

/// Hands the puzzles of `input` to `deliver` in order, in pieces that weigh at most about `weight`.
pub fn read_stream(
    input: impl Read,
    notation: &Notation,
    weight: usize,
    deliver: &mut dyn FnMut(Piece) -> io::Result<()>,
) -> io::Result<()> {
    let mut input = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let mut head = Vec::new();
    let mut block = [0; TRICKLE];
    while head.trim_ascii_start().len() < 8 && head.len() < BLOCK {
        match input.read(&mut block)? {
            0 => break,
            count => head.extend(&block[..count]),
        }
    }
    let mut sink =
        Sink { notation, weight, puzzles: Puzzles::default(), in_rows: None, deliver, outcome: Ok(()) };
    let schema = Schema::one_grid(&[]);
    match head.trim_ascii_start().first() {
        Some(b'{') => sink.json(head.chain(input), false),
        Some(b'[' | b'"') => {
            input.by_ref().take(HEAD).read_to_end(&mut head)?;
            let is_whole = (head.len() as u64) < HEAD;
            match serde_json::from_slice::<&RawValue>(&head).map(Json::from) {
                Ok(json) if is_whole => sink.small_json(json),
                Err(error) if error.is_eof() && !is_whole => sink.json(head.chain(input), true),
                Err(error) if is_whole && !reads_as_text(&head, notation) => {
                    sink.finish(Some(malformed(&error)))
                }
                _ => sink.text(head.chain(input)),
            }
        }
        _ if is_form(head.trim_ascii(), &schema) => {
            input.take(HEAD).read_to_end(&mut head)?;
            sink.puzzles.push(Document::parse(&head, "", &schema).and_then(|form| form.grid(notation)));
            sink.finish(None)
        }
        _ => sink.text(head.chain(input)),
    }
}

fn reads_as_text(bytes: &[u8], notation: &Notation) -> bool {
    let mut reader = Reader::new(notation);
    reader.feed(bytes, usize::MAX);
    reader.finish();
    is_text(bytes, &reader.puzzles)
}

struct Sink<'a> {
    notation: &'a Notation,
    weight: usize,
    puzzles: Puzzles,
    in_rows: Option<bool>,
    deliver: &'a mut dyn FnMut(Piece) -> io::Result<()>,
    /// The JSON parser can't carry an I/O error of ours, so it waits here.
    outcome: io::Result<()>,
}

impl Sink<'_> {
    fn text(self, mut input: impl Read) -> io::Result<()> {
        let mut reader = Reader::new(self.notation);
        let mut block = vec![0; BLOCK];
        let mut delivered_at = Instant::now();
        loop {
            let count = match input.read(&mut block) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                count => count?,
            };
            if count == 0 {
                reader.finish();
                return (self.deliver)(Piece { in_rows: reader.found_rows(), puzzles: reader.puzzles });
            }
            let mut rest = &block[..count];
            while !rest.is_empty() {
                rest = &rest[reader.feed(rest, self.weight)..];
                let is_due = count < TRICKLE || delivered_at.elapsed() > PATIENCE;
                if reader.puzzles.weight() >= self.weight || (is_due && reader.puzzles.len() > 0) {
                    (self.deliver)(Piece { in_rows: reader.found_rows(), puzzles: reader.puzzles.take() })?;
                    delivered_at = Instant::now();
                }
            }
        }
    }

    /// A bare grid, or a bare list of them.
    fn small_json(mut self, json: Json) -> io::Result<()> {
        if json.list().is_some_and(|items| !json_grid::is_list_of_grids(&items)) || !json.is_list() {
            self.add(json);
            return self.finish(None);
        }
        list_of_grids(json, false, self.notation, self.weight, |puzzles| {
            (self.deliver)(Piece { puzzles, in_rows: false })
        })
    }

    /// One long list of grids, or any number of objects.
    fn json(mut self, input: impl Read, is_list: bool) -> io::Result<()> {
        let mut parser = serde_json::Deserializer::from_reader(BufReader::new(input));
        let parsed = if is_list {
            EachItem::new(|raw: Box<RawValue>| self.add(raw.as_ref().into()))
                .deserialize(&mut parser)
                .and_then(|()| parser.end())
        } else {
            loop {
                let parsed = parser.deserialize_map(&mut self);
                if parsed.is_err() || parser.end().is_ok() {
                    break parsed;
                }
            }
        };
        match parsed {
            Err(error) if error.is_io() => Err(error.into()),
            Err(error) if error.is_data() => self.finish(Some(ReadError::request(error.to_string()))),
            parsed => self.finish(parsed.err().as_ref().map(malformed)),
        }
    }

    /// False once delivery has failed.
    fn add(&mut self, grid: Json) -> bool {
        let in_rows = *self.in_rows.get_or_insert_with(|| grid.source().contains('\n'));
        self.puzzles.push(json_grid::read(grid, self.notation));
        if self.puzzles.weight() >= self.weight {
            self.outcome = (self.deliver)(Piece { puzzles: self.puzzles.take(), in_rows });
        }
        self.outcome.is_ok()
    }

    fn finish(mut self, error: Option<ReadError>) -> io::Result<()> {
        self.outcome?;
        if let Some(error) = error {
            self.puzzles.push(Err(error));
        }
        (self.deliver)(Piece { puzzles: self.puzzles, in_rows: self.in_rows.unwrap_or_default() })
    }
}

impl<'de> Visitor<'de> for &mut Sink<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with `grid` or `grids`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let before = self.puzzles.total();
        let mut is_batch = false;
        let mut grid: Option<Box<RawValue>> = None;
        while let Some(name) = map.next_key::<String>()? {
            if name == "grids" {
                is_batch = true;
                map.next_value_seed(EachItem::new(|raw: Box<RawValue>| self.add(raw.as_ref().into())))?;
            } else if GRID_NAMES.contains(&name.as_str()) && grid.is_none() {
                // Held back, since a later field may show that it can't be answered as meant.
                grid = Some(map.next_value()?);
            } else {
                let known = "a file takes one of grid, board, puzzle and grids, and options are flags";
                return Err(A::Error::custom(format!("unexpected field {}; {known}", quote(&name))));
            }
        }
        if grid.is_some_and(|grid| !self.add(grid.as_ref().into()))
            || (self.puzzles.total() == before && !is_batch)
        {
            return Err(A::Error::missing_field("grid"));
        }
        Ok(())
    }
}
