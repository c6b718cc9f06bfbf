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

/// What `/generate` answers beside the grid. A route that has no use for them passes them over, so that
/// its answer can be sent back.
const OF_GENERATED: [&str; 7] = ["solution", "filled", "difficulty", "rating", "seed", "practice", "notes"];

/// The names that a kind of request knows.
pub struct Names {
    /// The field that a bare body stands for.
    main: Option<&'static str>,
    in_body: Vec<&'static str>,
    in_query: Vec<&'static str>,
}

impl Names {
    pub fn new(main: &[&'static str]) -> Self {
        let mut in_body = Vec::with_capacity(40);
        in_body.extend(main);
        Self { main: main.first().copied(), in_body, in_query: Vec::with_capacity(16) }
    }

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

pub struct Document<'a> {
    /// The body's come first, and so win over the query string's.
    fields: Vec<(Cow<'a, str>, Value<'a>)>,
    /// Whether the body is the main field alone, so that pointers start inside it.
    pub is_bare: bool,
}

impl<'a> Document<'a> {
    pub fn parse(body: &'a [u8], query: &'a str, names: &Names) -> Result<Self, Error> {
        let mut document = Self { fields: Vec::new(), is_bare: false };
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        let body = unfenced(body);
        match (names.main, body.trim_ascii()) {
            (Some(main), _) => document.read_body(body, main, &names.in_body)?,
            (None, []) => {}
            (None, form) if is_form(form, &names.in_body) => {
                document.read_form(form, "field", &names.in_body)?
            }
            (None, _) => document.read_members(Json::parse_object(body)?, &names.in_body)?,
        }
        document.read_form(query.as_bytes(), "parameter", &names.in_query).map_err(Error::without_pointer)?;
        Ok(document)
    }

    fn read_body(&mut self, body: &'a [u8], main: &'static str, known: &[&str]) -> Result<(), Error> {
        let (start, is_one_grid) = (body.trim_ascii(), main == "grid");
        let bare = match start.first() {
            // Tabs alone may be an empty grid from a spreadsheet.
            None if !body.contains(&b'\t') => {
                let detail = "the body is empty; send a grid as JSON or as text";
                return Err(Error::new(ErrorKind::MalformedBody, detail));
            }
            Some(b'{') if starts_as_object(start) && (is_one_grid || !holds_records(start)) => {
                let is_several = |error| {
                    if is_one_grid && start.windows(2).any(|pair| pair == b"\n{") && holds_records(start) {
                        several_puzzles()
                    } else {
                        error
                    }
                };
                let mut members = Json::parse_object(body).map_err(is_several)?;
                if members.iter().any(|(name, value)| is_of_editor(name, *value)) {
                    self.is_bare = true;
                    self.fields.push((main.into(), Value::Json(Json::parse(body)?)));
                    return Ok(());
                }
                let is_passed_over =
                    |name: &str| is_one_grid && OF_GENERATED.contains(&name) && !known.contains(&name);
                members.retain(|(name, _)| !is_passed_over(name));
                return self.read_members(members, known);
            }
            // A batch's list is parsed as it is read.
            Some(b'{' | b'[') if !is_one_grid => Value::Text(body),
            Some(b'[' | b'"') => Json::parse(body).map_or(Value::Text(body), Value::Json),
            _ if is_form(start, known) => return self.read_form(start, "field", known),
            _ => Value::Text(body),
        };
        self.is_bare = true;
        self.fields.push((main.into(), bare));
        Ok(())
    }

    fn read_members(&mut self, members: Members<'a>, known: &[&str]) -> Result<(), Error> {
        check_names(members.iter().map(|(name, _)| name.as_ref()), "field", known)?;
        let present = members.into_iter().filter(|(_, value)| !value.is_null());
        self.fields.extend(present.map(|(name, value)| (name, Value::Json(value))));
        Ok(())
    }

    fn read_form(&mut self, form: &'a [u8], noun: &str, known: &[&str]) -> Result<(), Error> {
        let pairs: Vec<_> = form_urlencoded::parse(form).take(known.len() + 1).collect();
        check_names(pairs.iter().map(|(name, _)| name.as_ref()), noun, known)?;
        self.fields.extend(pairs.into_iter().map(|(name, value)| (name, Value::Word(value))));
        Ok(())
    }

    fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.fields.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// Gives those `fields` that the document has their values.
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

    pub fn has_rules(&self) -> bool {
        self.fields.iter().any(|(name, _)| name == "rules" || rule_names().contains(&&**name))
    }

    /// Its `rules`, with any of their keys that stand beside them.
    fn rules(&self, budget: &Budget) -> Result<Rules, Error> {
        let json =
            |name: &str| self.get(name).map(Value::json).transpose().map_err(|error| error.within(name));
        let mut beside = Vec::new();
        for &name in rule_names() {
            beside.extend(json(name)?.map(|value| (name.into(), value)));
        }
        read_rules_with(json("rules")?, &beside, budget)
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name).is_some())
    }

    /// The options of `O` that the document has, and the defaults of the rest. None of them is a grid.
    pub fn options<O: Options>(&self, budget: &Budget) -> Result<O, Error> {
        let mut options = O::default();
        self.set(options.fields(), &Notation::default(), budget).map(|()| options)
    }

    /// The one value that has any of these spellings.
    pub fn main(&self, names: &[&'static str]) -> Result<(&'static str, &Value<'a>), Error> {
        let mut given = names.iter().filter_map(|&name| Some((name, self.get(name)?)));
        match (given.next(), given.next()) {
            (Some((name, _)), Some((other, _))) => {
                Err(Error::request(format!("`{name}` and `{other}` are the same field; give one"))
                    .within(other))
            }
            (Some(only), None) => Ok(only),
            (None, _) => Err(Error::request(format!("the field `{}` is missing", names[0])).within(names[0])),
        }
    }
}
