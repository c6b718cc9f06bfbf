//! The smallest form of a 9×9 grid, over all names of its digits and all rearrangements that keep the boxes.
//!
//! It is built row by row, following only the ways that give the smallest row. Columns that have been blank so far
//! stay *loose*: their order is left open until a row tells them apart, which spares most of the 1,296 orders.

use crate::budget::{Budget, OutOfTime};
use crate::model::ClassicGrid;

/// What a digit counts as until it is named. Its name will be higher than any so far.
const UNNAMED: u8 = 15;

/// A row, four bits a cell, so that rows compare as numbers.
type Key = u64;
type Row = [u8; 9];

/// An arrangement of the first rows.
#[derive(Clone, Copy)]
struct Partial {
    /// Stack by stack, the columns in their order.
    columns: [[u8; 3]; 3],
    /// How many columns at the start of each stack are loose. Stacks that are all loose come first, and may swap.
    loose: [u8; 3],
    /// By digit. A blank is 0.
    names: [u8; 16],
    named: u8,
    /// A bit for each row that has been taken, and the last of them.
    taken: u16,
    last: u8,
}

struct Search<'a> {
    /// The rows of the grid, and then its columns as the rows of its transpose.
    rows: [Row; 18],
    /// The first of those that the arrangements under way take.
    offset: usize,
    /// The smallest rows so far, with names by first appearance; and the same before those names are given.
    best: [Row; 9],
    keys: [Key; 9],
    /// A digit that repeats in a row would make an unnamed one smaller than it seems.
    has_repeats: bool,
    budget: &'a Budget,
    leaves: usize,
}

pub fn minimal(grid: &ClassicGrid, budget: &Budget) -> Result<ClassicGrid, OutOfTime> {
    let rows: [Row; 18] = std::array::from_fn(|line| {
        std::array::from_fn(|at| if line < 9 { grid[line * 9 + at] } else { grid[at * 9 + line - 9] })
    });
    let repeats = |row: &Row| {
        row.iter().fold((0_u16, 0), |(seen, twice), &digit| (seen | 1 << digit, twice | seen & 1 << digit)).1
            > 1
    };
    let has_repeats = rows.iter().any(repeats);
    let mut search =
        Search { rows, offset: 0, best: [[0; 9]; 9], keys: [Key::MAX; 9], has_repeats, budget, leaves: 0 };
    let mut names = [UNNAMED; 16];
    names[0] = 0;
    let start = Partial {
        columns: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
        loose: [3; 3],
        names,
        named: 0,
        taken: 0,
        last: 0,
    };
    if has_repeats {
        search.try_every_order(start)?;
    } else {
        // Knowing the best first row of both saves following a worse one to its end.
        search.keys[0] = rows.iter().map(|row| start.key(row)).min().unwrap_or(Key::MAX);
        search.both_ways(&start)?;
    }
    Ok(bytemuck::cast(search.best))
}

#[inline]
fn sort_first<T: Ord + Copy>(count: u8, [a, b, c]: [T; 3]) -> [T; 3] {
    let (low, high) = (a.min(b), a.max(b));
    match count {
        ..2 => [a, b, c],
        2 => [low, high, c],
        _ => [low.min(c), high.min(c).max(low), high.max(c)],
    }
}

impl Partial {
    #[inline]
    fn value(&self, row: &Row, column: u8) -> u8 {
        self.names[usize::from(row[usize::from(column)] % 16)]
    }

    /// The smallest that a stack's part of `row` can be.
    #[inline]
    fn stack_key(&self, row: &Row, stack: usize) -> Key {
        let [a, b, c] =
            sort_first(self.loose[stack], self.columns[stack].map(|column| self.value(row, column)));
        Key::from(a) << 8 | Key::from(b) << 4 | Key::from(c)
    }

    fn loose_stacks(&self) -> u8 {
        self.loose.iter().map(|&count| u8::from(count == 3)).sum()
    }

    /// The smallest that `row` can be.
    #[inline]
    fn key(&self, row: &Row) -> Key {
        let [a, b, c] = sort_first(self.loose_stacks(), [0, 1, 2].map(|stack| self.stack_key(row, stack)));
        a << 24 | b << 12 | c
    }

