//! The rules in words, under the grid and in the text alternative.

use super::canvas::Point;
use super::{Picture, lines};
use crate::logic::list;
use crate::output::escaped;
use crate::rules::{Cage, Constraint, ConstraintKind as Kind};

const TEXT_SIZE: f32 = 25.0;
/// The room for the sample of a line, in sizes of the text.
const SAMPLE: f32 = 3.4;

pub struct Legend {
    size: usize,
    /// Each with the kind of line that it shows a sample of.
    sentences: Vec<(Option<Kind>, String)>,
    letters: usize,
}

/// Lines of text that fit a `width`, by a generous guess at how wide letters of that `size` are.
pub fn wrapped(text: &str, width: f32, size: f32) -> Vec<String> {
    let most = (width / (size * 0.53)).max(8.0) as usize;
    let room = |text: &str| text.chars().map(|letter| if letter > '\u{2e7f}' { 2 } else { 1 }).sum::<usize>();
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let letters: Vec<char> = word.chars().collect();
        for part in
            letters.chunks(if room(word) > letters.len() { most / 2 } else { most }).map(String::from_iter)
        {
            match lines.last_mut().filter(|line| room(line) + 1 + room(&part) <= most) {
                Some(line) => *line += &format!(" {part}"),
                None => lines.push(part),
            }
        }
    }
    lines
}

impl Legend {
    /// With the rules that aren't about named cells.
    pub fn new(picture: &Picture) -> Self {
        let (size, rules) = (picture.topology.max_digit(), picture.rules);
        let (first, last) = (picture.symbol(1), picture.symbol(size as u8));
        let digits = if picture.notation.has_symbols() {
            picture.notation.line(&Vec::from_iter(1..=size as u8))
        } else {
            format!("{first} to {last}")
        };
        let area = if rules.regions.is_some() { "outlined region" } else { "box" };
        let classic = format!("Each row, column and {area} holds {digits} once.");
        let flags = [
            (true, &*classic),
            (rules.diagonals, "So does each of the two long diagonals."),
            (rules.windows, "So does each shaded window."),
            (rules.anti_knight, "Cells a knight's move apart differ."),
            (rules.anti_king, "Cells that touch, even at a corner, differ."),
            (rules.disjoint_groups, "Cells at the same place of their boxes differ."),
            (rules.non_consecutive, "Side by side, digits without a dot are never consecutive."),
            (rules.non_ratio, "Side by side, digits without a dot are never one the double of the other."),
            (rules.non_xv, "Side by side, digits without an X or a V never add up to 5 or 10."),
        ];
        let sentences = flags
            .into_iter()
            .filter(|flag| flag.0)
            .map(|flag| flag.1.into())
            .chain(picture.remarks.iter().cloned());
        Self { size, sentences: sentences.map(|sentence| (None, sentence)).collect(), letters: 0 }
    }

    fn add_once(&mut self, sample: Option<Kind>, sentence: String) {
        // Those about single constraints are never alike, and may be thousands.
        if self.sentences.iter().all(|known| known.1 != sentence) {
            self.sentences.insert(self.sentences.len() - self.letters, (sample, sentence));
        }
    }

    pub fn cages(&mut self) {
        self.add_once(
            None,
            "The digits in a dashed cage differ, and add up to the number in its corner.".into(),
        );
    }

    /// Explains the usual drawing of a constraint.
    pub fn usual(&mut self, constraint: &Constraint) {
        let (size, kind) = (self.size, constraint.rule);
        let is_numbered = constraint.value_for(size) != Constraint::new(kind, []).value_for(size);
        let sentence = match kind {
            Kind::Group => "The digits in a shaded area, or on a marked diagonal, differ.",
            Kind::Digits => "A cell with small digits holds one of them.",
            Kind::Odd => "A grey circle holds an odd digit.",
            Kind::Even => "A grey square holds an even digit.",
            Kind::Quad => "The digits in a circle on a corner are among the four around it.",
            Kind::Greater => "A sign between two cells points to the smaller digit.",
            Kind::Difference => "Digits with a white dot between them differ by 1, or by its number.",
            Kind::Ratio => {
                "Of digits with a black dot between them, one is the other times 2, or times its number."
            }
            Kind::Xv => "Digits with a V between them add up to 5, and with an X to 10.",
            Kind::Sum => "The digits in a dotted outline add up to its number, and may repeat.",
            Kind::LittleKiller => "A number with an arrow is the sum of the diagonal that it points along.",
            Kind::Arrow => "The digits along an arrow add up to the number in its circle or pill.",
            Kind::Thermo => "Digits rise along a thermometer, from its bulb.",
            Kind::SlowThermo => "Digits never fall along a thermometer with a hollow bulb.",
            Kind::Between => {
                "The digits on a line between two circles lie strictly between those in the circles."
            }
            Kind::Whisper if is_numbered => "Neighbours on this line differ by its number or more.",
            Kind::Modular if is_numbered => {
                "On this line with a number N, any N digits in a row leave different remainders by N."
            }
            Kind::Whisper => &format!("Neighbours on this line differ by {} or more.", size.div_ceil(2)),
            Kind::Renban => "This line holds a run of consecutive digits, in any order.",
            Kind::Palindrome => "This line reads the same from both ends.",
            Kind::RegionSum => "This line has the same sum in each box that it passes through.",
            Kind::Zipper => {
                "On this line, digits equally far from the middle have the same sum, which a middle cell holds."
            }
            Kind::Entropic => "Any three digits in a row on this line are a low, a middle and a high one.",
            Kind::Modular => "Any three digits in a row on this line leave different remainders by 3.",
            Kind::Sandwich => &format!(
                "A plain number outside is the sum of the digits between the 1 and the {size} of its row or column."
            ),
            Kind::XSum => {
                "A circled number outside is the sum of the first X digits from its side, where X is the first."
            }
            Kind::Skyscraper => {
                "A boxed number outside counts the digits that are larger than all before them, from its side."
            }
            Kind::Same => return,
        };
        let has_sample = sentence.contains("his line");
        self.add_once(has_sample.then_some(kind), sentence.into());
    }

