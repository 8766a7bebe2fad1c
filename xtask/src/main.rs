//! Generates the headers and the manual's tables from the API table and the settings table.
//!
//! `make headers` runs this program to rewrite them. Its test fails if the committed ones differ.

mod c_api;
mod files;
mod generic;
mod gpu;
mod inline;
mod kernel_routines;
mod manual;
mod routine;
mod volatile;

use files::Files;

fn generate() -> Files {
    let mut files = Files::default();
    c_api::add_all(&mut files);
    gpu::add_all(&mut files);
    manual::add_all(&mut files);
    files
}

fn main() -> std::io::Result<()> {
    for (path, text) in generate().stale() {
        println!("writing {path}");
        std::fs::write(files::in_checkout(path), text)?;
    }
    Ok(())
}

#[test]
fn the_committed_files_are_current() {
    let files = generate();
    let stale: Vec<_> = files.stale().map(|(path, _)| path).collect();
    assert!(stale.is_empty(), "{stale:?} are out of date; run `make headers`");
}
