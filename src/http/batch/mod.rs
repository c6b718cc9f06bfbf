//! Serves a batch of any operation: reads it whole, and streams its results at the client's pace.

mod gzip;
mod job;
mod pace;
pub mod plan;

use std::io;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::Request;
use axum::http::header;
use axum::response::Response;
use bytes::Bytes;
use futures_util::stream;
use tokio::sync::OwnedSemaphorePermit;

use self::gzip::Joiner;
use self::pace::Pacer;
use self::plan::{Plan, PlanFn};
use super::app::App;
use super::body::Incoming;
use super::call::Call;
use super::memory::guarded_bytes;
use super::negotiate::media_type;
use super::problem::{Problem, Refusal};
use super::reply::{INERT_POLICY, add_vary, set_header, set_language};
use crate::output::Format;
use crate::request::RequestKind;

/// Receives a batch, plans it on the pool, and returns a response whose body makes the results as it is read.
pub async fn serve(
    app: Arc<App>,
    request: Request,
    input: RequestKind,
    make_plan: PlanFn,
) -> Result<Response, Problem> {
    if app.batch_permits.available_permits() == 0 {
        return Err(Problem::from(Refusal::Batches).ending_connection());
    }
    let incoming = Incoming::receive(request, &app, input).await?;
    // The permit is taken only after the upload, or a few uploads that never end would shut out all batches.
    let permit = app.batch_permits.clone().try_acquire_owned().map_err(|_| Refusal::Batches)?;
    let reply = incoming.reply;
    let claim = incoming.claim.clone();
    let (mut call, ticket) = Call::open(app.clone(), incoming, input);
    // The body is freed with the call when this work ends, so that the puzzles take its place in memory.
    let work = move || {
        call.decode()?;
        make_plan(&call)
    };
    let Plan { workload, format, language, opening, closing } = app.pool.run(&ticket, work).await??;

    let results = ResultStream {
        pacer: Pacer::new(app, ticket, claim, workload, reply.takes_gzip),
        joiner: Joiner::new(opening, closing, reply.takes_gzip),
        permit: Arc::new(permit),
    };
    let mut response = reply.respond(media_type(format), results.into_body());
    if reply.takes_gzip {
        set_header(&mut response, header::CONTENT_ENCODING, "gzip");
    }
    if format == Format::Html {
        set_header(&mut response, header::CONTENT_SECURITY_POLICY, INERT_POLICY);
    }
    if input == RequestKind::Query {
        set_header(&mut response, header::CACHE_CONTROL, "no-store");
    }
    add_vary(&mut response, "Accept, Accept-Encoding");
    if let Some(language) = language {
        set_language(&mut response, language);
    }
    Ok(response)
}

/// The part of a batch's answer that has yet to be handed to the connection.
struct ResultStream {
    pacer: Pacer,
    joiner: Joiner,
    /// Every chunk shares the permit, so the batch counts as under way until its last byte has been sent.
    permit: Arc<OwnedSemaphorePermit>,
}

impl ResultStream {
    fn into_body(self) -> Body {
        Body::from_stream(stream::try_unfold(Some(self), |rest| async move {
            match rest {
                Some(results) => results.next_chunk().await.map(Some),
                None => Ok(None),
            }
        }))
    }

    /// Returns the next chunk of the answer, and the stream that remains unless that chunk was the last.
    async fn next_chunk(mut self) -> io::Result<(Bytes, Option<Self>)> {
        let Some((part, claim)) = self.pacer.next().await? else {
            let last_chunk = guarded_bytes(self.joiner.finish(), self.permit);
            return Ok((last_chunk, None));
        };
        let chunk = guarded_bytes(self.joiner.add(part), (claim, self.permit.clone()));
        Ok((chunk, Some(self)))
    }
}
