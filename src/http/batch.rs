//! Serves a batch of any operation: reads it whole, and streams its results at the client's pace.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use futures_util::stream;

use super::App;
use super::body::{Incoming, cost};
use super::call::{Call, Parsed};
use super::gzip::Joiner;
use super::memory::{Reservation, holding};
use super::negotiate::{INERT, media_type, spoken, varying};
use super::pace::{Pacer, Stretch, Work, Workload};
use super::problem::{Problem, Refusal};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::format::{Keep, Notation, Puzzles};
use crate::model::ClassicGrid;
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
/// What `distinct` keeps of a result, beside its cells and rules.
const SIEVE_BYTES: usize = 48;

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
    /// What it keeps until its answer ends.
    bytes: usize,
}

/// The most that one batch may keep while its client reads, so that others have room meanwhile.
fn share(app: &App) -> usize {
    (app.settings.max_buffered_bytes / 8 * 5).max(app.settings.max_batch_bytes.saturating_mul(5) / 2)
}

/// Hands the puzzles to `take`, within the limits. Returns the memory that they hold, with `bytes_each` more for each.
fn read_all(
    call: &Call,
    (grids, notation, keep): (&Grids, &Notation, Keep),
    bytes_each: usize,
    reading: &Budget,
    mut take: impl FnMut(Puzzles) -> Result<(), Error>,
) -> Result<(Reservation, usize), Problem> {
    let charged_with_body = cost(call.incoming.bytes.len()) - call.incoming.bytes.len();
    let (mut memory, mut count, mut bytes) = (call.incoming.memory.sibling(true), 0, 0);
    // A batch that has no room is best refused before it has taken any: freed pieces stay with their thread.
    let lines =
        memchr::memchr_iter(b'\n', &call.incoming.bytes).count().min(call.app.settings.max_batch_puzzles);
    memory.cover((lines * size_of::<ClassicGrid>()).saturating_sub(charged_with_body))?;
    let limits = [(call.app.settings.max_batch_puzzles, "puzzles"), (share(&call.app), "bytes once read")];
    grids.many(notation, PIECE, keep, reading, &mut |piece: Puzzles| {
        count += piece.len();
        bytes += piece.bytes() + piece.len() * bytes_each;
        if piece.len() > 0 || count == 0 {
            take(piece)?;
        }
        if let Some((_, (most, unit))) =
            [count, bytes].into_iter().zip(limits).find(|(found, limit)| *found > limit.0)
        {
            let detail = format!("the batch is over the limit of {most} {unit}; send it in parts");
            return Err(Problem::from(Error::new(ErrorKind::TooLarge, detail)));
        }
        Ok(memory.cover(bytes.saturating_sub(charged_with_body))?)
    })?;
    Ok((memory, bytes))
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
                batch.answer(Portion { puzzles: &puzzles, range, most_bytes }, &|| budget.clone());
            sieve.lock().unwrap_or_else(PoisonError::into_inner).sift(&mut written);
            (written, reached)
        });
        stretches.push(Stretch { work, range, step });
        Ok(())
    };
    let bytes_each = if in_order { 2 * SIEVE_BYTES } else { 0 };
    let (memory, bytes) =
        read_all(call, (&grids, &batch.notation, batch.keep()), bytes_each, &reading, take)?;
    let ([opening, closing], workload) = (batch.framing(), Workload { stretches, in_order, budget, memory });
    Ok(Plan { workload, format: batch.format().unwrap_or(Format::Json), language, opening, closing, bytes })
}

pub fn book(call: &Call) -> Result<Plan, Problem> {
    let Parsed { mut options, notation, grids, reading, budget } = call.parse::<RenderOptions>()?;
    let language = Some(call.incoming.speak(&mut options.lang));
    let mut book = Book::new(options, notation.clone())?;
    let (memory, bytes) =
        read_all(call, (&grids, &notation, Keep::default()), 0, &reading, |piece| book.add(piece, &reading))?;
    let ([opening, closing], range) = (book.framing(), 0..book.page_count());
    let work: Work = Arc::new(move |mut pages, most_bytes, budget| {
        let mut all = Written::default();
        while all.bytes.len() < most_bytes
            && let Some(index) = pages.next()
        {
            all.append(book.page(index, &|| budget.clone()));
        }
        (all, pages.start)
    });
    let workload =
        Workload { stretches: vec![Stretch { work, range, step: 1 }], in_order: false, budget, memory };
    Ok(Plan { workload, format: Format::Html, language, opening, closing, bytes })
}

pub fn generate(call: &Call) -> Result<Plan, Problem> {
    let Parsed { options: series, budget, reading, .. } = call.parse::<Series>()?;
    let (format, count) = (series.format(Some(call.incoming.reply.format), &reading)?, series.length.count);
    if count > MOST_GENERATED {
        return Err(Error::request(format!("`count` must be {MOST_GENERATED} at most, not {count}")).into());
    }
    let (in_order, collector) = (series.length.distinct, Mutex::new(series.collector()));
    let key_bytes =
        SIEVE_BYTES + series.puzzle.size.pow(2) * if series.puzzle.variant.is_empty() { 1 } else { 24 };
    let work: Work = Arc::new(move |seeds, most_bytes, budget| {
        let mut all = Written::default();
        for number in seeds.clone() {
            let collector = || collector.lock().unwrap_or_else(PoisonError::into_inner);
            if all.bytes.len() >= most_bytes {
                return (all, number);
            } else if collector().is_done() {
                break;
            }
            let mut written = series.write(number, format, budget);
            collector().take(&mut written);
            all.append(written);
        }
        (all, seeds.end)
    });
    let stretches =
        vec![Stretch { work, range: 1..if in_order { usize::MAX } else { count + 1 }, step: SEEDS }];
    let (bytes, memory) = (if in_order { count * key_bytes } else { 0 }, call.incoming.memory.sibling(true));
    let [opening, closing] = framing(format);
    Ok(Plan {
        workload: Workload { stretches, in_order, budget, memory },
        format,
        language: None,
        opening,
        closing,
        bytes,
    })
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
    let (mut call, ticket) = Call::open(app.clone(), incoming, input);
    let read = move || {
        let mut plan = call.decode().and_then(|()| handler(&call))?;
        // The puzzles take the place of the body.
        drop(call);
        plan.workload.memory.cover(plan.bytes)?;
        plan.workload.memory.shrink_to(plan.bytes);
        Ok::<_, Problem>(plan)
    };
    let Plan { workload, format, language, opening, closing, .. } = app.pool.run(&ticket, read).await??;

    let pacer = Pacer::new(app, ticket, workload, reply.takes_gzip);
    let (joiner, slot) = (Joiner::new(opening, closing, reply.takes_gzip), Arc::new(slot));
    let chunks = stream::try_unfold(Some((pacer, joiner)), move |rest| {
        let slot = slot.clone();
        async move {
            let Some((mut pacer, mut joiner)) = rest else { return io::Result::Ok(None) };
            Ok(Some(match pacer.next().await? {
                Some((part, memory)) => (holding(joiner.add(part), (memory, slot)), Some((pacer, joiner))),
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
