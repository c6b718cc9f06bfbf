//! The rules in words, as they stand under the grid.

use super::lines;
use super::paths::Point;
use super::picture::Picture;
use super::wrap::{LINE_HEIGHT, wrapped};
use crate::fields::Named;
use crate::output::escaped;
use crate::rules::look::{Look, Stroke};
use crate::rules::{Cage, Constraint, Layout};
use crate::words::Joint::And;
use crate::words::{Phrase, Wording, say};

const TEXT_SIZE: f32 = 25.0;
/// The room for the sample of a line, in font sizes.
const SAMPLE_ROOM: f32 = 3.4;
/// The space above each sentence, in font sizes.
const SPACE_ABOVE: f32 = 0.2;
/// The space under the last sentence, in font sizes.
const SPACE_AT_END: f32 = 0.7;
/// A wider line is narrowed to this in its sample, so that it fits beside one line of text.
const WIDEST_SAMPLE: u8 = 36;

/// A sentence of a legend. One that is about a kind of rule may hold for other puzzles too.
#[derive(Clone, PartialEq, Eq)]
pub struct Sentence {
    pub sample: Option<Sample>,
    pub text: String,
}

/// A short piece of a line, shown before the sentence that explains such lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sample {
    stroke: Stroke,
    /// The id of the line's rule.
    rule: &'static str,
}

impl Sample {
    /// The SVG attributes that it is drawn with.
    pub fn style(self) -> String {
        lines::style(Stroke { width: self.stroke.width.min(WIDEST_SAMPLE), ..self.stroke })
    }

    /// Its SVG, before a sentence whose top left `corner` and font `size` are given.
    fn draw(self, corner: Point, size: f32, scale: f32) -> String {
        let Point { x, y } = corner.shifted(size * 0.6, size * 1.15);
        let scale = scale * 0.75;
        let style = self.style();
        format!(
            "<path d=\"M0 0H70\" transform=\"translate({x:.0} {y:.0}) scale({scale:.2})\" {style} opacity=\"0.55\"/>\n"
        )
    }
}

/// A sentence about single cages or constraints, with the letters that stand for them in the grid.
struct Lettered {
    letters: Vec<String>,
    text: String,
}

pub struct Legend<'a> {
    wording: Wording<'a>,
    max_digit: usize,
    /// The sentences about kinds of rule.
    pub sentences: Vec<Sentence>,
    lettered: Vec<Lettered>,
    letters_used: usize,
}

/// Whether a line of a legend is about cells that are marked with letters, as `a, c: …` is.
pub fn is_lettered(line: &str) -> bool {
    let Some((letters, _)) = line.split_once(": ") else { return false };
    letters
        .split(", ")
        .all(|letter| (1..=3).contains(&letter.len()) && letter.bytes().all(|byte| byte.is_ascii_lowercase()))
}

impl<'a> Legend<'a> {
    /// Starts a legend with the rules that aren't about named cells, and the picture's remarks.
    pub fn new(picture: &Picture<'a>) -> Self {
        let wording = picture.wording;
        let sentence = |phrase: &Phrase| Sentence { sample: None, text: wording.text(phrase) };
        // Other layouts overlap so much that only their corners tell the grids apart.
        let is_samurai = picture.rules.layout == Some(Layout::Samurai);
        let basic_rule = if is_samurai {
            say::legend_samurai(digits_in_use(picture))
        } else {
            basic_rule(picture, say::lines_and_regions())
        };
        let mut sentences = vec![sentence(&basic_rule)];
        for name in picture.rules.legends() {
            sentences.push(sentence(&say::of("legend_", name)));
        }
        for remark in picture.remarks {
            sentences.push(sentence(remark));
        }
        let max_digit = picture.compiled.max_digit();
        Self { wording, max_digit, sentences, lettered: Vec::new(), letters_used: 0 }
    }

    /// Adds a sentence, unless the legend has its text already.
    pub fn add_text(&mut self, sample: Option<Sample>, text: String) {
        if self.sentences.iter().all(|known| known.text != text) {
            self.sentences.push(Sentence { sample, text });
        }
    }

    /// Words a sentence and adds it, unless the legend has it already.
    pub fn add(&mut self, sentence: &Phrase) {
        self.add_text(None, self.wording.text(sentence));
    }

    /// Explains the `look` in which a constraint was drawn, by the `legend_` message of that `name`.
    pub fn explain(&mut self, constraint: &Constraint, look: Look, name: &'static str) {
        let sample = look.sample().map(|stroke| Sample { stroke, rule: constraint.rule.id() });
        let message = constraint.message(["legend_", name], self.max_digit);
        self.add_text(sample, self.wording.text(&message));
    }

