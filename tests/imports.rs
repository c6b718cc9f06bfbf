//! The files of `src/` import each other one way only.
//!
//! A file imports another if one of its `use` declarations has a path that leads there. A path leads to the last
//! module on it that has a file, so a name that a `mod.rs` re-exports counts as an import of that `mod.rs`.
//! Unit tests may import what they like.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

/// For each file, the files that it imports. All paths are relative to `src/`.
type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

#[test]
fn the_source_has_no_import_circle() {
    let imports = imports_of_all_files();
    let mut report = String::new();
    for circle in circles(&imports) {
        let files: Vec<String> = circle.iter().map(|file| file.display().to_string()).collect();
        report += &format!("{} -> {}\n", files.join(" -> "), files[0]);
    }
    assert!(report.is_empty(), "these files import each other in circles:\n{report}");
}

#[test]
fn paths_lead_to_their_files() {
    let leads_to = |from: &str, path: &str| file_of_path(Path::new(from), path);
    assert_eq!(leads_to("http/call.rs", "crate::budget::Budget"), Some("budget.rs".into()));
    assert_eq!(leads_to("http/call.rs", "super::pool::Ticket"), Some("http/pool/mod.rs".into()));
    assert_eq!(leads_to("http/pool/mod.rs", "super::app::App"), Some("http/app.rs".into()));
    assert_eq!(leads_to("http/pool/mod.rs", "self::turns::Turns"), Some("http/pool/turns.rs".into()));
    assert_eq!(leads_to("http/pool/turns.rs", "super::super::Settings"), Some("http/mod.rs".into()));
    assert_eq!(leads_to("http/call.rs", "std::sync::Arc"), None);
}

#[test]
fn every_form_of_use_is_read_except_in_unit_tests() {
    let source = "
        // use not::this;
        pub(crate) use a::{self, b::{C, D as E},
            f::*};
        fn inner() {
            use g::H;
        }
        #[cfg(test)]
        mod tests {
            use not::that;
        }";
    assert_eq!(used_paths(source), ["a::self", "a::b::C", "a::b::D", "a::f::*", "g::H"]);
}

#[test]
fn a_circle_is_reported_once() {
    let mut imports = Imports::new();
    for (file, imported) in [("above", "b"), ("b", "c"), ("c", "d"), ("d", "b"), ("d", "below")] {
        imports.entry(file.into()).or_default().insert(imported.into());
    }
    assert_eq!(Vec::from_iter(circles(&imports)), [["b", "c", "d"].map(PathBuf::from)]);
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn imports_of_all_files() -> Imports {
    let mut imports = Imports::new();
    for full_path in rust_files_in(&source_folder()) {
        let file = full_path.strip_prefix(source_folder()).unwrap();
        let source = std::fs::read_to_string(&full_path).unwrap();
        let mut imported: BTreeSet<PathBuf> =
            used_paths(&source).iter().filter_map(|path| file_of_path(file, path)).collect();
        imported.remove(file);
        imports.insert(file.into(), imported);
    }
    assert!(imports[Path::new("http/call.rs")].contains(Path::new("budget.rs")), "no imports were found");
    imports
}

fn rust_files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// The paths that a file's `use` declarations name, up to its module of unit tests.
fn used_paths(source: &str) -> Vec<String> {
    let mut paths = Vec::new();
    let mut lines = source.lines().map(str::trim);
    while let Some(line) = lines.next() {
        if line == "mod tests {" {
            break;
        }
        let Some(start) = without_visibility(line).strip_prefix("use ") else { continue };
        let mut tree = start.to_string();
        while !tree.contains(';') {
            tree += lines.next().unwrap();
        }
        paths.extend(paths_of_tree(&tree));
    }
    paths
}

/// A line without any `pub`, `pub(crate)` or the like at its start.
fn without_visibility(line: &str) -> &str {
    if line.starts_with("pub(") {
        return line.split_once(") ").map_or(line, |(_, rest)| rest);
    }
    line.strip_prefix("pub ").unwrap_or(line)
}

/// Spells a tree such as `a::{b, c::d as e};` out as its paths, `a::b` and `a::c::d`.
fn paths_of_tree(tree: &str) -> Vec<String> {
    const PUNCTUATION: [char; 4] = ['{', '}', ',', ';'];
    let mut paths = Vec::new();
    // What stands before each brace that is still open.
    let mut prefixes: Vec<&str> = Vec::new();
    for piece in tree.split_inclusive(PUNCTUATION) {
        let text = piece.trim_end_matches(PUNCTUATION);
        // Only the first word counts, as the others are a renaming with `as`.
        let name = text.split_whitespace().next().unwrap_or_default();
        if piece.ends_with('{') {
            prefixes.push(name);
        } else if !name.is_empty() {
            paths.push(prefixes.concat() + name);
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
        if piece.ends_with(';') {
            break;
        }
    }
    paths
}

/// The file that a `path` in the file `from` leads to. A path into another crate leads to none.
fn file_of_path(from: &Path, path: &str) -> Option<PathBuf> {
    let mut module = module_of_file(from);
    let mut file = None;
    for name in path.split("::") {
        match name {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            "self" => {}
            _ => module.push(name),
        }
        match file_of_module(&module) {
            Some(deeper) => file = Some(deeper),
            None => break,
        }
    }
    file
}

/// A file's module, as a path of folders: `http/pool` for `http/pool/mod.rs`, and an empty one for `lib.rs`.
fn module_of_file(file: &Path) -> PathBuf {
    if file.ends_with("mod.rs") || file == Path::new("lib.rs") {
        file.parent().unwrap().into()
    } else {
        file.with_extension("")
    }
}

/// The file that holds a module, if there is one.
fn file_of_module(module: &Path) -> Option<PathBuf> {
    if module == Path::new("") {
        return Some("lib.rs".into());
    }
    // A file system that ignores case would otherwise take the type `Grid` for the file `grid.rs`.
    if module.to_string_lossy().contains(char::is_uppercase) {
        return None;
    }
    let candidates = [module.with_extension("rs"), module.join("mod.rs")];
    candidates.into_iter().find(|file| source_folder().join(file).is_file())
}

/// The shortest circle through each file that is in one. Each starts at its alphabetically first file, so that it is
/// listed once.
fn circles(imports: &Imports) -> BTreeSet<Vec<PathBuf>> {
    let mut circles = BTreeSet::new();
    for file in imports.keys() {
        if let Some(mut circle) = shortest_circle_through(file, imports) {
            let first = (0..circle.len()).min_by_key(|&place| &circle[place]).unwrap();
            circle.rotate_left(first);
            circles.insert(circle);
        }
    }
    circles
}

/// Searches breadth first for a chain of imports that leads from `start` back to it.
fn shortest_circle_through(start: &Path, imports: &Imports) -> Option<Vec<PathBuf>> {
    let mut seen = BTreeSet::new();
    let mut chains = VecDeque::from([vec![start.to_path_buf()]]);
    while let Some(chain) = chains.pop_front() {
        let Some(imported) = imports.get(chain.last().unwrap()) else { continue };
        for file in imported {
            if file == start {
                return Some(chain);
            }
            if seen.insert(file) {
                let mut longer = chain.clone();
                longer.push(file.clone());
                chains.push_back(longer);
            }
        }
    }
    None
}
