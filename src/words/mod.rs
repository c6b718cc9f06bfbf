//! What players read: typed [`Phrase`]s, which are worded here alone, from a catalogue for each language.

mod language;
mod messages;
#[cfg(feature = "router")]
mod page;
mod particles;
mod phrase;
pub mod say;
#[cfg(all(test, not(engines_only)))]
mod tests;

use fluent_bundle::{FluentArgs, FluentValue};

pub use self::language::Language;
#[cfg(target_family = "wasm")]
pub use self::language::add_language;
pub(crate) use self::messages::messages;
#[cfg(feature = "router")]
pub use self::page::PageWords;
pub use self::phrase::{Joint, Phrase};

/// A language, and the symbols that stand for the digits, if any do.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub language: &'static Language,
    pub symbols: &'a [char],
}

impl Wording<'_> {
    /// Words a `phrase` in this language.
    pub fn text(self, phrase: &Phrase) -> String {
        match self.value(phrase) {
            FluentValue::String(text) => text.into_owned(),
            FluentValue::Number(number) => number.as_string().into_owned(),
            _ => String::new(),
        }
    }

    /// Words a `phrase` as an argument for a message. Numbers stay numbers, so that the message can choose its words
    /// by them.
    fn value(self, phrase: &Phrase) -> FluentValue<'static> {
        match phrase {
            Phrase::Text(text) => particles::without_marks(text).into(),
            &Phrase::Number(number) => number.into(),
            &Phrase::Digit(digit) => match self.symbols.get(usize::from(digit) - 1) {
                Some(symbol) => particles::without_marks(&symbol.to_string()).into(),
                None => digit.into(),
            },
            Phrase::Cell(cell) => cell.to_string().into(),
            Phrase::List(joint, items) => self.list(*joint, items),
            Phrase::Capitalised(clause) => capitalised(self.text(clause)).into(),
            Phrase::Message(id, parts) => self.message(&id.concat(), parts).into(),
        }
    }

    /// Words the catalogue's message with this `id`. A part that is a list also gives the message its length.
    fn message(self, id: &str, parts: &[(&'static str, Phrase)]) -> String {
        let mut arguments = FluentArgs::new();
        for (name, part) in parts {
            arguments.set(*name, self.value(part));
            if let Phrase::List(_, items) = part {
                arguments.set(format!("{name}_count"), items.len());
            }
        }
        self.language.format(id, Some(&arguments))
    }

    /// Words a list such as "1, 2 or 3". Commas join all items but the last, and the catalogue adds that one.
    fn list(self, joint: Joint, items: &[Phrase]) -> FluentValue<'static> {
        let add_last = match joint {
            Joint::And => say::list_and,
            Joint::Or => say::list_or,
            Joint::Nor => say::list_nor,
            Joint::Clauses => say::list_of_clauses,
            Joint::Plain(separator) => return self.joined(items, separator).into(),
        };
        match items {
            [] => "".into(),
            [only] => self.value(only),
            [others @ .., last] => {
                self.value(&add_last(Phrase::Text(self.joined(others, ", ")), last.clone()))
            }
        }
    }

    fn joined(self, items: &[Phrase], separator: &str) -> String {
        let texts: Vec<String> = items.iter().map(|item| self.text(item)).collect();
        texts.join(separator)
    }
}

/// Gives a `sentence` a capital letter, unless it starts with the name of a cell, such as `r1c2`.
fn capitalised(sentence: String) -> String {
    let mut letters = sentence.chars();
    let Some(first) = letters.next() else { return sentence };
    let starts_with_cell = letters.as_str().starts_with(|second: char| second.is_ascii_digit());
    if starts_with_cell {
        return sentence;
    }
    first.to_uppercase().chain(letters).collect()
}
