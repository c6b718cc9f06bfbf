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
/// How often the socket is looked at. Quick answers come before the first tick, and so in one piece.
const TICK: Duration = Duration::from_millis(50);
/// A client that half-closes may still leave later, which only another byte can show.
const TICKS_PER_BYTE: usize = 40;

/// Watches an HTTP/1 connection for signs that its client has left.
#[derive(Default)]
pub struct Departure {
    /// It ticks once the client's input has ended.
    timer: Option<Pin<Box<Sleep>>>,
    ticks: usize,
    /// How many bytes of the next answer have been sent already.
    pub sent_ahead: usize,
}

impl Departure {
    /// Fails once the client has left. Call it only while the next byte to be written starts an answer.
    pub fn check(&mut self, stream: &TcpStream, cx: &mut Context<'_>) -> io::Result<()> {
        if self.timer.is_none() && has_input_ended(stream, cx)? {
            self.timer = Some(Box::pin(sleep(TICK)));
        }
        while self.poll_tick(cx) {
            if let Some(error) = stream.take_error()? {
                return Err(error);
            }
            if self.ticks.is_multiple_of(TICKS_PER_BYTE) {
                self.send_byte_ahead(stream)?;
            }
            self.ticks += 1;
        }
        Ok(())
    }

    /// Whether a tick is due. If so, the timer is set for the next; if not, it will wake the task.
    fn poll_tick(&mut self, cx: &mut Context<'_>) -> bool {
        let Some(timer) = &mut self.timer else { return false };
        if timer.as_mut().poll(cx).is_pending() {
            return false;
        }
        timer.as_mut().reset(Instant::now() + TICK);
        true
    }

    /// Sends the next of the bytes that all answers start with, if one is left and the socket takes it.
    fn send_byte_ahead(&mut self, stream: &TcpStream) -> io::Result<()> {
        let Some(&byte) = START_OF_ANY_ANSWER.get(self.sent_ahead) else { return Ok(()) };
        match stream.try_write(&[byte]) {
            Ok(count) => self.sent_ahead += count,
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// Whether the client has closed its sending half, and all that it sent has been read.
fn has_input_ended(stream: &TcpStream, cx: &mut Context<'_>) -> io::Result<bool> {
    let bytes_waiting = stream.poll_peek(cx, &mut ReadBuf::new(&mut [0]))?;
    Ok(bytes_waiting == Poll::Ready(0))
}
