//! What a job's programs need, judged from their files: an MPI's launcher, or redirection to us.

use crate::options::{Options, Program};
use rushmem::internal::abi::vendor;
use rushmem::internal::mpi::{self, Mpi};
use rushmem::internal::programs::redirect::Redirection;
use rushmem::internal::programs::{self, elf};
use rushmem::internal::sys::elf::imports::Object;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Limits on the search for the real program among a wrapper's arguments and a script's text.
const MAX_WORDS: usize = 256;
const MAX_SCRIPT_BYTES: u64 = 1 << 16;

/// Libraries that bring in no OpenSHMEM and no MPI. `ldd` is not run on a program that needs no others.
const SELF_CONTAINED: [&str; 12] = [
    "librushmem.",
    "libc.",
    "libm.",
    "libdl.",
    "librt.",
    "libpthread.",
    "libstdc++.",
    "libgcc_s.",
    "libgomp.",
    "libatomic.",
    "libtinfo.",
    "ld-linux",
];

pub struct UsedMpi {
    pub family: Mpi,
    /// Its launcher is probably installed under the same prefix.
    pub library: Option<PathBuf>,
}

pub struct Needs {
    /// For each program.
    pub redirections: Vec<Redirection>,
    pub mpi: Option<UsedMpi>,
}

impl Needs {
    pub fn of(options: &Options) -> Result<Self, String> {
        let (mut redirections, mut mpi) = (Vec::new(), None);
        for program in &options.programs {
            let (redirection, used) = inspect(options, program)?;
            redirections.push(redirection);
            mpi = mpi.or(used);
        }
        if let Some(family) = options.mpi {
            mpi = mpi
                .filter(|used| used.family == family)
                .or(Some(UsedMpi { family, library: None }));
        }
        Ok(Self { redirections, mpi })
    }
}

/// The file that a word names for this program's PEs.
pub fn find(options: &Options, program: &Program, word: &OsStr) -> Option<PathBuf> {
    let path = options.variables.iter().chain(&program.variables).rfind(|(name, _)| name == "PATH");
    let mut first = options.search.clone();
    first.extend(path.iter().flat_map(|(_, folders)| std::env::split_paths(folders)));
    programs::find_in(word, &first, program.folder.as_deref().unwrap_or(".".as_ref()))
}

/// The words of a shell command, roughly.
fn split(text: &str) -> impl Iterator<Item = &OsStr> {
    let is_separator = |c: char| c.is_whitespace() || ";&|()=\"'".contains(c);
    text.split(is_separator).filter(|word| !word.is_empty()).map(OsStr::new)
}

/// The lines of a script that are not comments. `None` for a binary, which is not UTF-8.
fn read_script(path: &Path) -> Option<String> {
    let mut text = String::new();
    File::open(path).ok()?.take(MAX_SCRIPT_BYTES).read_to_string(&mut text).ok()?;
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    Some(lines.collect::<Vec<_>>().join("\n"))
}

/// Behind a wrapper such as `env`, `valgrind` or `sh -c`, the real program is among the arguments.
/// A script may have its path. The first word that leads to OpenSHMEM or MPI decides.
fn inspect(options: &Options, program: &Program) -> Result<(Redirection, Option<UsedMpi>), String> {
    let script = find(options, program, &program.name).and_then(|path| read_script(&path));
    let arguments = program.arguments.iter().flat_map(|argument| {
        let parts = split(argument.to_str().unwrap_or_default());
        [argument.as_os_str()].into_iter().chain(parts.filter(move |part| part != argument))
    });
    let in_script = split(script.as_deref().unwrap_or_default());
    let words = [program.name.as_os_str()].into_iter().chain(arguments);
    let words = words.chain(in_script.filter(|word| word.as_encoded_bytes().contains(&b'/')));
    for (index, word) in words.take(MAX_WORDS).enumerate() {
        let Some(path) = find(options, program, word) else { continue };
        let Some(mut objects) = load(options, program, &path) else { continue };
        let mpi = mpi::used_by(&objects).map(|(family, library)| UsedMpi {
            family,
            library: fs::canonicalize(&library.name).ok(),
        });
        let redirection = redirection(&objects, &path, index == 0);
        elf::keep_openshmem_imports(&mut objects);
        if vendor::imports(&objects).next().is_some() || mpi.is_some() {
            vendor::refuse_fortran(&objects)?;
            refuse_unknown_library(&objects)?;
            return Ok((redirection, mpi));
        }
    }
    // It is a script, or an interpreter that will load the library's caller later.
    Ok((Redirection::StandIns, None))
}

/// A program and the libraries that it would load, given the stand-ins.
fn load(options: &Options, program: &Program, path: &Path) -> Option<Vec<Object>> {
    let mut objects = vec![elf::read(path).ok()?];
    let is_plain = |name: &String| SELF_CONTAINED.iter().any(|known| name.starts_with(known));
    if !objects[0].needed.iter().all(is_plain) {
        let mut ldd = Command::new("ldd");
        let variables = options.variables.iter().chain(&program.variables);
        ldd.envs(variables.filter(|(name, _)| name == "LD_LIBRARY_PATH").cloned());
        Redirection::StandIns.apply(ldd.env_remove("LD_PRELOAD")).ok()?;
        // Where there is no `ldd`, a wrong start is still caught by the PEs themselves.
        objects.extend(elf::libraries(path, ldd).unwrap_or_default());
    }
    Some(objects)
}

/// We have no stand-in for the reference implementation or OSHMPI, whose codes and handles differ.
/// Under our launcher each PE of such a program would be a job of its own.
fn refuse_unknown_library(objects: &[Object]) -> Result<(), String> {
    let needed = |starts: &[&str]| {
        let mut names = objects.iter().flat_map(|object| &object.needed);
        names.find(|name| starts.iter().any(|start| name.starts_with(start)))
    };
    match (needed(&["libshmem.", "libopenshmem.", "liboshmpi."]), needed(&["librushmem."])) {
        (Some(library), None) => Err(format!(
            "{} is linked against {library}, an OpenSHMEM library that rushmem cannot replace at \
             run time; rebuild it with rushmem's oshcc",
            objects[0].name
        )),
        _ => Ok(()),
    }
}

fn redirection(objects: &[Object], path: &Path, is_certain: bool) -> Redirection {
    let is_another = |name: &String| name.starts_with("liboshmem.") || name.starts_with("libsma.");
    let needs_ours =
        |object: &Object| object.needed.iter().any(|name| name.starts_with("librushmem."));
    if objects
        .iter()
        .any(|object| object.soname.as_ref().is_some_and(is_another) && !needs_ours(object))
    {
        return Redirection::Preload;
    }
    // With a bare `-L`, as in `-L DIR/lib -loshmem`, a program has no way to find our library.
    let finds_ours = needs_ours(&objects[0]) && elf::has_run_path(path);
    let needs_another = objects.iter().flat_map(|object| &object.needed).any(is_another);
    match is_certain && finds_ours && !needs_another {
        true => Redirection::None,
        false => Redirection::StandIns,
    }
}
