//! Open MPI's `oshmem_info`, from which scripts read a version and the installation's folders.

use crate::installation;
use rushmem::internal::base::NAME;
use rushmem::internal::sys::process;
use std::ffi::OsString;

const HELP: &str = "\
Usage: oshmem_info [OPTION...]
Describes this installation in the layout of Open MPI's command.

  --path NAME         one folder: prefix, bindir, libdir, incdir or mandir; or all
  --parsable          lines of the form key:value
  -a, --all           also what `rushmem info` prints
  -h, --help, -V, --version
";

/// For `--path`: a name, its label, and the folder in the tree.
const FOLDERS: [(&str, &str, &str); 5] = [
    ("prefix", "Prefix", ""),
    ("bindir", "Bindir", "/bin"),
    ("libdir", "Libdir", "/lib"),
    ("incdir", "Incdir", "/include"),
    ("mandir", "Mandir", "/share/man"),
];

pub fn describe(words: &[OsString]) -> Result<String, String> {
    let (mut is_parsable, mut wants_all, mut paths) = (false, false, Vec::new());
    let mut words = words.iter().map(|word| word.to_string_lossy());
    while let Some(word) = words.next() {
        match word.trim_start_matches('-') {
            "parsable" | "parseable" => is_parsable = true,
            "pretty-print" => is_parsable = false,
            "a" | "all" => wants_all = true,
            "path" => paths.push(words.next().unwrap_or_default().to_lowercase()),
            "h" | "help" => return Ok(HELP.into()),
            "V" | "version" => return Ok(format!("{NAME}\n")),
            _ => return Err(format!("oshmem_info has no option {word} here; see its --help")),
        }
    }
    let line = |key: &str, label: &str, value: &str| match is_parsable {
        true => format!("{key}:{value}\n"),
        false => format!("{label:>24}: {value}\n"),
    };
    let mut text = String::new();
    if paths.is_empty() {
        text += &line("package", "Package", NAME);
        text += &line("oshmem:version:full", "Open SHMEM", env!("CARGO_PKG_VERSION"));
        text += &line("bindings:c", "C bindings", "yes");
        text += &line("bindings:fortran", "Fort shmem.fh", "no");
        text += &line("option:profiling:c", "C profiling", "yes");
        paths.push(if wants_all { "all" } else { "prefix" }.into());
    }
    let prefix = process::install_prefix()?;
    for path in paths {
        let named: Vec<_> =
            FOLDERS.iter().filter(|(name, ..)| path == "all" || path == *name).collect();
        if named.is_empty() {
            return Err(format!("--path {path:?} is not a folder's name; see oshmem_info --help"));
        }
        for (name, label, folder) in named {
            text += &line(&format!("path:{name}"), label, &format!("{}{folder}", prefix.display()));
        }
    }
    if wants_all && !is_parsable {
        text += &format!("\n{}", installation::describe()?);
    }
    Ok(text)
}
