//! Random primitives, and what they mean by brute force. Propagators and lanes are both tested against this.

use fastrand::Rng;

use super::{Automaton, Primitive, Relation, Sum};
use crate::model::{Digits, Group, RuleName, Topology};
use crate::rules::allowance::Allowance;

/// The names of the variants of [`Primitive`].
pub const KINDS: [&str; 14] = [
    "mask",
    "pair",
    "sum",
    "count",
    "any",
    "automaton",
    "distinct",
    "run",
    "holds",
    "between",
    "sandwich",
    "lunchbox",
    "x_sum",
    "skyscraper",
];
/// The cells that primitives are about. The board has one more, the onlooker, which sees some of them.
const CELLS: usize = 6;
/// The most ways in which the candidates of a sample can be filled.
const MOST_FILLINGS: usize = 6000;

/// A primitive on a small board of its own.
pub struct Sample {
    pub topology: Topology,
    pub primitive: Primitive,
    pub candidates: Vec<Digits>,
    /// The tuples of the primitive's automaton, or of all that are nested in it, by its cells.
    tables: Vec<(Vec<usize>, Vec<Vec<u8>>)>,
}

impl Sample {
    /// A primitive of some `kind`. Mostly it is kept by some digits among the candidates, or is a near miss.
    pub fn random(kind: &str, max_digit: usize, random: &mut Rng) -> Self {
        let needs_line = ["sandwich", "lunchbox", "x_sum", "skyscraper", "run"].contains(&kind);
        let line_length = random.usize(2..=CELLS.min(max_digit));
        let mut topology = Topology::without_groups(CELLS + 1, max_digit);
        let mut groups = vec![Vec::from_iter(0..line_length)];
        for _ in 0..random.usize(..3) {
            let size = random.usize(2..=4.min(max_digit));
            groups.push(random.choose_multiple(0..=CELLS, size));
        }
        for cells in groups {
            topology.add(Group::new(RuleName::WINDOW, None, cells));
        }

        let mut hidden: Vec<u8> = (0..=CELLS).map(|_| random.u8(1..=max_digit as u8)).collect();
        let mut line = random.choose_multiple(1..=max_digit as u8, line_length);
        if kind == "sandwich" {
            line = [random.choose_multiple(2..max_digit as u8, line_length - 2), vec![1, max_digit as u8]]
                .concat();
        } else if kind == "run" {
            let start = random.usize(..=max_digit - line_length) as u8;
            line = (1..=line_length as u8).map(|step| start + step).collect();
        }
        random.shuffle(&mut line);
        hidden[..line_length].copy_from_slice(&line);

        let mut maker = Maker { hidden: &hidden, max_digit, random, tables: Vec::new() };
        let cells = if needs_line { Vec::from_iter(0..line_length) } else { maker.cells() };
        let primitive = maker.primitive(kind, cells);
        let tables = maker.tables;
        Self { topology, primitive, candidates: candidates_around(&hidden, max_digit, random), tables }
    }

    /// Every way to fill the candidates in which the cells of each group differ.
    pub fn fillings(&self) -> Vec<Vec<u8>> {
        let mut fillings = vec![Vec::new()];
        for (cell, digits) in self.candidates.iter().enumerate() {
            for filling in std::mem::take(&mut fillings) {
                for digit in digits.iter() {
                    let clashes = |other: usize| other < cell && filling[other] == digit;
                    if !self.topology.peers().of(cell).any(clashes) {
                        fillings.push([&filling[..], &[digit]].concat());
                    }
                }
            }
        }
        fillings
    }

    pub fn is_kept_by(&self, filling: &[u8]) -> bool {
        self.holds(&self.primitive, filling)
    }

