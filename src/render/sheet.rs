//! One HTML page that prints many pictures, so many to a sheet of paper.

use crate::output::escaped;

pub const CLOSING: &str = "</main>\n</body>\n</html>\n";
/// What stands between the puzzles and their solutions.
pub const BEFORE_SOLUTIONS: &str = "</main>\n<main class=\"solutions\">\n";

/// What A4 and Letter both have within the margins, in millimetres.
const WIDTH: usize = 184;
const HEIGHT: usize = 250;

/// Figures flow in rows of a fixed height, which the browser never breaks.
pub fn opening(title: Option<&str>, per_page: usize, language: &str) -> String {
    let columns = if per_page > 2 { 2 } else { 1 };
    let (title, width, height) =
        (escaped(title.unwrap_or("Sudoku")), WIDTH / columns, HEIGHT / (per_page / columns));
    format!(
        "<!doctype html>
<html lang=\"{language}\">
<head>
<meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=device-width\">
<title>{title}</title>
<style>
@page {{ margin: 12mm }}
body {{ margin: 0; background: #fff; color: #000; font-family: Helvetica, Arial, sans-serif }}
main {{ width: {WIDTH}mm; margin: 0 auto; font-size: 0 }}
.solutions {{ break-before: page }}
figure {{ display: inline-block; box-sizing: border-box; width: {width}mm; height: {height}mm; margin: 0; padding: 3mm; \
vertical-align: top; font-size: 11pt; break-inside: avoid; overflow-wrap: anywhere }}
svg {{ display: block; width: 100%; height: 100% }}
</style>
</head>
<body>
<main>
"
    )
}

pub fn figure(svg: &str) -> String {
    format!("<figure>{svg}</figure>")
}
