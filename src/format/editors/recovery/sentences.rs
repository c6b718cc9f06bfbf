//! A puzzle's rules in words, as sentences in which to look for cues.

use std::cmp::Reverse;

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
const NEGATIONS: [&str; 5] = ["not", "no", "never", "cannot", "t"];

const CAGE: Cue = "cage|killer";
const SUM: Cue = "sum|add|total|killer|somm|soma";
const PRODUCT: Cue = "produ|multipl|times";
/// Beside a sum, these words make it something other than a killer's.
const INEXACT: Cue = "most|least|less|fewer|more|greater|off|wrong|lie|liar|either";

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

/// Whether some `words` leave no doubt that the number of a cage is its sum: they say so, or only name the usual rules.
pub fn keep_cages_as_sums(words: &str) -> bool {
    if rule_words::are_usual(words) {
        return true;
    }
    let mut sentences = Sentence::all_in(words);
    // Words in another language have no "cage".
    if sentences.iter().any(|sentence| sentence.has_any(&[CAGE])) {
        sentences.retain(|sentence| sentence.has_any(&[CAGE]));
    }
    let speaks_of_sums = |sentence: &Sentence| sentence.has_any(&[SUM]);
    let casts_doubt = |sentence: &Sentence| {
        sentence.has_any(&[PRODUCT]) || (speaks_of_sums(sentence) && sentence.qualifies_a_sum())
    };
    sentences.iter().any(speaks_of_sums) && !sentences.iter().any(casts_doubt)
}

/// Whether some `words` give a range of digits from 0 for a board with this `max_digit`, as "the digits 0 to 8" does.
pub fn count_from_zero(words: &str, max_digit: usize) -> bool {
    let is_highest =
        |word: &String| number_in(word).is_some_and(|last| last + 1 >= max_digit && last <= max_digit);
    for sentence in Sentence::all_in(words) {
        let mut rest =
            sentence.words.iter().skip_while(|word| !["0", "zero"].contains(&word.as_str())).skip(1);
        let is_list = rest.clone().take(2).map(|word| number_in(word)).eq([Some(1), Some(2)]);
        // A word such as "to" may stand between the ends of a range.
        if is_list || rest.by_ref().take(2).any(is_highest) {
            return true;
        }
    }
    false
}

/// The number that a `word` is, in digits or spelt out.
fn number_in(word: &str) -> Option<usize> {
    let spelt_out = || NUMBER_WORDS.iter().position(|&number| number == word).map(|index| index + 1);
    word.parse().ok().or_else(spelt_out)
}

pub struct Sentence {
    /// In lower case, without punctuation.
    words: Vec<String>,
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
        let allows_repeats = self.has_any(&["may|can same|repeat"]) && !is_negated;
        has_no_rule
            || allows_repeats
            || self.negates("appl|necessar")
            || self.words.windows(2).any(|pair| pair[0] == "without" && pair[1].starts_with("anti"))
    }

    /// Whether it speaks of a sum that is not the number shown, or not exactly.
    fn qualifies_a_sum(&self) -> bool {
        self.negates(SUM) || self.has_any(&[INEXACT])
    }

    /// Whether a negation stands right before a word that starts with one of the stems of a `cue`.
    fn negates(&self, cue: Cue) -> bool {
        let is_meant = |word: &str| cue.split('|').any(|stem| word.starts_with(stem));
        self.words.windows(2).any(|pair| NEGATIONS.contains(&pair[0].as_str()) && is_meant(&pair[1]))
    }

    /// Whether it meets one term of a cue.
    fn meets(&self, term: &str) -> bool {
        match term.strip_prefix('!') {
            Some(banned) => !self.has_word(banned),
            None => term.split('|').any(|wanted| self.has_word(wanted)),
        }
    }

    fn has_word(&self, wanted: &str) -> bool {
        let may_be_stem = wanted.len() >= SHORTEST_STEM;
        self.words.iter().any(|word| if may_be_stem { word.starts_with(wanted) } else { word == wanted })
    }

    /// The numbers above 0 that it has in digits or in words before any example, each once. Those that it gives as a
    /// rule's value come first, and then the highest.
    pub fn numbers(&self) -> Vec<usize> {
        let rule =
            Vec::from_iter(self.words.iter().take_while(|word| !BEFORE_EXAMPLE.contains(&word.as_str())));
        let is_value = |number: usize| {
            rule.windows(2)
                .any(|pair| BEFORE_VALUE.contains(&pair[0].as_str()) && number_in(pair[1]) == Some(number))
        };
        let mut numbers = Vec::from_iter(rule.iter().filter_map(|word| number_in(word)));
        numbers.retain(|&number| number > 0);
        order::sort_by_key(&mut numbers, |&number| Reverse((is_value(number), number)));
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
