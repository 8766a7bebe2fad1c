//! The command line. Parsed by hand: job scripts write long options with one dash or two.

use rushmem::boot::job::MAX_PES;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

const HELP: &str = "\
Usage: oshrun -n N [OPTION...] PROGRAM [ARGUMENT...]
Runs N copies of an OpenSHMEM program on this node and returns the job's status.

  -n, -np N           the number of PEs; it may exceed the cores
  -x NAME[=VALUE]     set a variable for the PEs; they inherit all the others
  --bind-to WHAT      share (the default): an equal share of the cores each, when they fit;
                      core or hwthread: one each; none: no binding
  --oversubscribe, --allow-run-as-root
                      accepted; both always hold
  --mca NAME VALUE    accepted and ignored
  -h, --help, -V, --version
";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Share,
    Core,
    Thread,
    None,
}

pub struct Options {
    pub n_pes: usize,
    pub binding: Binding,
    pub variables: Vec<(OsString, OsString)>,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

pub enum Request {
    Run(Options),
    Print(String),
}

pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let (mut n_pes, mut binding, mut variables) = (None, Binding::Share, Vec::new());
    let mut saw_mca = false;
    let program = loop {
        let word = words.next();
        let Some(option) = word.as_ref().filter(|word| word.as_bytes().starts_with(b"-")) else {
            break word;
        };
        let option = option.to_string_lossy();
        let (name, mut attached) = split_option(option.trim_start_matches('-'));
        let mut value = || {
            let value = attached.take().map(Into::into).or_else(|| words.next());
            value.ok_or(format!("{option} needs a value; see oshrun --help"))
        };
        match name {
            "" => break words.next(),
            "n" | "np" | "c" => n_pes = Some(parse_count(&option, &value()?)?),
            "x" => variables.extend(parse_variable(&value()?)),
            "bind-to" => binding = parse_binding(&value()?)?,
            "oversubscribe" | "allow-run-as-root" => {}
            "mca" => saw_mca = value().and_then(|_| value()).map(|_| true)?,
            "h" | "help" => return Ok(Request::Print(HELP.into())),
            "V" | "version" => {
                return Ok(Request::Print(format!(
                    "oshrun (rushmem) {}\n",
                    env!("CARGO_PKG_VERSION")
                )));
            }
            _ => return Err(format!("unknown option {option}; see oshrun --help")),
        }
    };
    let program = program.ok_or("no program to run; see oshrun --help")?;
    let n_pes = n_pes.ok_or("say how many PEs to run with -n N, before the program's name")?;
    if saw_mca {
        eprintln!("oshrun: ignoring --mca, which configures Open MPI");
    }
    Ok(Request::Run(Options { n_pes, binding, variables, program, arguments: words.collect() }))
}

/// An option's name, and the value in `--np=4` or `-n4`.
fn split_option(option: &str) -> (&str, Option<&str>) {
    if let Some((name, value)) = option.split_once('=') {
        return (name, Some(value));
    }
    match option.find(|c: char| c.is_ascii_digit()).map(|at| option.split_at(at)) {
        Some((name @ ("n" | "np"), count)) => (name, Some(count)),
        _ => (option, None),
    }
}

fn parse_count(option: &str, text: &OsStr) -> Result<usize, String> {
    let count = text.to_string_lossy().trim().parse().ok();
    count
        .filter(|count| (1..=MAX_PES).contains(count))
        .ok_or(format!("{option} {text:?} is not a number of PEs from 1 to {MAX_PES}"))
}

/// A bare name asks for a variable to be passed on, as every variable is.
fn parse_variable(text: &OsStr) -> Option<(OsString, OsString)> {
    let mut parts = text.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    Some((parts.next()?.into(), parts.next()?.into()))
}

fn parse_binding(text: &OsStr) -> Result<Binding, String> {
    // Open MPI's qualifiers, as in `core:overload-allowed`, ask for what always holds here.
    match text.to_string_lossy().trim().to_lowercase().split(':').next().unwrap_or_default() {
        "share" | "socket" | "package" | "numa" | "l3cache" => Ok(Binding::Share),
        "core" | "l1cache" | "l2cache" => Ok(Binding::Core),
        "hwthread" => Ok(Binding::Thread),
        "none" | "board" => Ok(Binding::None),
        _ => Err(format!("--bind-to {text:?} is unknown; use share, core, hwthread or none")),
    }
}
