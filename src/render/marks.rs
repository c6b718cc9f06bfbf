//! Each cage and constraint as setters draw it; or, where it lacks its usual shape, as lettered cells.

use super::canvas::{CELL, Canvas, HOLLOW, Layer, STROKE, barbs, centre, middle, path_through, text, toward};
use super::grid::{DIAGONAL, SHADE, is_one_piece, outline, squares};
use super::legend::Legend;
use super::{Picture, lines};
use crate::fields::Named;
use crate::model::{Cell, Extent, Group, RuleName, order};
use crate::rules::Constraint;
use crate::rules::look::{Look, Mark};

const GREY: &str = "fill=\"currentColor\" opacity=\"0.2\"";
/// More letters than this don't fit in a cell. The legend still has them.
const MOST_LETTERS: f32 = 84.0;

pub(super) struct Marker<'a> {
    pub picture: &'a Picture<'a>,
    pub canvas: &'a mut Canvas,
    is_calcudoku: bool,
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

pub fn draw(picture: &Picture, canvas: &mut Canvas, legend: &mut Legend) {
    let (count, rules) = (canvas.extent.area(), picture.rules);
    let (mut is_shaded, is_outlined) = (vec![false; count], vec![false; count]);
    let windows = picture.topology.groups().iter().filter(|group| group.rule == RuleName::WINDOW);
    windows.flat_map(|window| &window.cells).for_each(|&cell| is_shaded[cell] = true);
    let mut marker = Marker {
        picture,
        canvas,
        is_calcudoku: picture.topology.is_calcudoku(),
        is_caged: vec![false; count],
        has_rings: false,
        is_shaded,
        is_outlined,
        letters: vec![0.0; count],
        taken: Vec::new(),
    };
    for cage in &rules.cages {
        match is_one_piece(&cage.cells) {
            true => {
                marker.cage(&cage.cells, cage.sum);
                legend.cages();
            }
            false => marker.letter(&cage.cells, &legend.lettered_cage(cage)),
        }
    }
    for constraint in &rules.constraints {
        let mut looks = constraint.rule.definition().looks.iter();
        match looks.find(|(look, _)| marker.draw(constraint, *look).is_some()) {
            Some(&(look, sentence)) => {
                if !sentence.is_empty() {
                    legend.explain(constraint, look, sentence);
                }
                if sentence.is_empty() || constraint.label.is_some() {
                    let starts: Vec<Cell> =
                        constraint.runs(picture.topology.max_digit()).map(|run| run[0]).collect();
                    marker.letter(&starts, &legend.lettered(constraint));
                }
            }
            None => marker.letter(&constraint.all_cells(), &legend.lettered(constraint)),
        }
    }
}

