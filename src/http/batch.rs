//! Serves a batch of any operation: reads it whole, and streams its results at the client's pace.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use futures_util::stream;

use super::App;
use super::body::Incoming;
use super::call::{Call, Parsed};
use super::gzip::Joiner;
use super::memory::holding;
use super::negotiate::{INERT, media_type, spoken, varying};
use super::pace::{Pacer, Stretch, Work, Workload};
use super::problem::{Problem, Refusal};
use crate::allocator::Meter;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::format::{Keep, Notation, Puzzles};
use crate::ops::RenderOptions;
use crate::ops::batch::{Batch, EachPuzzle, PIECE, Portion};
use crate::ops::book::Book;
use crate::ops::series::Series;
use crate::output::{Format, Sieve, Written, framing};
use crate::request::{Grids, Input};
use crate::words::Language;

const MOST_GENERATED: usize = 10_000;
/// The seeds in a first job.
const SEEDS: usize = 16;

/// [`read`] for some operation, [`book`] or [`generate`].
pub type Handler = fn(&Call) -> Result<Plan, Problem>;

/// A batch that has been read.
pub struct Plan {
    workload: Workload,
    format: Format,
    /// That of its sentences, if it has any.
    language: Option<&'static Language>,
    /// What stands before and after the results.
    opening: Vec<u8>,
    closing: Vec<u8>,
}

/// Hands the puzzles to `take`, within the limits.
fn read_all(
    call: &Call,
    grids: &Grids,
    notation: &Notation,
    keep: Keep,
    reading: &Budget,
    mut take: impl FnMut(Puzzles) -> Result<(), Error>,
) -> Result<(), Error> {
    let over = |limit: String| {
        Error::new(ErrorKind::TooLarge, format!("the batch is over the limit of {limit}; send it in parts"))
    };
    let most_puzzles = call.app.settings.max_batch_puzzles;
    let most_bytes = call.app.memory.share_of_waiting_batch();
    let meter = Meter::start();
    let mut count = 0;
    grids.many(notation, PIECE, keep, reading, &mut |piece: Puzzles| {
        count += piece.len();
        if piece.len() > 0 || count == 0 {
            take(piece)?;
        }
        if count > most_puzzles {
            return Err(over(format!("{most_puzzles} puzzles")));
        }
        if meter.growth() > most_bytes as isize {
            return Err(over(format!("{most_bytes} bytes once read")));
        }
        Ok(())
    })
}

pub fn read<O: EachPuzzle>(call: &Call) -> Result<Plan, Problem> {
    let Parsed { mut options, notation, grids, reading, budget } = call.parse::<O>()?;
    let language = options.lang().map(|lang| call.incoming.speak(lang));
    let batch = Arc::new(Batch::new(options, notation, Some(call.incoming.reply.format))?);
    let (in_order, sieve, mut stretches) =
        (batch.options.is_distinct(), Arc::new(Mutex::new(Sieve::default())), Vec::new());
    let take = |puzzles: Puzzles| {
        batch.check(&puzzles, &reading)?;
        let (range, step) =
            (0..puzzles.len(), (batch.piece() * puzzles.len()).div_ceil(puzzles.weight().max(1)));
        let (batch, sieve) = (batch.clone(), sieve.clone());
        let work: Work = Arc::new(move |range, most_bytes, budget| {
            let (mut written, reached) =
                batch.answer(Portion { puzzles: &puzzles, range, most_bytes }, &|| budget.for_one_puzzle());
            sieve.lock().unwrap_or_else(PoisonError::into_inner).sift(&mut written);
            Ok((written, reached))
        });
        stretches.push(Stretch { work, range, step });
        Ok(())
    };
    read_all(call, &grids, &batch.notation, batch.keep(), &reading, take)?;
    let ([opening, closing], workload) = (batch.framing(), Workload { stretches, in_order, budget });
    Ok(Plan { workload, format: batch.format().unwrap_or(Format::Json), language, opening, closing })
}

