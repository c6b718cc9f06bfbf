//! What a setter asks of a draft: which clues are spare, and which clash.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::agreement::{full_grid, rules_for};
use crate::checker::{Clue, KINDS, Ruleset};
use crate::oracle;
use crate::support::*;

/// By plain backtracking, up to two, with only some of the givens and constraints: those are numbered in that order.
fn count(grid: &[u8], rules: &Ruleset, kept: &[usize]) -> usize {
    let grid = Vec::from_iter((0..grid.len()).map(|cell| if kept.contains(&cell) { grid[cell] } else { 0 }));
    let clues = kept
        .iter()
        .filter_map(|member| member.checked_sub(grid.len()))
        .map(|index| rules.clues[index].clone());
    let rules = Ruleset { clues: clues.collect(), ..rules.clone() };
    oracle::solutions_up_to(rules.size as u8, &grid, 2, &|cells, cell, digit| rules.fits(cells, cell, digit))
        .len()
}

fn members(set: &Value, rules: &Ruleset) -> Vec<usize> {
    let constraints = set["constraints"].as_array().unwrap().iter().map(|pointer| {
        let index = pointer.as_str().unwrap().strip_prefix("/rules/constraints/").unwrap();
        rules.is_gap.len() + index.parse::<usize>().unwrap()
    });
    crate::sheet::indices(&set["cells"], rules.width).into_iter().chain(constraints).collect()
}

#[test]
fn redundant_and_clash_agree_with_plain_removal() {
    let (mut random, mut statuses) = (fastrand::Rng::with_seed(11), BTreeMap::<String, usize>::new());
    for round in 0..400 {
        let mut grid = full_grid(4, &mut random);
        let kinds = Vec::from_iter((0..random.usize(..5)).map(|_| KINDS[random.usize(..KINDS.len())]));
        let mut rules = rules_for(&grid, &kinds, &mut random);
        if round % 5 == 0 {
            rules.flags.push("non_consecutive");
            let sides = (0..16)
                .flat_map(|a| [[a, a + 1], [a, a + 4]])
                .filter(|&[a, b]| b < 16 && (b - a == 4 || b % 4 > 0));
            let dots = sides.filter(|&[a, b]| grid[a].abs_diff(grid[b]) == 1);
            rules.clues.extend(dots.map(|cells| Clue {
                rule: "difference",
                cells: cells.into(),
                ..Clue::default()
            }));
        }
        (0..16).filter(|_| random.u8(..10) < 6).for_each(|cell| grid[cell] = 0);
        if random.bool() {
            grid[random.usize(..16)] = random.u8(1..=4);
        }
        let request = json!({"grid": grid, "rules": rules.json(), "redundant": true, "diagnose": true});
        let answer = post_json("/validate", request.clone()).ok();
        let all = Vec::from_iter((0..16 + rules.clues.len()).filter(|&member| grid.get(member) != Some(&0)));
        let without = |set: &[usize], member: usize| {
            count(&grid, &rules, &Vec::from_iter(set.iter().copied().filter(|&other| other != member)))
        };
        let solutions = count(&grid, &rules, &all);
        assert_eq!(
            [answer["clash"].is_null(), answer["redundant"].is_null()],
            [solutions != 0, solutions != 1]
        );
        if solutions == 0 {
            let clash = members(&answer["clash"], &rules);
            assert_eq!(count(&grid, &rules, &clash), 0, "{request}");
            assert!(clash.iter().all(|&member| without(&clash, member) > 0), "{request}");
        } else if solutions == 1 {
            let spare = Vec::from_iter(all.iter().copied().filter(|&member| without(&all, member) == 1));
            assert_eq!(members(&answer["redundant"], &rules), spare, "{request}");
        }
        *statuses.entry(answer["status"].as_str().unwrap().into()).or_default() += 1;
    }
    assert!(statuses.len() == 4 && statuses.values().all(|&count| count >= 15), "{statuses:?}");
}

#[test]
fn the_commands_of_the_guide_give_what_it_says() {
    let guide = include_str!("../../docs/setting.md");
    let blocks =
        Vec::from_iter(guide.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')));
    let mut shown = 0;
    for (place, (_, commands)) in blocks.iter().enumerate().filter(|block| block.1.0 == "sh") {
        let output = commands.trim().split(" | ").fold(String::new(), |input, command| {
            let words = Vec::from_iter(command.strip_prefix("sudokud ").unwrap().split(' '));
            run(&words, input).1
        });
        // An ellipsis stands for what the guide leaves out.
        let (_, excerpt) = blocks[place + 1];
        assert!(
            excerpt.lines().flat_map(|line| line.split('…')).all(|part| output.contains(part)),
            "{commands}{output}"
        );
        for link in output.lines().filter(|line| line.starts_with("https:")) {
            let answer = post("/validate", link.to_string()).ok();
            assert_eq!((&answer["status"], &answer["notes"]), (&json!("unique"), &Value::Null));
        }
        shown += 1;
    }
    assert!(shown >= 9);
}
