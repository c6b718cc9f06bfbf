//! Many puzzles as pages to print, for the batch route and the command alike.
//!
//! A page's rules depend on all its puzzles, and its references on how many there are, so they are all read first.

use super::batch::check_rules;
use super::render::Scene;
use super::{RenderOptions, caption_of, wording};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::fields::Named;
use crate::format::{Caption, Notation, Puzzle, Puzzles};
use crate::logic::Difficulty;
use crate::output::{Framing, Outcome, Written};
use crate::render::page::{self, Figure};
use crate::render::{Drawing, Picture, Sentence, Setting};
use crate::words::{Phrase, say};

/// With more words than this, a legend is a part of its picture, and shrinks with that.
const MOST_LETTERS: usize = 900;

fn late_book(number: usize) -> Error {
    let detail =
        format!("time ran out at puzzle {number} of the book; raise the time limit, or print it in parts");
    Error::new(ErrorKind::TimeLimitExceeded, detail)
}

pub struct Book {
    pub options: RenderOptions,
    pub notation: Notation,
    pieces: Vec<Puzzles>,
    count: usize,
}

impl Book {
    pub fn new(options: RenderOptions, notation: Notation) -> Result<Self, Error> {
        Caption::default().overridden(&options.title, &options.author)?;
        Ok(Self { options, notation, pieces: Vec::new(), count: 0 })
    }

    pub fn add(&mut self, piece: Puzzles, budget: &Budget) -> Result<(), Error> {
        check_rules(&self.options.rules, &piece, |extent| self.options.rules.compile(extent, budget))?;
        self.count += piece.len();
        self.pieces.push(piece);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.count
    }

    /// From a place on, counted from 0.
    pub fn puzzles(&self, first: usize) -> impl Iterator<Item = Result<Puzzle, Error>> {
        let earlier = self.pieces.partition_point(|piece| piece.first_index() + piece.len() <= first);
        self.pieces[earlier..]
            .iter()
            .flat_map(move |piece| piece.iter_from(first.saturating_sub(piece.first_index())))
    }

    /// How many puzzles go on a page, and how many solutions, if they are shown.
    fn places(&self) -> (usize, Option<usize>) {
        let per_page = self.options.per_page.unwrap_or(4);
        (per_page, self.options.solutions_per_page.or(self.options.show_solution.then_some(per_page)))
    }

    fn puzzle_pages(&self) -> usize {
        self.count.div_ceil(self.places().0)
    }

    pub fn page_count(&self) -> usize {
        self.puzzle_pages() + self.places().1.map_or(0, |places| self.count.div_ceil(places))
    }

    pub fn framing(&self) -> Framing {
        let RenderOptions { title, paper, lang, .. } = &self.options;
        [
            page::opening(title.as_deref(), *paper, wording(lang, None).language.tag).into(),
            page::CLOSING.into(),
        ]
    }

    fn text(&self, phrase: &Phrase) -> String {
        wording(&self.options.lang, None).text(phrase)
    }

    /// Counted from 0. `budget` gives the time for each of its puzzles.
    ///
    /// A puzzle that can't be drawn has the cause in its place. Running out of time is no fault of one puzzle,
    /// and fails the whole book.
    pub fn page(&self, index: usize, budget: &dyn Fn() -> Budget) -> Result<Written, Error> {
        let (mut written, (per_page, solutions)) = (Written::default(), self.places());
        let (is_solved, places, first) = match index.checked_sub(self.puzzle_pages()).zip(solutions) {
            Some((page, places)) => (true, places, page * places),
            None => (false, per_page, index * per_page),
        };
        let mut scenes = Vec::new();
        for (puzzle, number) in self.puzzles(first).take(places).zip(first + 1..) {
            let budget = budget();
            budget.check().map_err(|_| late_book(number))?;
            let scene =
                puzzle.and_then(|puzzle| Ok((self.options.scene(&puzzle, is_solved, &budget)?, puzzle)));
            // A search that is cut short after a first solution gives no error, but can't tell of a second.
            if budget.check().is_err()
                || scene.as_ref().is_err_and(|error| error.kind == ErrorKind::TimeLimitExceeded)
            {
                return Err(late_book(number));
            }
            scenes.push(scene);
        }
        for (scene, number) in scenes.iter().zip(first + 1..).filter(|_| !is_solved) {
            let notes = scene.as_ref().map_or_else(Error::notes, |(scene, _)| &scene.notes);
            written.notes.extend(notes.iter().map(|note| (number, note.clone())));
            match scene {
                Ok(_) => written.others += 1,
                Err(error) => written.tally[Outcome::from(error) as usize] += 1,
            }
        }
        written.has_refused = scenes.iter().any(Result::is_err);
        let (figures, shared) = self.figures(&scenes, first, is_solved).map_err(|_| late_book(first + 1))?;
        written.bytes.extend(if is_solved && first == 0 { page::BEFORE_SOLUTIONS } else { "" }.bytes());
        let number = self.options.page_numbers.then_some(index + 1);
        written.bytes.extend(page::page(&figures, places, &shared, number, self.options.paper).bytes());
        Ok(written)
    }

