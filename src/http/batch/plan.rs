//! Turns a batch request into a plan: the work that will make its results, and the text around them.

use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::job::{Stretch, Work};
use super::pace::Workload;
use crate::allocator::Meter;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::format::{Keep, Notation, Puzzles};
use crate::http::app::App;
use crate::http::call::{Call, Parsed};
use crate::http::lock::lock;
use crate::http::problem::Problem;
use crate::ops::RenderOptions;
use crate::ops::batch::{Batch, EachPuzzle, PIECE, Portion};
use crate::ops::book::Book;
use crate::ops::series::Series;
use crate::output::{BatchProgress, Format, Framing, Sieve, Written, framing};
use crate::request::Grids;
use crate::words::Language;

/// The largest `count` of `/batch/generate`.
const MOST_GENERATED: usize = 10_000;
/// How many seeds make a job, until jobs have shown what a seed costs.
const SEEDS_IN_FIRST_JOB: usize = 16;

/// Plans the batch of one route: [`for_each_puzzle`], [`for_book`] or [`for_series`].
pub type PlanFn = fn(&Call) -> Result<Plan, Problem>;

/// A batch that has been read and checked, and whose answer can begin.
pub struct Plan {
    pub workload: Workload,
    pub format: Format,
    /// The language of the answer's sentences, if it has any.
    pub language: Option<&'static Language>,
    /// The bytes before the first result.
    pub opening: Vec<u8>,
    /// The bytes after the last result.
    pub closing: Vec<u8>,
}

/// Plans a batch that runs the operation `O` on each puzzle of the body.
pub fn for_each_puzzle<O: EachPuzzle>(call: &Call) -> Result<Plan, Problem> {
    let mut request = call.parse::<O>()?;
    let language = request.options.lang().map(|lang| call.incoming.choose_language(lang));
    plan_each_puzzle(call, request, language)
}

fn plan_each_puzzle<O: EachPuzzle>(
    call: &Call,
    request: Parsed<O>,
    language: Option<&'static Language>,
) -> Result<Plan, Problem> {
    let Parsed { options, notation, grids, reading_budget, budget } = request;
    let accepted_format = call.incoming.reply.accepted.batch_format;
    let batch = Arc::new(Batch::new(options, notation, Some(accepted_format))?);
    let in_order = batch.options.is_distinct();
    let sieve = Arc::new(Mutex::new(Sieve::default()));

    let mut stretches = Vec::new();
    read_puzzles(&call.app, &grids, &batch.notation, batch.keep(), &reading_budget, &mut |puzzles| {
        batch.check(&puzzles, &reading_budget)?;
        stretches.push(stretch_of_puzzles(puzzles, batch.clone(), sieve.clone()));
        Ok(())
    })?;

    let Framing { opening, closing } = batch.framing();
    let format = batch.format().unwrap_or(Format::Json);
    Ok(Plan { workload: Workload { stretches, in_order, budget }, format, language, opening, closing })
}

/// The work of answering some `puzzles` of a batch. The batch's `sieve` drops repeats where that is asked for.
fn stretch_of_puzzles<O: EachPuzzle>(
    puzzles: Puzzles,
    batch: Arc<Batch<O>>,
    sieve: Arc<Mutex<Sieve>>,
) -> Stretch {
    let range = 0..puzzles.len();
    // The heavier the puzzles are on average, the fewer of them make a job.
    let job_size = (batch.piece_size() * puzzles.len()).div_ceil(puzzles.weight().max(1));
    let work: Work = Arc::new(move |range, most_bytes, budget| {
        let portion = Portion { puzzles: &puzzles, range, most_bytes };
        let mut progress = batch.answer(portion, &|| budget.for_one_puzzle());
        lock(&sieve).sift(&mut progress.written);
        Ok(progress)
    });
    Stretch { work, range, job_size }
}

/// Reads the body's puzzles and hands them to `take` in pieces. Fails once they are too many or take too much memory.
fn read_puzzles(
    app: &App,
    grids: &Grids,
    notation: &Notation,
    keep: Keep,
    budget: &Budget,
    take: &mut dyn FnMut(Puzzles) -> Result<(), Error>,
) -> Result<(), Error> {
    let most_puzzles = app.settings.max_batch_puzzles;
    let most_bytes = app.memory.share_of_waiting_batch();
    let meter = Meter::start();
    let mut count = 0;
    grids.many(notation, PIECE, keep, budget, &mut |piece: Puzzles| {
        count += piece.len();
        // An empty piece is handed on only before the first puzzle, so that a batch without puzzles has a piece too.
        if piece.len() > 0 || count == 0 {
            take(piece)?;
        }
        if count > most_puzzles {
            return Err(over_limit(&format!("{most_puzzles} puzzles")));
        }
        if meter.growth() > most_bytes as isize {
            return Err(over_limit(&format!("{most_bytes} bytes once read")));
        }
        Ok(())
    })
}

fn over_limit(limit: &str) -> Error {
    Error::new(ErrorKind::TooLarge, format!("the batch is over the limit of {limit}; send it in parts"))
}