impl Marker<'_> {
    pub(super) fn index(&self, cell: &Cell) -> usize {
        self.canvas.extent.index(*cell)
    }

    fn cage(&mut self, cells: &[Cell], sum: Option<usize>) {
        self.canvas.path(
            Layer::Grid,
            "cage",
            &outline(cells, 9.0),
            &format!("{STROKE} stroke-width=\"2\" stroke-dasharray=\"8 6\""),
        );
        if let (Some(sum), Some(&first)) = (sum, cells.iter().min_by_key(|cell| (cell.row, cell.col))) {
            let [x, y] = centre(first);
            self.canvas.label([x - 45.0, y - 34.0], &sum.to_string());
        }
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

    /// Claims a side or a corner, unless `most` marks have it already.
    pub(super) fn claim(&mut self, cells: &[Cell], most: usize) -> Option<()> {
        let mut place = cells.to_vec();
        order::sort_by_key(&mut place, |cell| (cell.row, cell.col));
        (self.taken.iter().filter(|&other| *other == place).count() < most).then(|| self.taken.push(place))
    }

    /// `None`, with nothing drawn, if it lacks the shape for that `look`.
    fn draw(&mut self, constraint: &Constraint, look: Look) -> Option<()> {
        let (cells, class, max_digit) =
            (&constraint.cells[..], constraint.rule.id(), self.picture.topology.max_digit());
        let value = constraint.value_for(max_digit).unwrap_or_default();
        let unusual =
            constraint.value.filter(|&value| Some(value) != constraint.rule.default_value(max_digit));
        match look {
            Look::Shaded(figure) => {
                cells.iter().for_each(|&cell| {
                    self.canvas.figure(Layer::Shading, class, figure, centre(cell), 38.0, GREY)
                });
                Some(())
            }
            Look::Candidates => self.candidates(constraint),
            Look::Area => self.group(cells),
            Look::Outline(_) | Look::Cage(_) if constraint.weights.is_some() => None,
            Look::Cage(sign) => {
                self.bold_cage(cells, class, &format!("{value}{}", if cells.len() > 1 { sign } else { "" }))
            }
            Look::Rings => self.rings(cells, class),
            Look::Pointer(unit) => self.pointer(unit, cells, value),
            Look::Room => self.room(cells, value),
            Look::Outline(sign) => self.outlined(cells, class, &format!("{value}{sign}")),
            Look::Corner => self.quad(constraint),
            Look::Side(mark) => self.dot(mark, class, cells, unusual),
            Look::Diagonal => self.little_killer(cells, value),
            Look::Outside(frame) => self.outside(frame, class, cells, value),
            Look::Trail => lines::trail(cells, class, self.canvas),
            Look::Runs => self.runs(constraint),
            Look::Line(..) if unusual.is_some() => None,
            Look::Line(stroke, ends) => lines::draw(cells, class, stroke, ends, self.canvas),
            Look::NumberedLine(stroke, ends) => {
                lines::draw(cells, class, stroke, ends, self.canvas)?;
                let [x, y] = middle(&cells[..2]);
                self.canvas.label([x - 9.0, y], &value.to_string());
                Some(())
            }
            Look::Arrow(stroke) => {
                lines::arrow(cells.split_at(constraint.bulb.unwrap_or(1)), stroke, self.canvas)
            }
        }
    }

    fn candidates(&mut self, constraint: &Constraint) -> Option<()> {
        let [cell] = constraint.cells[..] else { return None };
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
        let (extent, size) = (self.canvas.extent, self.canvas.extent.rows);
        let side = size as f32 * CELL;
        for (from, to, across) in [([0.0, 0.0], [side, side], 0), ([side, 0.0], [0.0, side], size - 1)] {
            if extent == Extent::square(cells.len())
                && (0..size).all(|row| cells.contains(&Cell { row, col: across.abs_diff(row) }))
            {
                self.canvas.path(Layer::Lines, "diagonal", &path_through(&[from, to]), DIAGONAL);
                return Some(());
            }
        }
        // Shaded areas that touch would look like one.
        let is_near = |index: usize| {
            cells.iter().any(|&cell| self.index(&cell) == index || cell.touches_side_of(extent.cell(index)))
        };
        (is_one_piece(cells) && !(0..extent.area()).any(|index| self.is_shaded[index] && is_near(index)))
            .then_some(())?;
        cells.iter().for_each(|cell| self.is_shaded[extent.index(*cell)] = true);
        self.canvas.path(Layer::Shading, "group", &squares(cells), SHADE);
        Some(())
    }

    /// Dotted, inside any cage's dashes, and with its total at the other corner.
    fn outlined(&mut self, cells: &[Cell], class: &str, total: &str) -> Option<()> {
        (total.len() < if total.is_ascii() { 4 } else { 8 } && is_one_piece(cells)).then_some(())?;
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
        (self.is_calcudoku && is_free && clue.chars().count() <= 12 && is_one_piece(cells)).then_some(())?;
        cells.iter().for_each(|cell| self.is_caged[self.canvas.extent.index(*cell)] = true);
        let style = format!("{STROKE} stroke-width=\"6\" stroke-linecap=\"square\"");
        self.canvas.path(Layer::Grid, class, &outline(cells, 0.0), &style);
        let [x, y] = centre(*cells.iter().min_by_key(|cell| (cell.row, cell.col))?);
        let size = (150.0 / clue.chars().count() as f32).min(23.0);
        let words = text([x - 43.0, y - 34.0], size, " text-anchor=\"start\" font-weight=\"bold\"", clue);
        self.canvas.add(Layer::Marks, format_args!("{}", words.trim_end()));
        Some(())
    }

    /// A second set of them would look like a part of the first.
    fn rings(&mut self, cells: &[Cell], class: &str) -> Option<()> {
        let is_first = |(place, cell)| !cells[..place].contains(cell);
        (cells.iter().enumerate().all(is_first) && !std::mem::replace(&mut self.has_rings, true))
            .then_some(())?;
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

    fn pointer(&mut self, unit: RuleName, cells: &[Cell], value: usize) -> Option<()> {
        let rest: Vec<usize> = cells[1..].iter().map(|cell| self.index(cell)).collect();
        let is_its_unit = |group: &Group| {
            (group.rule == unit || (unit == RuleName::BOX && group.is_region())) && group.cells == rest
        };
        (cells.get(value) == Some(&cells[0])
            && self.picture.topology.partitions().flatten().any(is_its_unit))
        .then_some(())?;
        let ([x, y], (colour, sign, corner)) = (
            centre(cells[0]),
            match unit {
                RuleName::ROW => ("#ef4444", "↔", [33.0, -38.0]),
                RuleName::COLUMN => ("#3b82f6", "↕", [39.0, 32.0]),
                _ => ("#22c55e", "#", [-38.0, 0.0]),
            },
        );
        self.canvas.path(
            Layer::Shading,
            "index",
            &squares(&cells[..1]),
            &format!("fill=\"{colour}\" opacity=\"0.18\""),
        );
        self.canvas.text([x + corner[0], y + corner[1]], 22.0, sign);
        Some(())
    }

    /// In long and short dashes.
    fn runs(&mut self, constraint: &Constraint) -> Option<()> {
        let runs = || constraint.runs(self.picture.topology.max_digit());
        runs().all(is_one_piece).then_some(())?;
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
        let first = *quad.cells.iter().min_by_key(|cell| (cell.row, cell.col))?;
        let mut square = (0..4).map(|place| Cell { row: first.row + place / 2, col: first.col + place % 2 });
        (quad.cells.len() == 4 && quad.digits.len() <= 4 && square.all(|cell| quad.cells.contains(&cell)))
            .then_some(())?;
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
        (cells[0].touches_side_of(cells[1]) && value < Some(100)).then_some(())?;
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
