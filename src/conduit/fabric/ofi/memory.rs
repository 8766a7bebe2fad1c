//! Registered memory, in whichever mode the provider asks for.

use super::domain::{Domain, Endpoint};
use super::library::{Error, Object, call};
use super::provider::Provider;
use super::{cards, ffi};
use crate::conduit::fabric::Usage;
use crate::sys::memory;
use std::ffi::c_void;
use std::ops::Range;
use std::ptr::null_mut;
use std::sync::LazyLock;
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// What a peer needs in order to reach a region.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct RemoteKey {
    pub key: u64,
    /// The address of the region's first byte, or 0 if the provider takes offsets, as cxi does.
    pub base: u64,
}

pub struct Region {
    _object: Object<ffi::fid_mr>,
    /// For operations that have their local buffer here.
    pub descriptor: *mut c_void,
    pub remote_key: RemoteKey,
}

impl Region {
    /// `spare_key` must be that of no other region of the endpoint. A provider that makes its own
    /// keys ignores it.
    pub fn register(
        provider: &Provider,
        (domain, endpoint): (&Domain, &Endpoint),
        memory: &Range<usize>,
        usage: Usage,
        spare_key: u64,
    ) -> Result<Self, Error> {
        let local = ffi::FI_SEND | ffi::FI_RECV | ffi::FI_READ | ffi::FI_WRITE;
        let access = u64::from(match usage {
            Usage::Local => local,
            Usage::Remote => local | ffi::FI_REMOTE_READ | ffi::FI_REMOTE_WRITE,
        });
        let (domain, start, len) = (domain.domain.raw(), memory.start as _, memory.len());
        // SAFETY: the domain is open, and stores the region that it opens. The kernel checks the
        // addresses as it pins them.
        let object: Object<ffi::fid_mr> = unsafe {
            Object::open(|opened| {
                call!(
                    "fi_mr_reg",
                    (*domain).mr,
                    reg(domain.cast(), start, len, access, 0, spare_key, 0, opened, null_mut())
                )
            })
        }?;
        // Such a region has no key until it is enabled.
        if provider.has_mr_mode(ffi::FI_MR_ENDPOINT) {
            object.bind(endpoint, 0)?;
            object.enable()?;
        }
        // SAFETY: the region is open.
        let ffi::fid_mr { mem_desc: descriptor, key, .. } = unsafe { *object.raw() };
        let base = if provider.has_mr_mode(ffi::FI_MR_VIRT_ADDR) { memory.start as u64 } else { 0 };
        Ok(Self { _object: object, descriptor, remote_key: RemoteKey { key, base } })
    }
}

/// In its fork-safe mode a provider keeps registered pages from a forked child, which would then
/// have no globals. This undoes that wherever the card stays with the parent's pages anyway: in
/// symmetric memory, which is shared and so never copied on write, and under a recent kernel.
pub fn keep_in_forked_children(memory: &Range<usize>, usage: Usage) {
    static IS_SAFE_ANYWHERE: LazyLock<bool> = LazyLock::new(cards::kernel_copies_pinned_pages);
    if usage == Usage::Remote || *IS_SAFE_ANYWHERE {
        let pages = memory::pages_around(memory);
        // SAFETY: this advice changes no contents.
        unsafe { libc::madvise(pages.start as *mut c_void, pages.len(), libc::MADV_DOFORK) };
    }
}