    /// Adds the sentence of something that is drawn as letters, and returns its letter.
    fn add_lettered(&mut self, sentence: String) -> String {
        let digits = std::iter::successors(Some(self.letters), |rest| (rest / 26).checked_sub(1));
        let letter: String = digits
            .map(|rest| char::from(b'a' + (rest % 26) as u8))
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect();
        self.letters += 1;
        self.sentences.push((None, format!("{letter}: {sentence}")));
        letter
    }

    pub fn lettered_cage(&mut self, cage: &Cage) -> String {
        self.add_lettered(of_cage(cage))
    }

    pub fn lettered(&mut self, constraint: &Constraint) -> String {
        self.add_lettered(of_constraint(constraint, self.size))
    }

    /// The shapes, from a `corner` down, and where they end.
    pub fn draw(&self, is_wanted: bool, corner: Point, width: f32, scale: f32) -> (String, f32) {
        let ([left, mut y], size) = (corner, TEXT_SIZE * scale);
        if !is_wanted {
            return (String::new(), y);
        }
        let mut shapes = format!("<g class=\"legend\" font-size=\"{size:.0}\" text-anchor=\"start\">\n");
        for (sample, sentence) in &self.sentences {
            let indent = if sample.is_some() { SAMPLE * size } else { 0.0 };
            if let Some(style) = sample.and_then(lines::style) {
                let (x, y) = (left + size * 0.6, y + size * 1.15);
                shapes += &format!(
                    "<path d=\"M0 0H70\" transform=\"translate({x:.0} {y:.0}) scale({:.2})\" {style} opacity=\"0.55\"/>\n",
                    scale * 0.75
                );
            }
            y += size * 0.2;
            shapes += "<text>";
            for line in wrapped(sentence, width - indent, size) {
                y += size * 1.3;
                shapes +=
                    &format!("<tspan x=\"{:.0}\" y=\"{y:.0}\">{} </tspan>", left + indent, escaped(&line));
            }
            shapes += "</text>\n";
        }
        (shapes + "</g>\n", (y + size * 0.7).round())
    }

    /// All that a reader who can't see the picture needs.
    pub fn in_words(&self, picture: &Picture) -> String {
        let general =
            self.sentences[..self.sentences.len() - self.letters].iter().map(|sentence| sentence.1.clone());
        let regions = picture.topology.regions().filter(|_| picture.rules.regions.is_some());
        let region = |cells: &[usize]| {
            format!("A region is {}.", list(cells.iter().map(|&cell| picture.board.cell(cell)), "and"))
        };
        let regions = regions.map(|each| region(&each.cells));
        let constraints =
            picture.rules.constraints.iter().map(|constraint| of_constraint(constraint, self.size));
        general
            .chain(regions)
            .chain(picture.rules.cages.iter().map(of_cage))
            .chain(constraints)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn of_cage(cage: &Cage) -> String {
    let sum = cage.sum.map_or(String::new(), |sum| format!(", and add up to {sum}"));
    format!("{} differ{sum}.", list(&cage.cells, "and"))
}

/// One constraint, with its cells in order.
fn of_constraint(constraint: &Constraint, size: usize) -> String {
    let Constraint { rule, cells, digits, bulb, .. } = constraint;
    let (all, value) = (list(cells, "and"), constraint.value_for(size).unwrap_or_default());
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    match rule {
        Kind::Group => format!("{all} differ."),
        Kind::Same => format!("{all} are equal."),
        Kind::Digits => format!("{all}: {}.", list(digits, "or")),
        Kind::Odd => format!("{all}: odd."),
        Kind::Even => format!("{all}: even."),
        Kind::Quad => format!("{all} hold {}.", list(digits, "and")),
        Kind::Greater => format!("{first} is greater than {last}."),
        Kind::Difference => format!("{all} differ by {value}."),
        Kind::Ratio => format!("One of {all} is {value} times the other."),
        Kind::Xv | Kind::Sum | Kind::LittleKiller => format!("{all} add up to {value}."),
        Kind::Arrow => {
            let (bulb, shaft) = cells.split_at(bulb.unwrap_or(1));
            format!("The number in {} is the sum of {}.", list(bulb, "and"), list(shaft, "and"))
        }
        Kind::Thermo => format!("{all} rise."),
        Kind::SlowThermo => format!("{all} never fall."),
        Kind::Whisper => format!("Along {all}, neighbours differ by {value} or more."),
        Kind::Renban => format!("{all} hold consecutive digits, in any order."),
        Kind::Palindrome => format!("{all} read the same from both ends."),
        Kind::Between => format!("Of {all}, the inner ones lie strictly between the first and the last."),
        Kind::RegionSum => format!("Along {all}, each visit to a box has the same sum."),
        Kind::Zipper => format!(
            "Along {all}, pairs equally far from the middle have the same sum, which a middle cell holds."
        ),
        Kind::Entropic => format!("Along {all}, any three in a row are a low, a middle and a high digit."),
        Kind::Modular => format!("Along {all}, any {value} in a row leave different remainders by {value}."),
        Kind::Sandwich => {
            format!("From {first} to {last}, the digits between the 1 and the {size} add up to {value}.")
        }
        Kind::XSum => {
            format!("From {first} toward {last}, the first X digits add up to {value}, where X is the first.")
        }
        Kind::Skyscraper => {
            format!("From {first} to {last}, {value} digits are larger than all before them.")
        }
    }
}
