//! The command line. Parsed by hand: job scripts write long options with one dash or two.

use crate::hosts::{self, Host};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

const HELP: &str = "\
Usage: oshrun -n N [OPTION...] PROGRAM [ARGUMENT...]
Runs N copies of an OpenSHMEM program and returns the job's status.

  -n, -np N           the number of PEs; it may exceed the cores
  -H, --host LIST     hosts, as in a,b or a:4,b:2; slots fill in order, and PEs beyond them
                      are shared out in proportion
  -f, --hostfile FILE a line for each host: a, a:4 or a slots=4
  -x NAME[=VALUE]     set a variable for the PEs, or pass it on; on this node they inherit all,
                      and elsewhere at least PATH, SHMEM_*, SMA_*, RUSHMEM_*, UCX_* and LD_*
  --bind-to WHAT      share (the default): an equal share of the cores each, when they fit;
                      core or hwthread: one each; none: no binding
  --check             look for races, missing fences, deadlocks and other errors of the program
  --profile DIR       record a profile there; `rushmem report DIR` then shows it
  --oversubscribe, --allow-run-as-root
                      accepted; both always hold
  --mca NAME VALUE    for Open MPI's launcher; otherwise ignored
  -h, --help, -V, --version

For other hosts, or in a Slurm allocation of several nodes, it hands over to srun (in an
allocation), Open MPI's mpirun or mpiexec.hydra. RUSHMEM_LAUNCHER=srun, openmpi or hydra picks one.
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
    /// With one slot for each PE. Empty if none were named.
    pub hosts: Vec<Host>,
    pub binding: Binding,
    pub mca: Vec<[OsString; 2]>,
    pub variables: Vec<(OsString, OsString)>,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

impl Options {
    pub fn mention_ignored_mca(&self) {
        if !self.mca.is_empty() {
            eprintln!("oshrun: ignoring --mca, which configures Open MPI");
        }
    }
}

pub enum Request {
    Run(Options),
    Print(String),
}

pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let (mut n_pes, mut binding, mut variables) = (None, Binding::Share, Vec::new());
    let mut set = |name: OsString, value: OsString| {
        variables.retain(|(earlier, _)| *earlier != name);
        variables.push((name, value));
    };
    let (mut listed, mut mca) = (Vec::new(), Vec::new());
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
            "H" | "host" | "hosts" => listed
                .extend(at_least_one(&option, hosts::parse_list(&value()?.to_string_lossy())?)?),
            "f" | "hostfile" | "machinefile" => {
                listed.extend(at_least_one(&option, hosts::read_file(value()?.as_ref())?)?)
            }
            "x" => {
                if let Some((name, value)) = parse_variable(&value()?)? {
                    set(name, value);
                }
            }
            "check" => set("RUSHMEM_CHECK".into(), attached.unwrap_or("1").into()),
            "profile" => set("RUSHMEM_PROFILE".into(), parse_folder(&value()?)?),
            "bind-to" => binding = parse_binding(&value()?)?,
            "oversubscribe" | "allow-run-as-root" => {}
            "mca" => mca.push([value()?, value()?]),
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
    let (hosts, arguments) = (hosts::place(listed, n_pes), words.collect());
    Ok(Request::Run(Options { n_pes, hosts, binding, mca, variables, program, arguments }))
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
    let count = text.to_string_lossy().trim().parse::<i32>().ok().filter(|&count| count > 0);
    count.map(|count| count as usize).ok_or(format!("{option} {text:?} is not a number of PEs"))
}

fn at_least_one(option: &str, hosts: Vec<Host>) -> Result<Vec<Host>, String> {
    if hosts.is_empty() { Err(format!("{option} names no host")) } else { Ok(hosts) }
}

/// A bare name takes its present value, if it has one.
fn parse_variable(text: &OsStr) -> Result<Option<(OsString, OsString)>, String> {
    let mut parts = text.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    let name = parts.next().filter(|name| !matches!(name.as_bytes(), [] | [b'-', ..]));
    let name = name.ok_or(format!("-x {text:?} does not start with a variable's name"))?;
    let value = parts.next().map(Into::into).or_else(|| std::env::var_os(name));
    Ok(value.map(|value| (name.into(), value)))
}

/// Absolute, since another launcher may start the PEs elsewhere.
fn parse_folder(text: &OsStr) -> Result<OsString, String> {
    let path = std::path::absolute(text)
        .ok()
        .filter(|it| !it.is_file() && !text.as_bytes().starts_with(b"-"));
    path.map(Into::into).ok_or(format!(
        "--profile needs a folder to write in, not {text:?}; as in --profile out ./app"
    ))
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
