//! Tells from the first bytes of an input whether it is JSON, XML, a form or text.

use serde_json::value::RawValue;

use super::input::{LONGEST_VALUE, Supply, too_long};
use super::json_shape::{is_whole_input, starts_as_list_of_objects, starts_as_object};
use super::json_stream::starts_list_of_puzzles;
use super::notation::Notation;
use super::raw_json::first;
use super::shorthand::may_become_shorthand;
use super::{foreign, form, xml};
use crate::error::Error;

pub enum Container {
    Json,
    Xml,
    /// A form, all of which has come.
    Form,
    Text,
    /// It takes more bytes to tell.
    Undecided,
}

/// The first bytes of an input.
pub struct Head<'a> {
    pub bytes: &'a [u8],
    pub supply: Supply,
    pub notation: &'a Notation,
    /// A request's form is taken apart before its puzzles are read, so only a file may be one.
    pub may_be_form: bool,
}

impl Head<'_> {
    /// What the input is. A binary format, or a form that is too long, is an error.
    pub fn container(&self) -> Result<Container, Error> {
        if let Some(error) = foreign::binary(self.bytes) {
            return Err(error);
        }
        let start = self.start();
        let can_wait = self.can_wait();
        Ok(match start.first() {
            Some(b'<') if xml::is_open_sudoku(start) => Container::Xml,
            Some(b'<') if can_wait && start.len() < xml::HEAD => Container::Undecided,
            None if can_wait => Container::Undecided,
            Some(b'{') if can_wait && start.trim_ascii_end() == b"{" => Container::Undecided,
            Some(b'{') if can_wait && may_become_shorthand(start) => Container::Undecided,
            Some(b'{') if starts_as_object(start) => Container::Json,
            Some(b'{') => Container::Text,
            // Read as text, a broken list of records would give their solutions for puzzles.
            Some(b'[') if starts_as_list_of_objects(start) => Container::Json,
            Some(b'[' | b'"') => self.json_or_text(),
            _ => self.form_or_text()?,
        })
    }

    /// The bytes after any leading white space.
    fn start(&self) -> &[u8] {
        self.bytes.trim_ascii_start()
    }

    fn is_too_long(&self) -> bool {
        self.bytes.len() > LONGEST_VALUE
    }

    /// Whether more bytes may come, and there is room for them.
    fn can_wait(&self) -> bool {
        self.supply != Supply::Ended && !self.is_too_long()
    }

    /// Decides on an input that starts with a list or a string, which may as well be the first row of a text.
    fn json_or_text(&self) -> Container {
        let start = self.start();
        let is_paused = self.supply == Supply::Paused;
        match first::<&RawValue>(start) {
            Some(Err(_)) => Container::Text,
            Some(Ok((value, length))) => {
                let has_more_after_value = !start[length..].trim_ascii().is_empty();
                if has_more_after_value {
                    Container::Text
                } else if !self.can_wait() || (is_paused && is_whole_input(value.into(), self.notation)) {
                    Container::Json
                } else {
                    Container::Undecided
                }
            }
            // The first value is unfinished.
            None => {
                if self.is_too_long() || (is_paused && starts_list_of_puzzles(start, self.notation)) {
                    Container::Json
                } else if self.can_wait() {
                    Container::Undecided
                } else {
                    Container::Text
                }
            }
        }
    }

    /// Decides on an input that is neither JSON nor XML, which takes its first line.
    fn form_or_text(&self) -> Result<Container, Error> {
        let has_first_line = !self.can_wait() || self.start().contains(&b'\n');
        if !has_first_line && self.supply == Supply::Flowing {
            return Ok(Container::Undecided);
        }
        if self.may_be_form && form::is_form(self.bytes.trim_ascii(), &form::FIELDS) {
            if self.is_too_long() {
                return Err(too_long("the form", LONGEST_VALUE));
            }
            return Ok(if self.supply == Supply::Ended { Container::Form } else { Container::Undecided });
        }
        Ok(if has_first_line { Container::Text } else { Container::Undecided })
    }
}
