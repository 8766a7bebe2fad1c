//! Names for addresses, from symbol tables and debug information.

use crate::base::{large_stack, lock};
use crate::sys::elf::executable::{Image, executable_file};
use crate::sys::elf::loaded;
use object::{Object, ObjectSymbol, SymbolKind};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::{LazyLock, Mutex};

/// One of the executable's global variables.
pub struct Variable {
    pub bytes: Range<usize>,
    name: String,
}

impl Variable {
    pub fn name(&self) -> String {
        let name = demangle(&self.name);
        // Compilers number a function's static variables, and linkers add versions.
        let name =
            name.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('.').unwrap_or(&name);
        name.split('@').next().unwrap_or_default().into()
    }
}

/// What the executable's symbol table says, sorted by address.
#[derive(Default)]
struct Executable {
    variables: Vec<Variable>,
    /// The header's wrappers, and all of the library if it is linked statically.
    library_code: Vec<Range<usize>>,
}

static EXECUTABLE: LazyLock<Executable> = LazyLock::new(|| read_executable().unwrap_or_default());

fn read_executable() -> Option<Executable> {
    let bytes = executable_file()?;
    let file = object::read::elf::ElfFile64::<object::Endianness>::parse(&*bytes).ok()?;
    let (bias, mut executable) = (Image::of_executable().bias, Executable::default());
    for symbol in file.symbols().filter(|symbol| symbol.is_definition() && symbol.size() != 0) {
        let start = bias.wrapping_add(symbol.address() as usize);
        let (bytes, name) =
            (start..start + symbol.size() as usize, symbol.name().unwrap_or_default());
        match symbol.kind() {
            SymbolKind::Data => executable.variables.push(Variable { bytes, name: name.into() }),
            SymbolKind::Text if is_library_name(name) => executable.library_code.push(bytes),
            _ => {}
        }
    }
    executable.variables.sort_by_key(|variable| (variable.bytes.start, variable.bytes.end));
    executable.library_code.sort_by_key(|code| code.start);
    Some(executable)
}

fn is_library_name(name: &str) -> bool {
    let is_rust = name.starts_with("_R") || name.starts_with("_ZN") && name.contains("17h");
    let overload = name
        .strip_prefix("_Z")
        .map(|rest| rest.trim_start_matches(|c: char| c == 'L' || c.is_ascii_digit()));
    is_rust && ["rushmem", "4core", "3std"].iter().any(|part| name.contains(part))
        || ["shmem_", "shmemx_", "pshm", "pstart_pes", "rushmem_"]
            .iter()
            .any(|prefix| overload.unwrap_or(name).starts_with(prefix))
}

/// Whether the code at `address` is the library's rather than the program's.
pub fn is_library(address: usize) -> bool {
    static OWN: LazyLock<Option<loaded::Module>> =
        LazyLock::new(|| loaded::module_at(is_library as fn(usize) -> bool as usize));
    let code = &EXECUTABLE.library_code;
    let is_listed = code[..code.partition_point(|code| code.start <= address)].last();
    is_listed.is_some_and(|code| code.contains(&address))
        || OWN.as_ref().is_some_and(|own| {
            !own.is_executable
                && loaded::module_at(address).is_some_and(|module| module.bias == own.bias)
        })
}

pub fn variable_at(address: usize) -> Option<&'static Variable> {
    let variables = &EXECUTABLE.variables;
    let before =
        &variables[..variables.partition_point(|variable| variable.bytes.start <= address)];
    before.last().filter(|variable| variable.bytes.contains(&address))
}

/// As in `flags+8`.
pub fn name_of_global(address: usize) -> Option<String> {
    variable_at(address).map(|variable| match address - variable.bytes.start {
        0 => variable.name(),
        offset => format!("{}+{offset}", variable.name()),
    })
}

/// The file, line and function of an address in a module, or as much of that as is known.
pub fn place(module: &str, address: u64) -> String {
    // Reading debug information takes more stack than a thread of the program's may have.
    large_stack::ensure(|| read_place(module, address))
}

fn read_place(module: &str, address: u64) -> String {
    static LOADERS: Mutex<BTreeMap<String, Option<addr2line::Loader>>> =
        Mutex::new(BTreeMap::new());
    let mut loaders = lock(&LOADERS);
    let loader =
        loaders.entry(module.into()).or_insert_with(|| addr2line::Loader::new(module).ok());
    let text =
        loader.as_ref().and_then(|loader| source_line(loader, address)).unwrap_or_else(|| {
            let symbol = loader.as_ref().and_then(|loader| loader.find_symbol(address));
            with_function(offset_in(module, address as usize), symbol.map(demangle).as_deref())
        });
    text.replace(char::is_control, "?")
}

/// As in `app+0x12ab`.
pub fn offset_in(module: &str, address: usize) -> String {
    format!("{}+{address:#x}", file_name(module))
}

fn source_line(loader: &addr2line::Loader, address: u64) -> Option<String> {
    let mut frames = loader.find_frames(address).ok()?;
    loop {
        let frame = frames.next().ok()??;
        let (location, function) = (frame.location?, frame.function);
        let name =
            function.as_ref().and_then(|function| function.raw_name().ok()).unwrap_or_default();
        // An inlined wrapper from the header is not the caller.
        if !is_library_name(&name) {
            let line = format!("{}:{}", file_name(location.file?), location.line?);
            return Some(with_function(
                line,
                function.is_some().then(|| demangle(&name)).as_deref(),
            ));
        }
    }
}

/// The demangler would also take a C name such as `f` for the code of a type.
fn demangle(name: &str) -> Cow<'_, str> {
    let is_mangled = name.starts_with("_Z") || name.starts_with("_R");
    if is_mangled { addr2line::demangle_auto(name.into(), None) } else { name.into() }
}

fn with_function(place: String, function: Option<&str>) -> String {
    function.map(|name| format!("{place} ({name})")).unwrap_or(place)
}

fn file_name(path: &str) -> Cow<'_, str> {
    Path::new(path).file_name().unwrap_or_default().to_string_lossy()
}

#[cfg(test)]
mod tests {
    use super::Variable;

    #[test]
    fn variables_have_the_names_that_the_source_gave_them() {
        for (symbol, name) in
            [("f", "f"), ("x2", "x2"), ("count.3", "count"), ("_ZN4grid4haloE", "grid::halo")]
        {
            assert_eq!(Variable { bytes: 0..1, name: symbol.into() }.name(), name);
        }
    }
}
