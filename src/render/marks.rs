//! The marks of cages and constraints in the grid of a picture.
//!
//! A function here that returns a `bool` tells whether there was room for its mark, and draws nothing otherwise.

use super::canvas::{HOLLOW, LABEL_LETTER_WIDTH, LABEL_SIZE, Layer, PAPER, STROKE, text};
use super::clues::Surface;
use super::digits::{CANDIDATES_REACH, small_digits};
use super::grid::{DIAGONAL, SHADE};
use super::lines;
use super::marker::{Marker, Spot};
use super::paths::{CELL, Point, barbs, centre, middle, outline, path_through, squares};
use super::shapes::{LongDiagonal, arrow_line, bottom_right, is_one_piece, long_diagonal, top_left};
use crate::fields::Named;
use crate::model::{Cell, RuleName};
use crate::rules::look::{Figure, Look, Mark, Stroke};
use crate::rules::{Cage, Constraint};

const GREY_FILL: &str = "fill=\"currentColor\" opacity=\"0.2\"";
const GREY_FIGURE_RADIUS: f32 = 38.0;
const RING_RADII: [f32; 2] = [37.0, 42.0];
const QUAD_RADIUS: f32 = 29.0;
const QUAD_ROW_HEIGHT: f32 = 21.0;

/// How far inside its cells each kind of outline runs. They differ so that one cell can have them all.
const CLONE_INSET: f32 = 6.0;
const CAGE_INSET: f32 = 9.0;
const OUTLINE_INSET: f32 = 16.0;

/// Labels start this far left of a cell's centre.
const LABEL_LEFT: f32 = 45.0;
/// Labels lie this far above or below a cell's centre.
const LABEL_OFFSET: f32 = 34.0;
/// A cell whose letters are wider than this has no room for another. The legend still has it.
const WIDEST_LETTERS: f32 = 69.0;
/// A bold cage's clue shrinks to fit its cell, and with more characters than this it can't be read.
const LONGEST_BOLD_CLUE: usize = 12;

/// The size of a Calcudoku's clue of that `length`. A long one shrinks to fit its cell.
pub fn size_of_bold_clue(length: usize) -> f32 {
    LABEL_SIZE.min(150.0 / length as f32)
}

impl Surface for Marker<'_> {
    fn has_one_kind_of_cage(&self) -> bool {
        false
    }

    fn cage(&mut self, Cage { cells, sum }: &Cage) {
        if !is_one_piece(cells) {
            return;
        }
        let style = format!("{STROKE} stroke-width=\"2\" stroke-dasharray=\"8 6\"");
        self.canvas.path(Layer::Grid, "cage", &outline(cells, CAGE_INSET), &style);
        if let Some(sum) = sum {
            self.canvas.label(centre(top_left(cells)).shifted(-LABEL_LEFT, -LABEL_OFFSET), &sum.to_string());
        }
    }

    fn try_draw(&mut self, constraint: &Constraint, look: Look) -> bool {
        let cells = &constraint.cells[..];
        let class = constraint.rule.id();
        let max_digit = self.picture.compiled.max_digit();
        let value = constraint.value_for(max_digit).unwrap_or_default();
        match look {
            Look::Shaded(figure) => {
                self.grey_figures(figure, class, cells);
                true
            }
            Look::Candidates => self.candidates(constraint),
            Look::LongDiagonal => self.long_diagonal(cells),
            Look::Area => self.shaded_area(cells),
            // A clone is drawn later, when all its cells are known.
            Look::Clone => self.shaded.claim(cells),
            Look::Cage(sign) => {
                let sign = if cells.len() > 1 { sign } else { "" };
                self.bold_cage(cells, class, &format!("{value}{sign}"))
            }
            Look::Rings => self.rings(cells, class),
            Look::Pointer(unit) => {
                self.pointer(unit, cells[0]);
                true
            }
            Look::Room => self.numbered_room(cells, value),
            Look::Outline(sign) => self.dotted_outline(cells, class, &format!("{value}{sign}")),
            Look::Corner => self.quad(constraint),
            Look::Side(mark) | Look::NumberedSide(mark) => {
                self.side_mark(mark, class, cells, constraint.unusual_value(max_digit))
            }
            Look::Diagonal => self.little_killer(cells, value),
            Look::Outside(frame) => self.outside(frame, class, cells, value),
            Look::Trail => {
                lines::trail(cells, class, self.canvas);
                true
            }
            Look::Runs => self.outlined_runs(constraint),
            Look::Line(stroke, ends) => {
                lines::draw(cells, class, stroke, ends, self.canvas);
                true
            }
            Look::NumberedLine(stroke, ends) => {
                lines::draw(cells, class, stroke, ends, self.canvas);
                // The number is centred between the first two cells.
                self.canvas.label(middle(&cells[..2]).shifted(-9.0, 0.0), &value.to_string());
                true
            }
            Look::Arrow(stroke) | Look::Pill(stroke) => self.arrow(constraint, stroke),
        }
    }

    /// Shades the shape and gives it a rim, so that shapes which touch stay apart.
    fn clone_shape(&mut self, cells: &[Cell]) {
        self.canvas.path(Layer::Shading, "same", &squares(cells), SHADE);
        let style = format!("{STROKE} stroke-width=\"9\" opacity=\"0.25\"");
        self.canvas.path(Layer::Shading, "same", &outline(cells, CLONE_INSET), &style);
    }

    /// Writes the letter along the foot of each cell, after those that are there already.
    fn letter(&mut self, cells: &[Cell], letter: &str) {
        for (place, &cell) in cells.iter().enumerate() {
            let index = self.canvas.extent.index(cell);
            let width_so_far = self.letter_widths[index];
            let is_repeated = cells[..place].contains(&cell);
            if is_repeated || width_so_far > WIDEST_LETTERS {
                continue;
            }
            let left = centre(cell).shifted(width_so_far - LABEL_LEFT, LABEL_OFFSET);
            self.letter_widths[index] += self.canvas.label(left, letter);
        }
    }
}

