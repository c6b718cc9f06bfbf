//! What players read: typed [`Phrase`]s, which are worded here alone, from a catalogue for each language.

mod language;
mod particles;
mod phrase;
pub mod say;
#[cfg(all(test, not(engines_only)))]
mod tests;

use fluent_bundle::{FluentArgs, FluentValue};

pub use self::language::Language;
#[cfg(target_family = "wasm")]
pub use self::language::add_language;
pub use self::phrase::{Joint, Phrase};

/// A language, and the symbols that stand for the digits, if any do.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub language: &'static Language,
    pub symbols: &'a [char],
}

impl Wording<'_> {
    pub fn text(self, phrase: &Phrase) -> String {
        match self.value(phrase) {
            FluentValue::String(text) => text.into_owned(),
            FluentValue::Number(number) => number.as_string().into_owned(),
            _ => String::new(),
        }
    }

    /// Numbers stay numbers, so that a message can choose its words by them.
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
            Phrase::Message(id, parts) => {
                let mut arguments = FluentArgs::new();
                for (name, part) in parts {
                    arguments.set(*name, self.value(part));
                    if let Phrase::List(_, items) = part {
                        arguments.set(format!("{name}_count"), items.len());
                    }
                }
                self.language.format(&id.concat(), Some(&arguments)).into()
            }
        }
    }

    fn list(self, joint: Joint, items: &[Phrase]) -> FluentValue<'static> {
        let joined = |items: &[Phrase], between| {
            Vec::from_iter(items.iter().map(|item| self.text(item))).join(between)
        };
        let (say, between): (fn(Phrase, Phrase) -> Phrase, _) = match joint {
            Joint::And => (say::list_and, ", "),
            Joint::Or => (say::list_or, ", "),
            Joint::Nor => (say::list_nor, ", "),
            Joint::Clauses => (say::list_of_clauses, ", "),
            Joint::Plain(between) => return joined(items, between).into(),
        };
        match items {
            [only] => self.value(only),
            [others @ .., last] => self.value(&say(Phrase::Text(joined(others, between)), last.clone())),
            [] => "".into(),
        }
    }
}

/// The name of a cell keeps its small `r`.
fn capitalised(sentence: String) -> String {
    let mut letters = sentence.chars();
    match letters.next() {
        Some(first) if !letters.as_str().starts_with(|next: char| next.is_ascii_digit()) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => sentence,
    }
}
