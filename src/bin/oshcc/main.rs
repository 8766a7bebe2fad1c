//! The compiler wrapper: for C, C++ or HIP, by the name that it is called with.

mod hip;
mod language;
mod open_mpi;
mod show;

use language::Language;
use open_mpi::OpenMpi;
use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode};

/// With any of these the compiler stops before linking, and clang warns of linker flags.
const NO_LINK: [&str; 12] = [
    "-c",
    "-E",
    "-S",
    "-M",
    "-MM",
    "-fsyntax-only",
    // For GPU code alone.
    "--genco",
    "--offload-device-only",
    "-dc",
    "-ptx",
    "-cubin",
    "-fatbin",
];
const STATIC_LIBRARY: &str = "-static-rushmem";

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}

/// Whether `word` links another OpenSHMEM, which ours replaces even where the user's `-L` or CMake
/// has found it.
fn is_replaced(word: &OsStr, previous: &OsStr) -> bool {
    let is_input = Path::new(word).is_absolute() && previous != "-o" && previous != "-Xlinker";
    ["-loshmem", "-lsma"].iter().any(|flag| word == *flag)
        || is_input
            && ["liboshmem.so", "libsma.so"].iter().any(|name| Path::new(word).ends_with(name))
}

fn link_flags(prefix: &Path, has: impl Fn(&str) -> bool) -> Vec<OsString> {
    let lib = prefix.join("lib");
    let mut flags = vec![joined("-L", &lib)];
    if has("-static") || has("-static-pie") {
        flags.push("-Wl,--gc-sections".into());
    }
    if has("-static") || has("-static-pie") || has(STATIC_LIBRARY) {
        flags.extend(["-l:librushmem.a", "-ldl"].map(Into::into));
    } else {
        // Tools that read `--showme` know `-Wl,` best, but it would split a path at its commas.
        if lib.as_os_str().as_encoded_bytes().contains(&b',') {
            flags.extend(["-Xlinker".into(), "-rpath".into(), "-Xlinker".into(), lib.into()]);
        } else {
            flags.push(joined("-Wl,-rpath,", &lib));
        }
        flags.push("-lrushmem".into());
    }
    // Other libraries' wrappers link libm, so their users' build files leave it out.
    flags.push("-lm".into());
    flags
}

fn main() -> ExitCode {
    let mut words = env::args_os();
    let called = words.next().unwrap_or_default();
    let name = Path::new(&called).file_name().unwrap_or_default().to_string_lossy();
    let Err((status, problem)) = run(&name, Language::of(&called), &words.collect::<Vec<_>>())
    else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{name}: {problem}");
    ExitCode::from(status)
}

/// Replaces this process by the compiler, or prints what it was asked to show.
fn run(name: &str, language: Language, given: &[OsString]) -> Result<(), (u8, String)> {
    let has = |flag: &str| given.iter().any(|argument| argument == flag);
    let prefix =
        rushmem::internal::sys::process::install_prefix().map_err(|problem| (1, problem))?;
    let shown = given.iter().find_map(|word| show::part(word));
    let (mut passed, mut previous) = (Vec::new(), OsStr::new(""));
    for word in given {
        if show::part(word).is_none() && word != STATIC_LIBRARY && !is_replaced(word, previous) {
            passed.push(word.clone());
        }
        previous = word;
    }
    // Without an input, as in `oshcc -v`, a library would make the compiler try to link.
    let has_input =
        passed.iter().any(|word| word == "-" || !word.as_encoded_bytes().starts_with(b"-"));
    let links = (has_input || shown.is_some()) && !NO_LINK.into_iter().any(has);

    let mut compile = vec![joined("-I", &prefix.join("include")), "-pthread".into()];
    let mut link = link_flags(&prefix, has);
    let [further_compile, further_link] = language.further_flags();
    compile.extend(further_compile);
    link.extend(further_link);
    let compiler = language.compiler();
    if language == Language::Hip {
        let (compile, passed) = (&mut compile, &mut passed);
        hip::Invocation { compiler: &compiler.words, compile, passed, links }.adapt(&prefix);
    }
    let may_have_mpi = language != Language::Hip && !has("-static") && !has("-static-pie");
    let mpi = (may_have_mpi && has_input).then(|| OpenMpi::find(&compiler)).flatten();
    let mut whole = [&compiler.words[..], &compile].concat();
    whole.extend(mpi.iter().flat_map(OpenMpi::compile_flags).chain(passed));
    if links {
        whole.extend(link.iter().cloned().chain(mpi.iter().flat_map(OpenMpi::link_flags)));
    }

    let Some(part) = shown else {
        let (error, variable) =
            (Command::new(&whole[0]).args(&whole[1..]).exec(), compiler.variable);
        return Err((
            127,
            format!("cannot run {:?}: {error}; set {variable} to a compiler", whole[0]),
        ));
    };
    let (prefix, compiler, compile, link, whole) =
        (&prefix, &compiler.words, &compile, &link, &whole);
    let parts = show::Parts { name, prefix, compiler, compile, link, whole };
    println!("{}", parts.show(part).map_err(|problem| (2, problem))?);
    Ok(())
}
