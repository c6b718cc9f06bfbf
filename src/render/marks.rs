//! The marks of cages and constraints on a picture.

use super::canvas::{CELL, Canvas, HOLLOW, Layer, STROKE, barbs, centre, middle, path_through, text, toward};
use super::clues::Surface;
use super::grid::{DIAGONAL, SHADE, outline, squares};
use super::shapes::{is_one_piece, long_diagonal, top_left};
use super::{Picture, lines};
use crate::fields::Named;
use crate::model::{Cell, RuleName, order};
use crate::rules::look::{Look, Mark};
use crate::rules::{Cage, Constraint};

const GREY: &str = "fill=\"currentColor\" opacity=\"0.2\"";
/// More letters than this don't fit in a cell. The legend still has them.
const MOST_LETTERS: f32 = 84.0;

pub(super) struct Marker<'a> {
    pub picture: &'a Picture<'a>,
    pub canvas: &'a mut Canvas,
    /// By cell: whether a Calcudoku's cage has it.
    is_caged: Vec<bool>,
    has_rings: bool,
    /// By cell: whether it is shaded, whether a sum's outline has it, and the room that its letters take.
    is_shaded: Vec<bool>,
    is_outlined: Vec<bool>,
    letters: Vec<f32>,
    /// The sides and corners that have a mark, and the cells that an outside clue starts from.
    taken: Vec<Vec<Cell>>,
}

impl Surface for Marker<'_> {
    const HAS_ONE_KIND_OF_CAGE: bool = false;

    fn cage(&mut self, Cage { cells, sum }: &Cage) {
        if is_one_piece(cells) {
            let style = format!("{STROKE} stroke-width=\"2\" stroke-dasharray=\"8 6\"");
            self.canvas.path(Layer::Grid, "cage", &outline(cells, 9.0), &style);
            let [x, y] = centre(top_left(cells));
            if let Some(sum) = sum {
                self.canvas.label([x - 45.0, y - 34.0], &sum.to_string());
            }
        }
    }

    fn draw(&mut self, constraint: &Constraint, look: Look) -> Option<()> {
        let (cells, class, max_digit) =
            (&constraint.cells[..], constraint.rule.id(), self.picture.topology.max_digit());
        let value = constraint.value_for(max_digit).unwrap_or_default();
        match look {
            Look::Shaded(figure) => cells.iter().for_each(|&cell| {
                self.canvas.figure(Layer::Shading, class, figure, centre(cell), 38.0, GREY)
            }),
            Look::Candidates => self.candidates(constraint)?,
            Look::LongDiagonal => {
                let side = cells.len() as f32 * CELL;
                let start = if long_diagonal(cells, self.canvas.extent)? { side } else { 0.0 };
                self.canvas.path(
                    Layer::Lines,
                    "diagonal",
                    &path_through(&[[start, 0.0], [side - start, side]]),
                    DIAGONAL,
                );
            }
            Look::Area => self.group(cells)?,
            Look::Clone => {
                cells.iter().all(|cell| !self.is_shaded[self.index(cell)]).then_some(())?;
                cells.iter().for_each(|cell| self.is_shaded[self.canvas.extent.index(*cell)] = true);
            }
            Look::Cage(sign) => {
                self.bold_cage(cells, class, &format!("{value}{}", if cells.len() > 1 { sign } else { "" }))?
            }
            Look::Rings => self.rings(cells, class)?,
            Look::Pointer(unit) => self.pointer(unit, cells[0]),
            Look::Room => self.room(cells, value)?,
            Look::Outline(sign) => self.outlined(cells, class, &format!("{value}{sign}"))?,
            Look::Corner => self.quad(constraint)?,
            Look::Side(mark) | Look::NumberedSide(mark) => {
                self.dot(mark, class, cells, constraint.unusual_value(max_digit))?
            }
            Look::Diagonal => self.little_killer(cells, value)?,
            Look::Outside(frame) => self.outside(frame, class, cells, value)?,
            Look::Trail => lines::trail(cells, class, self.canvas),
            Look::Runs => self.runs(constraint)?,
            Look::Line(stroke, ends) => lines::draw(cells, class, stroke, ends, self.canvas),
            Look::NumberedLine(stroke, ends) => {
                lines::draw(cells, class, stroke, ends, self.canvas);
                let [x, y] = middle(&cells[..2]);
                self.canvas.label([x - 9.0, y], &value.to_string());
            }
            Look::Arrow(stroke) | Look::Pill(stroke) => lines::arrow(constraint, stroke, self.canvas)?,
        }
        Some(())
    }

    /// With a rim, so that shapes which touch stay apart.
    fn shape(&mut self, cells: &[Cell]) {
        self.canvas.path(Layer::Shading, "same", &squares(cells), SHADE);
        let style = format!("{STROKE} stroke-width=\"9\" opacity=\"0.25\"");
        self.canvas.path(Layer::Shading, "same", &outline(cells, 6.0), &style);
    }

    /// Along the foot of each cell.
    fn letter(&mut self, cells: &[Cell], letter: &str) {
        for (place, cell) in cells.iter().enumerate() {
            let ([x, y], index) = (centre(*cell), self.index(cell));
            if !cells[..place].contains(cell) && self.letters[index] + 15.0 <= MOST_LETTERS {
                self.letters[index] += self.canvas.label([x - 45.0 + self.letters[index], y + 34.0], letter);
            }
        }
    }
}

