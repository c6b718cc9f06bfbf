//! Under random constraints and boards, counts and conflicts agree with plain backtracking.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::checker::{Clue, FLAGS, GAP, KINDS, OUTSIDE, Ruleset};
use crate::oracle;
use crate::support::*;

const LIMIT: usize = 400;

/// A full grid, with its digits renamed and the rows and columns within its boxes reordered.
pub fn full_grid(size: usize, random: &mut fastrand::Rng) -> Vec<u8> {
    let rows = (1..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)).unwrap();
    let mut order = |width: usize| {
        let mut order: Vec<usize> = (0..size).collect();
        order.chunks_mut(width).for_each(|band| random.shuffle(band));
        order
    };
    let (names, down, across) = (order(size), order(rows), order(size / rows));
    let digit =
        |row: usize, col: usize| names[(row % rows * (size / rows) + row / rows + col) % size] as u8 + 1;
    (0..size * size).map(|cell| digit(down[cell / size], across[cell % size])).collect()
}

/// Clues of these `kinds`, nearly all of which `full` keeps.
pub fn rules_for(full: &[u8], kinds: &[&'static str], random: &mut fastrand::Rng) -> Ruleset {
    Ruleset::plain(full.len().isqrt()).with_clues(full, kinds, random)
}

/// Returns the status. A puzzle with one solution is also explained, and no step may stray from that.
fn compare(rules: &Ruleset, mut grid: Vec<u8>, blanks: usize, random: &mut fastrand::Rng) -> String {
    let (width, fits) = (rules.width, |cells: &[u8], cell, digit| rules.fits(cells, cell, digit));
    let in_clues = rules.clues.iter().flat_map(|clue| &clue.cells).copied().take(blanks / 2);
    in_clues.chain(random.choose_multiple(rules.cells(), blanks)).for_each(|cell| grid[cell] = 0);
    let with_gaps = |grid: &[u8]| {
        Vec::from_iter(
            grid.iter().zip(&rules.is_gap).map(|(&digit, &is_gap)| if is_gap { GAP } else { digit }),
        )
    };
    let solutions = oracle::solutions_up_to(rules.size as u8, &with_gaps(&grid), LIMIT, &fits);
    let request = json!({"grid": Vec::from_iter(grid.chunks(width)), "rules": rules.json()});
    let ask = |path: &str| {
        let answer = post_json(path, request.clone());
        assert_eq!(answer.status, 200, "{request}\n{}", answer.text());
        answer
    };
    let answer = ask(&format!("/validate?max_solutions={LIMIT}&candidates=true")).ok();
    assert_eq!(answer["solution_count"], solutions.len(), "{request}");
    if solutions.len() < LIMIT {
        let digits = |cell: usize| {
            BTreeSet::from_iter(solutions.iter().map(|solution| solution[cell]).filter(|&digit| digit != GAP))
        };
        let expected: Vec<_> = (0..grid.len()).map(digits).collect();
        assert_eq!(answer["candidates"], json!(expected.chunks(width).collect::<Vec<_>>()), "{request}");
    }
    if !solutions.is_empty() {
        let solution = with_gaps(&cells(&ask("/solve").ok()["solution"]));
        assert!(!solution.contains(&0) && oracle::is_valid(&solution, &fits), "{request}");
    }
    if let [solution] = &solutions[..] {
        for step in ask("/rate?explain=true").ok()["steps"].as_array().unwrap() {
            let is_true = |mark: &Value| {
                let [row, col, digit] =
                    ["row", "col", "digit"].map(|name| mark[name].as_u64().unwrap() as usize);
                usize::from(solution[row * width + col]) == digit
            };
            let marks = |name: &str| step[name].as_array().into_iter().flatten();
            assert!(
                marks("placements").all(is_true) && !marks("eliminations").any(is_true),
                "{request}\n{step}"
            );
        }
    }
    assert!(!ask("/render?show_candidates=true").text().contains(['{', '}']), "{request}");
    answer["status"].as_str().unwrap().into()
}

/// Each with how many blanks backtracking can afford there.
pub fn other_boards() -> Vec<(Ruleset, usize)> {
    let samurai = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
    let shaped = |extent, size, [rows, cols]: [usize; 2]| {
        Ruleset::on(
            extent,
            size,
            Some([rows, cols]),
            &[],
            json!({"box": {"rows": rows, "cols": cols}, "max_digit": size}),
        )
    };
    let latin =
        |extent, size| Ruleset::on(extent, size, None, &[], json!({"latin": true, "max_digit": size}));
    let layout =
        |extent, corners: &[_], name| Ruleset::on(extent, 9, Some([3, 3]), corners, json!({"layout": name}));
    vec![
        (latin([5, 5], 5), 14),
        (latin([3, 6], 6), 8),
        (latin([7, 4], 7), 9),
        (latin([4, 4], 6), 5),
        (latin([4, 4], 18), 2),
        (shaped([4, 6], 6, [2, 3]), 12),
        (shaped([6, 8], 8, [3, 2]), 14),
        (shaped([6, 6], 9, [3, 3]), 9),
        (shaped([6, 6], 12, [2, 3]), 3),
        (layout([12, 12], &[(0, 0), (0, 3), (3, 0), (3, 3)], json!("butterfly")), 50),
        (layout([12, 15], &[(0, 0), (3, 6)], json!(["r1c1", "r4c7"])), 45),
        (layout([21, 21], &samurai, json!("samurai")), 70),
    ]
}

/// Some solution of a board. It is only where a puzzle starts from, so the service may find it.
pub fn full_board(rules: &Ruleset, random: &mut fastrand::Rng) -> Option<Vec<u8>> {
    let mut grid = vec![0; rules.is_gap.len()];
    for cell in random.choose_multiple(rules.cells(), rules.width.min(9)) {
        grid[cell] = Some(random.u8(1..=rules.size as u8))
            .filter(|&digit| rules.fits(&grid, cell, digit))
            .unwrap_or(0);
    }
    let request = json!({"grid": Vec::from_iter(grid.chunks(rules.width)), "rules": rules.json(), "check_unique": false});
    post_json("/solve", request).solution()
}

#[test]
fn every_constraint_agrees_with_backtracking_on_every_board() {
    let mut random = fastrand::Rng::with_seed(5);
    for (board, blanks) in other_boards() {
        let mut statuses = BTreeMap::<String, usize>::new();
        for &kind in KINDS.iter().chain(KINDS) {
            let mut rules = board.clone();
            let has_thirds = rules.size.is_multiple_of(3) && rules.width < 12;
            rules.flags.extend((has_thirds && random.u8(..4) == 0).then_some("global_entropy"));
            rules.flags.extend((rules.width < 12 && random.u8(..8) == 0).then_some("anti_knight"));
            let Some(full) = full_board(&rules, &mut random) else { continue };
            let others = (0..random.usize(..5)).map(|_| KINDS[random.usize(..KINDS.len())]);
            let kinds: Vec<_> = [kind].into_iter().chain(others).collect();
            let rules = rules.with_clues(&full, &kinds, &mut random);
            *statuses.entry(compare(&rules, full, blanks, &mut random)).or_default() += 1;
        }
        assert!(statuses["multiple"] + statuses.get("unique").unwrap_or(&0) >= KINDS.len(), "{statuses:?}");
    }
}

#[test]
fn each_constraint_agrees_with_backtracking() {
    let mut random = fastrand::Rng::with_seed(1);
    for &kind in KINDS {
        let mut solvable = 0;
        for (size, blanks) in [(4, 16), (4, 12), (6, 20), (6, 23), (9, 34), (12, 40)].repeat(4) {
            let full = full_grid(size, &mut random);
            let rules = rules_for(&full, &[kind; 3][..random.usize(1..=3)], &mut random);
            solvable +=
                usize::from(["unique", "multiple"].contains(&&*compare(&rules, full, blanks, &mut random)));
        }
        assert!(solvable >= 12, "{kind}");
    }
}

#[test]
fn so_do_mixes_of_them_and_of_the_flags() {
    let mut random = fastrand::Rng::with_seed(2);
    let (mut statuses, mut flags_kept) = (BTreeMap::<String, usize>::new(), BTreeSet::new());
    for (size, blanks) in [(4, 16), (4, 13), (6, 21), (6, 24), (6, 18), (9, 36)].repeat(70) {
        let mut full = full_grid(size, &mut random);
        let kinds: Vec<_> = (0..random.usize(1..8)).map(|_| KINDS[random.usize(..KINDS.len())]).collect();
        let mut rules = rules_for(&full, &kinds, &mut random);
        rules.flags = FLAGS.into_iter().filter(|_| random.u8(..if size == 4 { 3 } else { 6 }) == 0).collect();
        // A mark between the neighbours that would break a flag, as a setter would put.
        for (a, b) in (0..size * size)
            .flat_map(|a| [(a, a + 1), (a, a + size)])
            .filter(|&(a, b)| b < size * size && (b - a == size || b % size > 0))
        {
            for (flag, rule, value) in [
                ("non_consecutive", "difference", 1),
                ("non_ratio", "ratio", 2),
                ("non_xv", "xv", 5),
                ("non_xv", "xv", 10),
            ] {
                let clue = Clue { rule, cells: vec![b, a], value: Some(value), ..Clue::default() };
                if rules.flags.contains(&flag) && clue.is_kept(&full, size, &[]) && random.u8(..40) > 0 {
                    rules.clues.push(clue);
                }
            }
        }
        // Cells with the same digit can change regions.
        if random.u8(..4) == 0 {
            let twins: Vec<usize> = (0..size * size).filter(|&cell| full[cell] == 1).collect();
            rules.regions.swap(twins[0], twins[size - 1]);
            rules.is_jigsaw = true;
        }
        if random.u8(..8) == 0 {
            full[random.usize(..size * size)] = 1;
        }
        let status = compare(&rules, full, blanks, &mut random);
        flags_kept.extend(rules.flags.iter().copied().filter(|_| status == "unique" || status == "multiple"));
        *statuses.entry(status).or_default() += 1;
    }
    assert!(statuses.len() == 4 && statuses.values().all(|&count| count >= 10), "{statuses:?}");
    assert_eq!(flags_kept.len(), FLAGS.len());
}

#[test]
fn a_constraint_is_in_conflict_once_no_digits_could_keep_it() {
    let mut random = fastrand::Rng::with_seed(3);
    // Within a choice, an outside clue takes it from the board that its digits differ.
    for &kind in KINDS.iter().filter(|&&kind| kind != "any") {
        let mut outcomes = BTreeSet::new();
        for _ in 0..60 {
            let rules = Ruleset {
                clues: vec![Ruleset::plain(6).random_clue(kind, &mut random)],
                ..Ruleset::plain(6)
            };
            let (clue, mut grid) = (&rules.clues[0], full_grid(6, &mut random));
            let mut blanks: Vec<usize> = BTreeSet::from_iter(clue.cells.clone()).into_iter().collect();
            random.shuffle(&mut blanks);
            blanks.truncate(random.usize(..blanks.len().min(5)));
            if !OUTSIDE.contains(&kind) {
                clue.cells.iter().for_each(|&cell| grid[cell] = random.u8(1..=6));
            }
            let can_be_kept = (0..6_usize.pow(blanks.len() as u32)).any(|number| {
                blanks
                    .iter()
                    .zip(0..)
                    .for_each(|(&cell, place)| grid[cell] = (number / 6_usize.pow(place) % 6) as u8 + 1);
                clue.is_kept(&grid, 6, &rules.regions)
            });
            blanks.iter().for_each(|&cell| grid[cell] = 0);
            let request = json!({"grid": grid, "rules": rules.json(), "search": false});
            let answer = post_json("/validate", request.clone()).ok();
            let own =
                answer["conflicts"].as_array().unwrap().iter().find(|conflict| conflict["rule"] == kind);
            assert_eq!(own.is_none(), can_be_kept, "{request}");
            assert!(own.is_none_or(|conflict| conflict["constraint"] == "/rules/constraints/0"));
            outcomes.insert(can_be_kept);
        }
        assert_eq!(outcomes.len(), 2, "{kind}");
    }
}
