//! Every catalogue has every message, and asks only for arguments that it gets.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::fields::Named;
use crate::{Cell, Constraint, ConstraintKind, Difficulty, Rules, Technique, Variant};

/// By message, the arguments that it uses.
fn messages(language: &Language) -> BTreeMap<&str, BTreeSet<&str>> {
    assert!(fluent_bundle::FluentResource::try_new(language.source.into()).is_ok(), "{}", language.tag);
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in language.source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "{id} twice in {}", language.tag);
        }
        let names =
            line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().trim_end_matches("_count"));
        messages.entry(id).or_default().extend(names);
    }
    messages
}

/// The lines of each `messages!` in the source files under a folder.
fn declarations(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(declarations(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = std::fs::read_to_string(path).unwrap();
            let from_first = source.lines().skip_while(|line| !line.ends_with("messages! {")).skip(1);
            let block = from_first.map(str::trim).take_while(|&line| line != "}");
            found.extend(block.filter(|line| !line.is_empty() && !line.starts_with("//")).map(String::from));
        }
    }
    found
}

/// By message, the arguments that it gets.
fn asked_for() -> BTreeMap<String, Vec<&'static str>> {
    let mut asked = BTreeMap::new();
    for declaration in declarations(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let (id, arguments) = declaration.leak().trim_end_matches(')').split_once('(').unwrap();
        let earlier = asked.insert(id.to_owned(), Vec::from_iter(arguments.split(", ")));
        assert!(earlier.is_none(), "{id} is declared twice");
    }
    for technique in Technique::ALL {
        asked.extend(["name_", "sought_"].map(|family| (format!("{family}{}", technique.id()), Vec::new())));
    }
    asked.extend(Difficulty::ALL.iter().map(|level| (format!("level_{}", level.id()), Vec::new())));
    asked.extend(Variant::ALL.iter().map(|variant| (format!("kind_{}", variant.id()), Vec::new())));
    for &kind in ConstraintKind::ALL {
        let constraint = Constraint::new(kind, [Cell { row: 0, col: 0 }]);
        let Phrase::Message(id, arguments) = constraint.statement(9) else { panic!() };
        let names = Vec::from_iter(arguments.iter().map(|argument| argument.0));
        let legends = kind.definition().looks.iter().filter(|(_, legend)| !legend.is_empty());
        asked.extend(legends.map(|look| (format!("legend_{}", look.1), names.clone())));
        let has_sample = kind.definition().looks.iter().any(|(look, _)| look.sample().is_some());
        asked.extend(has_sample.then(|| (format!("line_{}", kind.id()), Vec::new())));
        asked.extend([(id.concat(), names), (format!("noun_{}", kind.id()), Vec::new())]);
        if kind.definition().has_words_in_full {
            let Phrase::Message(id, arguments) = constraint.in_full(9) else { panic!() };
            asked.insert(id.concat(), arguments.iter().map(|(name, _)| *name).collect());
        }
    }
    for about in Rules::ABOUT.iter().filter(|about| about.has_words_in_full) {
        asked.insert(format!("in_full_{}", about.key), vec!["low", "middle", "high"]);
    }
    asked.extend(
        Rules::ABOUT.iter().filter_map(|about| Some((format!("legend_{}", about.legend?), Vec::new()))),
    );
    asked
}

#[test]
fn every_catalogue_has_every_message() {
    let asked = asked_for();
    let languages = Language::all();
    assert!(["en", "de", "es", "ko"].iter().all(|&tag| languages.iter().any(|language| language.tag == tag)));
    for language in languages {
        let own = messages(language);
        assert_eq!(Vec::from_iter(own.keys().copied()), Vec::from_iter(asked.keys()), "{}", language.tag);
        for (id, used) in own {
            assert!(
                used.iter().all(|name| asked[id].contains(name)),
                "{id} in {} uses {used:?}",
                language.tag
            );
        }
    }
}

#[test]
fn lists_follow_their_language_and_digits_their_symbols() {
    let text = |tag, symbols: &str, phrase: &Phrase| {
        Wording { language: Language::or_english(Some(tag)), symbols: &Vec::from_iter(symbols.chars()) }
            .text(phrase)
    };
    let cells = Joint::And.of([Cell { row: 0, col: 0 }, Cell { row: 0, col: 1 }]);
    let phrase = say::ruled_out(cells, Joint::Or.of([1_u8, 7, 8])).into_sentence();
    assert_eq!(text("xx", "", &phrase), "r1c1 and r1c2 can't be 1, 7 or 8.");
    assert_eq!(text("de-CH", "abcdefghi", &phrase), "r1c1 und r1c2 können nicht a, g oder h sein.");
    assert_eq!(text("ES", "", &phrase), "r1c1 y r1c2 no pueden ser 1, 7 u 8.");
    assert_eq!(text("ko", "", &phrase), "r1c1, r1c2에는 1, 7 또는 8이 올 수 없습니다.");
}
