//! A book as one HTML file. Each page is a box of the paper's size, in which the grids take what the words leave, so
//! nothing runs over to the next.

use super::legend::Sentence;
use super::legibility::MILLIMETRES_PER_POINT;
use super::wrap::LINE_HEIGHT;
use crate::fields::Named;
use crate::output::escaped;

/// The end of the file.
pub const CLOSING: &str = "</main>\n</body>\n</html>\n";
/// What stands between the puzzles and their solutions.
pub const BEFORE_SOLUTIONS: &str = "</main>\n<main class=\"solutions\">\n";

/// The margin of a page, in millimetres.
const MARGIN: f32 = 12.0;
/// The thicker a book is, the more of its inner margin the binding takes.
const BINDINGS: [Binding; 4] = [
    Binding { fewest_pages: 151, inner_margin: 12.7 },
    Binding { fewest_pages: 301, inner_margin: 15.9 },
    Binding { fewest_pages: 501, inner_margin: 19.1 },
    Binding { fewest_pages: 701, inner_margin: 22.3 },
];
/// A millimetre of each side is left spare, for rounding.
const SPARE: f32 = 1.0;
/// Without a paper, a page is what A4 and Letter both have room for.
const ANY_PAPER: Size = Size { width: 209.0, height: 275.0 };
/// A page with less room across, in millimetres, gets smaller type.
const NARROW_PAGE: f32 = 150.0;
/// What a column of figures loses to the gap beside it, in millimetres.
const COLUMN_GAP: f32 = 3.0;
/// What the gaps take of each row of figures, and of the foot of a page with its number, in millimetres.
const GAPS_OF_ROW: f32 = 6.5;
const GAPS_OF_FOOT: f32 = 10.0;
/// What is kept free for the words of each row of puzzles, and for the rules at the foot, in millimetres.
const WORDS_OF_ROW: f32 = 9.0;
const WORDS_OF_FOOT: f32 = 12.0;
/// The same for a row of solutions, which have only their names.
const NAMES_OF_ROW: f32 = 4.0;

const SMALLEST_POINTS: f32 = 4.0;
/// A generous guess at the width of a byte of text, in font sizes.
const BYTE_WIDTH: f32 = 0.62;
/// The type of a figure's name and of its rules, relative to the page's. The style sheet has the same numbers.
const NAME_SCALE: f32 = 1.15;
const RULE_SCALE: f32 = 0.85;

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
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
            Self::Trade => "6x9",
        }
    }
}

impl Paper {
    /// Its value for the `size` property of CSS.
    fn css_name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "letter",
            Self::A5 => "A5",
            Self::Trade => "6in 9in",
        }
    }

    fn size(self) -> Size {
        match self {
            Self::A4 => Size { width: 210.0, height: 297.0 },
            Self::Letter => Size { width: 215.9, height: 279.4 },
            Self::A5 => Size { width: 148.0, height: 210.0 },
            Self::Trade => Size { width: 152.4, height: 228.6 },
        }
    }
}

/// The sides of a rectangle, in millimetres.
#[derive(Clone, Copy)]
struct Size {
    width: f32,
    height: f32,
}

/// A puzzle or a solution on a page. Its texts are plain.
pub struct PageFigure {
    pub name: String,
    /// Its author, its level and the like.
    pub details: Vec<String>,
    /// Its picture, or why it has none.
    pub svg: Result<String, String>,
    /// The rules that it doesn't share with all other figures of its page.
    pub rules: Vec<Sentence>,
}

/// What all pages of a book have in common.
#[derive(Clone, Copy)]
pub struct PageFormat {
    paper: Option<Paper>,
    /// The margin by the spine, in millimetres.
    inner_margin: f32,
}

/// How the figures of a page are arranged.
#[derive(Clone, Copy)]
pub struct Arrangement {
    /// How many figures it has room for.
    pub places: usize,
    /// The least side of each picture, in millimetres.
    pub picture_side: f32,
}

impl Arrangement {
    fn across(self) -> usize {
        match self.places {
            1..=2 => 1,
            3..=6 => 2,
            _ => 3,
        }
    }

    fn down(self) -> usize {
        self.places.div_ceil(self.across())
    }

    /// What the pictures and the gaps leave of the height of a printable `area`.
    fn height_left(self, area: Size) -> f32 {
        area.height - GAPS_OF_FOOT - self.down() as f32 * (self.picture_side + GAPS_OF_ROW)
    }

    /// Whether its pictures fit a `paper` in a book of any length, beside their names and perhaps their rules.
    pub fn fits(self, paper: Option<Paper>, has_rules: bool) -> bool {
        let area = PageFormat::new(paper, usize::MAX).printable_area();
        let rows = self.down() as f32;
        let words = if has_rules { rows * WORDS_OF_ROW + WORDS_OF_FOOT } else { rows * NAMES_OF_ROW };
        let columns = self.across() as f32;
        let between_pictures = 2.0 * COLUMN_GAP;
        let width = columns * self.picture_side + (columns - 1.0) * between_pictures;
        width <= area.width && words <= self.height_left(area)
    }
}

/// The inner margin, in millimetres, that a book needs from so many pages on.
struct Binding {
    fewest_pages: usize,
    inner_margin: f32,
}

impl PageFormat {
    pub fn new(paper: Option<Paper>, page_count: usize) -> Self {
        let binding = BINDINGS.iter().rfind(|binding| page_count >= binding.fewest_pages);
        Self { paper, inner_margin: binding.map_or(MARGIN, |binding| binding.inner_margin) }
    }

