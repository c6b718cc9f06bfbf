//! The playground's words. They are parsed here and worded in the browser, which alone knows their arguments.
//!
//! Each file of `catalogues/page/` belongs to the language of its name. The WebAssembly module has none of them.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde::Serialize;

use super::language::{CATALOGUES, Language};

/// The messages of a language's main catalogue that the page uses too, by how their ids start. So a button, a hint
/// and a legend have one name for each rule and technique.
const SHARED: [&str; 8] =
    ["list_and", "list_or", "level_", "name_", "noun_", "rule_along", "rule_at", "rule_between"];

/// All that the page says in one language.
#[derive(Serialize)]
pub struct PageWords {
    /// The tag of that language.
    lang: &'static str,
    /// The tags of all languages, for the page's menu.
    languages: Vec<&'static str>,
    messages: BTreeMap<&'static str, Vec<Part>>,
}

/// A piece of a message. The page knows this much of Fluent's syntax, and `web/words.js` has the same type.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Part {
    Text(&'static str),
    Argument {
        argument: &'static str,
    },
    /// That of the `variants` whose key is the argument's value or its plural category, or else `otherwise`.
    Choice {
        argument: &'static str,
        variants: BTreeMap<&'static str, Vec<Part>>,
        otherwise: Vec<Part>,
    },
}

impl PageWords {
    /// The words of a `language`. What its catalogues lack is in English.
    pub fn of(language: &'static Language) -> Self {
        let mut messages = own_messages(Language::english());
        messages.extend(own_messages(language));
        let languages = Language::all().iter().map(|language| language.tag).collect();
        Self { lang: language.tag, languages, messages }
    }
}

/// The text of a language's catalogue for the page. It is empty if there is none.
fn page_catalogue(language: &Language) -> &'static str {
    let file = CATALOGUES.get_file(format!("page/{}.ftl", language.tag));
    file.and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// The messages for the page that a language has in its own two catalogues.
fn own_messages(language: &Language) -> BTreeMap<&'static str, Vec<Part>> {
    let mut messages = messages_in(language.source);
    messages.retain(|id, _| SHARED.iter().any(|start| id.starts_with(start)));
    messages.extend(messages_in(page_catalogue(language)));
    messages
}

/// The messages of a `catalogue` that the page can word. A test finds any other, as it is then missing.
fn messages_in(catalogue: &'static str) -> BTreeMap<&'static str, Vec<Part>> {
    let resource = match fluent_syntax::parser::parse_runtime(catalogue) {
        Ok(whole) => whole,
        Err((rest, _faults)) => rest,
    };
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && let Some(parts) = message.value.as_ref().and_then(parts_of)
        {
            messages.insert(message.id.name, parts);
        }
    }
    messages
}

/// `None` if the `pattern` has anything but text, arguments and choices by an argument.
fn parts_of(pattern: &Pattern<&'static str>) -> Option<Vec<Part>> {
    let part_of = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => Some(Part::Text(value)),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    pattern.elements.iter().map(part_of).collect()
}

fn placeable(expression: &Expression<&'static str>) -> Option<Part> {
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Some(Part::Argument { argument: id.name })
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants: written } => {
            let mut variants = BTreeMap::new();
            let mut otherwise = Vec::new();
            for variant in written {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                    variant.key;
                let parts = parts_of(&variant.value)?;
                if variant.default {
                    otherwise = parts;
                } else {
                    variants.insert(key, parts);
                }
            }
            Some(Part::Choice { argument: id.name, variants, otherwise })
        }
        _ => None,
    }
}

#[cfg(all(test, not(engines_only)))]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::words::particles;

    /// The page puts these ids together from a prefix and a value of the API or of an example.
    const FAMILIES: [&str; 13] = [
        "colour_", "drawing_", "error_", "example_", "fit_", "flag_", "level_", "name_", "note_", "noun_",
        "repeat_", "role_", "variant_",
    ];

    /// All the text of a message, and the names of its arguments.
    #[derive(Default)]
    struct Contents {
        text: String,
        arguments: BTreeSet<&'static str>,
    }

    impl Contents {
        fn of(parts: &[Part]) -> Self {
            let mut contents = Self::default();
            contents.add(parts);
            contents
        }

        fn add(&mut self, parts: &[Part]) {
            for part in parts {
                match part {
                    Part::Text(text) => self.text.push_str(text),
                    Part::Argument { argument } => self.arguments.extend([*argument]),
                    Part::Choice { argument, variants, otherwise } => {
                        self.arguments.insert(argument);
                        variants.values().chain([otherwise]).for_each(|parts| self.add(parts));
                    }
                }
            }
        }
    }

    /// The scripts and the HTML of the pages, as one text.
    fn source_of_pages() -> String {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web")).unwrap();
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    #[test]
    fn every_language_has_every_message_with_its_arguments() {
        let english = own_messages(Language::english());
        for language in Language::all() {
            let own = own_messages(language);
            let missing = Vec::from_iter(english.keys().filter(|id| !own.contains_key(*id)));
            assert!(missing.is_empty(), "{} lacks {missing:?}", language.tag);
            for (id, parts) in &own {
                let place = format!("{id} in {}", language.tag);
                let original = english.get(id).unwrap_or_else(|| panic!("{place} isn't in English"));
                let Contents { text, arguments } = Contents::of(parts);
                assert!(arguments.is_subset(&Contents::of(original).arguments), "{place} uses {arguments:?}");
                assert_eq!(particles::marked(&text), text, "{place}: the page doesn't choose particles");
            }
            let starts_message = |line: &&str| line.starts_with(|first: char| first.is_ascii_lowercase());
            let written = page_catalogue(language).lines().filter(starts_message).count();
            let read = messages_in(page_catalogue(language)).len();
            assert_eq!(read, written, "{} has a message twice, or one that can't be read", language.tag);
        }
    }

    #[test]
    fn the_page_asks_for_just_the_messages_that_there_are() {
        let source = source_of_pages();
        let messages = own_messages(Language::english());
        for opening in ["say(\"", "data-say=\"", "data-say-label=\"", "data-say-title=\""] {
            for rest in source.split(opening).skip(1) {
                let id = rest.split('"').next().unwrap();
                assert!(messages.contains_key(id), "the page asks for {id}");
            }
        }
        for id in messages.keys() {
            let is_of_family = FAMILIES.iter().any(|family| id.starts_with(family));
            assert!(is_of_family || source.contains(&format!("\"{id}\"")), "the page never asks for {id}");
        }
    }

    #[test]
    fn every_variant_has_a_name() {
        use crate::fields::Named;

        let messages = own_messages(Language::english());
        for variant in crate::Variant::ALL {
            assert!(messages.contains_key(&*format!("variant_{}", variant.id())), "{}", variant.id());
        }
    }

    #[test]
    fn a_message_becomes_text_arguments_and_choices() {
        let catalogue =
            "cells = { $count } { $count ->\n [one] cell\n *[other] cells\n }\nother = { cells }\n";
        let expected = serde_json::json!({"cells": [
            {"argument": "count"},
            " ",
            {"argument": "count", "variants": {"one": ["cell"]}, "otherwise": ["cells"]},
        ]});
        assert_eq!(serde_json::to_value(messages_in(catalogue)).unwrap(), expected);
    }
}
