//! The readers' files import each other one way only.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The files that the `use` lines of one name. A name that is no file is its module's own.
fn imports_of(file: &Path, root: &Path) -> BTreeSet<PathBuf> {
    let folder = file.parent().unwrap();
    let above = if file.ends_with("mod.rs") { folder.parent().unwrap() } else { folder };
    let text = std::fs::read_to_string(file).unwrap();
    let mut found = BTreeSet::new();
    for (start, folder) in [("use self::", folder), ("use super::", above), ("use crate::format::", root)] {
        for path in text.split("#[cfg(all(test").next().unwrap().split(start).skip(1) {
            let path = path.split(';').next().unwrap();
            for name in path.strip_prefix('{').map_or(vec![path], |list| list.split(',').collect()) {
                let name = name.trim().split([':', '}']).next().unwrap();
                let files = [format!("{name}.rs"), format!("{name}/mod.rs"), "mod.rs".into()];
                found.extend(files.iter().map(|file| folder.join(file)).find(|file| file.exists()));
            }
        }
    }
    found
}

#[test]
fn the_readers_have_no_import_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/format");
    let mut left: BTreeMap<_, _> =
        files_in(&root).into_iter().map(|file| (file.clone(), imports_of(&file, &root))).collect();
    assert!(left[&root.join("reader.rs")].contains(&root.join("text/mod.rs")));
    while let Some(leaf) =
        left.iter().find(|(_, imports)| imports.iter().all(|file| !left.contains_key(file)))
    {
        left.remove(&leaf.0.clone());
    }
    assert!(left.is_empty(), "in or above a circle: {:#?}", left.keys());
}