    fn holds(&self, primitive: &Primitive, filling: &[u8]) -> bool {
        let digits: Vec<u8> = primitive.cells().iter().map(|&cell| filling[cell]).collect();
        let set: Digits = digits.iter().copied().collect();
        let differ = set.len() == digits.len();
        let weigh = |sum: &Sum, amount: &dyn Fn(u8) -> i32| -> i32 {
            sum.terms.iter().map(|&(cell, weight)| weight * amount(filling[cell])).sum()
        };
        match primitive {
            Primitive::Mask(_, allowed) => allowed.contains(digits[0]),
            Primitive::Pair(_, relation) => relation.holds(digits[0], digits[1]),
            Primitive::Sum(sum) => weigh(sum, &i32::from) == sum.total,
            Primitive::Count(sum, counted) => {
                weigh(sum, &|digit| counted.contains(digit).into()) == sum.total
            }
            Primitive::Any(_, lists) => {
                lists.iter().any(|list| list.iter().all(|each| self.holds(each, filling)))
            }
            Primitive::Automaton(cells, _) => {
                self.tables.iter().any(|(of, tuples)| of == cells && tuples.contains(&digits))
            }
            Primitive::Distinct(_) => differ,
            Primitive::Run(_) => differ && set.most() - set.least() + 1 == digits.len() as i32,
            Primitive::Holds(_, wanted) => {
                wanted.iter().all(|&digit| times(&digits, digit) >= times(wanted, digit))
            }
            Primitive::Between(_) => {
                let [first, inner @ .., last] = &digits[..] else { unreachable!() };
                inner.iter().all(|digit| first.min(last) < digit && digit < first.max(last))
            }
            Primitive::Sandwich(_, total) => {
                set.least() == 1
                    && set.most() as usize == self.topology.max_digit()
                    && filling_sum(&digits) == *total
            }
            Primitive::Lunchbox(_, total) => filling_sum(&digits) == *total,
            Primitive::XSum(_, total) => x_sum(&digits) == Some(*total),
            Primitive::Skyscraper(_, seen) => skyscrapers_seen(&digits) == *seen,
        }
    }
}

fn times(digits: &[u8], digit: u8) -> usize {
    digits.iter().filter(|&&other| other == digit).count()
}

fn total_of(digits: &[u8]) -> usize {
    digits.iter().map(|&digit| usize::from(digit)).sum()
}

/// The sum of the digits between the smallest and the largest.
fn filling_sum(digits: &[u8]) -> usize {
    let is_crust = |digit: &u8| Some(digit) == digits.iter().min() || Some(digit) == digits.iter().max();
    total_of(digits.split(is_crust).nth(1).unwrap())
}

fn x_sum(digits: &[u8]) -> Option<usize> {
    digits.get(..usize::from(digits[0])).map(total_of)
}

fn skyscrapers_seen(digits: &[u8]) -> usize {
    (0..digits.len()).filter(|&place| digits[..place].iter().all(|&before| before < digits[place])).count()
}

/// Candidates that have nearly all the `hidden` digits, and few enough others for brute force.
fn candidates_around(hidden: &[u8], max_digit: usize, random: &mut Rng) -> Vec<Digits> {
    let mut candidates: Vec<Digits> = hidden.iter().map(|&digit| Digits::only(digit)).collect();
    for _ in 0..random.usize(..40) {
        let mut wider = candidates.clone();
        wider[random.usize(..hidden.len())] |= Digits::only(random.u8(1..=max_digit as u8));
        if wider.iter().map(|digits| digits.len()).product::<usize>() <= MOST_FILLINGS {
            candidates = wider;
        }
    }
    let cell = random.usize(..hidden.len());
    if random.u8(..4) == 0 && candidates[cell].has_several() {
        candidates[cell] -= Digits::only(hidden[cell]);
    }
    candidates
}

/// Makes primitives that some `hidden` digits are likely to keep.
struct Maker<'a> {
    hidden: &'a [u8],
    max_digit: usize,
    random: &'a mut Rng,
    tables: Vec<(Vec<usize>, Vec<Vec<u8>>)>,
}

