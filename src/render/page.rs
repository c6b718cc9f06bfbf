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

pub fn opening(title: Option<&str>, paper: Option<Paper>, language: &str) -> String {
    // Without a paper, a page is what A4 and Letter both have room for.
    let (size, sides) = paper.map_or(("auto", [209.0, 275.0]), Paper::size);
    // A millimetre is to spare, for rounding.
    let [width, height] = sides.map(|side| (side - 2.0 * MARGIN - 1.0).floor());
    let (title, points) = (escaped(title.unwrap_or("Sudoku")), if width < 150.0 { 8.5 } else { 10.0 });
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
footer {{ align-self: center }}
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

/// With room for so many `places`, and the rules that all its `figures` share.
pub fn page(figures: &[Figure], places: usize, shared: &[Sentence], number: Option<usize>) -> String {
    let across = [1, 1, 2, 2, 2, 2].get(places - 1).copied().unwrap_or(3);
    let mut html =
        format!("<section>\n<div style=\"--across: {across}; --down: {}\">\n", places.div_ceil(across));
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