impl Marker<'_> {
    fn grey_figures(&mut self, figure: Figure, class: &str, cells: &[Cell]) {
        for &cell in cells {
            self.canvas.figure(Layer::Shading, class, figure, centre(cell), GREY_FIGURE_RADIUS, GREY_FILL);
        }
    }

    /// Pencils in the digits that a constraint allows its one cell.
    fn candidates(&mut self, constraint: &Constraint) -> bool {
        let cell = constraint.cells[0];
        if !self.claim(Spot::among(&[cell]), 1) {
            return false;
        }
        // The cell's own digit takes their place, and so do the candidates if the picture shows all of them.
        let is_blank = self.picture.board.cells()[self.canvas.extent.index(cell)] == 0;
        if is_blank && self.picture.candidates.is_none() {
            let digits = constraint.digits.iter().copied().collect();
            let texts = small_digits(self.picture, digits, centre(cell), CANDIDATES_REACH);
            self.canvas
                .add(Layer::Marks, format_args!("<g class=\"{}\">\n{texts}</g>", constraint.rule.id()));
        }
        true
    }

    /// Draws a line from corner to corner, if the cells are a long diagonal.
    fn long_diagonal(&mut self, cells: &[Cell]) -> bool {
        let side = cells.len() as f32 * CELL;
        let corners = match long_diagonal(cells, self.canvas.extent) {
            Some(LongDiagonal::Falling) => [Point { x: 0.0, y: 0.0 }, Point { x: side, y: side }],
            Some(LongDiagonal::Rising) => [Point { x: side, y: 0.0 }, Point { x: 0.0, y: side }],
            None => return false,
        };
        self.canvas.path(Layer::Lines, "diagonal", &path_through(&corners), DIAGONAL);
        true
    }

    fn shaded_area(&mut self, cells: &[Cell]) -> bool {
        // Shaded areas that touch would look like one.
        if self.shaded.border_on(cells) || !self.shaded.claim(cells) {
            return false;
        }
        self.canvas.path(Layer::Shading, "group", &squares(cells), SHADE);
        true
    }

    /// Draws a dotted outline inside any killer cage's dashes, with its `total` at the bottom right, away from that
    /// cage's sum.
    fn dotted_outline(&mut self, cells: &[Cell], class: &str, total: &str) -> bool {
        // A sum may have three digits. A product, whose sign takes two bytes, may have five.
        let most_bytes = if total.is_ascii() { 3 } else { 7 };
        if total.len() > most_bytes || !self.outlined.claim(cells) {
            return false;
        }
        let style =
            format!("{STROKE} stroke-width=\"3.5\" stroke-dasharray=\"0 8\" stroke-linecap=\"round\"");
        self.canvas.path(Layer::Grid, class, &outline(cells, OUTLINE_INSET), &style);
        let right = centre(bottom_right(cells)).shifted(40.0, LABEL_OFFSET);
        let width = LABEL_LETTER_WIDTH * total.chars().count() as f32;
        self.canvas.label(right.shifted(-width, 0.0), total);
        true
    }

    /// Draws a Calcudoku's cage, with its `clue` at the top left.
    fn bold_cage(&mut self, cells: &[Cell], class: &str, clue: &str) -> bool {
        let length = clue.chars().count();
        if length > LONGEST_BOLD_CLUE || !self.caged.claim(cells) {
            return false;
        }
        let style = format!("{STROKE} stroke-width=\"6\" stroke-linecap=\"square\"");
        self.canvas.path(Layer::Grid, class, &outline(cells, 0.0), &style);
        let left = centre(top_left(cells)).shifted(-43.0, -LABEL_OFFSET);
        let size = size_of_bold_clue(length);
        let clue = text(left, size, " text-anchor=\"start\" font-weight=\"bold\"", clue);
        self.canvas.add(Layer::Marks, format_args!("{}", clue.trim_end()));
        true
    }

    /// Draws a double circle in each cell. A picture has one set of them, as a second would look like a part of it.
    fn rings(&mut self, cells: &[Cell], class: &str) -> bool {
        if self.has_rings {
            return false;
        }
        self.has_rings = true;
        let style = format!("{STROKE} stroke-width=\"1.8\"");
        for &cell in cells {
            for radius in RING_RADII {
                self.canvas.circle(Layer::Lines, class, centre(cell), radius, &style);
            }
        }
        true
    }

    /// Tints a cell that points into its row, column or box. Each `unit` has its sign at its own place, so that one
    /// cell can have all three.
    fn pointer(&mut self, unit: RuleName, cell: Cell) {
        let (colour, sign, at) = match unit {
            RuleName::ROW => ("#ef4444", "↔", centre(cell).shifted(33.0, -38.0)),
            RuleName::COLUMN => ("#3b82f6", "↕", centre(cell).shifted(39.0, 32.0)),
            _ => ("#22c55e", "#", centre(cell).shifted(-38.0, 0.0)),
        };
        let style = format!("fill=\"{colour}\" opacity=\"0.18\"");
        self.canvas.path(Layer::Shading, "index", &squares(&[cell]), &style);
        self.canvas.text(at, 22.0, sign);
    }

    /// Outlines each of a constraint's runs in long and short dashes.
    fn outlined_runs(&mut self, constraint: &Constraint) -> bool {
        if !self.outlined.claim(&constraint.cells) {
            return false;
        }
        let runs = constraint.runs(self.picture.compiled.max_digit());
        let path: String = runs.map(|run| outline(run, OUTLINE_INSET)).collect();
        let style = format!("{STROKE} stroke-width=\"2.5\" stroke-dasharray=\"18 6 3 6\"");
        self.canvas.path(Layer::Grid, constraint.rule.id(), &path, &style);
        true
    }

    fn arrow(&mut self, arrow: &Constraint, stroke: Stroke) -> bool {
        let Some(line) = arrow_line(arrow) else { return false };
        lines::arrow(&arrow.cells[..arrow.bulb_length()], &line, stroke, self.canvas);
        true
    }

    /// Draws a circle on the corner of four cells, with the constraint's digits in rows of two.
    fn quad(&mut self, quad: &Constraint) -> bool {
        if !self.claim(Spot::among(&quad.cells), 1) {
            return false;
        }
        let at = middle(&quad.cells);
        self.canvas.circle(Layer::Marks, "quad paper", at, QUAD_RADIUS, HOLLOW);
        let rows = quad.digits.chunks(2);
        let middle_row = (rows.len() as f32 - 1.0) / 2.0;
        for (row, digits) in rows.enumerate() {
            let symbols: Vec<String> = digits.iter().map(|&digit| self.picture.symbol(digit)).collect();
            let size = if digits.iter().any(|&digit| digit > 9) { 16.0 } else { 22.0 };
            let down = (row as f32 - middle_row) * QUAD_ROW_HEIGHT;
            self.canvas.text(at.shifted(0.0, down), size, &symbols.join(" "));
        }
        true
    }

    /// Draws a mark on the side between two cells. `value` is the constraint's, unless that is the default.
    fn side_mark(&mut self, mark: Mark, class: &str, cells: &[Cell], value: Option<usize>) -> bool {
        if !self.claim(Spot::among(cells), 1) {
            return false;
        }
        let at = middle(cells);
        match mark {
            Mark::Sign => {
                self.hide_grid_line(at);
                let tip = at.toward(centre(cells[1]), 9.0);
                let sign = barbs(centre(cells[0]), tip, 18.0);
                self.canvas.path(Layer::Marks, class, &sign, &format!("{STROKE} stroke-width=\"4\""));
            }
            Mark::RomanNumeral => {
                self.hide_grid_line(at);
                self.canvas.text(at, 32.0, if value == Some(5) { "V" } else { "X" });
            }
            // The rules name dots by their colours, so they keep them on a dark page too.
            Mark::WhiteDot => self.dot(class, at, "#fff", "#000", value),
            Mark::BlackDot => self.dot(class, at, "#000", "#fff", value),
        }
        true
    }

    /// Lays a round patch of paper under a sign or a numeral.
    fn hide_grid_line(&mut self, at: Point) {
        self.canvas.circle(Layer::Marks, "paper", at, 18.0, PAPER);
    }

    /// Draws a dot in the colour `fill`. If it has a `number`, it is larger and shows that in the colour `ink`.
    fn dot(&mut self, class: &str, at: Point, fill: &str, ink: &str, number: Option<usize>) {
        let radius = if number.is_some() { 17.0 } else { 12.0 };
        self.canvas.circle(Layer::Marks, class, at, radius, &HOLLOW.replace("#fff", fill));
        if let Some(number) = number {
            let number = text(at, LABEL_SIZE, &format!(" fill=\"{ink}\""), &number.to_string());
            self.canvas.add(Layer::Marks, format_args!("{number}"));
        }
    }
}
