//! The generated files, and comparing them with those that are committed.

use std::fs;
use std::path::{Path, PathBuf};

/// Each file's path in the checkout, and what it should hold.
#[derive(Default)]
pub struct Files(Vec<(String, String)>);

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

impl Files {
    pub fn add(&mut self, path: &str, text: &str) {
        self.0.push((path.into(), text.into()));
    }

    /// Adds a C header, with a notice and an include guard around `body`.
    pub fn add_header(&mut self, path: &str, body: &str) {
        let name = Path::new(path).file_stem().unwrap().to_str().unwrap();
        let guard = format!("RUSHMEM_{}_H", name.to_uppercase());
        let notice = "/* Generated from src/ by `make headers`. Do not edit. */";
        self.add(path, &format!("{notice}\n#ifndef {guard}\n#define {guard}\n\n{body}\n#endif\n"));
    }

    /// Those that are missing from the checkout, or differ there.
    pub fn stale(&self) -> impl Iterator<Item = &(String, String)> {
        self.0.iter().filter(|(path, text)| {
            !fs::read_to_string(in_checkout(path)).is_ok_and(|committed| committed == *text)
        })
    }
}

/// The constants and types of a Rust source file, in C.
pub fn bindings(source: &str, adjust: impl FnOnce(&mut cbindgen::Config)) -> String {
    let mut config = cbindgen::Config::from_file(in_checkout("cbindgen.toml")).unwrap();
    adjust(&mut config);
    let mut text = Vec::new();
    let builder = cbindgen::Builder::new().with_config(config).with_src(in_checkout(source));
    builder.generate().unwrap().write(&mut text);
    String::from_utf8(text).unwrap().trim_start().into()
}
