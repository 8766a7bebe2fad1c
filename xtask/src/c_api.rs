//! The headers of the OpenSHMEM API.

use crate::files::Files;
use crate::files::bindings;
use crate::routine::Routine;
use crate::routine::Source::{self, Extension, Standard, Vendor};
use crate::{generic, inline, volatile};
use rushmem::internal::abi::table::Family;
use rushmem::internal::abi::{CHAPTERS, types};

pub fn add_all(files: &mut Files) {
    add_prototypes(files);
    add_inline_routines(files);
    add_generics(files);
    add_constants_and_types(files);
    add_c_tests_type_tables(files);
}

/// The prototypes of the routines from one source, each name after `prefix`.
fn prototypes(source: Source, prefix: &str) -> String {
    // GCC lets a pedantic program pass a pointer as a union only to a system header's routines.
    let pragma = "#ifdef __GNUC__\n#pragma GCC system_header\n#endif\n\n";
    [pragma, &chapters_prototypes(CHAPTERS, source, prefix), &volatile::forms(source, prefix)]
        .concat()
}

pub fn chapters_prototypes(chapters: &[(&str, &[Family])], source: Source, prefix: &str) -> String {
    let mut text = String::from("#ifdef __cplusplus\nextern \"C\" {\n#endif\n");
    for (title, families) in chapters {
        let mut heading = Some(format!("\n/* ---- {title} ---- */\n"));
        for family in *families {
            let mut routines = Routine::of(family);
            routines.retain(|routine| routine.source == source);
            if routines.is_empty() {
                continue;
            }
            text.extend(heading.take());
            let lines: Vec<_> = family.documentation.iter().map(|line| line.trim()).collect();
            text += &format!("\n/* {} */\n", lines.join("\n * "));
            text.extend(
                routines.iter().map(|routine| volatile::prototype(routine, prefix) + ";\n"),
            );
        }
    }
    text + "\n#ifdef __cplusplus\n}\n#endif\n"
}

/// Open MPI's names for its extensions from before they moved to `shmemx_`.
fn old_spellings() -> String {
    let renamed = ["swap", "set", "cswap", "fadd", "fetch", "finc", "add", "inc", "wait"];
    let mut text = String::from("\n/* Old spellings. */\n");
    for Routine { name, .. } in Routine::all().iter().filter(|routine| routine.source == Extension)
    {
        let operation = name.splitn(3, '_').nth(2).unwrap_or_default();
        let is_exact = ["int16", "int32", "int64"].contains(&name.split('_').nth(1).unwrap());
        if is_exact && (renamed.contains(&operation) || operation.ends_with("_to_all")) {
            text += &format!("#define {} {name}\n", name.replace("shmemx_", "shmem_"));
        }
    }
    text
}

fn add_prototypes(files: &mut Files) {
    files.add_header("include/rushmem/routines.h", &prototypes(Standard, ""));
    files.add_header("include/rushmem/vendor.h", &prototypes(Vendor, ""));
    files.add_header(
        "include/rushmem/extensions.h",
        &(prototypes(Extension, "") + &old_spellings()),
    );
    let profiling =
        ["#include \"shmem.h\"\n", &prototypes(Standard, "p"), &prototypes(Vendor, "p")];
    files.add_header("include/pshmem.h", &profiling.join("\n"));
    let includes = "#include \"pshmem.h\"\n#include \"shmemx.h\"\n";
    files.add_header("include/pshmemx.h", &format!("{includes}\n{}", prototypes(Extension, "p")));
}

fn add_inline_routines(files: &mut Files) {
    files.add_header("include/rushmem/inline.h", &inline::definitions());
}

fn add_generics(files: &mut Files) {
    let (extensions, others): (Vec<_>, _) =
        Routine::all().into_iter().partition(|routine| routine.source == Extension);
    files.add_header(
        "include/rushmem/generic.h",
        &(generic::C11_PRELUDE.to_owned() + &generic::c11(&others)),
    );
    files.add_header("include/rushmem/overloads.h", &generic::cpp(generic::CPP_PRELUDE, &others));
    files.add_header("include/rushmem/extension_generic.h", &generic::c11(&extensions));
    files.add_header("include/rushmem/extension_overloads.h", &generic::cpp("", &extensions));
}

fn add_constants_and_types(files: &mut Files) {
    for name in ["constants", "extension_types"] {
        let body = format!(
            "#ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n{}\n#ifdef __cplusplus\n}}\n#endif\n",
            // C89 allows no comma after the last enumerator.
            bindings(&format!("src/abi/{name}.rs"), |_| ()).replace(",\n}", "\n}")
        );
        files.add_header(&format!("include/rushmem/{name}.h"), &body);
    }
}

/// A macro that applies its argument to each element's name and, if it has one, its type.
pub fn type_list(name: &str, elements: &[types::Element]) -> String {
    let mut text = format!("#define {name}(X)");
    for types::Element { name, c_type, .. } in elements {
        let c_type = if *c_type == "void" { String::new() } else { format!(", {c_type}") };
        text += &format!(" \\\n  X({name}{c_type})");
    }
    text + "\n"
}

fn add_c_tests_type_tables(files: &mut Files) {
    let table = |&(list, elements): &(&str, _)| match list {
        "sizes" => type_list("ELEMENT_SIZES", elements),
        _ => type_list(&(list.to_uppercase() + "_TYPES"), elements),
    };
    let lists = types::LISTS.iter().filter(|(name, _)| !["by_value", "gpu_bitwise"].contains(name));
    files.add_header("ctest/type_tables.h", &lists.map(table).collect::<Vec<_>>().join("\n"));
}

/// Counted from the specification: 1,685 current routines and 103 deprecated ones.
#[test]
fn the_table_has_every_routine_of_the_standard_once() {
    let standard: Vec<_> =
        Routine::all().into_iter().filter(|routine| routine.source == Standard).collect();
    assert_eq!(standard.len(), 1788);
    assert_eq!(
        standard
            .iter()
            .map(|routine| &routine.name)
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        1788
    );
}