    /// What the margins leave of a page.
    fn printable_area(self) -> Size {
        let Size { width, height } = self.paper.map_or(ANY_PAPER, Paper::size);
        Size {
            width: (width - MARGIN - self.inner_margin - SPARE).floor(),
            height: (height - 2.0 * MARGIN - SPARE).floor(),
        }
    }
}

/// The size of type for a page with that printable `area`, unless it has too many words.
fn usual_points(area: Size) -> f32 {
    if area.width < NARROW_PAGE { 8.5 } else { 10.0 }
}

/// The start of the file, with its style sheet, up to the first page.
pub fn opening(title: Option<&str>, format: PageFormat, language: &str) -> String {
    let size = format.paper.map_or("auto", Paper::css_name);
    let inner_margin = format.inner_margin;
    let area = format.printable_area();
    let Size { width, height } = area;
    let points = usual_points(area);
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
@page :left {{ margin-right: {inner_margin}mm }}
@page :right {{ margin-left: {inner_margin}mm }}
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

/// Some sentences of a legend as an HTML list, each after the sample of its line if it has one.
fn list(sentences: &[Sentence]) -> String {
    let mut html = String::from("<ul>");
    for Sentence { sample, text } in sentences {
        html += "<li>";
        if let Some(sample) = sample {
            let style = sample.style();
            html += &format!(
                "<svg viewBox=\"-20 -20 120 40\" aria-hidden=\"true\"><path d=\"M0 0H80\" {style} opacity=\"0.55\"/></svg>"
            );
        }
        html += &escaped(text);
        html += "</li>";
    }
    html + "</ul>\n"
}

/// A column of text on a page, for guessing how much height some words will take.
#[derive(Clone, Copy)]
struct TextColumn {
    /// Its width in millimetres.
    width: f32,
    /// The size of the page's type.
    points: f32,
}

impl TextColumn {
    /// One of so many columns `across` a page's printable `area`.
    fn new(area: Size, across: usize, points: f32) -> Self {
        Self { width: area.width / across as f32 - COLUMN_GAP, points }
    }

    /// The height of a text whose type has that `scale`, in lines of the page's type.
    fn lines_of_text(self, text: &str, scale: f32) -> f32 {
        let text_width = text.len() as f32 * BYTE_WIDTH * scale * self.points * MILLIMETRES_PER_POINT;
        scale * (text_width / self.width).ceil()
    }

    /// The height of the words above and below a figure, in lines of the page's type.
    fn lines_of_figure(self, figure: &PageFigure) -> f32 {
        let name = self.lines_of_text(&figure.name, NAME_SCALE);
        let details = self.lines_of_text(&figure.details.join(" · "), 1.0);
        let rules: f32 = figure.rules.iter().map(|rule| self.lines_of_text(&rule.text, RULE_SCALE)).sum();
        name + details + rules
    }
}

/// A generous guess at the height of all words on a page, in millimetres, in type of so many `points`.
fn height_of_words(
    figures: &[PageFigure],
    across: usize,
    shared: &[Sentence],
    area: Size,
    points: f32,
) -> f32 {
    let mut lines = 0.0;
    let column = TextColumn::new(area, across, points);
    for row in figures.chunks(across) {
        let tallest = row.iter().map(|figure| column.lines_of_figure(figure)).fold(0.0, f32::max);
        lines += tallest;
    }
    let whole_width = TextColumn::new(area, 1, points);
    for rule in shared {
        lines += whole_width.lines_of_text(&rule.text, 1.0);
    }
    lines * LINE_HEIGHT * points * MILLIMETRES_PER_POINT
}

/// The largest type, in steps of half a point, in which the words take no more than a third of the page, and leave
/// the pictures their room.
fn fitting_points(figures: &[PageFigure], arrangement: Arrangement, shared: &[Sentence], area: Size) -> f32 {
    let mut room = area.height / 3.0;
    // A picture that is alone on its page may be too large for any type.
    if arrangement.places > 1 {
        room = room.min(arrangement.height_left(area));
    }
    let mut points = usual_points(area);
    while points > SMALLEST_POINTS {
        if height_of_words(figures, arrangement.across(), shared, area, points) <= room {
            return points;
        }
        points -= 0.5;
    }
    SMALLEST_POINTS
}

impl PageFigure {
    /// The figure as HTML: its caption, its picture or the reason why it has none, and its own rules.
    fn html(&self) -> String {
        let name = escaped(&self.name);
        let details = escaped(&self.details.join(" · "));
        let picture = match &self.svg {
            Ok(svg) => svg,
            Err(cause) => &format!("<p>{}</p>", escaped(cause)),
        };
        let rules = list(&self.rules);
        format!(
            "<figure><figcaption><b>{name}</b> <span>{details}</span></figcaption>\n{picture}{rules}</figure>\n"
        )
    }
}

/// One page. Under its `figures` come the rules that they all share, and its `number`.
pub fn page(
    figures: &[PageFigure],
    arrangement: Arrangement,
    shared: &[Sentence],
    number: Option<usize>,
    format: PageFormat,
) -> String {
    let across = arrangement.across();
    let down = arrangement.down();
    let points = fitting_points(figures, arrangement, shared, format.printable_area());
    let mut html = format!(
        "<section style=\"font-size: {points}pt\">\n<div style=\"--across: {across}; --down: {down}\">\n"
    );
    for figure in figures {
        html += &figure.html();
    }
    html += "</div>\n";
    if !shared.is_empty() {
        html += &list(shared);
    }
    if let Some(number) = number {
        html += &format!("<footer>{number}</footer>\n");
    }
    html + "</section>\n"
}