    /// Names the new digits of `row`, and returns it as it then reads.
    #[inline]
    fn read(&mut self, row: &Row) -> Row {
        std::array::from_fn(|place| {
            let name =
                &mut self.names[usize::from(row[usize::from(self.columns[place / 3][place % 3])] % 16)];
            let is_new = *name == UNNAMED;
            self.named += u8::from(is_new);
            *name = if is_new { self.named } else { *name };
            *name
        })
    }
}

impl Search<'_> {
    fn both_ways(&mut self, start: &Partial) -> Result<(), OutOfTime> {
        [0, 9].into_iter().try_for_each(|offset| {
            self.offset = offset;
            self.add_row(start, 0)
        })
    }

    fn try_every_order(&mut self, start: Partial) -> Result<(), OutOfTime> {
        const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        (0..6_usize.pow(4)).try_for_each(|number| {
            let order = |place: u8| ORDERS[number / 6_usize.pow(place.into()) % 6];
            let columns = order(3).map(|stack| order(stack).map(|column| 3 * stack + column));
            self.both_ways(&Partial { columns, loose: [0; 3], ..start })
        })
    }

    /// Tries the rows that can come after the `count` of `partial`.
    fn add_row(&mut self, partial: &Partial, count: usize) -> Result<(), OutOfTime> {
        if count == 9 {
            self.leaves += 1;
            return if self.leaves.is_multiple_of(256) { self.budget.check() } else { Ok(()) };
        }
        let allowed =
            if count.is_multiple_of(3) { 0x1ff } else { 7 << (partial.last / 3 * 3) } & !partial.taken;
        let (mut least, mut best_rows) = (self.keys[count], 0_u64);
        for index in crate::model::ones(allowed.into()) {
            let row = &self.rows[self.offset + index];
            let key = match self.has_repeats {
                true => { *partial }.read(row).iter().fold(0, |key, &name| key << 4 | Key::from(name)),
                false => partial.key(row),
            };
            best_rows = if key < least { 0 } else { best_rows } | u64::from(key <= least) << index;
            least = least.min(key);
        }
        if least < self.keys[count] {
            self.keys[count] = least;
            self.keys[count + 1..].fill(Key::MAX);
        }
        crate::model::ones(best_rows).try_for_each(|index| {
            self.arrange(
                Partial { taken: partial.taken | 1 << index, last: index as u8, ..*partial },
                count,
                0,
            )
        })
    }

    /// Tries each order of the loose stacks, from `stack` on, in which the last row is its smallest.
    fn arrange(&mut self, mut partial: Partial, count: usize, stack: usize) -> Result<(), OutOfTime> {
        let row = self.rows[self.offset + usize::from(partial.last)];
        let Some(stack) = (stack..3).find(|&stack| partial.loose[stack] > 1) else {
            self.best[count] = partial.read(&row);
            return self.add_row(&partial, count + 1);
        };
        let wanted = self.keys[count] >> (24 - 12 * stack) & 0xfff;
        let rivals = (stack..3)
            .take_while(|&other| other == stack || (partial.loose[stack] == 3 && partial.loose[other] == 3));
        // Blank stacks stay loose, so one order of them stands for all.
        for other in rivals.filter(|&other| partial.stack_key(&row, other) == wanted).take(if wanted == 0 {
            1
        } else {
            3
        }) {
            let mut next = partial;
            next.columns.swap(stack, other);
            self.arrange_columns(next, count, stack, &row)?;
        }
        Ok(())
    }

    /// The same for the loose columns of a stack.
    fn arrange_columns(
        &mut self,
        mut partial: Partial,
        count: usize,
        stack: usize,
        row: &Row,
    ) -> Result<(), OutOfTime> {
        let loose = usize::from(partial.loose[stack]);
        let sorted = sort_first(
            loose as u8,
            partial.columns[stack].map(|column| (partial.value(row, column), column)),
        );
        let having = |value: u8| sorted[..loose].iter().filter(|each| each.0 == value).count();
        (partial.columns[stack], partial.loose[stack]) = (sorted.map(|each| each.1), having(0) as u8);
        // Only new digits tie, and they are last. Each of their orders gives them other names.
        let unnamed = having(UNNAMED);
        for order in 0..[1, 1, 2, 6][unnamed] {
            if order > 0 {
                let first = loose - 2 - (order + 1) % 2;
                partial.columns[stack].swap(first, first + 1);
            }
            self.arrange(partial, count, stack + 1)?;
        }
        Ok(())
    }
}