/// A book is whole or an error, and its status goes out before its pages. So all pages are drawn here, within the
/// time limit. The first are kept; the rest would take too much memory, and are drawn again as the client reads.
pub fn book(call: &Call) -> Result<Plan, Problem> {
    let Parsed { mut options, notation, grids, reading, budget } = call.parse::<RenderOptions>()?;
    let language = Some(call.incoming.speak(&mut options.lang));
    let mut book = Book::new(options, notation.clone())?;
    read_all(call, &grids, &notation, Keep::default(), &reading, |piece| book.add(piece, &reading))?;
    let [mut opening, closing] = book.framing();
    let mut unkept = 0..book.page_count();
    let mut time_to_draw_again = Duration::ZERO;
    for index in 0..book.page_count() {
        let start = Instant::now();
        let time_left = budget.since(start, budget.remaining().saturating_sub(time_to_draw_again));
        let page = book.page(index, &|| time_left.clone())?;
        if opening.len() < call.app.memory.chunk() {
            call.app.metrics.tally(page.tally);
            opening.extend(page.bytes);
            unkept.start += 1;
        } else {
            time_to_draw_again += start.elapsed();
        }
    }
    let longest = call.app.settings.max_time_limit;
    let work: Work = Arc::new(move |mut pages, most_bytes, budget| {
        // There was time enough when the answer began, and now it is better late than broken off.
        let budget = budget.since(Instant::now(), longest);
        let mut all = Written::default();
        while all.bytes.len() < most_bytes
            && let Some(index) = pages.next()
        {
            all.append(book.page(index, &|| budget.for_one_puzzle())?);
        }
        Ok((all, pages.start))
    });
    let stretches = vec![Stretch { work, range: unkept, step: 1 }];
    let workload = Workload { stretches, in_order: false, budget };
    Ok(Plan { workload, format: Format::Html, language, opening, closing })
}

pub fn generate(call: &Call) -> Result<Plan, Problem> {
    let Parsed { options: series, budget, reading, .. } = call.parse::<Series>()?;
    let (format, count) = (series.format(Some(call.incoming.reply.format), &reading)?, series.length.count);
    if count > MOST_GENERATED {
        return Err(Error::request(format!("`count` must be {MOST_GENERATED} at most, not {count}")).into());
    }
    let (in_order, collector) = (series.length.distinct, Mutex::new(series.collector()));
    let work: Work = Arc::new(move |seeds, most_bytes, budget| {
        let mut all = Written::default();
        for number in seeds.clone() {
            let collector = || collector.lock().unwrap_or_else(PoisonError::into_inner);
            if all.bytes.len() >= most_bytes {
                return Ok((all, number));
            } else if collector().is_done() {
                break;
            }
            let mut written = series.write(number, format, &budget.for_one_puzzle());
            collector().take(&mut written);
            all.append(written);
        }
        Ok((all, seeds.end))
    });
    let stretches =
        vec![Stretch { work, range: 1..if in_order { usize::MAX } else { count + 1 }, step: SEEDS }];
    let [opening, closing] = framing(format);
    Ok(Plan { workload: Workload { stretches, in_order, budget }, format, language: None, opening, closing })
}

pub async fn serve(
    app: Arc<App>,
    request: Request,
    input: Input,
    handler: Handler,
) -> Result<Response, Problem> {
    if app.batches.available_permits() == 0 {
        return Err(Problem::from(Refusal::Batches).ending_connection());
    }
    let incoming = Incoming::receive(request, &app, input).await?;
    // Only now, or a few uploads that never end would shut out all batches.
    let slot = app.batches.clone().try_acquire_owned().map_err(|_| Refusal::Batches)?;
    let reply = incoming.reply;
    let claim = incoming.claim.clone();
    let (mut call, ticket) = Call::open(app.clone(), incoming, input);
    // The body is freed with the call, so that the puzzles take its place.
    let read = move || call.decode().and_then(|()| handler(&call));
    let Plan { workload, format, language, opening, closing } = app.pool.run(&ticket, read).await??;

    let pacer = Pacer::new(app, ticket, claim, workload, reply.takes_gzip);
    let (joiner, slot) = (Joiner::new(opening, closing, reply.takes_gzip), Arc::new(slot));
    let chunks = stream::try_unfold(Some((pacer, joiner)), move |rest| {
        let slot = slot.clone();
        async move {
            let Some((mut pacer, mut joiner)) = rest else { return io::Result::Ok(None) };
            Ok(Some(match pacer.next().await? {
                Some((part, claim)) => (holding(joiner.add(part), (claim, slot)), Some((pacer, joiner))),
                None => (holding(joiner.finish(), slot), None),
            }))
        }
    });
    let mut response = reply.with(media_type(format), Body::from_stream(chunks));
    let headers = [
        (reply.takes_gzip, header::CONTENT_ENCODING, "gzip"),
        (format == Format::Html, header::CONTENT_SECURITY_POLICY, INERT),
        (input == Input::Query, header::CACHE_CONTROL, "no-store"),
    ];
    let wanted = headers.into_iter().filter(|header| header.0);
    response.headers_mut().extend(wanted.map(|(_, name, value)| (name, HeaderValue::from_static(value))));
    Ok(language.into_iter().fold(varying(response, "Accept, Accept-Encoding"), spoken))
}