    /// With the sentences that all of them have.
    fn figures(
        &self,
        scenes: &[Result<(Scene, Puzzle), Error>],
        first: usize,
        is_solved: bool,
    ) -> Result<(Vec<Figure>, Vec<Sentence>), OutOfTime> {
        let captions = Vec::from_iter(scenes.iter().zip(first..).map(|(scene, place)| {
            let own = scene.as_ref().ok().map(|(_, puzzle)| caption_of(puzzle, puzzle.givens.as_deref()));
            self.caption(own.unwrap_or(&Caption::default()), place + 1, is_solved)
        }));
        let pictures = Vec::<Result<Picture, &Error>>::from_iter(scenes.iter().zip(&captions).map(
            |(scene, caption)| {
                let (scene, puzzle) = scene.as_ref()?;
                Ok(scene.picture(caption, puzzle.notation.as_ref().or(Some(&self.notation)), &self.options))
            },
        ));
        let is_short = |sentences: &Vec<Sentence>| {
            sentences.iter().map(|each| each.text.len()).sum::<usize>() <= MOST_LETTERS
        };
        let mut drawings = Vec::new();
        for picture in &pictures {
            drawings.push(match picture {
                Ok(picture) => Ok(picture.drawn()?),
                Err(error) => Err(*error),
            });
        }
        let legends = || drawings.iter().flatten().filter(|_| !is_solved).map(Drawing::sentences);
        let is_shared = |sentence: &&Sentence| legends().all(|own| own.contains(sentence));
        let shared = Vec::from_iter(legends().take(1).flatten().filter(is_shared).take(12).cloned());
        let figure = |(index, drawing): (usize, Result<Drawing, &Error>)| {
            let (caption, place) = (&captions[index], first + index);
            let sentences = drawing.iter().filter(|_| !is_solved).flat_map(Drawing::sentences);
            let own = Vec::from_iter(sentences.filter(|sentence| !shared.contains(sentence)).cloned());
            let rules = Some(own).filter(is_short).unwrap_or_default();
            let stated = &[&shared[..], &rules].concat();
            let setting = if is_solved { Setting::AmongSolutions } else { Setting::OnPage { stated } };
            let svg = match drawing {
                Ok(drawing) => Ok(drawing.svg(setting)?),
                Err(error) => Err(error.to_string()),
            };
            let details = if is_solved { Vec::new() } else { self.details(caption, place) };
            Ok(Figure { name: caption.title.clone().unwrap_or_default(), details, svg, rules })
        };
        let figures = drawings.into_iter().enumerate().map(figure).collect::<Result<_, OutOfTime>>()?;
        Ok((figures, shared))
    }

    /// With its `number` in its title.
    fn caption(&self, own: &Caption, number: usize, is_solved: bool) -> Caption {
        let title = match (&own.title, self.options.title.as_ref().filter(|title| !title.is_empty())) {
            _ if is_solved => format!("{} {number}", self.text(&say::solution())),
            (Some(own), _) => format!("{number}. {own}"),
            (None, Some(series)) => format!("{series} {number}"),
            (None, None) => format!("{} {number}", self.text(&say::puzzle())),
        };
        let author = own.author.clone().or(self.options.author.clone()).filter(|author| !author.is_empty());
        Caption { title: Some(title), author, difficulty: own.difficulty.clone() }
    }

    fn details(&self, caption: &Caption, place: usize) -> Vec<String> {
        let level =
            |own: &String| match Difficulty::ALL.iter().find(|level| own.eq_ignore_ascii_case(level.id())) {
                Some(level) => say::of("level_", level.id()),
                None => Phrase::Text(own.clone()),
            };
        let page = self
            .places()
            .1
            .filter(|_| self.options.page_numbers)
            .map(|places| self.puzzle_pages() + place / places + 1);
        let details = [
            caption.author.as_deref().map(|author| say::by(author.into())),
            caption.difficulty.as_ref().map(level),
            page.map(|page| say::solution_page(page.into())),
        ];
        details.iter().flatten().map(|phrase| self.text(phrase)).collect()
    }
}
