//! Serves a batch of any operation: reads it whole, answers its pieces on all threads, and streams the results.

use std::io;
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
use super::negotiate::{JSON, TEXT, varying};
use super::pool::Ticket;
use super::problem::{Problem, Refusal};
use crate::error::{Error, ErrorKind};
use crate::format::{Format, Outcome, Puzzles, Written};
use crate::ops::batch::{Batch, EachPuzzle};
use crate::request::Input;

/// [`read`] for some operation.
pub type Handler = fn(&Call) -> Result<Pieces, Problem>;

type AnswerPiece = dyn Fn(&Puzzles, Format) -> Written + Send + Sync;

/// A batch that has been read.
pub struct Pieces {
    pieces: Vec<Puzzles>,
    answer: Box<AnswerPiece>,
    memory: Reservation,
    /// The most that the results can take.
    result_bytes: usize,
}

pub fn read<O: EachPuzzle>(call: &Call) -> Result<Pieces, Problem> {
    let Parsed { options, notation, grids, reading, budget } = call.parse::<O>()?;
    let (batch, settings) = (Batch::new(options, notation), &call.app.settings);
    let charged_with_body = cost(call.incoming.bytes.len()) - call.incoming.bytes.len();
    let mut memory = call.app.memory.reservation(true);
    let (mut pieces, mut count, mut bytes, mut result_bytes) = (Vec::new(), 0, 0, 0);
    // Small pieces share hard work evenly, but each costs memory, so a large body has larger ones.
    let weight = (call.incoming.bytes.len() / 2048).clamp(batch.piece(), O::PIECE);
    let most_bytes = settings.max_buffered_bytes.max(settings.max_batch_bytes.saturating_mul(4));
    grids.many(&batch.notation, weight, &reading, &mut |piece: Puzzles| {
        batch.check(&piece)?;
        count += piece.len();
        bytes += piece.bytes();
        for (found, most, unit) in
            [(count, settings.max_batch_puzzles, "puzzles"), (bytes, most_bytes, "bytes once read")]
        {
            if found > most {
                let detail = format!("the batch is over the limit of {most} {unit}");
                return Err(Problem::from(Error::new(ErrorKind::TooLarge, detail)));
            }
        }
        result_bytes += piece.bytes() * (1 + 2 * batch.notation.longest_symbol()) / 2;
        pieces.push(piece);
        Ok(memory.cover(bytes.saturating_sub(charged_with_body))?)
    })?;
    let answer = Box::new(move |piece: &Puzzles, format| batch.answer(piece, format, &|| budget.clone()));
    Ok(Pieces { pieces, answer, memory, result_bytes })
}

pub async fn serve(app: Arc<App>, request: Request, handler: Handler) -> Result<Response, Problem> {
    if app.batches.available_permits() == 0 {
        return Err(Problem::from(Refusal::Batches).ending_connection());
    }
    let incoming = Incoming::receive(request, &app, Input::ManyGrids).await?;
    // Only now, or a few uploads that never end would shut out all batches.
    let slot = app.batches.clone().try_acquire_owned().map_err(|_| Refusal::Batches)?;
    let reply = incoming.reply;
    let (mut call, ticket) = Call::open(app.clone(), incoming, Input::ManyGrids);
    let read = move || {
        let mut read = call.decode().and_then(|()| handler(&call))?;
        // The results take the place of the body and the puzzles.
        drop(call);
        read.memory.cover(read.result_bytes)?;
        Ok::<_, Problem>(read)
    };
    let Pieces { pieces, answer, memory, .. } = app.pool.run(&ticket, read).await??;

    let (format, media_type) = if reply.prefers_text { (Format::Line, TEXT) } else { (Format::Json, JSON) };
    let held = Arc::new((memory, slot));
    let (worker, workers_hold) = (app.clone(), held.clone());
    let parts = start(&app, &ticket, pieces, move |piece| {
        let _ = &workers_hold;
        let written = answer(piece, format);
        Outcome::ALL
            .into_iter()
            .zip(written.tally)
            .for_each(|(outcome, count)| worker.metrics.puzzles(outcome, count));
        Part::new(written.bytes, reply.takes_gzip)
    });
    let joiner = Joiner::new(format.framing(), reply.takes_gzip);
    let chunks =
        stream::try_unfold((Some(joiner), parts.into_iter(), ticket), move |(joiner, mut parts, ticket)| {
            let held = held.clone();
            async move {
                let Some(mut joiner) = joiner else { return Ok(None) };
                let (bytes, joiner) = match parts.next() {
                    // An answer that lacks a part is broken off, so that no client takes it for whole.
                    Some(part) => (joiner.add(part.await.map_err(io::Error::other)?), Some(joiner)),
                    None => (joiner.finish(), None),
                };
                io::Result::Ok(Some((holding(bytes, held), (joiner, parts, ticket))))
            }
        });
    let mut response = reply.with(media_type, Body::from_stream(chunks));
    if reply.takes_gzip {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    Ok(varying(response, "Accept, Accept-Encoding"))
}

/// Works through the pieces ahead of the client, so that slow reading doesn't eat the time limit.
fn start(
    app: &App,
    ticket: &Ticket,
    pieces: Vec<Puzzles>,
    work: impl Fn(&Puzzles) -> Part + Send + Sync + 'static,
) -> Vec<oneshot::Receiver<Part>> {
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
                let _ = sender.send(work(&piece));
            }
        });
    }
    parts
}
