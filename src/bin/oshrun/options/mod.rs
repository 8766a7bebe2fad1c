//! The command line. Parsed by hand: job scripts write long options with one dash or two.
//!
//! Parsing reads no file, so that it gives the same result on every host of a job.

mod mapping;
mod others;

pub use others::{LauncherOption, Owner};

use crate::binding::Binding;
use rushmem::internal::base::settings;
use rushmem::internal::mpi::Mpi;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

const HELP: &str = include_str!("help.txt");

pub type Variables = Vec<(OsString, OsString)>;

#[derive(Clone)]
pub enum HostList {
    Text(String),
    File(PathBuf),
}

/// One of the parts that colons separate.
#[derive(Default)]
pub struct Program {
    pub n_pes: Option<usize>,
    pub hosts: Vec<HostList>,
    pub variables: Variables,
    pub folder: Option<PathBuf>,
    pub name: OsString,
    pub arguments: Vec<OsString>,
}

/// Where the PEs' streams go. Patterns have `%r` for the PE, as in Hydra.
#[derive(Default)]
pub struct Streams {
    /// The PE that reads standard input.
    pub reader: Option<usize>,
    pub has_tag: bool,
    pub has_time: bool,
    pub line_pattern: Option<String>,
    pub is_merged: bool,
    pub folder: Option<PathBuf>,
    /// For standard output and standard error.
    pub file_patterns: [Option<String>; 2],
}

#[derive(Default)]
pub struct Options {
    /// At least one.
    pub programs: Vec<Program>,
    pub variables: Variables,
    /// Names of variables that other hosts must get too. One may end in `*`.
    pub passed_on: Vec<OsString>,
    /// Where to look for programs before `PATH`.
    pub search: Vec<PathBuf>,
    /// Whether consecutive PEs go to different nodes.
    pub by_node: bool,
    /// The option that forbids more PEs than slots.
    pub slot_limit: Option<String>,
    pub binding: Binding,
    pub streams: Streams,
    pub timeout: Option<usize>,
    pub reports_pes: bool,
    pub reports_hosts: bool,
    pub is_quiet: bool,
    pub mpi: Option<Mpi>,
    pub for_launcher: Vec<LauncherOption>,
}

pub enum Request {
    Run(Box<Options>),
    Print(String),
    /// The programs are in a file, which was named by the words in this range.
    ReadPrograms(PathBuf, std::ops::Range<usize>),
}

/// An option, and the words from which it takes its values.
struct Flag<'a, 'w> {
    typed: &'a str,
    name: &'a str,
    attached: Option<&'a OsStr>,
    rest: &'a mut std::slice::Iter<'w, OsString>,
}

impl Flag<'_, '_> {
    fn value(&mut self) -> Result<OsString, String> {
        let value = self.attached.take().map(Into::into).or_else(|| self.rest.next().cloned());
        value.ok_or(format!("{} needs a value; see oshrun --help", self.typed))
    }

    fn text(&mut self) -> Result<String, String> {
        self.value()?.into_string().map_err(|text| format!("{} {text:?} is not UTF-8", self.typed))
    }

    /// A value that is one of some words.
    fn keyword(&mut self) -> Result<String, String> {
        Ok(self.text()?.trim().to_lowercase())
    }

    fn count(&mut self, of: &str) -> Result<usize, String> {
        let text = self.text()?;
        parse_count(&text).ok_or(format!("{} {text:?} is not a number of {of}", self.typed))
    }
}

pub fn parse_count(text: &str) -> Option<usize> {
    text.trim().parse::<i32>().ok().filter(|&count| count > 0).map(|count| count as usize)
}

