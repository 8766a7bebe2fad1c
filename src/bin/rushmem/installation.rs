//! What `rushmem info` says of this installation and this machine.

use rushmem::internal::base::NAME;
use rushmem::internal::base::settings::{self};
use rushmem::internal::optional::{self, Finding};
use rushmem::internal::sys::process;
use std::fs;
use std::path::Path;

pub fn describe() -> Result<String, String> {
    let prefix = process::install_prefix()?;
    let mut text = format!("{NAME}\nInstalled in: {}\n", prefix.display());
    text += &format!("Device bitcode for: {}\n\n", device_targets(&prefix));
    for Finding { name, needed_for, outcome } in optional::survey() {
        text += &match outcome {
            Ok(found) => format!("{name}: yes, {found}\n"),
            Err(why) => format!("{name}: no; needed only for {needed_for}\n    {why}\n"),
        };
    }
    let fabric = optional::fabric().unwrap_or_else(|problem| format!("none\n    {problem}"));
    text += &format!("\nFabric between nodes: {fabric}\n\n{}", settings::describe());
    let refusal = settings::get().err();
    for problem in refusal.into_iter().chain(settings::misspelt_names()) {
        text += &format!("\nWarning: {problem}\n");
    }
    Ok(text)
}

fn device_targets(prefix: &Path) -> String {
    let target = |file: fs::DirEntry| {
        let name = file.file_name().into_string().ok()?;
        Some(name.strip_prefix("librocshmem_device_")?.strip_suffix(".bc")?.to_owned())
    };
    let files = fs::read_dir(prefix.join("lib")).into_iter().flatten().flatten();
    let mut targets: Vec<_> = files.filter_map(target).collect();
    targets.sort();
    if targets.is_empty() {
        return "no GPU, since the build found no clang for one".into();
    }
    targets.join(" ")
}
