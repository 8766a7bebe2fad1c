//! The helper process of a PE whose kernels use reverse offload. The library starts it.

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let number = |index: usize| arguments.get(index)?.parse().ok();
    let Some((device, heap_count)) = number(1).zip(number(2)) else {
        eprintln!("courier: only the rushmem library starts this program");
        return ExitCode::from(2);
    };
    // The PE reports a failure, and may itself be its cause.
    ExitCode::from(u8::from(
        rushmem::gpu::courier::serve(&arguments[0], device, heap_count).is_err(),
    ))
}
