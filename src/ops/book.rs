//! Many puzzles as pages to print, for the batch route and the command alike.
//!
//! A page's rules depend on all its puzzles, and its references on how many there are, so they are all read first.

use super::batch::check_rules;
use super::pagination::{PagePlan, Pagination, Section};
use super::presentation::{caption_of, wording};
use super::render::{PictureContent, RenderOptions};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::fields::Named;
use crate::format::{Caption, Notation, Puzzle, Puzzles};
use crate::logic::Difficulty;
use crate::output::{Framing, Outcome, PuzzleNote, Written};
use crate::render::page::{self, PageFigure, PageFormat};
use crate::render::{Drawing, Picture, Sentence, Setting, smallest_picture};
use crate::words::{Phrase, say};

const USUAL_PUZZLES_PER_PAGE: usize = 4;
/// A puzzle's rules that take more bytes than this stay in its picture, and shrink with that.
const LONGEST_RULES_BESIDE_PICTURE: usize = 900;
/// How many sentences a page states once for all its puzzles.
const MOST_SHARED_SENTENCES: usize = 12;

/// One puzzle of a page, ready to be drawn.
struct Item {
    /// Counted from 1 through the book.
    number: usize,
    caption: Caption,
    /// The name of its variant, unless its title is that already.
    kind: Option<String>,
    /// The symbols that the puzzle came in, if it has its own.
    notation: Option<Notation>,
    scene: Result<PictureContent, Error>,
}

/// All that a page shows of its puzzles.
struct PageContent {
    figures: Vec<PageFigure>,
    /// The rules that all its puzzles have, which it states once.
    shared_rules: Vec<Sentence>,
}

/// The error for a book whose time ran out at the puzzle with this `number`.
fn late_book(number: usize) -> Error {
    let detail =
        format!("time ran out at puzzle {number} of the book; raise the time limit, or print it in parts");
    Error::new(ErrorKind::TimeLimitExceeded, detail)
}

/// The puzzles of a book, and how to print them.
pub struct Book {
    pub options: RenderOptions,
    pub notation: Notation,
    pieces: Vec<Puzzles>,
    count: usize,
    puzzle_pages: Pagination,
    /// `None` if the book shows no solutions.
    solution_pages: Option<Pagination>,
}

impl Book {
    pub fn new(options: RenderOptions, notation: Notation) -> Result<Self, Error> {
        // This refuses a title or an author that is too long.
        Caption::default().overridden(&options.title, &options.author)?;
        let per_page = options.per_page.unwrap_or(USUAL_PUZZLES_PER_PAGE);
        let solutions_per_page = options.solutions_per_page.or(options.show_solution.then_some(per_page));
        Ok(Self {
            puzzle_pages: Pagination::new(Section::Puzzles, options.paper, per_page),
            solution_pages: solutions_per_page
                .map(|places| Pagination::new(Section::Solutions, options.paper, places)),
            options,
            notation,
            pieces: Vec::new(),
            count: 0,
        })
    }

    /// Adds the next puzzles. The book is refused if its rules don't fit the first of all.
    pub fn add(&mut self, piece: Puzzles, budget: &Budget) -> Result<(), Error> {
        check_rules(&self.options.rules, &piece, |extent| self.options.rules.compile(extent, budget))?;
        for puzzle in piece.iter_from(0) {
            budget.check()?;
            let picture_side = puzzle.map_or(0.0, |puzzle| self.picture_side(&puzzle));
            self.puzzle_pages.add(picture_side);
            if let Some(solution_pages) = &mut self.solution_pages {
                solution_pages.add(picture_side);
            }
        }
        self.count += piece.len();
        self.pieces.push(piece);
        Ok(())
    }

    /// The least side of a puzzle's picture, under its own rules or those of the whole book.
    fn picture_side(&self, puzzle: &Puzzle) -> f32 {
        let extent = puzzle.grid().extent();
        smallest_picture(extent, &puzzle.rules).max(smallest_picture(extent, &self.options.rules))
    }

    pub fn len(&self) -> usize {
        self.count
    }

    /// The puzzles from the index `first` on, counted from 0.
    pub fn puzzles(&self, first: usize) -> impl Iterator<Item = Result<Puzzle, Error>> {
        let earlier_pieces = self.pieces.partition_point(|piece| piece.first_index() + piece.len() <= first);
        self.pieces[earlier_pieces..]
            .iter()
            .flat_map(move |piece| piece.iter_from(first.saturating_sub(piece.first_index())))
    }

    pub fn page_count(&self) -> usize {
        self.puzzle_pages.pages.len() + self.solution_pages.as_ref().map_or(0, |section| section.pages.len())
    }

    fn format(&self) -> PageFormat {
        PageFormat::new(self.options.paper, self.page_count())
    }

    /// The HTML before the first page, and after the last.
    pub fn framing(&self) -> Framing {
        let RenderOptions { title, lang, .. } = &self.options;
        let language = wording(lang, None).language;
        let opening = page::opening(title.as_deref(), self.format(), language.tag);
        Framing { opening: opening.into(), closing: page::CLOSING.into() }
    }

