//! The smallest form of a 9×9 grid, over all names of its digits and all rearrangements that keep the boxes.
//!
//! It is built row by row, following only the ways that give the smallest row. Columns that have been blank so far
//! stay *loose*: their order is left open until a row tells them apart, which spares most of the 1,296 orders.

use crate::budget::{Budget, OutOfTime};
use crate::model::{ClassicGrid, ones};

/// What a digit counts as until it is named. Its name will be higher than any so far.
const UNNAMED: u8 = 15;
/// The orders of three things.
const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
/// The clock is read once for so many finished arrangements.
const LEAVES_PER_CHECK: usize = 256;

/// A row with four bits for each cell, the first cell highest, so that rows compare as numbers.
type RowKey = u64;
/// The bits that the three cells of one stack take in a key.
const STACK_BITS: usize = 12;

type RowDigits = [u8; 9];

/// An arrangement of the first rows.
#[derive(Clone, Copy)]
struct Partial {
    /// Stack by stack, the columns in their order.
    columns: [[u8; 3]; 3],
    /// How many columns at the start of each stack are loose. Stacks that are all loose come first, and may swap.
    loose: [u8; 3],
    /// The new name of each digit. A blank is 0, and keeps that name.
    names: [u8; 16],
    /// How many digits have been named.
    named: u8,
    /// A bit for each row that has been taken.
    taken: u16,
    /// The row that was taken last.
    last: u8,
}

struct FormSearch<'a> {
    /// The rows of the grid, and then its columns as the rows of its transpose.
    rows: [RowDigits; 18],
    /// Where in `rows` the search is working: 0 for the grid, and 9 for its transpose.
    offset: usize,
    /// The smallest rows so far, with digits named in the order of their first appearance.
    best: [RowDigits; 9],
    /// The key of each of those rows. Unless digits repeat, a row's new digits are still unnamed in its key.
    keys: [RowKey; 9],
    /// Whether a digit repeats in a row or a column, which would make an unnamed one smaller than it seems.
    has_repeats: bool,
    budget: &'a Budget,
    /// How many arrangements of all nine rows have been reached.
    leaves: usize,
}

/// The disguise of a `grid` that is smallest when read row by row.
pub fn minimal(grid: &ClassicGrid, budget: &Budget) -> Result<ClassicGrid, OutOfTime> {
    let rows: [RowDigits; 18] = std::array::from_fn(|line| {
        std::array::from_fn(|at| if line < 9 { grid[line * 9 + at] } else { grid[at * 9 + line - 9] })
    });
    let has_repeats = rows.iter().any(repeats_a_digit);
    let mut search = FormSearch {
        rows,
        offset: 0,
        best: [[0; 9]; 9],
        keys: [RowKey::MAX; 9],
        has_repeats,
        budget,
        leaves: 0,
    };
    let start = Partial::start();
    if has_repeats {
        search.try_every_order(start)?;
    } else {
        // Knowing the best first row of the grid and its transpose saves following a worse one to its end.
        search.keys[0] = rows.iter().map(|row| start.key(row)).min().unwrap_or(RowKey::MAX);
        search.try_grid_and_transpose(&start)?;
    }
    Ok(bytemuck::cast(search.best))
}

fn repeats_a_digit(row: &RowDigits) -> bool {
    let mut seen = 0_u16;
    let mut repeated = 0;
    for &digit in row {
        repeated |= seen & (1 << digit);
        seen |= 1 << digit;
    }
    // The lowest bit stands for blanks, which may repeat.
    repeated > 1
}

/// Sorts the first `count` of three items, and leaves the others in place.
#[inline]
fn sort_first<T: Ord + Copy>(count: u8, [a, b, c]: [T; 3]) -> [T; 3] {
    let low = a.min(b);
    let high = a.max(b);
    match count {
        ..2 => [a, b, c],
        2 => [low, high, c],
        _ => [low.min(c), high.min(c).max(low), high.max(c)],
    }
}

impl Partial {
    /// The arrangement of no rows, in which all columns are loose and no digit is named.
    fn start() -> Self {
        let mut names = [UNNAMED; 16];
        names[0] = 0;
        Self { columns: [[0, 1, 2], [3, 4, 5], [6, 7, 8]], loose: [3; 3], names, named: 0, taken: 0, last: 0 }
    }

    /// The name of the digit that `row` has in a `column`. The remainder only spares a bounds check.
    #[inline]
    fn name_at(&self, row: &RowDigits, column: u8) -> u8 {
        self.names[usize::from(row[usize::from(column)] % 16)]
    }

    /// The smallest key that a stack's part of `row` can have, in any order of the stack's loose columns.
    #[inline]
    fn stack_key(&self, row: &RowDigits, stack: usize) -> RowKey {
        let names = self.columns[stack].map(|column| self.name_at(row, column));
        let [a, b, c] = sort_first(self.loose[stack], names);
        RowKey::from(a) << 8 | RowKey::from(b) << 4 | RowKey::from(c)
    }

    /// How many stacks have only loose columns.
    fn loose_stacks(&self) -> u8 {
        self.loose.iter().map(|&count| u8::from(count == 3)).sum()
    }

    /// The smallest key that `row` can have, in any order of the loose stacks and columns.
    #[inline]
    fn key(&self, row: &RowDigits) -> RowKey {
        let [a, b, c] = sort_first(self.loose_stacks(), [0, 1, 2].map(|stack| self.stack_key(row, stack)));
        a << (2 * STACK_BITS) | b << STACK_BITS | c
    }

    /// The key of `row` once its new digits are named, with the columns in their present order.
    #[inline]
    fn named_key(mut self, row: &RowDigits) -> RowKey {
        self.read(row).iter().fold(0, |key, &name| key << 4 | RowKey::from(name))
    }