impl Maker<'_> {
    /// Three cells or more, in any order.
    fn cells(&mut self) -> Vec<usize> {
        let count = self.random.usize(3..=CELLS);
        let mut cells = self.random.choose_multiple(0..CELLS, count);
        self.random.shuffle(&mut cells);
        cells
    }

    fn digit(&mut self) -> u8 {
        self.random.u8(1..=self.max_digit as u8)
    }

    fn digit_set(&mut self) -> Digits {
        (0..self.random.usize(1..=self.max_digit)).map(|_| self.digit()).collect()
    }

    /// Mostly the `number` itself, and now and then the next.
    fn near(&mut self, number: usize) -> usize {
        number + usize::from(self.random.u8(..5) == 0)
    }

    fn relation(&mut self) -> Relation {
        let alike = self.random.bool();
        let number = self.random.usize(1..=4);
        let (place, digit) = (self.digit(), self.digit());
        let relations = [
            Relation::Equal,
            Relation::Less,
            Relation::Greater,
            Relation::NotGreater,
            Relation::Difference(number),
            Relation::Ratio(number),
            Relation::Apart(number),
            Relation::Thirds { max_digit: number + 5, alike },
            Relation::Remainders { modulus: number, alike },
            Relation::PointsAt { place, digit },
            Relation::IsPointedAt { place, digit },
            Relation::NotConsecutive,
            Relation::NotDouble,
            Relation::NotFiveOrTen,
        ];
        self.random.choice(relations).unwrap()
    }

    /// A sum over some of the `cells`, where each digit counts for its `amount`.
    fn sum(&mut self, cells: &[usize], amount: &dyn Fn(u8) -> i32) -> Sum {
        let cells = &cells[..self.random.usize(1..=cells.len())];
        let weights: &[i32] =
            self.random.choice([&[1][..], &[1], &[-1], &[1, 1, -1], &[1, 2, -1, -3, 10]]).unwrap();
        let terms: Vec<_> = cells.iter().map(|&cell| (cell, *self.random.choice(weights).unwrap())).collect();
        let total: i32 = terms.iter().map(|&(cell, weight)| weight * amount(self.hidden[cell])).sum();
        Sum::new(terms.into_iter(), total + self.near(0) as i32)
    }

    /// A table, whose cells may repeat. Some have so many tuples that a layer needs several words.
    fn automaton(&mut self, mut cells: Vec<usize>) -> Primitive {
        if self.random.u8(..4) == 0 {
            cells.push(cells[0]);
        }
        if let Some((_, tuples)) = self.tables.iter().find(|(of, _)| *of == cells) {
            return table(cells, tuples);
        }
        let mut tuples = vec![cells.iter().map(|&cell| self.hidden[cell]).collect::<Vec<u8>>()];
        for _ in 0..self.random.choice([2, 20, 400, 2000]).unwrap() {
            let mut tuple = tuples[self.random.usize(..tuples.len())].clone();
            tuple[self.random.usize(..cells.len())] = self.digit();
            tuples.push(tuple);
        }
        tuples.drain(..self.near(0));
        self.tables.push((cells.clone(), tuples.clone()));
        table(cells, &tuples)
    }

    fn choice(&mut self) -> Primitive {
        let mut alternatives = Vec::new();
        for _ in 0..self.random.usize(1..=3) {
            let mut list = Vec::new();
            for _ in 0..self.random.usize(1..=2) {
                // These are the kinds that need no line.
                let kinds = ["mask", "pair", "sum", "count", "automaton", "distinct", "holds", "between"];
                let kind = if self.random.u8(..12) == 0 { "any" } else { self.random.choice(kinds).unwrap() };
                let cells = self.cells();
                list.push(self.primitive(kind, cells));
            }
            alternatives.push(list);
        }
        Primitive::Any((0..CELLS).collect(), alternatives)
    }

    fn primitive(&mut self, kind: &str, cells: Vec<usize>) -> Primitive {
        let digits: Vec<u8> = cells.iter().map(|&cell| self.hidden[cell]).collect();
        match kind {
            "mask" => Primitive::Mask(cells[0], self.digit_set()),
            "pair" => Primitive::Pair([cells[0], cells[1]], self.relation()),
            "sum" => Primitive::Sum(self.sum(&cells, &i32::from)),
            "count" => {
                let counted = self.digit_set();
                Primitive::Count(self.sum(&cells, &|digit| counted.contains(digit).into()), counted)
            }
            "any" => self.choice(),
            "automaton" => self.automaton(cells),
            "distinct" => Primitive::Distinct(cells[..3].into()),
            "run" => Primitive::Run(cells),
            "holds" => {
                let mut wanted = digits[..self.random.usize(1..=digits.len())].to_vec();
                wanted.extend((0..self.near(0)).map(|_| self.digit()));
                Primitive::Holds(cells, wanted)
            }
            "between" => Primitive::Between(cells[..self.random.usize(3..=cells.len().min(4))].into()),
            "sandwich" => Primitive::Sandwich(cells, self.near(filling_sum(&digits))),
            "lunchbox" => Primitive::Lunchbox(cells, self.near(filling_sum(&digits))),
            "x_sum" => Primitive::XSum(cells, self.near(x_sum(&digits).unwrap_or(total_of(&digits[..2])))),
            "skyscraper" => Primitive::Skyscraper(cells, self.near(skyscrapers_seen(&digits))),
            other => panic!("there is no kind {other}"),
        }
    }
}

fn table(cells: Vec<usize>, tuples: &[Vec<u8>]) -> Primitive {
    let mut tuples: Vec<&[u8]> = tuples.iter().map(Vec::as_slice).collect();
    let automaton = Automaton::of_tuples(&mut tuples, cells.len(), &Allowance::unlimited()).unwrap();
    Primitive::Automaton(cells, automaton.into())
}
