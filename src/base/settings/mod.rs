//! Environment variables. One table drives parsing, `SHMEM_INFO` and the manual.

mod table;
mod values;

pub use table::*;
pub use values::{choose, parse_size};

use super::fatal::{Routine, fail};
use super::lock;
use super::spelling;
use std::env;
use std::fmt::Write;
use std::sync::{Arc, Mutex};

pub struct Setting {
    /// The first of these that is set wins.
    pub names: &'static [&'static str],
    pub value: &'static str,
    /// A value, which is applied like any other, or one of `NO_VALUE`.
    pub default: &'static str,
    pub help: &'static str,
    apply: fn(&mut Settings, &str) -> Result<(), String>,
}

const NO_VALUE: [&str; 3] = ["unset", "none", "random"];

impl Setting {
    /// A blank value counts as unset, except where any value will do.
    fn current(&self) -> Option<(&'static str, String)> {
        self.names.iter().find_map(|&name| {
            let text = env::var_os(name)?.to_string_lossy().into_owned();
            (self.value == "any" || !text.trim().is_empty()).then_some((name, text))
        })
    }
}

/// The environment as the program's latest init found it, or what was wrong with it.
static PARSED: Mutex<Option<Result<Arc<Settings>, String>>> = Mutex::new(None);

/// Parses the environment. Each init does so first, since a program may set variables until then.
pub fn reload() {
    *lock(&PARSED) = Some(Settings::from_environment().map(Arc::new));
}

/// The settings of the latest init. Before any, they are parsed now.
pub fn get() -> Result<Arc<Settings>, String> {
    lock(&PARSED).get_or_insert_with(|| Settings::from_environment().map(Arc::new)).clone()
}

/// The same, or ends the job.
pub fn required(routine: Routine) -> Arc<Settings> {
    get().unwrap_or_else(|problem| fail!(routine, "{problem}"))
}

impl Settings {
    fn from_environment() -> Result<Self, String> {
        let mut settings = Self::default();
        for setting in TABLE.iter().filter(|setting| !NO_VALUE.contains(&setting.default)) {
            (setting.apply)(&mut settings, setting.default).expect("a default is a valid value");
        }
        for setting in TABLE {
            if let Some((name, text)) = setting.current() {
                (setting.apply)(&mut settings, &text)
                    .map_err(|problem| format!("{name}={text:?} {problem}"))?;
            }
        }
        Ok(settings)
    }
}

/// A warning for each variable that is nearly a setting. Others may be an installation's own.
pub fn misspelt_names() -> impl Iterator<Item = String> {
    // The launcher's own, and one that module files set.
    const NOT_SETTINGS: [&str; 2] = ["RUSHMEM_JOB", "RUSHMEM_VERSION"];
    env::vars_os().filter_map(|(name, _)| {
        let (name, known) =
            (name.to_str()?, TABLE.iter().flat_map(|setting| setting.names).copied());
        let is_ours = ["RUS", "SHMEM"].iter().any(|start| name.to_uppercase().starts_with(start));
        if !is_ours || known.clone().chain(NOT_SETTINGS).any(|known| known == name) {
            return None;
        }
        let meant = spelling::suggestion(name, known, name.len().saturating_sub(6) / 3);
        (!meant.is_empty()).then(|| format!("ignoring {name}, which is not a setting{meant}"))
    })
}

/// Every setting with its present value, for `SHMEM_INFO`.
pub fn describe() -> String {
    let mut text = String::new();
    for setting in TABLE {
        let Setting { names, value, default, help, .. } = setting;
        let now = setting.current().map_or(default.to_string(), |(_, text)| format!("{text:?}"));
        let _ = writeln!(text, "{} ({value}): {now}\n    {help}.", names.join(", "));
    }
    text
}
