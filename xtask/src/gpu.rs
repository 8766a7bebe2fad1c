//! The generated parts of rocSHMEM's headers and of the device library.

use super::routine::Source;
use crate::c_api::{chapters_prototypes, type_list};
use crate::files::{Files, bindings};
use rushmem::internal::abi::{rocshmem, types};

pub fn add_all(files: &mut Files) {
    add_host_prototypes(files);
    add_device_type_lists(files);
    add_layout_that_kernels_see(files);
    files.add("device/routines.def", &crate::kernel_routines::text());
}

fn add_host_prototypes(files: &mut Files) {
    let prototypes = chapters_prototypes(rocshmem::CHAPTERS, Source::Standard, "");
    files.add_header("include/rocshmem/host_routines.h", &prototypes);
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
    files.add_header("include/rocshmem/enumerations.h", &constants);
}

fn add_device_type_lists(files: &mut Files) {
    let wanted = ["by_value", "standard_amo", "extended_amo", "bitwise_amo", "gpu_bitwise"];
    let lists = types::LISTS.iter().filter(|(name, _)| wanted.contains(name));
    let text = |&(name, elements): &(&str, _)| {
        type_list(&format!("RUSHMEM_{}_TYPES", name.to_uppercase()), elements)
    };
    files.add_header("device/type_lists.h", &lists.map(text).collect::<Vec<_>>().join("\n"));
}

fn add_layout_that_kernels_see(files: &mut Files) {
    let layout = bindings("src/gpu/layout.rs", |config| {
        config.language = cbindgen::Language::Cxx;
        config.namespaces = Some(vec!["rushmem".into(), "device".into()]);
        config.export.include =
            ["State", "Request", "Command", "Operation", "ServeLaunch", "Probe"]
                .map(Into::into)
                .into();
        config.export.rename.insert("AtomicU64".into(), "uint64_t".into());
        config.layout.aligned_n = Some("alignas".into());
        config.documentation_style = cbindgen::DocumentationStyle::C99;
        config.constant.allow_constexpr = true;
    });
    files.add_header("device/layout.h", &layout);
}
