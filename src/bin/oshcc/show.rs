//! `--showme` and its variants, by which build systems ask a wrapper for its flags.

use std::ffi::{OsStr, OsString};
use std::path::Path;

const PARTS: &str = "command, compile, link, incdirs, libdirs, libs, version or help";

/// What a word asks to see, where the empty string is the whole command.
pub fn part(word: &OsStr) -> Option<&str> {
    let option = word.to_str()?.strip_prefix('-')?;
    match option.strip_prefix('-').unwrap_or(option) {
        "show" | "showme" => Some(""),
        "showlibs" => Some("link"),
        option => option.strip_prefix("showme:"),
    }
}

pub struct Parts<'a> {
    pub name: &'a str,
    pub prefix: &'a Path,
    pub compiler: &'a [OsString],
    pub compile: &'a [OsString],
    pub link: &'a [OsString],
    pub whole: &'a [OsString],
}

impl Parts<'_> {
    pub fn show(&self, part: &str) -> Result<String, String> {
        let name = self.name;
        Ok(match part {
            "" => quoted(self.whole),
            "command" => quoted(self.compiler),
            "compile" => quoted(self.compile),
            "link" => quoted(self.link),
            "incdirs" => quoted(&[self.prefix.join("include").into()]),
            "libdirs" => quoted(&[self.prefix.join("lib").into()]),
            "libs" => "rushmem".into(),
            "version" => format!("{name}: {}", rushmem::internal::base::NAME),
            "help" => format!(
                "Usage: {name} [--showme[:PART]] [COMPILER ARGUMENT...]\n\
                 --showme prints the whole command and runs nothing. PART is {PARTS}."
            ),
            _ => return Err(format!("--showme:{part} is unknown; use {PARTS}")),
        })
    }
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