impl<'a> Marker<'a> {
    pub fn new(picture: &'a Picture<'a>, canvas: &'a mut Canvas) -> Self {
        let count = canvas.extent.area();
        let [is_caged, mut is_shaded, is_outlined] = [(); 3].map(|()| vec![false; count]);
        let windows = picture.topology.groups().iter().filter(|group| group.rule == RuleName::WINDOW);
        windows.flat_map(|window| &window.cells).for_each(|&cell| is_shaded[cell] = true);
        let (letters, taken) = (vec![0.0; count], Vec::new());
        Self { picture, canvas, is_caged, has_rings: false, is_shaded, is_outlined, letters, taken }
    }

    pub(super) fn index(&self, cell: &Cell) -> usize {
        self.canvas.extent.index(*cell)
    }

    /// Claims a side or a corner, unless `most` marks have it already.
    pub(super) fn claim(&mut self, cells: &[Cell], most: usize) -> Option<()> {
        let mut place = cells.to_vec();
        order::sort_by_key(&mut place, |cell| (cell.row, cell.col));
        (self.taken.iter().filter(|&other| *other == place).count() < most).then(|| self.taken.push(place))
    }

    fn candidates(&mut self, constraint: &Constraint) -> Option<()> {
        let cell = constraint.cells[0];
        self.claim(&[cell], 1)?;
        // A digit, or the candidates that are asked for, take their place.
        if self.picture.candidates.is_none() && self.picture.board.cells()[self.index(&cell)] == 0 {
            self.canvas.add(Layer::Marks, format_args!("<g class=\"{}\">", constraint.rule.id()));
            for (at, size, symbol) in
                self.picture.small_digits(constraint.digits.iter().copied().collect(), centre(cell), 40.0)
            {
                self.canvas.text(at, size, &symbol);
            }
            self.canvas.add(Layer::Marks, format_args!("</g>"));
        }
        Some(())
    }

    fn group(&mut self, cells: &[Cell]) -> Option<()> {
        let extent = self.canvas.extent;
        // Shaded areas that touch would look like one.
        let is_near = |index: usize| {
            cells.iter().any(|&cell| self.index(&cell) == index || cell.touches_side_of(extent.cell(index)))
        };
        (!(0..extent.area()).any(|index| self.is_shaded[index] && is_near(index))).then_some(())?;
        cells.iter().for_each(|cell| self.is_shaded[extent.index(*cell)] = true);
        self.canvas.path(Layer::Shading, "group", &squares(cells), SHADE);
        Some(())
    }

    /// Dotted, inside any cage's dashes, and with its total at the other corner.
    fn outlined(&mut self, cells: &[Cell], class: &str, total: &str) -> Option<()> {
        (total.len() < if total.is_ascii() { 4 } else { 8 }).then_some(())?;
        self.claim_outline(cells)?;
        let style =
            format!("{STROKE} stroke-width=\"3.5\" stroke-dasharray=\"0 8\" stroke-linecap=\"round\"");
        self.canvas.path(Layer::Grid, class, &outline(cells, 16.0), &style);
        let [x, y] = centre(*cells.iter().max_by_key(|cell| (cell.row, cell.col))?);
        self.canvas.label([x + 40.0 - 13.5 * total.chars().count() as f32, y + 34.0], total);
        Some(())
    }

    fn bold_cage(&mut self, cells: &[Cell], class: &str, clue: &str) -> Option<()> {
        let is_free = cells.iter().all(|cell| !self.is_caged[self.index(cell)]);
        (is_free && clue.chars().count() <= 12).then_some(())?;
        cells.iter().for_each(|cell| self.is_caged[self.canvas.extent.index(*cell)] = true);
        let style = format!("{STROKE} stroke-width=\"6\" stroke-linecap=\"square\"");
        self.canvas.path(Layer::Grid, class, &outline(cells, 0.0), &style);
        let [x, y] = centre(top_left(cells));
        let size = (150.0 / clue.chars().count() as f32).min(23.0);
        let words = text([x - 43.0, y - 34.0], size, " text-anchor=\"start\" font-weight=\"bold\"", clue);
        self.canvas.add(Layer::Marks, format_args!("{}", words.trim_end()));
        Some(())
    }

