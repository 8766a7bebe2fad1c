//! The library's own kernels, from `device/kernel.cpp`.

use super::driver::{Bound, Handle};
use super::embedded;
use super::layout::*;
use std::ffi::CString;
use std::path::PathBuf;

pub struct Kernels {
    pub module: Handle,
    pub run: Handle,
    pub collective: Handle,
    /// This and the next two use no `State`.
    pub copy: Handle,
    pub serve: Handle,
    pub probe: Handle,
    pub path: PathBuf,
}

impl Kernels {
    /// Done at init, since loading can wait for every kernel that is running.
    pub fn load_own(gpu: &Bound, is_hip: bool) -> Result<Self, String> {
        let load = |name| {
            let path = embedded::path(name);
            Self::load(
                gpu,
                path.map_err(|error| format!("cannot unpack the library's kernels: {error}"))?,
            )
        };
        match is_hip {
            true => load("kernel.hipfb"),
            // The driver takes seconds to compile PTX, so that serves only GPUs with no machine code.
            false => load("kernel.fatbin").or_else(|_| load("kernel.ptx")),
        }
    }

    pub fn load(gpu: &Bound, path: PathBuf) -> Result<Self, String> {
        let text = CString::new(path.as_os_str().as_encoded_bytes()).unwrap_or_default();
        let loaded = gpu.load_module(&text).and_then(|module| {
            // SAFETY: the module has just been loaded.
            let find = |name| unsafe { gpu.find_kernel(module, name) };
            Ok(Self {
                module,
                run: find(c"rushmem_run")?,
                collective: find(c"rushmem_collective")?,
                copy: find(c"rushmem_copy")?,
                serve: find(c"rushmem_serve")?,
                probe: find(c"rushmem_probe")?,
                path: path.clone(),
            })
        });
        loaded.map_err(|error| {
            format!(
                "the library's kernels, {path:?}, do not load ({error}); link librushmem.so or \
                 librocshmem.a, and install rushmem again with a clang that knows this GPU"
            )
        })
    }
}

/// A type that the kernel can reduce.
pub trait Number: Copy + Default + PartialOrd {
    const KIND: u8;
}

macro_rules! numbers {
    ($($kind:ident: $($T:ty),+;)+) => { $($(impl Number for $T { const KIND: u8 = $kind; })+)+ };
}
numbers! {
    UNSIGNED: u8, u16, u32, u64, usize;
    SIGNED: i8, i16, i32, i64, isize;
    FLOATING: half::f16, f32, f64;
    BFLOAT: half::bf16;
}
