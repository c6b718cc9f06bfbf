//! The way of every API request: receive it, then parse it, run its operation and write its answer on the pool.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::Request as HttpRequest;
use axum::http::Response;
use serde::Serialize;

use super::App;
use super::body::{Incoming, make_room};
use super::memory::{Claim, holding};
use super::negotiate::JSON;
use super::pool::{Account, Ticket};
use super::problem::Problem;
use crate::budget::{Budget, OutOfTime};
use crate::error::Error;
use crate::format::{Notation, Puzzle};
use crate::ops::options::Options;
use crate::request::{Grids, Input, LEAST_READING_TIME, Request};

pub type Answer = Response<Vec<u8>>;
pub type Handler = fn(&Call) -> Result<Answer, Error>;
/// Answers if that takes microseconds, which is less than handing the request to the pool. It runs on an I/O
/// thread, and so gets a short body and a budget that is spent.
pub type Glance = fn(&Call) -> Option<Answer>;

/// Enough for a 9×9 grid in JSON, with spaces.
const GLANCED_BYTES: usize = 400;
/// An answer's buffer may have so much room to spare, which isn't worth giving back.
const MOST_SPARE_BYTES: usize = 1024;

/// A request that has arrived whole.
pub struct Call {
    pub app: Arc<App>,
    pub incoming: Incoming,
    input: Input,
    budget: Budget,
    /// Unless it is answered at a glance.
    account: Option<Arc<Account>>,
}

/// A request's options, and what its grids are read with.
pub struct Parsed<'a, O> {
    pub options: O,
    pub notation: Notation,
    pub grids: Grids<'a>,
    /// For reading the grids, and for the operation.
    pub reading: Budget,
    pub budget: Budget,
}

impl Call {
    pub fn open(app: Arc<App>, incoming: Incoming, input: Input) -> (Self, Ticket) {
        // The request's own time limit may be in its body.
        let ticket = app.pool.ticket(
            incoming.bytes.len(),
            incoming.claim.clone(),
            Budget::new(app.settings.max_time_limit),
        );
        let account = Some(ticket.account.clone());
        (Self { app, incoming, input, budget: ticket.budget.clone(), account }, ticket)
    }

    pub fn decode(&mut self) -> Result<(), Problem> {
        self.incoming.decode(&self.budget)
    }

    /// JSON with a line end, so that a shell's prompt starts on a line of its own.
    pub fn json(&self, answer: &impl Serialize) -> Result<Answer, Error> {
        let mut buffer = Measured { bytes: Vec::with_capacity(512), budget: &self.budget };
        // Only a lack of memory makes this fail, and the pool then answers for that.
        serde_json::to_writer(&mut buffer, answer).map_err(|_| OutOfTime)?;
        buffer.write_all(b"\n").map_err(|_| OutOfTime)?;
        Ok(self.incoming.reply.with(JSON, buffer.bytes))
    }

    pub fn parse<O: Options>(&self) -> Result<Parsed<'_, O>, Error> {
        let (settings, start) = (&self.app.settings, self.incoming.reply.start);
        let query = self.incoming.uri.query().unwrap_or_default();
        let default = settings.time_limit * if self.input == Input::ManyGrids { 2 } else { 1 };
        let budget = |limit: Duration| self.budget.since(start, limit.min(settings.max_time_limit));
        let reading = |asked: Option<Duration>| {
            let reading = budget(asked.unwrap_or(default).max(LEAST_READING_TIME));
            if let Some(account) = &self.account {
                account.set_deadline(reading.deadline());
            }
            reading
        };
        let Request { options, notation, time_limit, reading, grids } =
            Request::parse(self.input, &self.incoming.bytes, query, reading)?;
        Ok(Parsed { options, notation, grids, reading, budget: budget(time_limit.unwrap_or(default)) })
    }
}

impl<O> Parsed<'_, O> {
    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        self.grids.one(&self.notation, &self.reading)
    }
}

/// Serves a route whose answer is written in one piece.
pub async fn serve(
    app: Arc<App>,
    request: HttpRequest,
    input: Input,
    handler: Handler,
    at_a_glance: Option<Glance>,
) -> Result<Response<Body>, Problem> {
    let mut incoming = Incoming::receive(request, &app, input).await?;
    let claim = incoming.claim.clone();
    if let Some(glance) = at_a_glance.filter(|_| incoming.is_plain_and_under(GLANCED_BYTES)) {
        let budget = Budget::unlimited();
        budget.cancel();
        let call = Call { app: app.clone(), incoming, input, budget, account: None };
        match glance(&call) {
            Some(answer) => return send(answer, claim),
            None => incoming = call.incoming,
        }
    }
    let (mut call, ticket) = Call::open(app.clone(), incoming, input);
    let work = move || {
        call.decode()?;
        Ok::<_, Problem>(handler(&call)?)
    };
    let answer = app.pool.run(&ticket, work).await??;
    send(answer, claim)
}

/// An answer is all that its request still holds, and is charged until the client has taken it.
fn send(mut answer: Answer, claim: Arc<Claim>) -> Result<Response<Body>, Problem> {
    let bytes = answer.body_mut();
    if bytes.capacity() - bytes.len() > MOST_SPARE_BYTES {
        bytes.shrink_to_fit();
    }
    claim.set(bytes.len());
    claim.check_room()?;
    Ok(answer.map(|bytes| {
        if bytes.is_empty() {
            // An empty body of unknown length gets no `Content-Length`, which a 304 must not have as 0.
            Body::from_stream(futures_util::stream::empty::<Result<Vec<u8>, Error>>())
        } else {
            holding(bytes, claim).into()
        }
    }))
}

/// A buffer that has its memory measured whenever it grows, as an answer may be many times its request.
struct Measured<'a> {
    bytes: Vec<u8>,
    budget: &'a Budget,
}

impl Measured<'_> {
    #[cold]
    fn grow(&mut self, more: usize) -> io::Result<()> {
        make_room(&mut self.bytes, more, usize::MAX);
        // An answer that was found in time is written, however late that is.
        let is_refused = self.budget.check().is_err() && self.budget.is_short_of_memory();
        if is_refused { Err(io::ErrorKind::OutOfMemory.into()) } else { Ok(()) }
    }
}

impl Write for Measured<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > self.bytes.capacity() - self.bytes.len() {
            self.grow(bytes.len())?;
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
