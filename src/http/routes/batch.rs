//! `POST /batch/solve` and `POST /batch/validate`

use std::io;
use std::sync::{Arc, LazyLock};

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::routing::post;
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::sync::mpsc;
use utoipa::ToSchema;

use crate::batch::{BatchResult, Format, Outcome, Task};
use crate::http::body::Incoming;
use crate::http::endpoint::{EXAMPLE, EXAMPLE_SOLUTION, Endpoint, Input, RULES, TIME_LIMIT, schemas_of};
use crate::http::gzip::{Joiner, Part};
use crate::http::memory::Reservation;
use crate::http::negotiate::{JSON, TEXT, varying};
use crate::http::problem::{Code, Problem, Refusal};
use crate::http::{App, threads_or_all};
use crate::solver::Budget;
use crate::text::{Puzzles, Schema};

pub const SOLVE: Endpoint = Endpoint {
    path: "/batch/solve",
    name: "batchSolve",
    summary: "Solve many puzzles",
    description: "One result for each puzzle, in order; a bad puzzle costs its own result only. The time limit covers \
        the whole request, and puzzles that it doesn't reach are `unknown`. gzip works in both directions.",
    input: Input::ManyGrids,
    options: &[RULES, TIME_LIMIT],
    example: || json!({"grids": [EXAMPLE, EXAMPLE.replacen("53.", "531", 1), &EXAMPLE[1..]]}),
    example_answer: || example_results(json!({"status": "unique", "solution": EXAMPLE_SOLUTION})),
    answer: schemas_of::<BatchResults>,
    as_text: Some("A line for each puzzle: its solution or else the puzzle, a space, and its status."),
    handler: || post(async |State(app), request| batch(app, request, true).await),
};

pub const VALIDATE: Endpoint = Endpoint {
    path: "/batch/validate",
    name: "batchValidate",
    summary: "Check many puzzles",
    description: "As `/batch/solve`, without the solutions.",
    example_answer: || example_results(json!({"status": "unique"})),
    as_text: Some("A line for each puzzle: the puzzle, a space, and its status."),
    handler: || post(async |State(app), request| batch(app, request, false).await),
    ..SOLVE
};

fn example_results(first: Value) -> Value {
    json!({"results": [first, {"status": "unsolvable"}, {"status": "invalid", "detail": "80 cells; a 9×9 grid has 81"}]})
}

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| SOLVE.schema());

#[derive(ToSchema)]
#[expect(dead_code, reason = "it describes a body that is streamed, not serialised")]
struct BatchResults<'a> {
    results: Vec<BatchResult<'a>>,
}

/// A batch that has been read, and holds memory until its last result is sent.
struct Batch {
    task: Task,
    pieces: Vec<Puzzles>,
    budget: Budget,
    memory: Reservation,
}

async fn batch(app: Arc<App>, request: Request, with_solutions: bool) -> Result<Response, Problem> {
    let refused = |_| Problem::from(Refusal::Batches).ending_connection();
    let slot = app.batches.clone().try_acquire_owned().map_err(refused)?;
    let incoming = Incoming::read(request, &app, true).await?;
    let reply = incoming.reply;
    // The request's own time limit is in its body, which is too large to parse on this thread.
    let (reader, default_limit) = (app.clone(), Budget::new(app.settings.time_limit * 2));
    let batch = app.long.run(&default_limit, move |_| read(&reader, incoming, with_solutions)).await??;

    let (format, media_type) = if reply.prefers_text { (Format::Line, TEXT) } else { (Format::Json, JSON) };
    let (sender, mut receiver) = mpsc::channel(1);
    tokio::spawn(async move {
        tokio::select! {
            () = answer(&app, batch, format, reply.takes_gzip, &sender) => {}
            () = sender.closed() => {}
        }
        drop(slot);
    });
    // An answer that ends without its `None` is broken off, so that no client takes it for whole.
    let chunks = stream::poll_fn(move |cx| {
        receiver.poll_recv(cx).map(|message| match message {
            Some(chunk) => chunk.map(Ok),
            None => Some(Err(io::Error::other("the batch was given up"))),
        })
    });
    let mut response = reply.with(media_type, Body::from_stream(chunks));
    if reply.takes_gzip {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    Ok(varying(response, "Accept, Accept-Encoding"))
}

fn read(app: &App, mut incoming: Incoming, with_solutions: bool) -> Result<Batch, Problem> {
    incoming.decode()?;
    let start = incoming.reply.start;
    let (document, memory) = incoming.document_and_memory(&SCHEMA)?;
    let budget = app.budget(&document, app.settings.time_limit * 2, start)?;
    let task = Task { notation: document.notation()?, rules: document.rule_set()?, with_solutions };
    let (mut pieces, mut count, mut bytes) = (Vec::new(), 0, 0);
    document.grids(&task.notation, task.piece(), |piece| {
        task.check(&piece).map_err(|error| error.within("rules"))?;
        count += piece.len();
        if count > app.settings.max_batch_puzzles {
            let detail = format!("the batch is over the limit of {} puzzles", app.settings.max_batch_puzzles);
            return Err(Problem::new(Code::BodyTooLarge, detail));
        }
        // The results, which take the puzzles' place, are up to half as large again.
        bytes += piece.bytes() * 3 / 2;
        pieces.push(piece);
        Ok(memory.cover(bytes)?)
    })?;
    Ok(Batch { task, pieces, budget, memory: incoming.memory })
}

/// Solves the pieces on all threads, ahead of the client, so that slow reading doesn't eat the time limit.
async fn answer(
    app: &App,
    batch: Batch,
    format: Format,
    compress: bool,
    client: &mpsc::Sender<Option<Vec<u8>>>,
) {
    let Batch { task, pieces, budget, memory } = batch;
    let task = Arc::new(task);
    // Bounded by the batch's reservation.
    let (ready, mut unsent) = mpsc::unbounded_channel();
    let solve = async move {
        let solve_piece = |piece: Puzzles| {
            let task = task.clone();
            app.long.resume(&budget, move |budget| {
                let written = task.answer(&piece, format, &|| budget.clone());
                (Part::new(written.bytes, compress), written.tally)
            })
        };
        // One more than there are threads, so that none waits for this task to hand it the next.
        let mut parts =
            stream::iter(pieces).map(solve_piece).buffered(threads_or_all(app.settings.threads) + 1);
        let (mut joiner, opening) = Joiner::start(format.opening(), compress);
        ready.send(Some(opening)).ok()?;
        while let Some(solved) = parts.next().await {
            let (part, tally) = solved
                .inspect_err(|problem| tracing::error!(cause = problem.cause, "a batch panicked"))
                .ok()?;
            Outcome::ALL
                .into_iter()
                .zip(tally)
                .for_each(|(outcome, count)| app.metrics.puzzles(outcome, count));
            ready.send(Some(joiner.add(part))).ok()?;
        }
        ready.send(Some(joiner.finish(format.closing()))).and(ready.send(None)).ok()
    };
    let send = async {
        while let Some(chunk) = unsent.recv().await {
            // HTTP/2 clients can stop reading one stream while their socket stays open.
            client.send_timeout(chunk, app.settings.send_timeout).await.ok()?;
        }
        Some(())
    };
    let _ = tokio::try_join!(async { solve.await.ok_or(()) }, async { send.await.ok_or(()) });
    drop(memory);
}
