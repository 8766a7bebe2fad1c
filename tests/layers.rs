//! Keeps imports pointing one way: a module may name only those that `src/lib.rs` lists after it.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// From the top down.
fn layers() -> Vec<String> {
    let name = |line: &str| {
        Some(line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?.into())
    };
    fs::read_to_string(root().join("src/lib.rs")).unwrap().lines().filter_map(name).collect()
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => Some(path.with_extension("rs")).filter(|it| it.exists()).into_iter().collect(),
    }
}

/// The first word of each path from the crate's root, in a module `depth` below it. For a group
/// or a glob that is empty, and so no layer.
fn named_from_root(code: &str, depth: usize) -> Vec<&str> {
    let mut named = Vec::new();
    let mut inline_depth = 0;
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        if line.trim_start_matches("pub ").starts_with("mod ") && line.ends_with('{') {
            inline_depth = 1;
        } else if line == "}" {
            inline_depth = 0;
        }
        for start in ["crate::".into(), "super::".repeat(depth + inline_depth)] {
            for rest in line.split(&start).skip(1) {
                named.extend(rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
            }
        }
    }
    named
}

#[test]
fn imports_point_down() {
    let layers = layers();
    let mut upward = Vec::new();
    for (level, layer) in layers.iter().enumerate() {
        let files = sources(root().join("src").join(layer));
        assert!(!files.is_empty(), "{layer} has no files");
        for file in files {
            let path = file.strip_prefix(root().join("src")).unwrap();
            let depth = path.components().count() - usize::from(path.ends_with("mod.rs"));
            for name in named_from_root(&fs::read_to_string(&file).unwrap(), depth) {
                if !layers[level..].iter().any(|below| below == name) {
                    upward.push(format!("src/{} names crate::{name}", path.display()));
                }
            }
        }
    }
    assert!(upward.is_empty(), "each path must start with one layer below: {upward:#?}");
}

#[test]
fn every_way_up_is_seen() {
    assert_eq!(named_from_root("use crate::abi::x; $crate::gpu::y();", 2), ["abi", "gpu"]);
    assert_eq!(named_from_root("use super::super::abi;\nuse super::sibling;", 2), ["abi"]);
    assert_eq!(named_from_root("use crate::{abi, sys};", 2), [""]);
    assert_eq!(named_from_root("mod tests {\n    use super::x;\n}\nuse super::abi;", 1), ["abi"]);
}

#[test]
fn the_architecture_page_lists_the_layers_in_order() {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `")?.split(['/', '.']).next());
    let layers = layers();
    assert_eq!(rows.skip(1).take(layers.len()).collect::<Vec<_>>(), layers);
}
