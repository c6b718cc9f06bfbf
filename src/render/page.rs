//! A book as one HTML file. Each page is a box of the paper's size, in which the grids take what the words leave, so
//! nothing runs over to the next.

use super::legend::{Sentence, WIDEST_SAMPLE};
use super::lines;
use crate::fields::Named;
use crate::output::escaped;
use crate::rules::look::Stroke;

pub const CLOSING: &str = "</main>\n</body>\n</html>\n";
/// What stands between the puzzles and their solutions.
pub const BEFORE_SOLUTIONS: &str = "</main>\n<main class=\"solutions\">\n";

/// In millimetres.
const MARGIN: f32 = 12.0;
const POINT: f32 = 0.353;
const SMALLEST_POINTS: f32 = 4.0;

/// The size of a book's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 148 by 210 mm.
    A5,
    /// 6 by 9 inches.
    Trade,
}

impl Named for Paper {
    const ALL: &[Self] = &[Self::A4, Self::Letter, Self::A5, Self::Trade];

    fn id(self) -> &'static str {
        ["a4", "letter", "a5", "6x9"][self as usize]
    }
}

impl Paper {
    /// As CSS names it, and its width and height in millimetres.
    fn size(self) -> (&'static str, [f32; 2]) {
        [
            ("A4", [210.0, 297.0]),
            ("letter", [215.9, 279.4]),
            ("A5", [148.0, 210.0]),
            ("6in 9in", [152.4, 228.6]),
        ][self as usize]
    }
}

/// A puzzle or a solution on a page. Its texts are plain.
pub struct Figure {
    pub name: String,
    /// Its author, its level and the like.
    pub details: Vec<String>,
    /// Its picture, or why it has none.
    pub svg: Result<String, String>,
    /// Those that not all of the page share.
    pub rules: Vec<Sentence>,
}

/// What the margins leave of a page, in millimetres, and the size of its type, in points.
fn room(paper: Option<Paper>) -> ([f32; 2], f32) {
    // Without a paper, a page is what A4 and Letter both have room for. A millimetre is to spare, for rounding.
    let sides =
        paper.map_or([209.0, 275.0], |paper| paper.size().1).map(|side| (side - 2.0 * MARGIN - 1.0).floor());
    (sides, if sides[0] < 150.0 { 8.5 } else { 10.0 })
}

pub fn opening(title: Option<&str>, paper: Option<Paper>, language: &str) -> String {
    let (size, ([width, height], points)) = (paper.map_or("auto", |paper| paper.size().0), room(paper));
    let title = escaped(title.unwrap_or("Sudoku"));
    format!(
        "<!doctype html>
<html lang=\"{language}\">
<head>
<meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=device-width\">
<title>{title}</title>
<style>
@page {{ size: {size}; margin: {MARGIN}mm }}
@media screen {{ body > main > section {{ margin: {MARGIN}mm auto }} }}
body {{ margin: 0; background: #fff; color: #000; font: {points}pt/1.3 Helvetica, Arial, sans-serif; overflow-wrap: anywhere }}
section {{ display: flex; flex-direction: column; gap: 3mm; width: {width}mm; height: {height}mm; margin: 0 auto; break-inside: avoid }}
section + section, .solutions {{ break-before: page }}
section > div {{ flex: 1; min-height: 0; display: grid; gap: 1.5mm 6mm; grid-template-columns: repeat(var(--across), minmax(0, 1fr)); \
grid-template-rows: repeat(var(--down), auto minmax(0, 1fr) auto) }}
figure {{ display: grid; grid-row: span 3; grid-template-rows: subgrid; grid-template-columns: minmax(0, 1fr); margin: 0 }}
figure > svg {{ width: 100%; height: 100% }}
figcaption, footer {{ text-align: center; align-self: end }}
footer {{ align-self: center; font-size: {points}pt }}
figcaption b {{ font-size: 1.15em }}
figcaption span {{ display: block }}
ul {{ margin: 0; padding: 0; list-style: none }}
figure ul {{ font-size: 0.85em; padding-bottom: 2mm; text-align: center }}
section > ul {{ border-top: 0.2mm solid; padding-top: 1.5mm }}
li svg {{ width: 3em; height: 1em; margin-right: 0.4em; vertical-align: -0.15em }}
</style>
</head>
<body>
<main>
"
    )
}

fn list(sentences: &[Sentence]) -> String {
    let item = |Sentence { sample, text }: &Sentence| {
        let sample = sample.map_or(String::new(), |(stroke, _)| {
            let style = lines::style(Stroke { width: stroke.width.min(WIDEST_SAMPLE), ..stroke });
            format!("<svg viewBox=\"-20 -20 120 40\" aria-hidden=\"true\"><path d=\"M0 0H80\" {style} opacity=\"0.55\"/></svg>")
        });
        format!("<li>{sample}{}</li>", escaped(text))
    };
    format!("<ul>{}</ul>\n", String::from_iter(sentences.iter().map(item)))
}

/// The largest type in which the words take no more than a third of the page, by a generous guess at their width.
fn fitting_points(figures: &[Figure], across: usize, shared: &[Sentence], paper: Option<Paper>) -> f32 {
    let ([width, height], largest) = room(paper);
    let fits = |&points: &f32| {
        let lines = |text: &str, scale: f32, columns: usize| {
            scale
                * (text.len() as f32 * 0.62 * scale * points * POINT / (width / columns as f32 - 3.0)).ceil()
        };
        let of_figure = |Figure { name, details, rules, .. }: &Figure| {
            let rules: f32 = rules.iter().map(|rule| lines(&rule.text, 0.85, across)).sum();
            lines(name, 1.15, across) + lines(&details.join(" · "), 1.0, across) + rules
        };
        let own = figures.chunks(across).map(|row| row.iter().map(of_figure).fold(0.0, f32::max));
        let all: f32 = own.chain(shared.iter().map(|rule| lines(&rule.text, 1.0, 1))).sum();
        all * 1.3 * points * POINT <= height / 3.0
    };
    let sizes = (0..).map(|step| largest - 0.5 * step as f32);
    sizes.take_while(|&points| points > SMALLEST_POINTS).find(fits).unwrap_or(SMALLEST_POINTS)
}

/// With room for so many `places`, and the rules that all its `figures` share.
pub fn page(
    figures: &[Figure],
    places: usize,
    shared: &[Sentence],
    number: Option<usize>,
    paper: Option<Paper>,
) -> String {
    let across = [1, 1, 2, 2, 2, 2].get(places - 1).copied().unwrap_or(3);
    let (down, points) = (places.div_ceil(across), fitting_points(figures, across, shared, paper));
    let mut html = format!(
        "<section style=\"font-size: {points}pt\">\n<div style=\"--across: {across}; --down: {down}\">\n"
    );
    for Figure { name, details, svg, rules } in figures {
        let picture = svg.clone().unwrap_or_else(|cause| format!("<p>{}</p>", escaped(&cause)));
        let (name, details, rules) = (escaped(name), escaped(&details.join(" · ")), list(rules));
        html += &format!(
            "<figure><figcaption><b>{name}</b> <span>{details}</span></figcaption>\n{picture}{rules}</figure>\n"
        );
    }
    html += "</div>\n";
    html.extend((!shared.is_empty()).then(|| list(shared)));
    html.extend(number.map(|number| format!("<footer>{number}</footer>\n")));
    html + "</section>\n"
}