    /// Names the new digits of `row`, and returns it as it then reads. It takes no branch on the digits.
    #[inline]
    fn read(&mut self, row: &RowDigits) -> RowDigits {
        std::array::from_fn(|place| {
            let column = self.columns[place / 3][place % 3];
            let name = &mut self.names[usize::from(row[usize::from(column)] % 16)];
            let is_new = *name == UNNAMED;
            self.named += u8::from(is_new);
            *name = if is_new { self.named } else { *name };
            *name
        })
    }

    /// A bit for each row that can follow the `count` rows that are taken: the rest of the last row's band, or any
    /// unused row once a band is complete.
    #[inline]
    fn next_rows(&self, count: usize) -> u16 {
        let starts_band = count.is_multiple_of(3);
        let allowed = if starts_band { 0b111_111_111 } else { 0b111 << (self.last / 3 * 3) };
        allowed & !self.taken
    }
}

impl FormSearch<'_> {
    fn try_grid_and_transpose(&mut self, start: &Partial) -> Result<(), OutOfTime> {
        for offset in [0, 9] {
            self.offset = offset;
            self.add_row(start, 0)?;
        }
        Ok(())
    }

    /// Searches from each of the 1,296 orders of the columns, with none left loose.
    fn try_every_order(&mut self, start: Partial) -> Result<(), OutOfTime> {
        for number in 0..6 * 6 * 6 * 6 {
            // The digits of the number in base 6 pick an order within each stack, and an order of the stacks.
            let within = [ORDERS[number % 6], ORDERS[number / 6 % 6], ORDERS[number / 36 % 6]];
            let stacks = ORDERS[number / 216];
            let columns = stacks.map(|stack| within[usize::from(stack)].map(|column| 3 * stack + column));
            self.try_grid_and_transpose(&Partial { columns, loose: [0; 3], ..start })?;
        }
        Ok(())
    }

    /// Follows each of the smallest rows that can come after the `count` rows of `partial`, unless a smaller row is
    /// already known for that place.
    fn add_row(&mut self, partial: &Partial, count: usize) -> Result<(), OutOfTime> {
        if count == 9 {
            self.leaves += 1;
            if self.leaves.is_multiple_of(LEAVES_PER_CHECK) {
                self.budget.check()?;
            }
            return Ok(());
        }
        let mut least = self.keys[count];
        // This has a bit for each row whose key is `least`.
        let mut best_rows = 0_u64;
        for index in ones(partial.next_rows(count).into()) {
            let row = &self.rows[self.offset + index];
            let key = if self.has_repeats { partial.named_key(row) } else { partial.key(row) };
            // Comparisons of keys are hard to predict, so these lines are written to need no branch.
            let still_best = if key < least { 0 } else { best_rows };
            best_rows = still_best | (u64::from(key <= least) << index);
            least = least.min(key);
        }
        if least < self.keys[count] {
            // What was known of the later rows followed a larger row.
            self.keys[count] = least;
            self.keys[count + 1..].fill(RowKey::MAX);
        }
        for index in ones(best_rows) {
            let next = Partial { taken: partial.taken | 1 << index, last: index as u8, ..*partial };
            self.arrange_stacks(next, count, 0)?;
        }
        Ok(())
    }

    /// Tries each order of the loose stacks, from the place `first` on, that makes the last row as small as it can
    /// be. `count` rows come before that row. Once all stacks are in order, it goes on to the next row.
    fn arrange_stacks(&mut self, mut partial: Partial, count: usize, first: usize) -> Result<(), OutOfTime> {
        let row = self.rows[self.offset + usize::from(partial.last)];
        let Some(stack) = (first..3).find(|&stack| partial.loose[stack] > 1) else {
            self.best[count] = partial.read(&row);
            return self.add_row(&partial, count + 1);
        };
        let wanted = (self.keys[count] >> (STACK_BITS * (2 - stack))) & ((1 << STACK_BITS) - 1);
        for other in stack..3 {
            let may_take_place = other == stack || (partial.loose[stack] == 3 && partial.loose[other] == 3);
            if !may_take_place {
                break;
            }
            if partial.stack_key(&row, other) != wanted {
                continue;
            }
            let mut next = partial;
            next.columns.swap(stack, other);
            self.arrange_columns(next, count, stack, &row)?;
            // Blank stacks stay loose, so one order of them stands for all.
            if wanted == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Tries each order of the loose columns of a `stack` that makes `row` as small as it can be, and goes on to the
    /// next stack with each.
    fn arrange_columns(
        &mut self,
        mut partial: Partial,
        count: usize,
        stack: usize,
        row: &RowDigits,
    ) -> Result<(), OutOfTime> {
        let loose = usize::from(partial.loose[stack]);
        let named_columns = partial.columns[stack].map(|column| (partial.name_at(row, column), column));
        let sorted = sort_first(loose as u8, named_columns);
        let count_named = |wanted: u8| sorted[..loose].iter().filter(|&&(name, _)| name == wanted).count();
        partial.columns[stack] = sorted.map(|(_, column)| column);
        // The columns that are blank in this row too come first, and stay loose.
        partial.loose[stack] = count_named(0) as u8;
        // Otherwise only new digits tie, and they are last. Each of their orders gives them other names.
        let orders = match count_named(UNNAMED) {
            ..2 => 1,
            2 => 2,
            _ => 6,
        };
        self.arrange_stacks(partial, count, stack + 1)?;
        // Swapping the last two and the first two by turns goes through all orders of three.
        for order in 1..orders {
            let left = if order % 2 == 1 { loose - 2 } else { loose - 3 };
            partial.columns[stack].swap(left, left + 1);
            self.arrange_stacks(partial, count, stack + 1)?;
        }
        Ok(())
    }
}
