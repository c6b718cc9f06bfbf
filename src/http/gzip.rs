//! One gzip stream from parts that are compressed apart, on the solver threads that wrote them.
//!
//! A compression layer would do this on an async worker and on one core, far slower than the engine.

use std::io::Write;

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

/// Deflate, no name, no time, unknown system.
const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
/// An empty deflate block that is marked as the last.
const LAST_BLOCK: [u8; 2] = [3, 0];

/// Part of a body, compressed or not.
pub struct Part {
    bytes: Vec<u8>,
    checksum: Crc,
}

impl Part {
    pub fn new(mut bytes: Vec<u8>, compress: bool) -> Self {
        let mut checksum = Crc::new();
        if compress {
            checksum.update(&bytes);
            let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
            // A flush ends on a byte, without ending the stream. Writing to memory can't fail.
            let _ = encoder.write_all(&bytes).and_then(|()| encoder.flush());
            bytes = std::mem::take(encoder.get_mut());
        }
        Self { bytes, checksum }
    }
}

/// Joins parts, and frames them if they are compressed.
pub struct Joiner {
    compress: bool,
    checksum: Crc,
}

impl Joiner {
    /// Also returns the body's first bytes.
    pub fn start(opening: &[u8], compress: bool) -> (Self, Vec<u8>) {
        let mut joiner = Self { compress, checksum: Crc::new() };
        let header = if compress { &HEADER[..] } else { &[] };
        let bytes = [header, &joiner.add(Part::new(opening.to_vec(), compress))].concat();
        (joiner, bytes)
    }

    pub fn add(&mut self, part: Part) -> Vec<u8> {
        self.checksum.combine(&part.checksum);
        part.bytes
    }

    pub fn finish(mut self, closing: &[u8]) -> Vec<u8> {
        let mut bytes = self.add(Part::new(closing.to_vec(), self.compress));
        if self.compress {
            bytes.extend(LAST_BLOCK);
            bytes.extend(self.checksum.sum().to_le_bytes());
            bytes.extend(self.checksum.amount().to_le_bytes());
        }
        bytes
    }
}
