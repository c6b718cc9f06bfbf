//! Words that give a link's cages or digits another meaning than the usual one. Where the link has no solution, they
//! are the only sign of that.

use super::sentences::{Sentence, number_in};
use crate::rules::drawn::Cue;

const SUM: Cue = "sum|add|total|killer";
const PRODUCT: Cue = "product|produkt|produit|produto|prodotto|multiply|multiplic|multiplie|multipliz";
/// A sentence with this cue says what the number of a cage is.
const NUMBER_OF_CAGE: Cue = "cage number|clue|value|show";
/// In a sentence about cages, these make its number something other than the exact sum.
#[rustfmt::skip]
const NO_EXACT_SUM: [&str; 11] = [
    "not sum", "not add", "t sum", "t add", "to at most", "to at least", "to less than", "to more than", "away from",
    "times each", "show the difference",
];
/// Wherever one of these stands, it says that clues are false.
const FALSE_CLUES: [&str; 7] =
    ["off by one", "off by 1", "wrong by", "or one less", "knapp daneben", "liar", "wrogn"];
/// A sentence with this cue may say which digits the grid has.
const DIGITS_OF_GRID: Cue = "digit|number|row|column|box|grid|place|fill|use|using";

/// Whether some `words` give the number of a cage another meaning than its sum.
pub fn redefine_cages(words: &str) -> bool {
    let sentences = Sentence::all_in(words);
    let any_has = |cue: Cue| sentences.iter().any(|sentence| sentence.has_any(&[cue]));
    let is_no_sum = |sentence: &Sentence| {
        sentence.has_any(&[PRODUCT]) || NO_EXACT_SUM.iter().any(|phrase| sentence.has_phrase(phrase))
    };
    let has_false_clues = |sentence: &Sentence| FALSE_CLUES.iter().any(|phrase| sentence.has_phrase(phrase));
    let has_other_meaning = any_has(PRODUCT) || any_has(NUMBER_OF_CAGE);
    sentences.iter().any(|sentence| sentence.has_word("cage") && is_no_sum(sentence))
        || sentences.iter().any(has_false_clues)
        || (has_other_meaning && !any_has(SUM))
}

/// Whether some `words` give a range of digits from 0 for a board with this `max_digit`, as "the digits 0 to 8" does.
pub fn count_from_zero(words: &str, max_digit: usize) -> bool {
    // The dots in "0..8" end no sentence.
    let sentences = Sentence::all_in(&words.replace("...", " ").replace("..", " "));
    sentences
        .iter()
        .any(|sentence| sentence.has_any(&[DIGITS_OF_GRID]) && has_range_from_zero(sentence, max_digit))
}

/// Whether a `sentence` has a 0, and soon after that the last digit of a board with this `max_digit` that starts at 0.
fn has_range_from_zero(sentence: &Sentence, max_digit: usize) -> bool {
    // With "0 to 9", a grid leaves one digit out. But a clue may have such digits too.
    let may_leave_one_out = sentence.has_any(&["row|column|grid|place|fill"]);
    let is_last = |number: usize| number + 1 == max_digit || (number == max_digit && may_leave_one_out);
    let zeros =
        (0..sentence.words.len()).filter(|&place| ["0", "zero"].contains(&sentence.words[place].as_str()));
    for place in zeros {
        // Words such as "up to" may stand between the ends of a range.
        let next = Vec::from_iter(sentence.words[place + 1..].iter().take(3).map(|word| number_in(word)));
        if next.starts_with(&[Some(1), Some(2)]) || next.into_iter().flatten().any(is_last) {
            return true;
        }
    }
    false
}