pub fn parse(line: &[OsString]) -> Result<Request, String> {
    let mut options = Options::default();
    options.streams.reader = Some(0);
    let (mut words, mut program) = (line.iter(), Program::default());
    loop {
        let start = line.len() - words.len();
        let mut word = words.next();
        if word.is_some_and(|word| word == "--") {
            word = words.next();
        } else if let Some(option) = word.filter(|word| word.as_bytes().starts_with(b"-")) {
            let (name, attached) = split_option(option);
            let (typed, name) = (&option.to_string_lossy(), &name.to_string_lossy());
            let mut flag = Flag { typed, name, attached, rest: &mut words };
            match flag.name {
                "h" | "help" => return Ok(Request::Print(HELP.into())),
                "V" | "version" | "info" => {
                    let version = env!("CARGO_PKG_VERSION");
                    return Ok(Request::Print(format!("oshrun (rushmem) {version}\n")));
                }
                "app" | "configfile" => {
                    let path = flag.value()?.into();
                    return Ok(Request::ReadPrograms(path, start..line.len() - words.len()));
                }
                _ => options.take(&mut flag, &mut program)?,
            }
            continue;
        }
        let name = word.filter(|word| *word != ":");
        program.name = name.ok_or("no program to run; see oshrun --help")?.clone();
        program.arguments = words.by_ref().take_while(|word| *word != ":").cloned().collect();
        options.programs.push(std::mem::take(&mut program));
        if words.len() == 0 {
            return Ok(Request::Run(Box::new(options)));
        }
    }
}

/// An option's name, and the value in `--np=4` or `-n4`.
fn split_option(option: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let dashes = option.as_bytes().iter().take_while(|&&byte| byte == b'-').count();
    let option = &option.as_bytes()[dashes..];
    match option.iter().position(u8::is_ascii_digit).map(|at| option.split_at(at)) {
        Some((name @ (b"n" | b"np" | b"N"), count)) => {
            (OsStr::from_bytes(name), Some(OsStr::from_bytes(count)))
        }
        _ => split_at_equals(OsStr::from_bytes(option)),
    }
}

fn split_at_equals(text: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let mut parts = text.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    (parts.next().unwrap_or_default(), parts.next())
}

impl Options {
    fn take(&mut self, flag: &mut Flag, program: &mut Program) -> Result<(), String> {
        let name = flag.name;
        match name {
            "n" | "np" | "c" => program.n_pes = Some(flag.count("PEs")?),
            "H" | "host" | "hosts" | "hostlist" => program.hosts.push(HostList::Text(flag.text()?)),
            "f" | "hostfile" | "machinefile" | "machine" | "default-hostfile" => {
                program.hosts.push(HostList::File(flag.value()?.into()))
            }
            "wdir" | "wd" => program.folder = Some(flag.value()?.into()),
            "path" => self.search.extend(std::env::split_paths(&flag.value()?)),
            "x" => match parse_variable(flag)? {
                (name, Some(value)) => program.variables.push((name, value)),
                (name, None) => self.passed_on.push(name),
            },
            "env" | "genv" => {
                let (name, value) = parse_variable(flag)?;
                let list =
                    if flag.name == "env" { &mut program.variables } else { &mut self.variables };
                list.push((name, value.map_or_else(|| flag.value(), Ok)?));
            }
            "envlist" | "genvlist" => {
                self.passed_on.extend(flag.text()?.split(',').map(Into::into))
            }
            "envall" | "genvall" => self.passed_on.push("*".into()),
            "check" => {
                let value = flag.attached.take().unwrap_or("1".as_ref());
                self.variables.push(("RUSHMEM_CHECK".into(), value.into()));
            }
            "profile" => self.variables.push(("RUSHMEM_PROFILE".into(), parse_folder(flag)?)),
            "timeout" => {
                let text = flag.keyword()?;
                let seconds = text.parse().map_err(|_| unknown(flag, &text, "whole seconds"))?;
                self.timeout = Some(seconds).filter(|&seconds| seconds != 0);
            }
            "mpi" => self.mpi = Some(parse_mpi(flag)?),
            "report-bindings" | "display-map" | "display-devel-map" => self.reports_pes = true,
            "display-allocation" => self.reports_hosts = true,
            "display" => {
                for what in flag.keyword()?.split(',') {
                    match what {
                        "map" | "map-devel" | "bind" | "bindings" => self.reports_pes = true,
                        "allocation" => self.reports_hosts = true,
                        _ => return Err(unknown(flag, what, "map, bindings or allocation")),
                    }
                }
            }
            "q" | "quiet" => self.is_quiet = true,
            // We always allow both.
            "oversubscribe" | "allow-run-as-root" => {}
            _ if self.streams.take(flag)? || self.take_mapping(flag)? => {}
            _ => self.for_launcher.push(LauncherOption::take(flag)?),
        }
        match flag.attached {
            Some(_) => Err(format!("{}: that option takes no value", flag.typed)),
            None => Ok(()),
        }
    }

