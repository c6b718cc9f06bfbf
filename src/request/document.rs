//! A request's body in any form, and its query string, as named values.
//!
//! The bytes decide the form, never a media type, so that `curl -d` works without a header.

use std::borrow::Cow;

use super::options::set;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::fields::Field;
use crate::format::{
    Json, Members, Notation, Value, check_names, holds_records, is_form, is_of_editor, read_rules_with,
    rule_names, several_puzzles, starts_as_object, unfenced,
};
use crate::ops::options::{Options, Slot};
use crate::rules::Rules;

/// The main field of a request about one grid.
const ONE_GRID: &str = "grid";

/// What `/generate` answers beside the grid. A route that has no use for them passes them over, so that
/// its answer can be sent back.
const OF_GENERATED: [&str; 8] =
    ["solution", "filled", "difficulty", "rating", "effort", "seed", "practice", "notes"];

/// The names that a kind of request knows.
pub struct Names {
    /// The field that a bare body stands for.
    main: Option<&'static str>,
    in_body: Vec<&'static str>,
    in_query: Vec<&'static str>,
}

impl Names {
    /// Starts with the spellings of the main field, and no options.
    pub fn new(main: &[&'static str]) -> Self {
        // The lists start large, as they are made for each request and growing them is slow.
        let mut in_body = Vec::with_capacity(40);
        in_body.extend(main);
        Self { main: main.first().copied(), in_body, in_query: Vec::with_capacity(16) }
    }

    /// Adds an option's name. The keys of `rules` may also stand in the body by themselves.
    pub fn add(&mut self, option: &Field<Slot>) {
        self.in_body.push(option.name);
        if option.slot.is_scalar() {
            self.in_query.push(option.name);
        }
        if matches!(option.slot, Slot::Rules(_)) {
            self.in_body.extend(rule_names());
        }
    }
}

/// The named values of a request, none of which has been interpreted yet.
pub struct Document<'a> {
    /// Names and values. Those of the body come first, and so win over those of the query string.
    fields: Vec<(Cow<'a, str>, Value<'a>)>,
    /// Whether the body is the main field alone, so that pointers start inside it.
    pub is_bare: bool,
}

impl<'a> Document<'a> {
    /// Splits a body and a query string into their fields. Refuses a name that isn't among the `names`.
    pub fn parse(body: &'a [u8], query: &'a str, names: &Names) -> Result<Self, Error> {
        let mut document = Self { fields: Vec::new(), is_bare: false };
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        let body = unfenced(body);
        match names.main {
            Some(main) => document.read_body_with_grids(body, main, &names.in_body)?,
            None => document.read_body_of_options(body, &names.in_body)?,
        }
        document.read_form(query.as_bytes(), "parameter", &names.in_query).map_err(Error::without_pointer)?;
        Ok(document)
    }

    /// Reads the body of a request that has no grids: nothing, a form, or a JSON object.
    fn read_body_of_options(&mut self, body: &'a [u8], known: &[&str]) -> Result<(), Error> {
        let trimmed = body.trim_ascii();
        if trimmed.is_empty() {
            Ok(())
        } else if is_form(trimmed, known) {
            self.read_form(trimmed, "field", known)
        } else {
            self.read_members(Json::parse_object(body)?, known)
        }
    }

    /// Reads the body of a request that has grids: a JSON object or a form with the `known` fields, or else the value
    /// of the `main` field alone.
    fn read_body_with_grids(
        &mut self,
        body: &'a [u8],
        main: &'static str,
        known: &[&str],
    ) -> Result<(), Error> {
        let trimmed = body.trim_ascii();
        let is_batch = main != ONE_GRID;
        let bare_value = match trimmed.first() {
            // Tabs alone may be an empty grid from a spreadsheet.
            None if !body.contains(&b'\t') => {
                let detail = "the body is empty; send a grid as JSON or as text";
                return Err(Error::new(ErrorKind::MalformedBody, detail));
            }
            Some(b'{') if starts_as_object(trimmed) && !(is_batch && holds_records(trimmed)) => {
                return self.read_object(body, main, known);
            }
            // A batch's list or records are parsed as they are read.
            Some(b'{' | b'[') if is_batch => Value::Text(body),
            Some(b'[' | b'"') => Json::parse(body).map_or(Value::Text(body), Value::Json),
            _ if is_form(trimmed, known) => return self.read_form(trimmed, "field", known),
            _ => Value::Text(body),
        };
        self.set_bare(main, bare_value);
        Ok(())
    }

