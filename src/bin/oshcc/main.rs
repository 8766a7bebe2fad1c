//! The compiler wrapper: `oshcc`, and `oshc++` or `oshhipcc` when called by that name.

mod hip;

use std::env;
use std::ffi::OsString;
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

fn link_flags(prefix: &Path, has: impl Fn(&str) -> bool) -> Vec<OsString> {
    let lib = prefix.join("lib");
    let mut flags = vec![joined("-L", &lib)];
    if has("-static") || has("-static-pie") {
        // See segment/static_fork.c.
        flags.extend(["-Wl,--wrap=_Fork,-u,__wrap__Fork", "-Wl,--gc-sections"].map(Into::into));
    }
    if has("-static") || has("-static-pie") || has(STATIC_LIBRARY) {
        flags.extend(["-l:librushmem.a", "-ldl", "-lm"].map(Into::into));
    } else {
        // Not `-Wl,`, which would split a path at its commas.
        flags.extend(["-Xlinker", "-rpath", "-Xlinker"].map(Into::into));
        flags.extend([lib.into(), "-lrushmem".into()]);
    }
    flags
}

/// The words as a shell would need them.
fn quoted(words: &[OsString]) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "+,-./:=@_".contains(c);
    let quote = |word: &OsString| match word.to_string_lossy() {
        word if !word.is_empty() && word.chars().all(is_plain) => word.into_owned(),
        word => format!("'{}'", word.replace('\'', r"'\''")),
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

fn main() -> ExitCode {
    let mut given = env::args_os();
    let called = given.next().unwrap_or_default();
    let is_called = |ending: &str| called.as_encoded_bytes().ends_with(ending.as_bytes());
    let (name, variable, default) = match () {
        () if is_called("hipcc") => ("oshhipcc", "OSHCC_HIPCC", hip::find_compiler()),
        () if is_called("++") => ("oshc++", "OSHCC_CXX", "c++".into()),
        () => ("oshcc", "OSHCC_CC", "cc".into()),
    };
    let given: Vec<_> = given.collect();
    let has = |flag: &str| given.iter().any(|argument| argument == flag);
    let prefix = match rushmem::sys::process::install_prefix() {
        Ok(prefix) => prefix,
        Err(problem) => {
            eprintln!("{name}: {problem}");
            return ExitCode::FAILURE;
        }
    };

    let mut compile = vec![joined("-I", &prefix.join("include")), "-pthread".into()];
    let link = link_flags(&prefix, has);
    let showme = |argument: &OsString| {
        let text = argument.to_str()?;
        let part = text.strip_prefix("--showme").or(text.strip_prefix("-showme"))?;
        Some(part.to_owned())
    };
    let shown = given.iter().find_map(showme);
    let mut passed: Vec<_> =
        given.iter().filter(|it| showme(it).is_none() && *it != STATIC_LIBRARY).cloned().collect();
    // Without an input, as in `oshcc -v`, a library would make the compiler try to link.
    let has_input = passed.iter().any(|it| it == "-" || !it.as_encoded_bytes().starts_with(b"-"));
    let links = (has_input || shown.is_some()) && !NO_LINK.into_iter().any(has);

    let compiler = env::var(variable).ok().filter(|it| !it.trim().is_empty());
    let compiler = compiler.as_deref().unwrap_or(&default);
    // The variable may hold flags too, or a launcher such as ccache.
    let mut command: Vec<OsString> = match Path::new(compiler).is_file() {
        true => vec![compiler.into()],
        false => compiler.split_whitespace().map(Into::into).collect(),
    };
    if name == "oshhipcc" {
        let (compile, passed) = (&mut compile, &mut passed);
        hip::Invocation { compiler: &command, compile, passed, links }.adapt(&prefix);
    }
    command.extend(compile.iter().cloned().chain(passed));
    command.extend(link.iter().filter(|_| links).cloned());

    match shown.as_deref() {
        Some("") => println!("{}", quoted(&command)),
        Some(":compile") => println!("{}", quoted(&compile)),
        Some(":link") => println!("{}", quoted(&link)),
        Some(part) => {
            eprintln!(
                "{name}: --showme{part} is unknown; use --showme, --showme:compile or --showme:link"
            );
            return ExitCode::from(2);
        }
        None => {
            let error = Command::new(&command[0]).args(&command[1..]).exec();
            eprintln!("{name}: cannot run {:?}: {error}; set {variable} to a compiler", command[0]);
            return ExitCode::from(127);
        }
    }
    ExitCode::SUCCESS
}
