//! The way of every API request: receive it, then parse it, run its operation and write its answer on the pool.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::Request as HttpRequest;
use axum::http::Response;
use serde::Serialize;

use super::app::App;
use super::body::{Incoming, make_room};
use super::memory::{Claim, guarded_bytes};
use super::negotiate::JSON;
use super::pool::{Account, Ticket};
use super::problem::Problem;
use crate::budget::{Budget, OutOfTime};
use crate::error::Error;
use crate::format::{Notation, Puzzle};
use crate::ops::options::Options;
use crate::request::{Grids, LEAST_READING_TIME, Request, RequestKind};

/// A response whose body is written in one piece.
pub type WholeResponse = Response<Vec<u8>>;
/// Parses the request of one route, runs its operation and writes the answer. It runs on the pool.
pub type AnswerFn = fn(&Call) -> Result<WholeResponse, Error>;
/// Answers *at a glance* if that takes microseconds, which is less than handing the request to the pool. It runs
/// on an I/O thread, and so gets a short body and a budget that is spent. `None` sends the request to the pool.
pub type GlanceFn = fn(&Call) -> Option<WholeResponse>;

/// Only a request under this size is tried at a glance. It is enough for a 9×9 grid in JSON, with spaces.
const GLANCED_BYTES: usize = 400;
/// An answer's buffer may have so much room to spare, which isn't worth giving back.
const MOST_SPARE_BYTES: usize = 1024;
/// The buffer of a JSON answer starts with room for that of a 9×9 `/solve`.
const FIRST_ANSWER_CAPACITY: usize = 512;

/// A request that has arrived whole.
pub struct Call {
    pub app: Arc<App>,
    pub incoming: Incoming,
    input: RequestKind,
    budget: Budget,
    /// A request that is tried at a glance has no account with the pool.
    account: Option<Arc<Account>>,
}

/// A request's options, and what its grids are read with.
pub struct Parsed<'a, O> {
    pub options: O,
    pub notation: Notation,
    pub grids: Grids<'a>,
    /// The budget for reading the grids.
    pub reading_budget: Budget,
    /// The budget for the operation.
    pub budget: Budget,
}

impl Call {
    /// Opens the request's account with the pool. Its work stops when the ticket is dropped.
    pub fn open(app: Arc<App>, incoming: Incoming, input: RequestKind) -> (Self, Ticket) {
        // The request's own time limit may be in its body, so until that is parsed it has the longest.
        let budget = Budget::new(app.settings.max_time_limit);
        let ticket = app.pool.ticket(incoming.bytes.len(), incoming.claim.clone(), budget);
        let account = Some(ticket.account.clone());
        (Self { app, incoming, input, budget: ticket.budget.clone(), account }, ticket)
    }

    /// Undoes any gzip and UTF-16 of the body.
    pub fn decode(&mut self) -> Result<(), Problem> {
        self.incoming.decode(&self.budget)
    }

    /// Writes an answer as JSON with a line end, so that a shell's prompt starts on a line of its own.
    pub fn json(&self, answer: &impl Serialize) -> Result<WholeResponse, Error> {
        let mut buffer =
            MeasuredBuffer { bytes: Vec::with_capacity(FIRST_ANSWER_CAPACITY), budget: &self.budget };
        // Only a lack of memory makes this fail, and the pool then answers for that.
        serde_json::to_writer(&mut buffer, answer).map_err(|_| OutOfTime)?;
        buffer.write_all(b"\n").map_err(|_| OutOfTime)?;
        Ok(self.incoming.reply.respond(JSON, buffer.bytes))
    }

