//! Puts, gets and signals.

use super::prelude::*;
use crate::conduit::Amo;
use crate::runtime::rma::atomics::Role;
use crate::runtime::rma::strided;
use crate::runtime::rma::{atomics, contiguous};
use crate::runtime::shape::Shape;
use crate::runtime::sync::wait_until;

families! {
    /// Copies nelems elements to dest on pe.
    [
        shmem ctx rma("", "_put") generic,
        shmem ctx sizes("put", ""), shmem ctx [mem]("put", ""),
    ]
    fn(call, dest: *mut T, source: *const T, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { contiguous::put(call, dest, source, nelems, pe, Completion::Blocking) }
    }

    /// The same, but source must be left alone until the next quiet.
    [
        shmem ctx rma("", "_put_nbi") generic,
        shmem ctx sizes("put", "_nbi"), shmem ctx [mem]("put", "_nbi"),
    ]
    fn(call, dest: *mut T, source: *const T, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { contiguous::put(call, dest, source, nelems, pe, Completion::Nbi) }
    }

    /// Copies nelems elements from source on pe.
    [
        shmem ctx rma("", "_get") generic,
        shmem ctx sizes("get", ""), shmem ctx [mem]("get", ""),
    ]
    fn(call, dest: *mut T, source: *const T, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { contiguous::get(call, dest, source, nelems, pe, Completion::Blocking) }
    }

    /// The same, but dest is filled by the next quiet.
    [
        shmem ctx rma("", "_get_nbi") generic,
        shmem ctx sizes("get", "_nbi"), shmem ctx [mem]("get", "_nbi"),
    ]
    fn(call, dest: *mut T, source: *const T, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { contiguous::get(call, dest, source, nelems, pe, Completion::Nbi) }
    }

    /// Stores one value on pe.
    [
        shmem ctx by_value("", "_p") generic, shmem ctx [longdouble]("", "_p") written_in_c generic,
        shmemx - exact("", "_p"),
    ]
    fn(call, dest: *mut T, value: T, pe: c_int) { contiguous::put_value(call, dest, value, pe) }

    /// Loads one value from pe.
    [
        shmem ctx by_value("", "_g") generic, shmem ctx [longdouble]("", "_g") written_in_c generic,
        shmemx - exact("", "_g"),
    ]
    fn(call, source: *const T, pe: c_int) -> T { contiguous::get_value(call, source, pe) }

    /// Puts nelems elements, which lie dst apart in dest and sst apart in source.
    [shmem ctx rma("", "_iput") generic, shmem ctx sizes("iput", "")]
    fn(call, dest: *mut T, source: *const T, dst: isize, sst: isize, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { strided::transfer_elements(call, Role::Dest, (dest, source), [dst, sst], nelems, pe) }
    }

    /// Gets nelems elements, which lie dst apart in dest and sst apart in source.
    [shmem ctx rma("", "_iget") generic, shmem ctx sizes("iget", "")]
    fn(call, dest: *mut T, source: *const T, dst: isize, sst: isize, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { strided::transfer_elements(call, Role::Source, (dest, source), [dst, sst], nelems, pe) }
    }

    /// Puts nblocks blocks of bsize elements, whose starts lie dst and sst elements apart.
    [
        shmem ctx rma("", "_ibput") generic, shmem ctx sizes("ibput", ""),
        shmemx ctx rma("", "_ibput") generic, shmemx ctx sizes("ibput", ""),
    ]
    fn(
        call, dest: *mut T, source: *const T, dst: isize, sst: isize,
        bsize: usize, nblocks: usize, pe: c_int,
    ) {
        let shape = shape::<T>(dst, sst, bsize, nblocks);
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { strided::put(call, dest.cast(), source.cast(), shape, pe) }
    }

    /// Gets nblocks blocks of bsize elements, whose starts lie dst and sst elements apart.
    [
        shmem ctx rma("", "_ibget") generic, shmem ctx sizes("ibget", ""),
        shmemx ctx rma("", "_ibget") generic, shmemx ctx sizes("ibget", ""),
    ]
    fn(
        call, dest: *mut T, source: *const T, dst: isize, sst: isize,
        bsize: usize, nblocks: usize, pe: c_int,
    ) {
        let shape = shape::<T>(dst, sst, bsize, nblocks);
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { strided::get(call, dest.cast(), source.cast(), shape, pe) }
    }

    /// Puts nelems elements, then sets or adds to a signal on the same PE.
    [
        shmem ctx rma("", "_put_signal") generic,
        shmem ctx sizes("put", "_signal"), shmem ctx [mem]("put", "_signal"),
    ]
    fn(
        call, dest: *mut T, source: *const T, nelems: usize,
        sig_addr: *mut u64, signal: u64, sig_op: c_int, pe: c_int,
    ) {
        let signal = (sig_addr, signal_update(call.routine, sig_op, signal));
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { contiguous::put_signal(call, (dest, source, nelems), signal, pe, Completion::Blocking) }
    }

    /// The same, but source must be left alone until the next quiet.
    [
        shmem ctx rma("", "_put_signal_nbi") generic,
        shmem ctx sizes("put", "_signal_nbi"), shmem ctx [mem]("put", "_signal_nbi"),
    ]
    fn(
        call, dest: *mut T, source: *const T, nelems: usize,
        sig_addr: *mut u64, signal: u64, sig_op: c_int, pe: c_int,
    ) {
        let signal = (sig_addr, signal_update(call.routine, sig_op, signal));
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { contiguous::put_signal(call, (dest, source, nelems), signal, pe, Completion::Nbi) }
    }

    /// Sets a signal on pe.
    [shmem ctx one("signal_set") generic, shmemx ctx one("signal_set") generic]
    fn(call, sig_addr: *mut u64, signal: u64, pe: c_int) {
        atomics::signal(call, sig_addr, Amo::Set(signal), pe)
    }

    /// Adds to a signal on pe.
    [shmem ctx one("signal_add") generic, shmemx ctx one("signal_add") generic]
    fn(call, sig_addr: *mut u64, signal: u64, pe: c_int) {
        atomics::signal(call, sig_addr, Amo::Add(signal), pe)
    }

    /// Reads one of this PE's signals.
    [shmem - one("signal_fetch")]
    fn(call, sig_addr: *const u64) -> u64 { wait_until::fetch(call.routine, "sig_addr", sig_addr) }
}

fn shape<T>(dest_stride: isize, source_stride: isize, block: usize, blocks: usize) -> Shape {
    Shape { element: size_of::<T>(), dest_stride, source_stride, block, blocks }
}
