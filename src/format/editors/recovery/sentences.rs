//! A puzzle's rules in words, as sentences in which to look for cues.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::colour::{Colour, is_colour_name};
use crate::fields::Named;
use crate::format::rule_words;
use crate::model::order;
use crate::rules::drawn::Cue;
use crate::rules::{ConstraintKind, Rules};

/// Words beyond this many aren't looked at. The longest rules that people publish have some hundreds.
const MOST_WORDS: usize = 4000;
/// A word of a cue matches the start of a longer one only if it has at least so many letters.
const SHORTEST_STEM: usize = 3;
const NUMBER_WORDS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const SENTENCE_ENDS: [char; 5] = ['.', '\n', ';', '!', '•'];
/// What follows one of these words is an example, whose numbers are no part of the rule.
const BEFORE_EXAMPLE: [&str; 5] = ["so", "thus", "example", "eg", "ie"];
/// The number after one of these words is the rule's own, as in "differ by at least 3".
const BEFORE_VALUE: [&str; 2] = ["least", "by"];
/// The last is what is left of "don't" and its like.
const NEGATIONS: [&str; 7] = ["not", "no", "never", "neither", "without", "cannot", "t"];

/// The sentences of some `words` that describe no rule that we know, with an ellipsis for those that are left out. If
/// there are no such sentences, it is all the words.
pub fn unfamiliar_part(words: &str) -> String {
    let is_familiar =
        |text: &str| rule_words::are_usual(text) || Sentence::all_in(text).iter().all(Sentence::has_a_cue);
    let sentences = whole_sentences(words);
    let mut parts =
        Vec::from_iter(sentences.iter().map(|text| if is_familiar(text) { "…" } else { text.trim() }));
    parts.dedup();
    if parts.iter().all(|&part| part == "…") { words.into() } else { parts.join(" ") }
}

/// Cuts a `text` into sentences as a reader would, so not at the full stops of "i.e.".
fn whole_sentences(text: &str) -> Vec<String> {
    let mut sentences = vec![String::new()];
    for word in text.split_inclusive(char::is_whitespace).take(MOST_WORDS) {
        sentences.last_mut().expect("it starts with one").push_str(word);
        let is_abbreviation = word.matches('.').count() > 1;
        if word.ends_with('\n') || (word.trim_end().ends_with(SENTENCE_ENDS) && !is_abbreviation) {
            sentences.push(String::new());
        }
    }
    sentences.retain(|sentence| !sentence.trim().is_empty());
    sentences
}

/// The number that a `word` is, in digits or spelt out.
pub fn number_in(word: &str) -> Option<usize> {
    let spelt_out = || NUMBER_WORDS.iter().position(|&number| number == word).map(|index| index + 1);
    word.parse().ok().or_else(spelt_out)
}

pub struct Sentence {
    /// In lower case, without punctuation.
    pub words: Vec<String>,
}

/// What a sentence says of a drawing's colour, from the best sign that it is about that drawing to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    HasItsUsualName,
    HasAnotherOfItsNames,
    NamesNoColour,
    NamesOnlyOthers,
}

impl Sentence {
    /// The sentences of a text. Some editors have saved its line ends as `\n` in two characters.
    pub fn all_in(text: &str) -> Vec<Self> {
        let text = text.replace("\\n", "\n").replace('×', "x").to_ascii_lowercase();
        let mut sentences = Vec::new();
        let mut words_left = MOST_WORDS;
        for sentence in text.split(SENTENCE_ENDS) {
            let words =
                sentence.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
            let words: Vec<String> = words.take(words_left).map(String::from).collect();
            words_left -= words.len();
            if !words.is_empty() {
                sentences.push(Self { words });
            }
        }
        sentences
    }

    pub fn has_any(&self, cues: &[Cue]) -> bool {
        cues.iter().any(|cue| cue.split(' ').all(|term| self.meets(term)))
    }