    /// The index of a PE's program.
    pub fn program_of(&self, pe: usize) -> usize {
        let mut end = 0;
        let holds_pe = |program: &Program| {
            end += program.n_pes.unwrap_or(usize::MAX);
            pe < end
        };
        self.programs.iter().position(holds_pe).unwrap_or_default()
    }
}

impl Streams {
    /// Returns whether the option is one of these.
    fn take(&mut self, flag: &mut Flag) -> Result<bool, String> {
        match flag.name {
            "stdin" => {
                self.reader = match flag.keyword()?.as_str() {
                    "none" => None,
                    pe => Some(pe.parse().map_err(|_| unknown(flag, pe, "a PE or none"))?),
                }
            }
            "tag-output" => self.has_tag = true,
            "timestamp-output" => self.has_time = true,
            "l" | "prepend-rank" => self.line_pattern = Some("[%r] ".into()),
            "prepend-pattern" => self.line_pattern = Some(flag.text()?),
            "merge-stderr-to-stdout" => self.is_merged = true,
            "output-filename" => self.folder = Some(flag.value()?.into()),
            "outfile-pattern" | "outfile" => self.file_patterns[0] = Some(flag.text()?),
            "errfile-pattern" | "errfile" => self.file_patterns[1] = Some(flag.text()?),
            "output" => {
                for what in flag.keyword()?.split(',') {
                    match what {
                        "tag" => self.has_tag = true,
                        "timestamp" => self.has_time = true,
                        "merge" | "merge-stderr-to-stdout" => self.is_merged = true,
                        _ => return Err(unknown(flag, what, "tag, timestamp or merge")),
                    }
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn unknown(flag: &Flag, value: &str, choices: &str) -> String {
    format!("--{} {value:?} is not supported; use {choices}", flag.name)
}

fn parse_variable(flag: &mut Flag) -> Result<(OsString, Option<OsString>), String> {
    let text = flag.value()?;
    let (name, value) = split_at_equals(&text);
    if matches!(name.as_bytes(), [] | [b'-', ..]) {
        return Err(format!("{} {text:?} does not start with a variable's name", flag.typed));
    }
    Ok((name.into(), value.map(Into::into)))
}

/// Absolute, since the PEs may start elsewhere.
fn parse_folder(flag: &mut Flag) -> Result<OsString, String> {
    let text = flag.value()?;
    let path = std::path::absolute(&text)
        .ok()
        .filter(|path| !path.is_file() && !text.as_bytes().starts_with(b"-"));
    path.map(Into::into).ok_or(format!(
        "--profile needs a folder to write in, not {text:?}; as in --profile out ./app"
    ))
}

fn parse_mpi(flag: &mut Flag) -> Result<Mpi, String> {
    let (text, choices) = (flag.text()?, [("openmpi", Mpi::OpenMpi), ("mpich", Mpi::Mpich)]);
    settings::choose(&text, &choices, "is not an MPI; use openmpi or mpich")
        .map_err(|problem| format!("--mpi {text:?} {problem}"))
}

#[cfg(test)]
pub mod tests {
    use super::*;

    fn try_parse(line: &str) -> Result<Request, String> {
        parse(&line.split_whitespace().map(Into::into).collect::<Vec<_>>())
    }

    pub fn parsed(line: &str) -> Options {
        let Request::Run(options) = try_parse(line).unwrap() else { panic!("{line} runs nothing") };
        *options
    }

    #[test]
    fn colons_separate_programs() {
        let options = parsed("-n2 -x A=1 a -n x:y : --np=3 -genv B 2 -env C=3 -- -b :");
        let [first, second] = &options.programs[..] else { panic!("expected two programs") };
        assert_eq!((first.name.to_str(), first.arguments.len()), (Some("a"), 2));
        assert_eq!((second.name.to_str(), second.n_pes), (Some("-b"), Some(3)));
        assert_eq!(second.variables, [("C".into(), "3".into())]);
        assert_eq!(options.variables, [("B".into(), "2".into())]);
        assert_eq!([0, 1, 2, 4].map(|pe| options.program_of(pe)), [0, 0, 1, 1]);
    }

    #[test]
    fn what_cannot_be_done_is_named() {
        for option in ["--rankfile", "-genvnone", "--tag-output=no", "--stdin all", "--map-by seq"]
        {
            let problem = try_parse(&format!("{option} app")).err().unwrap();
            assert!(option.split(' ').all(|word| problem.contains(word)), "{problem}");
        }
    }
}
