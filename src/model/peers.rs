//! Which cells must differ, as lists to walk and as bits to intersect.

use super::Cells;

/// For each cell, the others that it *sees*.
pub struct Peers {
    /// For each cell, `words` words with a bit for each cell.
    bits: Vec<u128>,
    words: usize,
    /// The cells' lists end to end, and where each starts.
    lists: Vec<u16>,
    starts: Vec<usize>,
}

impl Peers {
    /// Among `count` cells, those that share one of the `groups` see each other.
    pub fn new<'a>(count: usize, groups: impl Iterator<Item = &'a [usize]>) -> Self {
        let words = count.div_ceil(128);
        let (mut bits, mut members) = (vec![0_u128; count * words], vec![0; words]);
        for group in groups {
            members.fill(0);
            group.iter().for_each(|cell| members[cell / 128] |= 1 << (cell % 128));
            for cell in group {
                bits[cell * words..].iter_mut().zip(&members).for_each(|(bits, members)| *bits |= members);
            }
        }
        let (mut lists, mut starts) = (Vec::new(), vec![0]);
        for (cell, row) in bits.chunks_mut(words).enumerate() {
            row[cell / 128] &= !(1 << (cell % 128));
            for (word, &bits) in row.iter().enumerate() {
                lists.extend(Cells(bits).iter().map(|bit| (word * 128 + bit) as u16));
            }
            starts.push(lists.len());
        }
        Self { bits, words, lists, starts }
    }

    /// In rising order.
    #[inline]
    pub fn of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.lists[self.starts[cell]..self.starts[cell + 1]].iter().map(|&peer| peer.into())
    }

    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.bits[cell * self.words + other / 128] >> (other % 128) & 1 != 0
    }

    /// How many words have a bit for each cell.
    #[inline]
    pub fn words(&self) -> usize {
        self.words
    }

    /// One of those words, for the cells that `cell` sees.
    #[inline]
    pub fn bits(&self, cell: usize, word: usize) -> u128 {
        self.bits[cell * self.words + word]
    }

    /// Splits `cells` into sets whose members all see each other. Each is the largest that can be grown from
    /// one of the `seeds`, which are such sets, or if there are none, from one cell.
    pub fn cliques(&self, cells: &[usize], mut seeds: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
        /// Trying more cells would make long lists slow, and their cliques hardly larger.
        const TRIES: usize = 32;
        /// Beyond this, even those tries take milliseconds.
        const LONGEST_TRIED_LIST: usize = 100;
        let (mut rest, mut cliques, mut trial) = (cells.to_vec(), Vec::new(), Vec::new());
        while !rest.is_empty() {
            seeds.retain(|seed| !seed.is_empty());
            let tries = if rest.len() > LONGEST_TRIED_LIST { 1 } else { TRIES };
            let lone = rest.chunks(1).take(if seeds.is_empty() { tries } else { 0 });
            let mut best = Vec::new();
            for seed in seeds.iter().map(Vec::as_slice).chain(lone) {
                seed.clone_into(&mut trial);
                for &cell in &rest {
                    trial.extend(trial.iter().all(|&member| self.sees(cell, member)).then_some(cell));
                }
                if trial.len() > best.len() {
                    best.clone_from(&trial);
                }
                if best.len() == rest.len() {
                    break;
                }
            }
            seeds.iter_mut().chain([&mut rest]).for_each(|cells| cells.retain(|cell| !best.contains(cell)));
            cliques.push(best);
        }
        cliques
    }
}

/// The places of a word's set bits, from the lowest.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