    /// Words a phrase in the book's language.
    fn text(&self, phrase: &Phrase) -> String {
        wording(&self.options.lang, None).text(phrase)
    }

    /// Writes the page with this `index`, counted from 0. `budget` gives the time for each of its puzzles.
    ///
    /// A puzzle that can't be drawn has the cause in its place. Running out of time is no fault of one puzzle,
    /// and fails the whole book.
    pub fn page(&self, index: usize, budget: &dyn Fn() -> Budget) -> Result<Written, Error> {
        let plan = self.plan(index);
        let mut items = Vec::new();
        for (puzzle, number) in self.puzzles(plan.first).take(plan.count).zip(plan.first + 1..) {
            items.push(self.item(puzzle, number, plan.section, &budget()).map_err(|_| late_book(number))?);
        }
        let content = self.content(&items, plan.section).map_err(|_| late_book(plan.first + 1))?;

        let has_refused = items.iter().any(|item| item.scene.is_err());
        let mut written = Written { has_refused, ..Written::default() };
        match plan.section {
            // Each puzzle is counted once, and so not again with its solution.
            Section::Puzzles => count_items(&items, &mut written),
            Section::Solutions if plan.first == 0 => written.bytes.extend(page::BEFORE_SOLUTIONS.bytes()),
            Section::Solutions => {}
        }
        let page_number = self.options.page_numbers.then_some(index + 1);
        let html =
            page::page(&content.figures, plan.arrangement, &content.shared_rules, page_number, self.format());
        written.bytes.extend(self.options.inked(html).bytes());
        Ok(written)
    }

    /// Tells which puzzles or solutions the page with this `index` has.
    fn plan(&self, index: usize) -> PagePlan {
        match &self.solution_pages {
            Some(solutions) if index >= self.puzzle_pages.pages.len() => {
                solutions.pages[index - self.puzzle_pages.pages.len()]
            }
            _ => self.puzzle_pages.pages[index],
        }
    }

    /// Gets a puzzle ready to be drawn, and solves it if its `section` needs that.
    fn item(
        &self,
        puzzle: Result<Puzzle, Error>,
        number: usize,
        section: Section,
        budget: &Budget,
    ) -> Result<Item, OutOfTime> {
        budget.check()?;
        let mut own_caption = Caption::default();
        let mut notation = None;
        let scene = puzzle.and_then(|puzzle| {
            let scene = self.options.scene(&puzzle, section == Section::Solutions, budget)?;
            own_caption = caption_of(&puzzle, puzzle.givens.as_deref()).clone();
            notation = puzzle.notation;
            Ok(scene)
        });
        // A search that is cut short after a first solution gives no error, but can't tell of a second.
        budget.check()?;
        if scene.as_ref().is_err_and(Error::is_out_of_time) {
            return Err(OutOfTime);
        }
        let mut kind = scene.as_ref().ok().and_then(PictureContent::kind).map(|kind| self.text(&kind));
        let book_title = self.options.title.as_ref().filter(|title| !title.is_empty());
        // The kind stands in for a title, or else stands beside one that doesn't name it.
        let title = own_caption.title.as_ref().or(book_title);
        let name = if title.is_none() { kind.take() } else { None };
        if let Some(title) = title {
            kind = kind.filter(|kind| !names_kind(title, kind));
        }
        Ok(Item { number, caption: self.caption(own_caption, name, number, section), kind, notation, scene })
    }

    /// Draws the puzzles of a page, and finds the rules that they share.
    fn content(&self, items: &[Item], section: Section) -> Result<PageContent, OutOfTime> {
        let pictures: Vec<_> = items.iter().map(|item| self.picture(item)).collect();
        let mut drawings = Vec::new();
        for picture in &pictures {
            drawings.push(match picture {
                Ok(picture) => Ok(picture.drawn()?),
                Err(error) => Err(*error),
            });
        }
        let shared_rules = match section {
            Section::Puzzles => shared_sentences(&drawings),
            Section::Solutions => Vec::new(),
        };
        let mut figures = Vec::new();
        for (item, drawing) in items.iter().zip(drawings) {
            figures.push(match section {
                Section::Puzzles => self.puzzle_figure(item, drawing, &shared_rules)?,
                Section::Solutions => bare_figure(item, drawing, Setting::AmongSolutions)?,
            });
        }
        Ok(PageContent { figures, shared_rules })
    }