    /// Whether it describes any rule or flag.
    fn has_a_cue(&self) -> bool {
        let mut drawn = ConstraintKind::ALL.iter().flat_map(|kind| kind.definition().drawn);
        drawn.any(|drawn| self.has_any(drawn.cues))
            || Rules::ABOUT.iter().any(|about| self.has_any(about.cues))
    }

    /// Whether it says that some rule doesn't apply, as "There is no anti-king rule" does.
    pub fn denies_a_rule(&self) -> bool {
        let is_word_for_rule =
            |word: &String| ["rule", "constraint", "restriction"].iter().any(|stem| word.starts_with(stem));
        let mut after_no = (0..self.words.len()).filter(|&place| self.words[place] == "no");
        let has_no_rule = after_no.any(|place| self.words[place + 1..].iter().take(3).any(is_word_for_rule));
        let is_negated = self.words.iter().any(|word| NEGATIONS.contains(&word.as_str()));
        let allows_repeats = self.has_any(&["may|can same|repeat !once"]) && !is_negated;
        let is_denial = allows_repeats
            || ["not apply", "t apply", "not necessarily", "t necessarily", "without anti", "not an anti"]
                .iter()
                .any(|phrase| self.has_phrase(phrase));
        // One sentence may state some rules and deny others. The solution then tells them apart.
        let is_statement =
            |pair: &[String]| pair[1].starts_with("appl") && !NEGATIONS.contains(&pair[0].as_str());
        let states_a_rule =
            self.has_word("cannot") || self.has_phrase("must not") || self.words.windows(2).any(is_statement);
        has_no_rule || (is_denial && !states_a_rule)
    }

    /// Whether it has the words of a `phrase` in a row.
    pub fn has_phrase(&self, phrase: &str) -> bool {
        let wanted = Vec::from_iter(phrase.split(' '));
        self.words.windows(wanted.len()).any(|words| words == wanted)
    }

    /// Whether it meets one term of a cue.
    fn meets(&self, term: &str) -> bool {
        match term.strip_prefix('!') {
            Some(banned) => !self.has_word(banned),
            None => term.split('|').any(|wanted| self.has_word(wanted)),
        }
    }

    pub fn has_word(&self, wanted: &str) -> bool {
        let may_be_stem = wanted.len() >= SHORTEST_STEM;
        self.words.iter().any(|word| if may_be_stem { word.starts_with(wanted) } else { word == wanted })
    }

    /// The numbers above 0 that it has in digits or in words before any example, each once. Those that it gives as a
    /// rule's value come first, and then the highest.
    pub fn numbers(&self) -> Vec<usize> {
        let rule =
            Vec::from_iter(self.words.iter().take_while(|word| !BEFORE_EXAMPLE.contains(&word.as_str())));
        let mut values = BTreeSet::new();
        for place in 1..rule.len() {
            let counts_cells = rule.get(place + 1).is_some_and(|word| word.starts_with("cell"));
            if BEFORE_VALUE.contains(&rule[place - 1].as_str()) && !counts_cells {
                values.extend(number_in(rule[place]));
            }
        }
        let mut numbers = Vec::from_iter(rule.iter().filter_map(|word| number_in(word)));
        numbers.retain(|&number| number > 0);
        order::sort_by_key(&mut numbers, |&number| Reverse((values.contains(&number), number)));
        numbers.dedup();
        numbers
    }

    /// What it says of a drawing's `colour`. Any sentence will do for a drawing whose colour tells nothing.
    pub fn fit(&self, colour: Option<Colour>) -> Fit {
        let Some(colour) = colour else { return Fit::NamesNoColour };
        let names = colour.names();
        if self.words.iter().any(|word| word == names[0]) {
            Fit::HasItsUsualName
        } else if self.words.iter().any(|word| names.contains(&word.as_str())) {
            Fit::HasAnotherOfItsNames
        } else if self.words.iter().any(|word| is_colour_name(word)) {
            Fit::NamesOnlyOthers
        } else {
            Fit::NamesNoColour
        }
    }
}