    /// Reads the options from the body and the query string, and sets the budgets by the request's time limit.
    pub fn parse<O: Options>(&self) -> Result<Parsed<'_, O>, Error> {
        let query = self.incoming.uri.query().unwrap_or_default();
        let Request { options, notation, time_limit, reading, grids } =
            Request::parse(self.input, &self.incoming.bytes, query, |asked| self.reading_budget(asked))?;
        let budget = self.budget_for(time_limit.unwrap_or(self.default_time_limit()));
        Ok(Parsed { options, notation, grids, reading_budget: reading, budget })
    }

    /// The time limit of a request that names none. A batch of puzzles gets twice the usual.
    fn default_time_limit(&self) -> Duration {
        let usual = self.app.settings.time_limit;
        if self.input == RequestKind::ManyGrids { 2 * usual } else { usual }
    }

    /// A budget that ends `time_limit` after the request arrived, or sooner if the server allows less.
    fn budget_for(&self, time_limit: Duration) -> Budget {
        let allowed = time_limit.min(self.app.settings.max_time_limit);
        self.budget.since(self.incoming.reply.arrived_at, allowed)
    }

    /// The budget for reading the grids, which a tiny time limit doesn't cut short. No other budget of the request
    /// ends later, so the pool is told its deadline.
    fn reading_budget(&self, asked_time_limit: Option<Duration>) -> Budget {
        let time_limit = asked_time_limit.unwrap_or(self.default_time_limit());
        let budget = self.budget_for(time_limit.max(LEAST_READING_TIME));
        if let Some(account) = &self.account {
            account.set_deadline(budget.deadline());
        }
        budget
    }
}

impl<O> Parsed<'_, O> {
    /// Reads the request's one puzzle.
    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        self.grids.one(&self.notation, &self.reading_budget)
    }
}

/// Serves a route whose answer is written in one piece: at a glance if it can be, and else on the pool.
pub async fn serve(
    app: Arc<App>,
    request: HttpRequest,
    input: RequestKind,
    make_answer: AnswerFn,
    at_a_glance: Option<GlanceFn>,
) -> Result<Response<Body>, Problem> {
    let mut incoming = Incoming::receive(request, &app, input).await?;
    let claim = incoming.claim.clone();
    if let Some(glance) = at_a_glance
        && incoming.is_plain_and_under(GLANCED_BYTES)
    {
        // With a cancelled budget, the work gives up at its first check.
        let budget = Budget::unlimited();
        budget.cancel();
        let call = Call { app: app.clone(), incoming, input, budget, account: None };
        if let Some(answer) = glance(&call) {
            return send(answer, claim);
        }
        incoming = call.incoming;
    }
    let (mut call, ticket) = Call::open(app.clone(), incoming, input);
    let work = move || {
        call.decode()?;
        Ok::<_, Problem>(make_answer(&call)?)
    };
    let answer = app.pool.run(&ticket, work).await??;
    send(answer, claim)
}

/// Turns an answer into a response. Its bytes are all that the request still holds, and stay charged to `claim`
/// until the client has taken them.
fn send(mut answer: WholeResponse, claim: Arc<Claim>) -> Result<Response<Body>, Problem> {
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
            guarded_bytes(bytes, claim).into()
        }
    }))
}

/// A buffer that has its memory measured whenever it grows, as an answer may be many times its request.
struct MeasuredBuffer<'a> {
    bytes: Vec<u8>,
    budget: &'a Budget,
}

impl MeasuredBuffer<'_> {
    /// Makes room for `more` bytes, and fails if the request may not have that memory.
    #[cold]
    fn grow(&mut self, more: usize) -> io::Result<()> {
        make_room(&mut self.bytes, more, usize::MAX);
        // The check measures the memory. An answer that was found in time is written, however late that is.
        let is_refused = self.budget.check().is_err() && self.budget.is_short_of_memory();
        if is_refused {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        Ok(())
    }
}

impl Write for MeasuredBuffer<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > self.bytes.capacity() - self.bytes.len() {
            self.grow(bytes.len())?;
        }
        // Most of a grid comes a digit or a comma at a time, for which a call to copy memory costs too much.
        match bytes {
            [byte] => self.bytes.push(*byte),
            _ => self.bytes.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
