//! Tells a client that has left from one that has only closed its sending half, as `nc` does.
//!
//! Both look like the end of the input, but one that has left answers any data with a reset. So while its
//! answer is being worked on, it is sent that answer's first bytes, which are the same for every answer.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::ReadBuf;
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};

const START_OF_ANY_ANSWER: &[u8] = b"HTTP/1.";
/// Quick answers come sooner, and so in one piece.
const TICK: Duration = Duration::from_millis(50);
/// A client that half-closes may still leave later, which only another byte can show.
const TICKS_PER_BYTE: usize = 40;

#[derive(Default)]
pub struct Departure {
    timer: Option<Pin<Box<Sleep>>>,
    ticks: usize,
    /// How many bytes of the next answer have been sent already.
    pub sent_ahead: usize,
}

impl Departure {
    /// Fails once the client has left. Call it only while the next byte to be written starts an answer.
    pub fn check(&mut self, stream: &TcpStream, cx: &mut Context<'_>) -> io::Result<()> {
        let timer = match &mut self.timer {
            Some(timer) => timer,
            none => match stream.poll_peek(cx, &mut ReadBuf::new(&mut [0]))? {
                Poll::Ready(0) => none.insert(Box::pin(sleep(TICK))),
                _ => return Ok(()),
            },
        };
        while timer.as_mut().poll(cx).is_ready() {
            timer.as_mut().reset(Instant::now() + TICK);
            stream.take_error()?.map_or(Ok(()), Err)?;
            if let Some(&byte) =
                START_OF_ANY_ANSWER.get(self.sent_ahead).filter(|_| self.ticks.is_multiple_of(TICKS_PER_BYTE))
            {
                match stream.try_write(&[byte]) {
                    Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                    written => self.sent_ahead += written?,
                }
            }
            self.ticks += 1;
        }
        Ok(())
    }
}
