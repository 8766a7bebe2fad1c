//! Which wrapper this is, and which compiler and flags the environment gives it.

use crate::hip;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cxx,
    Hip,
}

impl Language {
    /// Decides by the name that the command was called with, such as `shmemCC` or `rushmem-oshcxx`.
    pub fn of(command: &OsStr) -> Self {
        let ends = |ending: &str| command.as_encoded_bytes().ends_with(ending.as_bytes());
        match () {
            () if ends("hipcc") => Self::Hip,
            () if ["++", "cxx", "CC"].into_iter().any(ends) => Self::Cxx,
            () => Self::C,
        }
    }

    /// The variables that can name the compiler, of which the first that is set wins: ours,
    /// Sandia's two, and Open MPI's.
    fn variables(self) -> &'static [&'static str] {
        match self {
            Self::C => &["OSHCC_CC", "SHMEM_CC", "SMA_CC", "OSHMEM_CC"],
            Self::Cxx => &["OSHCC_CXX", "SHMEM_CXX", "SMA_CXX", "OSHMEM_CXX"],
            Self::Hip => &["OSHCC_HIPCC"],
        }
    }

    pub fn compiler(self) -> Compiler {
        let from_variable = self.variables().iter().find_map(|&variable| {
            let text = env::var(variable).ok()?;
            // It may hold flags too, or a launcher such as ccache.
            let words = if Path::new(&text).is_file() { vec![text.into()] } else { split(&text) };
            // Makefiles give these names to the wrapper itself, which would then call itself.
            let is_usable = !words.is_empty() && !words.iter().any(|word| is_a_wrapper(word));
            is_usable.then_some(Compiler { words, variable, is_default: false })
        });
        from_variable.unwrap_or_else(|| {
            let word = match self {
                Self::C => "cc".into(),
                Self::Cxx => "c++".into(),
                Self::Hip => hip::find_compiler().into(),
            };
            Compiler { words: vec![word], variable: self.variables()[0], is_default: true }
        })
    }

    /// From Open MPI's variables: flags to compile with, and flags to link with.
    pub fn further_flags(self) -> [Vec<OsString>; 2] {
        let own = match self {
            Self::C => "OSHMEM_CFLAGS",
            Self::Cxx => "OSHMEM_CXXFLAGS",
            Self::Hip => return Default::default(),
        };
        let words = |name| split(&env::var(name).unwrap_or_default());
        [["OSHMEM_CPPFLAGS", own], ["OSHMEM_LDFLAGS", "OSHMEM_LIBS"]]
            .map(|names| names.into_iter().flat_map(words).collect())
    }
}

pub struct Compiler {
    pub words: Vec<OsString>,
    /// The variable that named this compiler, or the one that the user could set to name another.
    pub variable: &'static str,
    pub is_default: bool,
}

pub fn split(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(Into::into).collect()
}

fn is_a_wrapper(word: &OsStr) -> bool {
    let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_start_matches("rushmem-");
    let language = name.strip_prefix("osh").or(name.strip_prefix("shmem"));
    language.is_some_and(|suffix| ["cc", "c++", "cxx", "CC", "hipcc"].contains(&suffix))
}
