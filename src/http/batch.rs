//! Serves a batch of any operation: reads it whole, answers its pieces on all threads, and streams the results.

use std::collections::VecDeque;
use std::io;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use futures_util::stream;
use tokio::sync::oneshot;

use super::App;
use super::body::{Incoming, cost};
use super::call::{Call, Parsed};
use super::gzip::{Joiner, Part};
use super::memory::{Reservation, holding};
use super::negotiate::{INERT, media_type, varying};
use super::pool::Ticket;
use super::problem::{Problem, Refusal};
use crate::error::{Error, ErrorKind};
use crate::format::Puzzles;
use crate::ops::batch::{Batch, EachPuzzle};
use crate::ops::series::Series;
use crate::output::{Format, Framing, Outcome, Sieve, Written, framing};
use crate::request::Input;

const MOST_GENERATED: usize = 10_000;
/// The seeds in a piece.
const SEEDS: usize = 16;

/// [`read`] for some operation, or [`generate`].
pub type Handler = fn(&Call) -> Result<Pieces, Problem>;

type Piece = Box<dyn FnOnce() -> Written + Send>;

/// A batch that has been read.
pub struct Pieces {
    pieces: Vec<Piece>,
    format: Format,
    framing: Framing,
    memory: Reservation,
    /// What the results are expected to take. Steps and pictures take more, which is charged as they come.
    result_bytes: usize,
}

/// The most that the puzzles of a batch may take, and its results too.
fn most_bytes(app: &App) -> usize {
    app.settings.max_buffered_bytes.max(app.settings.max_batch_bytes.saturating_mul(4))
}

pub fn read<O: EachPuzzle>(call: &Call) -> Result<Pieces, Problem> {
    let Parsed { options, notation, grids, reading, budget } = call.parse::<O>()?;
    let batch = Arc::new(Batch::new(options, notation, Some(call.incoming.reply.format))?);
    let charged_with_body = cost(call.incoming.bytes.len()) - call.incoming.bytes.len();
    let mut memory = call.app.memory.reservation(true);
    let (mut pieces, mut count, mut bytes, mut result_bytes) = (Vec::<Piece>::new(), 0, 0, 0);
    // Small pieces share hard work evenly, but each costs memory, so a large body has larger ones.
    let weight = (call.incoming.bytes.len() / 2048).clamp(batch.piece(), O::PIECE);
    let limits =
        [(call.app.settings.max_batch_puzzles, "puzzles"), (most_bytes(&call.app), "bytes once read")];
    grids.many(&batch.notation, weight, batch.keep(), &reading, &mut |piece: Puzzles| {
        batch.check(&piece)?;
        count += piece.len();
        bytes += piece.bytes();
        if let Some((_, (most, unit))) =
            [count, bytes].into_iter().zip(limits).find(|(found, limit)| *found > limit.0)
        {
            let detail = format!("the batch is over the limit of {most} {unit}");
            return Err(Problem::from(Error::new(ErrorKind::TooLarge, detail)));
        }
        result_bytes += piece.bytes() * (1 + 2 * batch.notation.longest_symbol()) / 2;
        let (batch, budget) = (batch.clone(), budget.clone());
        pieces.push(Box::new(move || batch.answer(&piece, &|| budget.clone())));
        Ok(memory.cover(bytes.saturating_sub(charged_with_body))?)
    })?;
    if batch.options.is_distinct() {
        let (all, mut sieve) = (std::mem::take(&mut pieces), Sieve::default());
        let sifted = move |piece: Piece| {
            let mut written = piece();
            sieve.sift(&mut written);
            written
        };
        // Repeats can be told only in order, so one thread does it all.
        pieces.push(Box::new(move || all.into_iter().map(sifted).collect()));
        result_bytes *= 2;
    }
    Ok(Pieces {
        pieces,
        format: batch.format().unwrap_or(Format::Json),
        framing: batch.framing(),
        memory,
        result_bytes,
    })
}