    /// A second set of them would look like a part of the first.
    fn rings(&mut self, cells: &[Cell], class: &str) -> Option<()> {
        (!std::mem::replace(&mut self.has_rings, true)).then_some(())?;
        for (&cell, radius) in cells.iter().flat_map(|cell| [(cell, 37.0), (cell, 42.0)]) {
            self.canvas.circle(
                Layer::Lines,
                class,
                centre(cell),
                radius,
                &format!("{STROKE} stroke-width=\"1.8\""),
            );
        }
        Some(())
    }

    fn pointer(&mut self, unit: RuleName, cell: Cell) {
        let ([x, y], (colour, sign, corner)) = (
            centre(cell),
            match unit {
                RuleName::ROW => ("#ef4444", "↔", [33.0, -38.0]),
                RuleName::COLUMN => ("#3b82f6", "↕", [39.0, 32.0]),
                _ => ("#22c55e", "#", [-38.0, 0.0]),
            },
        );
        self.canvas.path(
            Layer::Shading,
            "index",
            &squares(&[cell]),
            &format!("fill=\"{colour}\" opacity=\"0.18\""),
        );
        self.canvas.text([x + corner[0], y + corner[1]], 22.0, sign);
    }

    /// In long and short dashes.
    fn runs(&mut self, constraint: &Constraint) -> Option<()> {
        let runs = || constraint.runs(self.picture.topology.max_digit());
        self.claim_outline(&constraint.cells)?;
        let path: String = runs().map(|run| outline(run, 16.0)).collect();
        let style = format!("{STROKE} stroke-width=\"2.5\" stroke-dasharray=\"18 6 3 6\"");
        self.canvas.path(Layer::Grid, constraint.rule.id(), &path, &style);
        Some(())
    }

    fn claim_outline(&mut self, cells: &[Cell]) -> Option<()> {
        cells.iter().all(|cell| !self.is_outlined[self.index(cell)]).then_some(())?;
        cells.iter().for_each(|cell| self.is_outlined[self.canvas.extent.index(*cell)] = true);
        Some(())
    }

    fn quad(&mut self, quad: &Constraint) -> Option<()> {
        self.claim(&quad.cells, 1)?;
        let [x, y] = middle(&quad.cells);
        self.canvas.circle(Layer::Marks, "quad paper", [x, y], 29.0, HOLLOW);
        let rows = quad.digits.chunks(2);
        for (row, digits) in rows.clone().enumerate() {
            let words: Vec<String> = digits.iter().map(|&digit| self.picture.symbol(digit)).collect();
            let size = if digits.iter().any(|&digit| digit > 9) { 16.0 } else { 22.0 };
            self.canvas.text(
                [x, y + (row as f32 - (rows.len() - 1) as f32 / 2.0) * 21.0],
                size,
                &words.join(" "),
            );
        }
        Some(())
    }

    /// A mark on the side between two cells. A dot has its `value` in it, unless that is the default.
    fn dot(&mut self, mark: Mark, class: &str, cells: &[Cell], value: Option<usize>) -> Option<()> {
        self.claim(cells, 1)?;
        let (at, radius) = (middle(cells), if value.is_some() { 17.0 } else { 12.0 });
        match mark {
            Mark::Sign | Mark::RomanNumeral => {
                self.canvas.circle(Layer::Marks, "paper", at, 18.0, "fill=\"#fff\"")
            }
            // The rules name these by their colours, so they keep them on a dark page too.
            Mark::WhiteDot => self.canvas.circle(Layer::Marks, class, at, radius, HOLLOW),
            Mark::BlackDot => {
                self.canvas.circle(Layer::Marks, class, at, radius, &HOLLOW.replace("#fff", "#000"))
            }
        }
        match (mark, value) {
            (Mark::Sign, _) => {
                let path = barbs(centre(cells[0]), toward(at, centre(cells[1]), 9.0), 18.0);
                self.canvas.path(Layer::Marks, class, &path, &format!("{STROKE} stroke-width=\"4\""));
            }
            (Mark::RomanNumeral, _) => self.canvas.text(at, 32.0, if value == Some(5) { "V" } else { "X" }),
            (_, Some(value)) => {
                let ink = if mark == Mark::BlackDot { " fill=\"#fff\"" } else { " fill=\"#000\"" };
                let number = text(at, 23.0, ink, &value.to_string());
                self.canvas.add(Layer::Marks, format_args!("{number}"));
            }
            (_, None) => {}
        }
        Some(())
    }
}
