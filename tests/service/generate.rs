use serde_json::{Value, json};

use crate::support::*;

/// A daily puzzle must never change. If this fails, mend the code and not the file.
#[test]
fn seeds_keep_their_puzzles() {
    for row in include_str!("../data/seeds.tsv").lines().skip(1) {
        let [seed, difficulty, size, symmetry, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let seed = seed.replace("é ", "%C3%A9+");
        let puzzle =
            get(&format!("/generate?seed={seed}&difficulty={difficulty}&size={size}&symmetry={symmetry}"))
                .ok();
        let (grid, size) = (cells(&puzzle["grid"]), size.parse::<usize>().unwrap());
        assert_eq!((line(&grid).as_str(), &puzzle["difficulty"]), (expected, &Value::from(difficulty)));

        let solved = post_json("/solve", puzzle["grid"].clone()).ok();
        assert!(
            solved["unique"] == true
                && solved["solution"] == puzzle["solution"]
                && solved["filled"] == puzzle["filled"],
            "{row}"
        );
        let rated = post_json("/rate", puzzle["grid"].clone()).ok();
        assert_eq!(puzzle["rating"], rated["rating"]);
        let is_easier = rated["difficulty"] != difficulty;
        assert!(!is_easier || (size != 9 && rated["difficulty"] == "easy"), "{row}");
        assert_eq!(puzzle["notes"][0]["code"] == "easier_than_asked", is_easier, "{row}");
        for (cell, (row, col)) in (0..size * size).map(|cell| (cell, (cell / size, cell % size))) {
            let (row, col) = match symmetry {
                "rotational" => (size - 1 - row, size - 1 - col),
                "mirror" => (row, size - 1 - col),
                "diagonal" => (col, row),
                _ => (row, col),
            };
            assert_eq!(grid[cell] == 0, grid[row * size + col] == 0);
        }
    }
}

#[test]
fn a_rating_range_and_a_technique_are_met() {
    assert_eq!(get("/generate?min_rating=4.2&max_rating=4.2").ok()["rating"], 4.2);
    for technique in ["x_wing", "bug", "naked_single"] {
        let grid = get(&format!("/generate?technique={technique}")).ok()["grid"].clone();
        assert!(post_json("/rate", grid).ok()["techniques"][technique].is_u64());
    }
    get("/generate?min_rating=19&time_limit_ms=100").problem_or_busy(422, "time_limit_exceeded");
}

#[test]
fn a_practice_position_begins_with_its_technique() {
    let offered = get("/offers").ok()["techniques"].clone();
    let classic = [
        "naked_single",
        "pointing",
        "hidden_pair",
        "x_wing",
        "xy_wing",
        "unique_rectangle",
        "w_wing",
        "hidden_quad",
        "jellyfish",
    ];
    let is_offered = |id: &&str| offered.as_array().unwrap().iter().any(|named| named["technique"] == *id);
    assert!(classic.iter().all(is_offered), "{offered}");
    let kinds = classic.map(|id| (id, "")).into_iter().chain([("innie", "&variant=killer")]);
    for (technique, variant) in kinds {
        let query = format!("technique={technique}{variant}&practice=true&seed=1&time_limit_ms=30000");
        let puzzle = get(&format!("/generate?{query}")).ok();
        let mut body = puzzle["practice"].clone();
        (body["givens"], body["rules"]) = (puzzle["grid"].clone(), puzzle["rules"].clone());
        assert_eq!(post_json("/hint", body).ok()["steps"][0]["technique"], technique);
    }
}

#[test]
fn a_pattern_too_large_for_its_grid_is_refused_under_any_rules() {
    for query in ["size=4&technique=swordfish", "size=6&variant=killer&technique=jellyfish"] {
        get(&format!("/generate?{query}")).problem(422, "unsupported", &["never needed on so small a grid"]);
    }
}

#[test]
fn the_docs_table_is_what_is_offered() {
    let offers = get("/offers").ok()["offers"].as_array().unwrap().clone();
    let mut variants = Vec::from_iter(offers.iter().map(|offer| offer["variant"].as_str()));
    variants.dedup();
    let row = |variant: Option<&str>| {
        let highest = |size: usize| {
            let offer =
                offers.iter().find(|offer| offer["variant"] == json!(variant) && offer["size"] == size);
            let level = offer.and_then(|offer| offer["difficulties"].as_array()?.last()?.as_str());
            level.map_or(" |".into(), |level| format!(" {level} |"))
        };
        let name = variant.map_or("none".into(), |id| format!("`{id}`"));
        format!("| {name} |{}\n", [4, 5, 6, 7, 8, 9, 12, 16].map(highest).concat())
    };
    let table = String::from_iter(variants.into_iter().map(row));
    assert!(include_str!("../../docs/generating.md").contains(&format!("--- |\n{table}\n")), "{table}");
}

#[test]
fn only_a_seeded_answer_may_be_cached() {
    let drawn = get("/generate");
    assert_eq!((drawn.header("cache-control"), drawn.header("etag")), ("no-store".into(), String::new()));
    let path = format!("/generate?seed={}", drawn.ok()["seed"].as_str().unwrap());
    let seeded = get(&path);
    assert_eq!((seeded.ok(), seeded.header("cache-control")), (drawn.ok(), "public, max-age=86400".into()));
    let again = send(&ROUTER, "GET", &path, &[("if-none-match", &seeded.header("etag"))], ());
    assert_eq!((again.status, again.header("etag")), (304, seeded.header("etag")));
}

#[test]
fn bad_parameters_are_named() {
    for (query, word) in [
        ("difficulty=evil", "diabolical"),
        ("size=5", "size"),
        ("technique=magic", "x_wing"),
        ("min_rating=5&max_rating=4", "order"),
        ("min_rating=NaN", "number"),
        ("difficulty=easy&max_rating=2", "not both"),
        ("grid=1", "symmetry"),
        ("practice=true", "technique"),
        ("variant=killer,sumo", "sandwich"),
    ] {
        get(&format!("/generate?{query}")).problem(400, "invalid_request", &[word]);
    }
}

#[test]
fn what_is_plainly_impossible_is_refused_with_the_reason() {
    for (query, words) in [
        ("difficulty=easy&technique=x_wing", "3.2 or more"),
        ("min_rating=4.21&max_rating=4.29", "no step has"),
        ("min_rating=2.1&max_rating=2.2", "no step has"),
        ("max_rating=0.9", "no step has"),
        ("max_clues=16", "fewer than 17"),
        ("size=16&max_clues=14", "fewer than 15"),
        ("min_clues=82", "81 cells"),
        ("min_clues=30&max_clues=29", "at least 30"),
        ("min_clues=78&difficulty=hard", "is easy"),
        ("size=6&min_clues=15&max_clues=15", "in pairs"),
        ("size=4&difficulty=hard", "4×4"),
        ("size=6&variant=windows", "9×9"),
        ("size=4&variant=anti_king&difficulty=easy", "not 4×4"),
        ("size=6&variant=anti_knight&difficulty=diabolical", "up to `hard`"),
        ("size=12&variant=calcudoku", "9×9, not 12×12"),
        ("variant=samurai,killer", "go together"),
        ("technique=x_cycle", "too few"),
        ("size=6&technique=jellyfish", "so small"),
        ("technique=cage_digit&variant=thermo", "never used"),
        ("technique=unique_rectangle&variant=anti_knight", "never used"),
    ] {
        get(&format!("/generate?{query}")).problem(422, "unsupported", &[words]);
    }
}

/// The same promise as for the first generator's seeds.
#[test]
fn seeds_keep_their_hard_puzzles_of_other_sizes() {
    for row in include_str!("../data/seeds-other-sizes.tsv").lines().skip(1) {
        let (query, expected) = row.split_once('\t').unwrap();
        assert_eq!(
            line(&cells(&get(&format!("/generate?{query}&time_limit_ms=30000")).ok()["grid"])),
            expected
        );
    }
}

#[test]
fn the_clues_keep_within_their_bounds() {
    for (query, bounds) in [
        ("difficulty=easy&min_clues=40", 40..=41),
        ("difficulty=hard&min_clues=33&max_clues=33", 33..=33),
        ("max_clues=24&symmetry=none", 17..=24),
        ("max_clues=20", 17..=20),
        ("size=6&difficulty=easy&min_clues=20", 20..=20),
        ("variant=killer&min_clues=4", 4..=5),
    ] {
        let puzzle = get(&format!("/generate?{query}&seed=bounds")).ok();
        assert!(bounds.contains(&puzzle["filled"].as_u64().unwrap()), "{query}: {puzzle}");
        assert_eq!(post_json("/rate", puzzle.clone()).ok()["rating"], puzzle["rating"]);
    }
}

#[test]
fn the_command_gives_the_routes_puzzles() {
    let of_seed =
        |seed| line(&cells(&get(&format!("/generate?difficulty=hard&seed={seed}")).ok()["grid"])) + "\n";
    let (status, output, _) = run(&["generate", "--difficulty", "hard", "--seed", "a", "--count", "3"], "");
    assert_eq!((status, output), (0, ["a", "a-2", "a-3"].map(of_seed).concat()));
    assert_eq!(run(&["generate", "--size", "7"], "").0, 2);
}
