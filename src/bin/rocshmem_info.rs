//! Says what rocSHMEM's tool of this name says: the version, the build and the GPUs.

use rushmem::internal::gpu::driver::Driver;
use rushmem::internal::sys::process;
use std::io::{self, Write};
use std::process::ExitCode;

const USAGE: &str = "usage: rocshmem_info [--help | --version]\nPrints the version of rocSHMEM's API, the installed GPU code and the GPUs.";

fn describe() -> Result<String, String> {
    let prefix = process::install_prefix().map_err(|problem| problem.to_string())?;
    let files = prefix.join("lib").read_dir().into_iter().flatten().flatten();
    let names = files.filter_map(|file| file.file_name().into_string().ok());
    let target = |name: String| {
        Some(name.strip_prefix("librocshmem_device_")?.strip_suffix(".bc")?.to_owned())
    };
    let mut targets: Vec<_> = names.filter_map(target).collect();
    targets.sort();
    let gpus = Driver::open().map_or_else(|problem| vec![problem], |driver| driver.describe());
    Ok(format!(
        "rocSHMEM Version: 3.3.0\nVendor String: rushmem\nrushmem Version: {}\nInstall Prefix: {}\n\
         Backends: IPC, RO\nCompiled Arch(s): {}\n{}",
        env!("CARGO_PKG_VERSION"),
        prefix.display(),
        targets.join(" "),
        gpus.join("\n")
    ))
}

fn main() -> ExitCode {
    let text = match std::env::args_os().nth(1) {
        None => describe(),
        Some(option) if option == "--help" || option == "-h" => Ok(USAGE.into()),
        Some(option) if option == "--version" => {
            Ok(concat!("rushmem ", env!("CARGO_PKG_VERSION")).into())
        }
        Some(option) => Err(format!("{option:?} is not an option; try --help")),
    };
    match text {
        Ok(text) => ExitCode::from(u8::from(writeln!(io::stdout(), "{text}").is_err())),
        Err(problem) => {
            eprintln!("rocshmem_info: {problem}");
            ExitCode::FAILURE
        }
    }
}