    /// Takes the next unused letter. They run as a spreadsheet's columns do: a to z, then aa, ab and so on.
    pub fn next_letter(&mut self) -> String {
        self.letters_used += 1;
        let mut name = String::new();
        let mut rest = self.letters_used;
        while rest > 0 {
            rest -= 1;
            name.insert(0, char::from(b'a' + (rest % 26) as u8));
            rest /= 26;
        }
        name
    }

    /// Adds a sentence under a new letter, and returns that letter.
    fn add_lettered(&mut self, text: String) -> String {
        let letter = self.next_letter();
        self.lettered.push(Lettered { letters: vec![letter.clone()], text });
        letter
    }

    /// States a cage under a new letter, and returns that letter.
    pub fn letter_for_cage(&mut self, cage: &Cage) -> String {
        self.add_lettered(self.wording.text(&cage_in_words(cage)))
    }

    /// States a constraint under a new letter, and returns that letter. Constraints with the same label share a line.
    pub fn letter_for(&mut self, constraint: &Constraint) -> String {
        let Some(label) = &constraint.label else {
            return self.add_lettered(self.statement(constraint));
        };
        let Some(line) = self.lettered.iter().position(|known| known.text == *label) else {
            return self.add_lettered(label.clone());
        };
        let letter = self.next_letter();
        self.lettered[line].letters.push(letter.clone());
        letter
    }

    fn statement(&self, constraint: &Constraint) -> String {
        self.wording.text(&constraint.statement(self.max_digit).into_sentence())
    }

    /// All that the legend says: first of kinds of rule, then of lettered cells.
    fn entries(&self) -> impl Iterator<Item = Sentence> {
        let lettered = self.lettered.iter().map(|Lettered { letters, text }| Sentence {
            sample: None,
            text: format!("{}: {text}", letters.join(", ")),
        });
        self.sentences.iter().cloned().chain(lettered)
    }

    /// The legend as plain text: a sentence a line, with the name of a colour in place of each sample.
    pub fn as_text(&self) -> String {
        let mut lines = Vec::new();
        for Sentence { sample, text } in self.entries() {
            lines.push(match sample {
                Some(sample) => format!("{}: {text}", self.wording.text(&say::of("line_", sample.rule))),
                None => text,
            });
        }
        lines.join("\n")
    }

    /// Draws the legend from its top left `corner` down. Returns its SVG, and the `y` at which it ends.
    pub fn draw(&self, corner: Point, width: f32, scale: f32) -> (String, f32) {
        let Point { x: left, mut y } = corner;
        if self.sentences.is_empty() && self.lettered.is_empty() {
            return (String::new(), y);
        }
        let size = TEXT_SIZE * scale;
        let mut svg = format!("<g class=\"legend\" font-size=\"{size:.0}\" text-anchor=\"start\">\n");
        for Sentence { sample, text } in self.entries() {
            let mut indent = 0.0;
            if let Some(sample) = sample {
                svg += &sample.draw(Point { x: left, y }, size, scale);
                indent = SAMPLE_ROOM * size;
            }
            let x = left + indent;
            y += size * SPACE_ABOVE;
            svg += "<text>";
            for line in wrapped(&text, width - indent, size) {
                y += size * LINE_HEIGHT;
                svg += &format!("<tspan x=\"{x:.0}\" y=\"{y:.0}\">{} </tspan>", escaped(&line));
            }
            svg += "</text>\n";
        }
        svg += "</g>\n";
        (svg, (y + size * SPACE_AT_END).round())
    }
}

fn digits_in_use(picture: &Picture) -> Phrase {
    match picture.wording.symbols {
        [] => say::range(Phrase::Digit(1), Phrase::Digit(picture.compiled.max_digit() as u8)),
        symbols => Phrase::Text(symbols.iter().collect()),
    }
}

/// The sentence that says which digits go into the rows, the columns, and the boxes or regions. `units_of_jigsaw`
/// is what it calls those of a jigsaw.
pub fn basic_rule(picture: &Picture, units_of_jigsaw: Phrase) -> Phrase {
    let compiled = picture.compiled;
    let digits = digits_in_use(picture);
    let units = if compiled.regions().next().is_none() {
        say::lines_alone()
    } else if picture.rules.regions.is_some() {
        units_of_jigsaw
    } else {
        say::lines_and_boxes()
    };
    let grids = compiled.grids();
    if grids.len() != 1 {
        return say::legend_layout(And.of(grids.iter().map(|grid| grid.corner)), units, digits);
    }
    let each_has_every_digit = compiled.partitions().flatten().all(|group| compiled.is_unit(group));
    if each_has_every_digit {
        say::legend_units(units, digits)
    } else {
        say::legend_short_units(units, digits)
    }
}

pub fn cage_in_words(cage: &Cage) -> Phrase {
    let cells = And.of(cage.cells.iter().copied());
    let clause = match cage.sum {
        Some(sum) => say::cage_in_words(cells, sum.into()),
        None => Phrase::Message(["statement_", "group"], vec![("cells", cells)]),
    };
    clause.into_sentence()
}