pub fn generate(call: &Call) -> Result<Pieces, Problem> {
    let Parsed { options: series, budget, .. } = call.parse::<Series>()?;
    let (format, count) = (series.format(Some(call.incoming.reply.format))?, series.length.count);
    if count > MOST_GENERATED {
        return Err(Error::request(format!("`count` must be {MOST_GENERATED} at most, not {count}")).into());
    }
    let result_bytes =
        count * series.puzzle.size.pow(2) * if series.puzzle.variant.is_empty() { 8 } else { 64 };
    let piece = |seeds: RangeInclusive<usize>| -> Piece {
        let (series, budget) = (series.clone(), budget.clone());
        Box::new(move || {
            let mut collector = series.collector();
            let take = |number| {
                let mut written = (!collector.is_done()).then(|| series.write(number, format, &budget))?;
                collector.take(&mut written);
                Some(written)
            };
            seeds.map_while(take).collect()
        })
    };
    let pieces = match series.length.distinct {
        true => vec![piece(1..=usize::MAX)],
        false => {
            (1..=count).step_by(SEEDS).map(|first| piece(first..=count.min(first + SEEDS - 1))).collect()
        }
    };
    Ok(Pieces {
        pieces,
        format,
        framing: framing(format),
        memory: call.app.memory.reservation(true),
        result_bytes,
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
        let mut read = call.decode().and_then(|()| handler(&call))?;
        // The results take the place of the body and the puzzles.
        drop(call);
        read.memory.cover(read.result_bytes)?;
        Ok::<_, Problem>(read)
    };
    let Pieces { pieces, format, framing: [opening, middle, closing], memory, .. } =
        app.pool.run(&ticket, read).await??;

    let held = Arc::new((Mutex::new((memory, 0)), slot));
    let (worker, workers_hold, budget) = (app.clone(), held.clone(), ticket.budget.clone());
    let parts = start(&app, &ticket, pieces, move |piece| {
        let Written { bytes, appendix, tally, .. } = piece();
        Outcome::ALL
            .into_iter()
            .zip(tally)
            .for_each(|(outcome, count)| worker.metrics.puzzles(outcome, count));
        let parts = [bytes, appendix].map(|bytes| Part::new(bytes, reply.takes_gzip));
        let (memory, total) = &mut *workers_hold.0.lock().unwrap_or_else(PoisonError::into_inner);
        *total += parts.iter().map(Part::len).sum::<usize>();
        // With no room for more results, the puzzles that are left are `unknown`.
        if *total > most_bytes(&worker) || memory.cover(*total).is_err() {
            budget.cancel();
        }
        parts
    });
    let rest = Rest {
        joiner: Some(Joiner::new(opening, closing, reply.takes_gzip)),
        parts: parts.into_iter(),
        appendix: (!middle.is_empty()).then(|| Part::new(middle, reply.takes_gzip)).into_iter().collect(),
        _ticket: ticket,
    };
    let chunks = stream::try_unfold(rest, move |mut rest| {
        let held = held.clone();
        async move { io::Result::Ok(rest.next().await?.map(|bytes| (holding(bytes, held), rest))) }
    });
    let mut response = reply.with(media_type(format), Body::from_stream(chunks));
    let headers = [
        (reply.takes_gzip, header::CONTENT_ENCODING, "gzip"),
        (format == Format::Html, header::CONTENT_SECURITY_POLICY, INERT),
        (input == Input::Query, header::CACHE_CONTROL, "no-store"),
    ];
    let wanted = headers.into_iter().filter(|header| header.0);
    response.headers_mut().extend(wanted.map(|(_, name, value)| (name, HeaderValue::from_static(value))));
    Ok(varying(response, "Accept, Accept-Encoding"))
}

/// What of an answer has yet to be sent.
struct Rest {
    joiner: Option<Joiner>,
    parts: std::vec::IntoIter<oneshot::Receiver<[Part; 2]>>,
    appendix: VecDeque<Part>,
    _ticket: Ticket,
}

impl Rest {
    async fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        let part = match self.parts.next() {
            Some(parts) => {
                // An answer that lacks a part is broken off, so that no client takes it for whole.
                let [part, appendix] = parts.await.map_err(io::Error::other)?;
                self.appendix.extend((appendix.len() > 0).then_some(appendix));
                Some(part)
            }
            None => self.appendix.pop_front(),
        };
        Ok(match part {
            Some(part) => self.joiner.as_mut().map(|joiner| joiner.add(part)),
            None => self.joiner.take().map(Joiner::finish),
        })
    }
}

/// Works through the pieces ahead of the client, so that slow reading doesn't eat the time limit.
fn start(
    app: &App,
    ticket: &Ticket,
    pieces: Vec<Piece>,
    work: impl Fn(Piece) -> [Part; 2] + Send + Sync + 'static,
) -> Vec<oneshot::Receiver<[Part; 2]>> {
    let (senders, parts): (Vec<_>, Vec<_>) = pieces.iter().map(|_| oneshot::channel()).unzip();
    let shared = Arc::new((Mutex::new(pieces.into_iter().zip(senders)), work));
    for _ in 0..app.settings.threads().min(parts.len()) {
        let (shared, budget) = (shared.clone(), ticket.budget.clone());
        app.pool.spawn(ticket, move || {
            let (queue, work) = &*shared;
            let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
            while let Some((piece, sender)) = next().filter(|(_, sender)| !sender.is_closed()) {
                // Pieces that time doesn't reach still have to be written, and take their turns for that.
                let _ = budget.check();
                let _ = sender.send(work(piece));
            }
        });
    }
    parts
}
