//! The API table, spelled out in C.

use rushmem::internal::abi::CHAPTERS;
use rushmem::internal::abi::table::Family;
use rushmem::internal::abi::types::Element;

pub struct Routine {
    pub name: String,
    /// The name without the type, if the routine has a generic form.
    pub generic: Option<String>,
    pub element: Element,
    pub takes_context: bool,
    /// C type and name.
    pub parameters: Vec<(String, &'static str)>,
    pub result: String,
    /// The first parameter after any context that points to elements, counted from 0.
    pub selector: Option<usize>,
    pub source: Source,
    variadic: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Standard,
    /// Another library's addition under a standard-looking name.
    Vendor,
    Extension,
}

pub fn c_type(rust: &str, element: Element) -> String {
    let rust = rust.replace("* ", "*");
    if let Some(pointee) = rust.strip_prefix("*mut ") {
        return c_type(pointee, element) + " *";
    }
    if let Some(pointee) = rust.strip_prefix("*const ") {
        return format!("const {} *", c_type(pointee, element));
    }
    match rust.as_str() {
        "T" if element.name.starts_with("complex") => format!("rushmem_{}", element.name),
        "T" => element.c_type.into(),
        "" => "void".into(),
        "!" => "RUSHMEM_NORETURN void".into(),
        "usize" => "size_t".into(),
        "isize" => "ptrdiff_t".into(),
        "f64" => "double".into(),
        "u32" => "unsigned int".into(),
        "i64" => "int64_t".into(),
        "u64" => "uint64_t".into(),
        "GpuTeam" => "rocshmem_team_t".into(),
        "Locate" => "rocshmem_locate_t".into(),
        "Allgather" => "rocshmem_allgather_t".into(),
        "ContextHandle" => "shmem_ctx_t".into(),
        "TeamHandle" => "shmem_team_t".into(),
        other => other.trim_start_matches("c_").into(),
    }
}

pub fn declare(c_type: &str, name: &str) -> String {
    format!("{c_type}{}{name}", if c_type.ends_with('*') { "" } else { " " })
}

impl Routine {
    pub fn all() -> Vec<Self> {
        CHAPTERS.iter().flat_map(|(_, families)| *families).flat_map(Self::of).collect()
    }

    pub fn of(family: &Family) -> Vec<Self> {
        let mut routines = Vec::new();
        for names in family.names {
            let (prefix, before, after) = (names.prefix, names.before, names.after);
            let generic = names.remarks.contains(&"generic");
            for takes_context in
                [false, true].into_iter().filter(|&is_twin| !is_twin || names.has_context_twin)
            {
                let context = takes_context.then_some(match prefix {
                    "rocshmem_" => &("ctx", "rocshmem_ctx_t"),
                    _ => &("ctx", "ContextHandle"),
                });
                routines.extend(names.elements.iter().map(|&element| {
                    Self {
                        name: names.spell(&element, takes_context),
                        generic: generic
                            .then(|| format!("{prefix}{before}{after}").replace("__", "_")),
                        element,
                        takes_context,
                        parameters: (context.into_iter().chain(family.parameters))
                            .map(|&(name, rust)| (c_type(rust, element), name))
                            .collect(),
                        result: c_type(family.result, element),
                        selector: family
                            .parameters
                            .iter()
                            .position(|(_, rust)| rust.ends_with(" T")),
                        variadic: names.remarks.contains(&"variadic"),
                        source: match prefix {
                            "shmemx_" => Source::Extension,
                            _ if names.remarks.contains(&"vendor") => Source::Vendor,
                            _ => Source::Standard,
                        },
                    }
                }));
            }
        }
        routines
    }

    pub fn prototype(&self, prefix: &str) -> String {
        self.signature(&format!("{prefix}{}", self.name))
    }

    pub fn signature(&self, name: &str) -> String {
        let mut list: Vec<_> =
            self.parameters.iter().map(|(c_type, name)| declare(c_type, name)).collect();
        list.extend(self.variadic.then(|| "...".into()));
        list.extend(list.is_empty().then(|| "void".into()));
        format!("{}({})", declare(&self.result, name), list.join(", "))
    }
}
