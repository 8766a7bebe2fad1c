//! What a job's programs need, judged from their files: an MPI's launcher, or redirection to us.

use crate::options::{Options, Program};
use rushmem::abi::vendor;
use rushmem::mpi::{self, Mpi};
use rushmem::programs::redirect::Redirection;
use rushmem::programs::{self, elf};
use rushmem::sys::linkage::Object;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Of a wrapper's arguments, so many are tried as the real program.
const MOST_WORDS: usize = 256;

/// Libraries that bring in no OpenSHMEM and no MPI. A program that needs no others is spared `ldd`.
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
    /// Its launcher is likely to be near.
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
            mpi = mpi.filter(|it| it.family == family).or(Some(UsedMpi { family, library: None }));
        }
        Ok(Self { redirections, mpi })
    }
}

/// The file that a word names for this program's PEs.
pub fn find(options: &Options, program: &Program, word: &OsStr) -> Option<PathBuf> {
    programs::find_in(word, &options.search, program.folder.as_deref().unwrap_or(".".as_ref()))
}

/// Behind a wrapper such as `env`, `valgrind` or `sh -c`, the real program is among the arguments.
fn inspect(options: &Options, program: &Program) -> Result<(Redirection, Option<UsedMpi>), String> {
    let arguments = program.arguments.iter().flat_map(|argument| {
        let words = argument.to_str().unwrap_or_default().split([' ', '\t', '\n', ';', '"', '\'']);
        let words = words.map(OsStr::new).filter(move |word| word != argument && !word.is_empty());
        [argument.as_os_str()].into_iter().chain(words)
    });
    let words = [program.name.as_os_str()].into_iter().chain(arguments).take(MOST_WORDS);
    for (index, word) in words.enumerate() {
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
    // A script, or an interpreter that will load the caller.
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
    let needs_ours = |it: &Object| it.needed.iter().any(|name| name.starts_with("librushmem."));
    if objects.iter().any(|it| it.soname.as_ref().is_some_and(is_another) && !needs_ours(it)) {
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
