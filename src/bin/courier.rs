//! The helper process of a PE whose kernels use reverse offload. The library starts it.

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let Some(heap_count) = arguments.get(1).and_then(|count| count.parse().ok()) else {
        eprintln!("courier: only the rushmem library starts this program");
        return ExitCode::from(2);
    };
    // The PE reports a failure, and may itself be its cause.
    ExitCode::from(u8::from(
        rushmem::internal::gpu::offload::copy_helper::serve(
            &arguments[0],
            heap_count,
            arguments.get(2).map(Path::new),
        )
        .is_err(),
    ))
}
