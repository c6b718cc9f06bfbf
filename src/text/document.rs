//! A request: its body in any form, and its query string, as named values.
//!
//! The bytes decide the form, never a media type, so that `curl -d` works without a header.

use std::borrow::Cow;
use std::io::Read;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::error::{ErrorKind, ReadError, quote};
use super::json::{Json, check_names};
use super::json_grid;
use super::notation::Notation;
use super::puzzles::Puzzles;
use super::reader::Reader;
use super::rules::read_rules;
use crate::puzzle::{Grid, RuleSet, Rules};

pub(super) const GRID_NAMES: [&str; 3] = ["grid", "board", "puzzle"];
/// Options that a query string can't carry.
const NOT_SCALAR: [&str; 4] = ["grids", "rules", "givens", "eliminated"];

/// The names that a kind of request knows.
pub struct Schema {
    /// The field that a bare body stands for.
    main: Option<&'static str>,
    fields: Vec<&'static str>,
    parameters: Vec<&'static str>,
}

impl Schema {
    pub fn one_grid(options: &[&'static str]) -> Self {
        Self::new(&GRID_NAMES, &[&["size", "symbols"], options].concat())
    }

    pub fn many_grids(options: &[&'static str]) -> Self {
        Self::new(&["grids"], &[&["size", "symbols"], options].concat())
    }

    pub fn query_only(options: &[&'static str]) -> Self {
        Self::new(&[], options)
    }

    /// The options that the query string may carry.
    pub fn parameters(&self) -> &[&'static str] {
        &self.parameters
    }

    fn new(main: &[&'static str], options: &[&'static str]) -> Self {
        let parameters = options.iter().copied().filter(|name| !NOT_SCALAR.contains(name)).collect();
        Self { main: main.first().copied(), fields: [main, options].concat(), parameters }
    }
}

enum Value<'a> {
    Json(Json<'a>),
    /// From a query string or a form.
    Word(Cow<'a, str>),
    /// A whole body of text. If it starts like JSON, this has the reason why it isn't.
    Text(&'a [u8], Option<ReadError>),
}

pub struct Document<'a> {
    /// The body's come first, and so win over the query string's.
    fields: Vec<(Cow<'a, str>, Value<'a>)>,
    /// Whether the body is the main field alone, so that pointers start inside it.
    is_bare: bool,
}

impl<'a> Document<'a> {
    /// Turns UTF-16 into UTF-8. Other bytes come back as they are.
    pub fn transcode(body: &[u8]) -> Cow<'_, [u8]> {
        if !matches!(body, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            return Cow::Borrowed(body);
        }
        let mut text = Vec::new();
        // Reading from memory can't fail, and broken characters are replaced.
        let _ = encoding_rs_io::DecodeReaderBytes::new(body).read_to_end(&mut text);
        Cow::Owned(text)
    }

    pub fn parse(body: &'a [u8], query: &'a str, schema: &Schema) -> Result<Self, ReadError> {
        let mut document = Self { fields: Vec::new(), is_bare: false };
        if let Some(main) = schema.main {
            document.read_body(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body), main, schema)?;
        }
        document
            .read_form(query.as_bytes(), "parameter", &schema.parameters)
            .map_err(|e| ReadError { pointer: None, ..e })?;
        Ok(document)
    }

    fn read_body(&mut self, body: &'a [u8], main: &'static str, schema: &Schema) -> Result<(), ReadError> {
        let start = body.trim_ascii();
        let bare = match start.first() {
            // Tabs alone may be an empty grid from a spreadsheet.
            None if !body.contains(&b'\t') => {
                return Err(ReadError::new(
                    ErrorKind::Malformed,
                    "the body is empty; send a grid as JSON or as text",
                ));
            }
            Some(b'{') => {
                if let Some(grid) = lone_grid(start).filter(|_| main == "grid") {
                    self.fields.push((main.into(), Value::Json(grid)));
                    return Ok(());
                }
                let members = Json::parse_object(body)?;
                check_names(members.iter().map(|(name, _)| name.as_ref()), "field", &schema.fields)?;
                let present = members.into_iter().filter(|(_, value)| !value.is_null());
                self.fields.extend(present.map(|(name, value)| (name, Value::Json(value))));
                return Ok(());
            }
            Some(b'[' | b'"') => {
                Json::parse(body).map_or_else(|error| Value::Text(body, Some(error)), Value::Json)
            }
            _ if is_form(start, schema) => return self.read_form(start, "field", &schema.fields),
            _ => Value::Text(body, None),
        };
        self.is_bare = true;
        self.fields.push((main.into(), bare));
        Ok(())
    }

    fn read_form(&mut self, form: &'a [u8], noun: &str, known: &[&str]) -> Result<(), ReadError> {
        let pairs: Vec<_> = form_urlencoded::parse(form).take(known.len() + 1).collect();
        check_names(pairs.iter().map(|(name, _)| name.as_ref()), noun, known)?;
        self.fields.extend(pairs.into_iter().map(|(name, value)| (name, Value::Word(value))));
        Ok(())
    }

    fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.fields.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    fn scalar<T>(
        &self,
        name: &str,
        expected: impl FnOnce() -> String,
        from_json: impl FnOnce(Json<'a>) -> Option<T>,
        from_word: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ReadError> {
        let refuse =
            |found: String| ReadError::request(format!("`{name}` must be {}, not {found}", expected()));
        match self.get(name) {
            Some(Value::Json(json)) => {
                from_json(*json).map(Some).ok_or_else(|| refuse(json.to_string()).within(name))
            }
            Some(Value::Word(word)) => from_word(word).map(Some).ok_or_else(|| refuse(quote(word))),
            Some(Value::Text(..)) | None => Ok(None),
        }
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, ReadError> {
        self.scalar(
            name,
            || "true or false".into(),
            Json::boolean,
            |word| word.to_ascii_lowercase().parse().ok(),
        )
    }

    pub fn integer(&self, name: &str, range: RangeInclusive<usize>) -> Result<Option<usize>, ReadError> {
        let expected = || match *range.end() {
            usize::MAX => format!("a whole number of {} or more", range.start()),
            end => format!("a whole number from {} to {end}", range.start()),
        };
        let from_json = |json: Json| json.whole_number().filter(|number| range.contains(number));
        self.scalar(name, expected, from_json, |word| from_json(Json::parse(word.as_bytes()).ok()?))
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, ReadError> {
        self.scalar(
            name,
            || "a number".into(),
            Json::number,
            |word| Json::parse(word.as_bytes()).ok()?.number(),
        )
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, ReadError> {
        self.scalar(
            name,
            || "a string".into(),
            |json| json.text().map(Cow::into_owned),
            |word| Some(word.into()),
        )
    }

    /// A structured option. A form carries it as JSON text.
    pub fn json(&self, name: &str) -> Result<Option<Json<'_>>, ReadError> {
        match self.get(name) {
            Some(Value::Json(json)) => Ok(Some(*json)),
            Some(Value::Word(word)) => {
                Json::parse(word.as_bytes()).map(Some).map_err(|error| error.within(name))
            }
            Some(Value::Text(..)) | None => Ok(None),
        }
    }

    pub fn notation(&self) -> Result<Notation, ReadError> {
        Notation::new(self.integer("size", crate::puzzle::SIZES)?, self.text("symbols")?.as_deref())
    }

    pub fn rule_set(&self) -> Result<RuleSet, ReadError> {
        let rules = self.json("rules")?.map(|json| read_rules(json).map_err(|error| error.within("rules")));
        rules.transpose().map(Option::unwrap_or_default)
    }

    /// The rules that apply to a grid of `size`.
    pub fn rules(&self, size: usize) -> Result<Arc<Rules>, ReadError> {
        self.rule_set()?.for_size(size).map_err(|error| ReadError::from(error).within("rules"))
    }

    /// The request's grid, under any of its names.
    pub fn grid(&self, notation: &Notation) -> Result<Grid, ReadError> {
        let mut given = GRID_NAMES.into_iter().filter(|name| self.get(name).is_some());
        let name = given.next().unwrap_or("grid");
        if let Some(other) = given.next() {
            return Err(ReadError::request(format!("`{name}` and `{other}` are the same field; give one"))
                .within(other));
        }
        let missing = || ReadError::request("the field `grid` is missing").within("grid");
        self.optional_grid(name, notation)?.ok_or_else(missing)
    }

    /// The original puzzle of `board`, which must keep every one of its digits.
    pub fn givens(&self, board: &Grid, notation: &Notation) -> Result<Option<Grid>, ReadError> {
        let in_givens =
            |error: ReadError| ReadError { detail: format!("in `givens`, {}", error.detail), ..error };
        let Some(givens) = self.optional_grid("givens", notation).map_err(in_givens)? else {
            return Ok(None);
        };
        if givens.size() != board.size() {
            let detail = format!("`givens` is {0}×{0}, but `grid` is {1}×{1}", givens.size(), board.size());
            return Err(ReadError::grid(detail).within("givens"));
        }
        if let Some((index, given)) = givens.entries().find(|&(index, given)| board.cells()[index] != given) {
            let found = Some(board.cells()[index])
                .filter(|&digit| digit != 0)
                .map_or("blank".into(), |d| d.to_string());
            let detail = format!("{} is {given} in `givens`, but {found} in `grid`", board.cell(index));
            return Err(ReadError::grid(detail).within("grid"));
        }
        Ok(Some(givens))
    }

    fn optional_grid(&self, name: &str, notation: &Notation) -> Result<Option<Grid>, ReadError> {
        let grid = match self.get(name) {
            None => return Ok(None),
            Some(Value::Text(text, not_json)) => {
                let blame = |error| {
                    not_json.clone().filter(|_| error != ReadError::several_puzzles()).unwrap_or(error)
                };
                return Reader::one(text, notation).map(Some).map_err(blame);
            }
            Some(Value::Json(json)) if json.is_list() || json.text().is_some() => {
                json_grid::read(*json, notation)
            }
            Some(Value::Json(json)) => {
                Err(ReadError::request(format!("`{name}` must be a list or a string, not {json}")))
            }
            Some(Value::Word(word)) => match Json::parse(word.as_bytes()) {
                Ok(json) if json.number().is_none() => json_grid::read(json, notation),
                _ => Reader::one(word.as_bytes(), notation),
            },
        };
        grid.map(Some)
            .map_err(|error| if self.is_bare && name == "grid" { error } else { error.within(name) })
    }

    /// Hands a batch's puzzles to `deliver` in order, in pieces that weigh about `piece`.
    pub fn grids<E: From<ReadError>>(
        &self,
        notation: &Notation,
        piece: usize,
        mut deliver: impl FnMut(Puzzles) -> Result<(), E>,
    ) -> Result<(), E> {
        let (text, not_json) = match self.get("grids") {
            None => return Err(ReadError::request("the field `grids` is missing").within("grids").into()),
            Some(Value::Text(text, not_json)) => (Cow::Borrowed(*text), not_json.as_ref()),
            Some(Value::Word(word)) => match Json::parse(word.as_bytes()) {
                Ok(json) if json.is_list() => return list_of_grids(json, false, notation, piece, deliver),
                _ => (Cow::Borrowed(word.as_bytes()), None),
            },
            Some(Value::Json(json)) if json.is_list() => {
                return list_of_grids(*json, self.is_bare, notation, piece, deliver);
            }
            Some(Value::Json(json)) => match json.text().filter(|_| self.is_bare) {
                Some(text) => (Cow::Owned(text.into_owned().into_bytes()), None),
                None => {
                    return Err(ReadError::request(format!("`grids` must be a list, not {json}"))
                        .within("grids")
                        .into());
                }
            },
        };
        let mut reader = Reader::new(notation);
        let mut rest = &text[..];
        while !rest.is_empty() {
            let is_first = rest.len() == text.len();
            rest = &rest[reader.feed(rest, piece)..];
            if rest.is_empty() {
                reader.finish();
            }
            // Text that starts like JSON, and whose first piece has no puzzle, is broken JSON.
            if let Some(error) = not_json.filter(|_| is_first && !is_text(&text, &reader.puzzles)) {
                return Err(error.clone().into());
            }
            deliver(reader.puzzles.take())?;
        }
        Ok(())
    }
}

/// Whether a body that starts like JSON, and isn't, should be taken for the `puzzles` read from it as text.
pub(super) fn is_text(body: &[u8], puzzles: &Puzzles) -> bool {
    let count = |sign| memchr::memchr_iter(sign, body).count();
    // A list that is never closed was cut off.
    puzzles.grids().any(|grid| grid.is_ok()) && count(b'[') <= count(b']')
}

/// The grid of the commonest body, `{"grid": [[…]]}` with 81 digits, which needs no JSON parser to be checked.
fn lone_grid(object: &[u8]) -> Option<Json<'_>> {
    let member = object.strip_prefix(b"{\"grid\":")?.strip_suffix(b"}")?;
    Json::nine_by_nine(member.strip_prefix(b" ").unwrap_or(member))
}

/// Whether a body has `grid=` or the like at its start or after `&`, and is not source code that assigns one.
pub(super) fn is_form(body: &[u8], schema: &Schema) -> bool {
    let first_line = &body[..memchr::memchr(b'\n', body).unwrap_or(body.len())];
    let mut names =
        first_line.split(|&byte| byte == b'&').filter_map(|pair| Some(&pair[..memchr::memchr(b'=', pair)?]));
    let is_main = |name: &[u8]| name == b"grids" || GRID_NAMES.iter().any(|known| known.as_bytes() == name);
    let is_one_line = first_line.len() == body.len();
    names.any(|name| {
        is_main(name) || (is_one_line && schema.fields.iter().any(|known| known.as_bytes() == name))
    })
}

pub(super) fn list_of_grids<E>(
    list: Json,
    may_be_one_grid: bool,
    notation: &Notation,
    piece: usize,
    mut deliver: impl FnMut(Puzzles) -> Result<(), E>,
) -> Result<(), E> {
    let mut puzzles = Puzzles::default();
    if may_be_one_grid
        && list.list().is_some_and(|items| !items.is_empty() && !json_grid::is_list_of_grids(&items))
        && let Ok(grid) = json_grid::read(list, notation)
    {
        puzzles.push(Ok(grid));
        return deliver(puzzles);
    }
    let mut outcome = Ok(());
    list.for_each(|item| {
        puzzles.push(json_grid::read(item, notation));
        if puzzles.weight() >= piece {
            outcome = deliver(puzzles.take());
        }
        outcome.is_ok()
    });
    outcome.and_then(|()| deliver(puzzles))
}
