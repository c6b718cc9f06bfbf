//! Plain backtracking: cells row by row, digits in rising order. Every engine is compared with it.
//!
//! It shares no code with the crate, whose unit tests include this file too.

/// Whether `digit` may go into the blank `cell` of a partly filled grid.
pub type Fits<'a> = &'a dyn Fn(&[u8], usize, u8) -> bool;

pub const FULL: &str = "423867915975312684168549372382156749594783126716924853839275461651438297247691538";

pub fn classic_fits(cells: &[u8], cell: usize, digit: u8) -> bool {
    let (row, col) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + col / 3 * 3;
    (0..9).all(|i| {
        cells[row * 9 + i] != digit
            && cells[i * 9 + col] != digit
            && cells[corner + i / 3 * 9 + i % 3] != digit
    })
}

/// Whether the filled cells break no rule.
pub fn is_valid(cells: &[u8], fits: Fits) -> bool {
    let mut placed = vec![0; cells.len()];
    cells.iter().enumerate().all(|(cell, &digit)| {
        let is_fine = digit == 0 || fits(&placed, cell, digit);
        placed[cell] = digit;
        is_fine
    })
}

/// The first `limit` solutions of a square with as many digits as rows, in the order found.
pub fn solutions(cells: &[u8], limit: usize, fits: Fits) -> Vec<Vec<u8>> {
    solutions_up_to(cells.len().isqrt() as u8, cells, limit, fits)
}

/// The same for any board, whose digits go up to the `highest`.
pub fn solutions_up_to(highest: u8, cells: &[u8], limit: usize, fits: Fits) -> Vec<Vec<u8>> {
    fn fill(highest: u8, cells: &mut [u8], limit: usize, fits: Fits, found: &mut Vec<Vec<u8>>) {
        let Some(cell) = cells.iter().position(|&digit| digit == 0) else {
            return found.push(cells.to_vec());
        };
        for digit in 1..=highest {
            if found.len() < limit && fits(cells, cell, digit) {
                cells[cell] = digit;
                fill(highest, cells, limit, fits, found);
                cells[cell] = 0;
            }
        }
    }
    let mut found = Vec::new();
    if is_valid(cells, fits) {
        fill(highest, &mut cells.to_vec(), limit, fits, &mut found);
    }
    found
}

pub fn digits(line: &str) -> Vec<u8> {
    line.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as u8).collect()
}

/// The same puzzle in disguise: digits renamed, lines and bands reordered, perhaps transposed.
pub fn shuffled(cells: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut order = |count: usize| {
        let mut order: Vec<usize> = (0..count).collect();
        random.shuffle(&mut order);
        order
    };
    let mut lines =
        || order(3).into_iter().flat_map(|band| order(3).into_iter().map(move |i| band * 3 + i)).collect();
    let (rows, cols): (Vec<usize>, Vec<usize>) = (lines(), lines());
    let (names, steps) = (order(9), order(2));
    let source = |cell: usize| rows[cell / 9] * [9, 1][steps[0]] + cols[cell % 9] * [9, 1][steps[1]];
    (0..81)
        .map(|cell| usize::from(cells[source(cell)]).checked_sub(1).map_or(0, |digit| names[digit] as u8 + 1))
        .collect()
}

/// A grid that plain backtracking decides quickly: proper, with several solutions, mistyped, clashing, empty
/// or full.
pub fn random_grid(random: &mut fastrand::Rng) -> Vec<u8> {
    let mut cells = shuffled(&digits(FULL), random);
    let blanks = [0, 1, 30, 40, 46, 50, 53, 81][random.usize(..8)];
    for cell in random.choose_multiple(0..81, blanks) {
        cells[cell] = 0;
    }
    let cell = random.usize(..81);
    let fitting = (1..=9).rfind(|&digit| classic_fits(&cells, cell, digit));
    match (random.u8(..6), fitting) {
        (0, _) => cells[cell] = random.u8(1..=9),
        (1 | 2, Some(digit)) if blanks < 81 => cells[cell] = digit,
        _ => {}
    }
    cells
}
