//! The way of every API request: receive it, then parse it, run its operation and write its answer on the pool.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::Request as HttpRequest;
use axum::http::Response;

use super::App;
use super::body::Incoming;
use super::pool::Ticket;
use super::problem::Problem;
use crate::budget::Budget;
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

/// A request that has arrived whole.
pub struct Call {
    pub app: Arc<App>,
    pub incoming: Incoming,
    input: Input,
    budget: Budget,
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
            incoming.memory.sibling(true),
            Budget::new(app.settings.max_time_limit),
        );
        (Self { app, incoming, input, budget: ticket.budget.clone() }, ticket)
    }

    pub fn decode(&mut self) -> Result<(), Problem> {
        self.incoming.decode(&self.budget)
    }

    fn finish(self, answer: Answer) -> Result<Response<Body>, Problem> {
        let (head, answer) = answer.into_parts();
        // An empty body of unknown length gets no `Content-Length`, which a 304 must not have as 0.
        let body = match answer.is_empty() {
            true => Body::from_stream(futures_util::stream::empty::<Result<Vec<u8>, Error>>()),
            false => self.incoming.memory.hand_over(answer)?.into(),
        };
        Ok(Response::from_parts(head, body))
    }

    pub fn parse<O: Options>(&self) -> Result<Parsed<'_, O>, Error> {
        let (settings, start) = (&self.app.settings, self.incoming.reply.start);
        let query = self.incoming.uri.query().unwrap_or_default();
        let Request { options, notation, time_limit, grids } =
            Request::parse(self.input, &self.incoming.bytes, query, &self.budget)?;
        let default = settings.time_limit * if self.input == Input::ManyGrids { 2 } else { 1 };
        let limit = time_limit.unwrap_or(default);
        let budget = |limit: Duration| self.budget.since(start, limit.min(settings.max_time_limit));
        Ok(Parsed {
            options,
            notation,
            grids,
            reading: budget(limit.max(LEAST_READING_TIME)),
            budget: budget(limit),
        })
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
    if let Some(glance) = at_a_glance.filter(|_| incoming.is_plain_and_under(GLANCED_BYTES)) {
        let budget = Budget::unlimited();
        budget.cancel();
        let call = Call { app: app.clone(), incoming, input, budget };
        match glance(&call) {
            Some(answer) => return call.finish(answer),
            None => incoming = call.incoming,
        }
    }
    let (mut call, ticket) = Call::open(app.clone(), incoming, input);
    let work = move || {
        call.decode()?;
        let answer = handler(&call)?;
        call.finish(answer)
    };
    app.pool.run(&ticket, work).await?
}