    fn picture<'a>(&'a self, item: &'a Item) -> Result<Picture<'a>, &'a Error> {
        let scene = item.scene.as_ref()?;
        let notation = item.notation.as_ref().unwrap_or(&self.notation);
        Ok(scene.picture(&item.caption, Some(notation), &self.options))
    }

    /// A puzzle's picture, with its details and with those of its rules that the page doesn't state for all.
    fn puzzle_figure(
        &self,
        item: &Item,
        drawing: Result<Drawing, &Error>,
        shared_rules: &[Sentence],
    ) -> Result<PageFigure, OutOfTime> {
        let rules = match &drawing {
            Ok(drawing) => rules_beside_picture(drawing, shared_rules),
            Err(_) => Vec::new(),
        };
        let stated = [shared_rules, &rules].concat();
        let figure = bare_figure(item, drawing, Setting::OnPage { stated: &stated })?;
        Ok(PageFigure { details: self.details(item), rules, ..figure })
    }

    /// The caption that the book gives a puzzle: its `own`, with its `number` in the title, and with the book's
    /// title and author where it lacks them. With no title at all, it is called by the `name` of its kind.
    fn caption(&self, own: Caption, name: Option<String>, number: usize, section: Section) -> Caption {
        let title = if section == Section::Solutions {
            format!("{} {number}", self.text(&say::solution()))
        } else if let Some(own_title) = &own.title {
            format!("{number}. {own_title}")
        } else if let Some(book_title) = &self.options.title
            && !book_title.is_empty()
        {
            format!("{book_title} {number}")
        } else {
            format!("{} {number}", name.unwrap_or_else(|| self.text(&say::puzzle())))
        };
        let author = own.author.or(self.options.author.clone()).filter(|author| !author.is_empty());
        Caption { title: Some(title), author, difficulty: own.difficulty }
    }

    /// What stands beside a puzzle's title: its kind, its author, its difficulty and the page of its solution.
    fn details(&self, item: &Item) -> Vec<String> {
        let mut details = Vec::from_iter(item.kind.clone());
        if let Some(author) = item.caption.author.as_deref() {
            details.push(self.text(&say::by(author.into())));
        }
        if let Some(difficulty) = &item.caption.difficulty {
            details.push(self.text(&difficulty_phrase(difficulty)));
        }
        if let Some(solutions) = &self.solution_pages
            && self.options.page_numbers
        {
            let page_number = self.puzzle_pages.pages.len() + solutions.page_of(item.number - 1) + 1;
            details.push(self.text(&say::solution_page(page_number.into())));
        }
        details
    }
}

/// Whether some word of a `title` starts the name of a `kind`, as in "Easy killers".
fn names_kind(title: &str, kind: &str) -> bool {
    let title = title.to_lowercase();
    title.match_indices(&kind.to_lowercase()).any(|(start, _)| !title[..start].ends_with(char::is_alphabetic))
}

/// Adds the outcomes and the notes of a page's puzzles to what is `written`.
fn count_items(items: &[Item], written: &mut Written) {
    for item in items {
        let notes = match &item.scene {
            Ok(scene) => &scene.notes,
            Err(error) => error.notes(),
        };
        for note in notes {
            written.notes.push(PuzzleNote { number: item.number, note: note.clone() });
        }
        written.count(item.scene.as_ref().err().map(Outcome::from));
    }
}

/// A figure with only a name and a picture. A puzzle that couldn't be drawn has the cause for its picture.
fn bare_figure(
    item: &Item,
    drawing: Result<Drawing, &Error>,
    setting: Setting,
) -> Result<PageFigure, OutOfTime> {
    let svg = match drawing {
        Ok(drawing) => Ok(drawing.svg(setting)?),
        Err(error) => Err(error.to_string()),
    };
    let name = item.caption.title.clone().unwrap_or_default();
    Ok(PageFigure { name, details: Vec::new(), svg, rules: Vec::new() })
}

/// The sentences that are in the legend of every puzzle that could be drawn, up to the most that a page states.
fn shared_sentences(drawings: &[Result<Drawing, &Error>]) -> Vec<Sentence> {
    let legends: Vec<&[Sentence]> = drawings.iter().flatten().map(Drawing::sentences).collect();
    let Some(first_legend) = legends.first() else { return Vec::new() };
    let is_shared = |sentence: &&Sentence| legends.iter().all(|legend| legend.contains(sentence));
    first_legend.iter().filter(is_shared).take(MOST_SHARED_SENTENCES).cloned().collect()
}

/// The sentences of a drawing's legend that aren't `shared`; or none, if they are too long to stand beside it.
fn rules_beside_picture(drawing: &Drawing, shared: &[Sentence]) -> Vec<Sentence> {
    let own: Vec<Sentence> =
        drawing.sentences().iter().filter(|sentence| !shared.contains(sentence)).cloned().collect();
    let length: usize = own.iter().map(|sentence| sentence.text.len()).sum();
    if length <= LONGEST_RULES_BESIDE_PICTURE { own } else { Vec::new() }
}

/// A record's difficulty is translated if it is one of our levels, and else shown as it is.
fn difficulty_phrase(difficulty: &str) -> Phrase {
    match Difficulty::ALL.iter().find(|level| difficulty.eq_ignore_ascii_case(level.id())) {
        Some(level) => say::of("level_", level.id()),
        None => Phrase::Text(difficulty.into()),
    }
}
