//! The helper process of a PE whose kernels use reverse offload. The library starts it.

use rushmem::internal::gpu::jobs::helper;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let Some(library) = arguments.first().filter(|library| library.contains(".so")) else {
        eprintln!("gpu_helper: only the rushmem library starts this program");
        return ExitCode::from(2);
    };
    // The PE reports a failure, and may itself be its cause.
    ExitCode::from(u8::from(helper::serve(library, arguments.get(1).map(Path::new)).is_err()))
}