    /// Reads a body that starts as a JSON object. It has the request's fields, unless it is a puzzle from an editor.
    fn read_object(&mut self, body: &'a [u8], main: &'static str, known: &[&str]) -> Result<(), Error> {
        let is_one_grid = main == ONE_GRID;
        let mut members = match Json::parse_object(body) {
            Ok(members) => members,
            Err(_) if is_one_grid && has_several_records(body.trim_ascii()) => return Err(several_puzzles()),
            Err(error) => return Err(error),
        };
        if members.iter().any(|(name, value)| is_of_editor(name, *value)) {
            self.set_bare(main, Value::Json(Json::parse(body)?));
            return Ok(());
        }
        if is_one_grid {
            let is_passed_over = |name: &str| OF_GENERATED.contains(&name) && !known.contains(&name);
            members.retain(|(name, _)| !is_passed_over(name));
        }
        self.read_members(members, known)
    }

    /// Takes the whole body as the value of the `main` field.
    fn set_bare(&mut self, main: &'static str, value: Value<'a>) {
        self.is_bare = true;
        self.fields.push((main.into(), value));
    }

    /// Adds the members of a JSON object. One that is `null` counts as absent.
    fn read_members(&mut self, members: Members<'a>, known: &[&str]) -> Result<(), Error> {
        check_names(members.iter().map(|(name, _)| name.as_ref()), "field", known)?;
        let present = members.into_iter().filter(|(_, value)| !value.is_null());
        self.fields.extend(present.map(|(name, value)| (name, Value::Json(value))));
        Ok(())
    }

    /// Adds the pairs of a form or a query string. `noun` is what an error calls one of them.
    fn read_form(&mut self, form: &'a [u8], noun: &str, known: &[&str]) -> Result<(), Error> {
        // If there are more pairs than names, one more is enough to show an unknown or a repeated name.
        let pairs: Vec<_> = form_urlencoded::parse(form).take(known.len() + 1).collect();
        check_names(pairs.iter().map(|(name, _)| name.as_ref()), noun, known)?;
        self.fields.extend(pairs.into_iter().map(|(name, value)| (name, Value::Word(value))));
        Ok(())
    }

    fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.fields.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// Sets each of the `fields` for which the document has a value.
    pub fn set<'f>(
        &self,
        fields: impl Iterator<Item = Field<Slot<'f>>>,
        notation: &Notation,
        budget: &Budget,
    ) -> Result<(), Error> {
        for field in fields {
            if let Slot::Rules(rules) = field.slot {
                if self.has_rules() {
                    *rules = self.rules(budget)?;
                }
            } else if let Some(value) = self.get(field.name) {
                set(field, value, notation, budget)?;
            }
        }
        Ok(())
    }

    /// Whether it has `rules`, or any of their keys by itself.
    pub fn has_rules(&self) -> bool {
        self.fields.iter().any(|(name, _)| name == "rules" || rule_names().contains(&&**name))
    }

    /// Reads its `rules`, together with any of their keys that stand beside them.
    fn rules(&self, budget: &Budget) -> Result<Rules, Error> {
        let mut beside = Vec::new();
        for &name in rule_names() {
            if let Some(json) = self.json(name)? {
                beside.push((name.into(), json));
            }
        }
        read_rules_with(self.json("rules")?, &beside, budget)
    }

    /// The value of a field as JSON, if the document has that field.
    fn json(&self, name: &str) -> Result<Option<Json<'_>>, Error> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let json = value.json().map_err(|error| error.within(name))?;
        Ok(Some(json))
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name).is_some())
    }

    /// The options of `O` that the document has, and the defaults of the rest. None of them is a grid.
    pub fn options<O: Options>(&self, budget: &Budget) -> Result<O, Error> {
        let mut options = O::default();
        self.set(options.fields(), &Notation::default(), budget)?;
        Ok(options)
    }

    /// The main field's name and value. Exactly one of its spellings, the `names`, must be given.
    pub fn main(&self, names: &[&'static str]) -> Result<(&'static str, &Value<'a>), Error> {
        let mut given = names.iter().filter_map(|&name| Some((name, self.get(name)?)));
        let Some((name, value)) = given.next() else {
            return Err(Error::request(format!("the field `{}` is missing", names[0])).within(names[0]));
        };
        if let Some((other, _)) = given.next() {
            let detail = format!("`{name}` and `{other}` are the same field; give one");
            return Err(Error::request(detail).within(other));
        }
        Ok((name, value))
    }
}

/// Whether a body is JSON Lines with more than one record.
fn has_several_records(body: &[u8]) -> bool {
    let has_later_object = body.windows(2).any(|pair| pair == b"\n{");
    has_later_object && holds_records(body)
}
