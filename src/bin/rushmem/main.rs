//! Runs programs that were built for another OpenSHMEM, and inspects programs, jobs and profiles.

mod installation;
mod oshmem_info;
mod preload;
mod program;
mod report;
mod waits;

use rushmem::internal::base::NAME;
use std::env;
use std::ffi::OsStr;
use std::io::Write;
use std::process::ExitCode;

const HELP: &str = "\
Usage: rushmem preload PROGRAM [ARGUMENT...]
           Runs a program built for Open MPI or Sandia OpenSHMEM on rushmem instead.
           Put it after the launcher: oshrun -n 4 rushmem preload ./app
       rushmem info [PROGRAM]
           Says which ABI a program has and whether rushmem has every symbol that it needs.
           With no program, prints the version, the settings, and which optional libraries load, and
           which fabric, provider and card a job on several nodes would use.
       rushmem waits [PID]
           Says who waits for what in the running job of a launcher or a PE, or in all your jobs.
       rushmem report DIR [-o OUT]
           Sums up the profile that `oshrun --profile DIR` recorded, and writes report.html and
           trace.json in OUT, or else in DIR.
";

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).collect();
    let called = env::args_os().next().unwrap_or_default();
    let outcome = match (words.first().and_then(|word| word.to_str()), words.get(1..)) {
        _ if called.as_encoded_bytes().ends_with(b"oshmem_info") => {
            oshmem_info::describe(&words).and_then(|text| show(&text))
        }
        (Some("-h" | "--help" | "help"), _) => show(HELP),
        (Some("-V" | "--version"), _) => show(&format!("{NAME}\n")),
        (Some("info"), Some([])) => installation::describe().and_then(|text| show(&text)),
        (Some("info"), Some([program])) => program::describe(program),
        (Some("waits" | "report"), Some([help])) if help == "-h" || help == "--help" => show(HELP),
        (Some("waits"), Some(pid @ ([] | [_]))) => {
            waits::describe(pid.first().map(AsRef::as_ref)).and_then(|text| show(&text))
        }
        (Some("report"), Some([folder])) => report(folder, folder),
        (Some("report"), Some([folder, flag, output])) if flag == "-o" => report(folder, output),
        (Some("report"), Some([flag, output, folder])) if flag == "-o" => report(folder, output),
        (Some("preload"), Some([program, arguments @ ..])) => {
            eprintln!("rushmem: {}", preload::exec(program, arguments));
            return ExitCode::from(127);
        }
        _ => {
            eprint!("{HELP}");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |problem| {
            eprintln!("rushmem: {problem}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn show(text: &str) -> Result<(), String> {
    std::io::stdout().write_all(text.as_bytes()).map_err(|error| format!("cannot print: {error}"))
}

fn report(folder: &OsStr, output: &OsStr) -> Result<(), String> {
    show(&report::make(folder.as_ref(), output.as_ref())?)
}
