//! Deflate for lines that are mostly digits, as solutions are.
//!
//! A general compressor spends its time searching for repeats, of which digits have none. One fixed code with
//! short digits, and one guess at where the words between them stood before, is many times as fast and
//! smaller too.

use std::sync::LazyLock;

const END_OF_BLOCK: usize = 256;
const LONGEST_MATCH: usize = 257;
const FARTHEST: usize = 32_768;

/// A code's bits, in the order in which they are written, and how many they are.
type Code = (u32, u32);

/// The codes of bytes and lengths, and of distances.
static CODES: LazyLock<(Vec<Code>, Vec<Code>)> = LazyLock::new(|| {
    // Either set of lengths fills its code space exactly, as decoders demand.
    let bytes = (0..286).map(|symbol| match u8::try_from(symbol) {
        Ok(b'1'..=b'5') => 3,
        Ok(b'6'..=b'9' | b'.') => 4,
        Ok(200..240) => 13,
        _ => 12,
    });
    (canonical(&bytes.collect::<Vec<_>>()), canonical(&[&[4; 2][..], &[5; 28]].concat()))
});

/// RFC 1951, section 3.2.2.
fn canonical(lengths: &[u32]) -> Vec<Code> {
    let (mut codes, mut next) = (vec![(0, 0); lengths.len()], 0_u32);
    for length in 1..=15 {
        for (code, _) in codes.iter_mut().zip(lengths).filter(|&(_, &own)| own == length) {
            (*code, next) = ((next.reverse_bits() >> (32 - length), length), next + 1);
        }
        next <<= 1;
    }
    codes
}

/// Blocks that end on a byte, and don't end the stream. `None` if `text` isn't the kind that this suits.
pub fn digits(text: &[u8]) -> Option<Vec<u8>> {
    let (bytes, distances) = &*CODES;
    let literals: &[Code; 256] = bytes.first_chunk()?;
    let mut out = Bits { bytes: vec![0; text.len() / 2 + 256], end: 0, waiting: 0, count: 0 };
    // A dynamic block with 286 and 30 codes, whose lengths are each written in four bits.
    [(0b100, 3), (29, 5), (29, 5), (15, 4), (0, 9)]
        .into_iter()
        .chain([(4, 3); 16])
        .try_for_each(|code| out.put([code]))?;
    bytes.iter().chain(distances).try_for_each(|&(_, length)| out.put([(length.reverse_bits() >> 28, 4)]))?;

    let (mut at, mut last_words) = (0, 0);
    while at < text.len() {
        let short = |eight: &[u8; 8]| {
            Some(eight.map(|byte| literals[usize::from(byte)]))
                .filter(|codes| codes.iter().fold(0, |all, code| all | code.1) < 8)
        };
        let start = at;
        while let Some(codes) = text[at..].first_chunk().and_then(short) {
            out.put(codes)?;
            at += 8;
        }
        while let Some(code) = text.get(at).map(|&byte| literals[usize::from(byte)]).filter(|code| code.1 < 8)
        {
            out.put([code])?;
            at += 1;
        }
        let distance = if at - start >= 16 { at - std::mem::replace(&mut last_words, at) } else { 0 };
        let same = text[at..]
            .iter()
            .zip(&text[at - distance..])
            .take(LONGEST_MATCH)
            .take_while(|(a, b)| a == b)
            .count();
        if same >= 3 && (1..=FARTHEST).contains(&distance) {
            let ((length, more_length), (far, more_far)) = (ranged(same - 3, 2), ranged(distance - 1, 1));
            out.put([bytes[END_OF_BLOCK + 1 + length], more_length, distances[far], more_far])?;
            at += same;
        } else if let Some(&byte) = text.get(at) {
            out.put([literals[usize::from(byte)]])?;
            at += 1;
        }
    }
    // An empty stored block brings the stream to a whole byte.
    out.put([bytes[END_OF_BLOCK], (0, 3)])?;
    out.put([(0, (8 - out.count) % 8), (0xffff_0000, 32)])?;
    out.bytes.truncate(out.end);
    Some(out.bytes)
}

/// A number as its symbol and extra bits, where `1 << detail` symbols share each power of two.
fn ranged(number: usize, detail: u32) -> (usize, Code) {
    let extra = number.checked_ilog2().unwrap_or(0).saturating_sub(detail);
    ((number >> extra) + ((extra as usize) << detail), (number as u32 & ((1 << extra) - 1), extra))
}

struct Bits {
    bytes: Vec<u8>,
    end: usize,
    /// The bits that don't fill a byte yet.
    waiting: u64,
    count: u32,
}

impl Bits {
    /// Takes up to 56 bits. `None` once the output is too long to be worth it.
    #[inline]
    fn put<const N: usize>(&mut self, codes: [Code; N]) -> Option<()> {
        for (bits, count) in codes {
            self.waiting |= u64::from(bits) << self.count;
            self.count += count;
        }
        *self.bytes.get_mut(self.end..)?.first_chunk_mut()? = self.waiting.to_le_bytes();
        let whole = self.count / 8;
        (self.end, self.waiting, self.count) =
            (self.end + whole as usize, self.waiting >> (8 * whole), self.count % 8);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_library_inflates_what_it_writes() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut compressed = 0;
        for round in 0..300 {
            let words: Vec<u8> =
                (0..random.usize(..[12, 40, 300][round % 3])).map(|_| random.u8(..)).collect();
            let mut text = Vec::new();
            for _ in 0..random.usize(..60) {
                let cells = [81, 81, 81, 625, 5, 40_000][random.usize(..5 + usize::from(round % 50 == 0))];
                text.extend((0..cells).map(|_| b"123456789."[random.usize(..10)]));
                text.extend(&words[..if random.u8(..9) > 0 { words.len() } else { words.len() / 2 }]);
            }
            let Some(blocks) = digits(&text) else { continue };
            let mut inflated = Vec::new();
            flate2::read::DeflateDecoder::new(&[blocks, vec![3, 0]].concat()[..])
                .read_to_end(&mut inflated)
                .unwrap();
            assert!(inflated == text, "round {round}");
            compressed += 1;
        }
        assert!(compressed > 100, "{compressed}");
    }
}
