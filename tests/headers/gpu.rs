//! The generated parts of rocSHMEM's headers and of the device library.

use super::routine::Source;
use super::{bindings, chapters_prototypes, check_header, type_list};
use rushmem::abi::{rocshmem, types};

#[test]
fn the_host_prototypes_are_current() {
    let prototypes = chapters_prototypes(rocshmem::CHAPTERS, Source::Standard, "");
    check_header("include/rocshmem/host_routines.h", &prototypes);
    let constants = bindings("src/abi/rocshmem/constants.rs", |config| {
        config.export.include = [
            "ROCSHMEM_STATUS",
            "ROCSHMEM_OP",
            "ROCSHMEM_SIGNAL_OPS",
            "rocshmem_cmps",
            "rocshmem_thread_ops",
            "rocshmem_team_configs",
            "rocshmem_ctx_options",
            "rocshmem_init_flags",
            "rocshmem_backend_t",
            "rocshmem_ctx_t",
            "rocshmem_team_config_t",
        ]
        .map(Into::into)
        .into();
    });
    check_header("include/rocshmem/enumerations.h", &constants);
}

#[test]
fn the_device_type_lists_are_current() {
    let wanted = ["by_value", "standard_amo", "extended_amo", "bitwise_amo", "gpu_bitwise"];
    let lists = types::LISTS.iter().filter(|(name, _)| wanted.contains(name));
    let text = |&(name, elements): &(&str, _)| {
        type_list(&format!("RUSHMEM_{}_TYPES", name.to_uppercase()), elements)
    };
    check_header("device/type_lists.h", &lists.map(text).collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_layout_that_kernels_see_is_current() {
    let layout = bindings("src/gpu/layout.rs", |config| {
        config.language = cbindgen::Language::Cxx;
        config.namespaces = Some(vec!["rushmem".into(), "device".into()]);
        config.export.include =
            ["State", "Request", "Command", "MoveList", "Probe"].map(Into::into).into();
        config.export.rename.insert("AtomicU64".into(), "uint64_t".into());
        config.layout.aligned_n = Some("alignas".into());
        config.documentation_style = cbindgen::DocumentationStyle::C99;
        config.constant.allow_constexpr = true;
    });
    check_header("device/layout.h", &layout);
}
