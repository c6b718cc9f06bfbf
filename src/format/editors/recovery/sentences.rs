//! A puzzle's rules in words, as sentences in which to look for cues.

use super::colour::{Colour, is_colour_name};
use crate::model::order;
use crate::rules::drawn::Cue;

/// Words beyond this many aren't looked at. The longest rules that people publish have some hundreds.
const MOST_WORDS: usize = 4000;
/// A word of a cue matches the start of a longer one only if it has at least so many letters.
const SHORTEST_STEM: usize = 3;
const NUMBER_WORDS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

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
        for sentence in text.split(['.', '\n', ';', '!', '•']) {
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

    /// The numbers above 0 that it has in digits or in words, each once, the highest first.
    pub fn numbers(&self) -> Vec<usize> {
        let spelt_out =
            |word: &str| NUMBER_WORDS.iter().position(|&number| number == word).map(|index| index + 1);
        let numbers = self.words.iter().filter_map(|word| word.parse().ok().or_else(|| spelt_out(word)));
        let mut numbers: Vec<usize> = numbers.filter(|&number| number > 0).collect();
        order::sort_by(&mut numbers, |a, b| b.cmp(a));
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