/// Plans a book of pages to print, unless the puzzles are wanted in words.
///
/// A book is whole or an error, and its status goes out before its pages. So all pages are drawn here, within the
/// time limit. The first are kept; the rest would take too much memory, and are drawn again as the client reads.
pub fn for_book(call: &Call) -> Result<Plan, Problem> {
    let mut request = call.parse::<RenderOptions>()?;
    let language = Some(call.incoming.choose_language(&mut request.options.lang));
    // Options for pages ask for a book, whatever `Accept` says.
    if !request.options.wants_pages() {
        call.incoming.choose_picture_format(&mut request.options.format);
    }
    if request.options.wants_words() {
        return plan_each_puzzle(call, request, language);
    }
    let Parsed { options, notation, grids, reading_budget, budget } = request;
    let mut book = Book::new(options, notation.clone())?;
    read_puzzles(&call.app, &grids, &notation, Keep::default(), &reading_budget, &mut |puzzles| {
        book.add(puzzles, &reading_budget)
    })?;

    let Framing { mut opening, closing } = book.framing();
    let kept_pages = draw_all_and_keep_first(&call.app, &book, &budget, &mut opening)?;
    let other_pages = kept_pages..book.page_count();
    let stretches = vec![stretch_of_pages(book, other_pages, call.app.settings.max_time_limit)];
    let workload = Workload { stretches, in_order: false, budget };
    Ok(Plan { workload, format: Format::Html, language, opening, closing })
}

/// Draws every page, to prove that the book can be finished in time. Adds the first pages to `opening`, until that
/// fills a quarter of a chunk, and returns how many those are. It is little, as it stays charged to the request.
fn draw_all_and_keep_first(
    app: &App,
    book: &Book,
    budget: &Budget,
    opening: &mut Vec<u8>,
) -> Result<usize, Error> {
    let mut kept_pages = 0;
    // A page that isn't kept will be drawn twice, so its time counts twice.
    let mut time_to_draw_again = Duration::ZERO;
    for index in 0..book.page_count() {
        let start = Instant::now();
        let page_budget = budget.since(start, budget.remaining().saturating_sub(time_to_draw_again));
        let page = book.page(index, &|| page_budget.clone())?;
        if opening.len() < app.memory.chunk_bytes() / 4 {
            app.metrics.count_tally(page.tally);
            opening.extend(page.bytes);
            kept_pages += 1;
        } else {
            time_to_draw_again += start.elapsed();
        }
    }
    Ok(kept_pages)
}

/// The work of drawing some `pages` of a book for the second time.
///
/// Each job gets a fresh `time_limit`: there was time enough when the answer began, and now a late answer is better
/// than a broken one.
fn stretch_of_pages(book: Book, pages: Range<usize>, time_limit: Duration) -> Stretch {
    let work: Work = Arc::new(move |range, most_bytes, budget| {
        let budget = budget.since(Instant::now(), time_limit);
        let mut written = Written::default();
        let mut next_page = range.start;
        while next_page < range.end && written.bytes.len() < most_bytes {
            written.append(book.page(next_page, &|| budget.for_one_puzzle())?);
            next_page += 1;
        }
        // The buffer has grown by doubling, and a slow client would keep all of it.
        written.bytes.shrink_to_fit();
        Ok(BatchProgress { written, reached: next_page })
    });
    Stretch { work, range: pages, job_size: 1 }
}

/// Plans a batch that generates a puzzle for each seed of a series.
pub fn for_series(call: &Call) -> Result<Plan, Problem> {
    let Parsed { options: series, budget, reading_budget, .. } = call.parse::<Series>()?;
    let format = series.format(Some(call.incoming.reply.accepted.batch_format), &reading_budget)?;
    let count = series.length.count;
    if count > MOST_GENERATED {
        return Err(Error::request(format!("`count` must be {MOST_GENERATED} at most, not {count}")).into());
    }
    let in_order = series.length.distinct;
    let stretches = vec![stretch_of_seeds(series, format)];
    let Framing { opening, closing } = framing(format);
    Ok(Plan { workload: Workload { stretches, in_order, budget }, format, language: None, opening, closing })
}

/// The work of generating a series, whose seeds are numbered from 1.
fn stretch_of_seeds(series: Series, format: Format) -> Stretch {
    // Where repeats are dropped, nobody knows how many seeds it will take, and the collector says when to stop.
    let end = if series.length.distinct { usize::MAX } else { series.length.count + 1 };
    let collector = Mutex::new(series.collector());
    let work: Work = Arc::new(move |seeds, most_bytes, budget| {
        let mut written = Written::default();
        for number in seeds.clone() {
            if written.bytes.len() >= most_bytes {
                return Ok(BatchProgress { written, reached: number });
            }
            if lock(&collector).is_done() {
                break;
            }
            let mut puzzle = series.write(number, format, &budget.for_one_puzzle());
            lock(&collector).take(&mut puzzle);
            written.append(puzzle);
        }
        Ok(BatchProgress { written, reached: seeds.end })
    });
    Stretch { work, range: 1..end, job_size: SEEDS_IN_FIRST_JOB }
}
