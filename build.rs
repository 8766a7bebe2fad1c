//! Compiles the little that only C can express.

const SOURCES: [&str; 2] = ["src/abi/long_double.c", "src/segment/globals/fork_handlers.c"];

fn main() {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    println!("cargo::rustc-link-arg-bins=-Wl,--defsym=rushmem_command=main");
    cc::Build::new()
        .files(SOURCES)
        .opt_level(2)
        .warnings_into_errors(std::env::var_os("CI").is_some())
        .compile("rushmem_c");
}
