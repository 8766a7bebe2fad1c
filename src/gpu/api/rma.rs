//! One-sided operations that the host starts on GPU heaps. Each is complete when it returns.

use crate::base::fatal::{Routine, fail};
use crate::base::{lock, wait};
use crate::conduit::{Amo, AmoKind, network};
use crate::gpu::jobs::Job;
use crate::gpu::jobs::batch::{self, Batch, Source};
use crate::gpu::jobs::executor::MOST_WHOLE_WORD_BYTES;
use crate::gpu::jobs::staging::Origin;
use crate::gpu::layout::*;
use crate::gpu::offload::proxy;
use crate::gpu::session::Session;
use crate::sys::process;
use std::mem::offset_of;
use std::sync::atomic::Ordering::Acquire;

/// Long transfers go in pieces of this size.
pub const PIECE_BYTES: usize = 1 << 20;

const _: () = {
    use AmoKind::*;
    let kinds = [Fetch, Set, Swap, CompareSwap, Add, And, Or, Xor];
    let codes = [AMO_FETCH, AMO_SET, AMO_SWAP, AMO_COMPARE_SWAP, AMO_ADD, AMO_AND, AMO_OR, AMO_XOR];
    let mut index = 0;
    while index < kinds.len() {
        assert!(kinds[index] as u8 == codes[index], "kernels number atomics as the conduit does");
        index += 1;
    }
};

/// A place in a PE's GPU heap, checked for the bytes that an operation touches.
#[derive(Clone, Copy)]
pub struct Target {
    pub pe: usize,
    pub offset: usize,
}

/// The offset and length of each piece of a long transfer.
pub(super) fn pieces(bytes: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..bytes).step_by(PIECE_BYTES).map(move |done| (done, PIECE_BYTES.min(bytes - done)))
}

/// The address of a target that one of the driver's copies may serve.
fn for_driver(session: &Session, target: Target, bytes: usize) -> Option<usize> {
    let is_allowed = !session.copies_split_words || bytes > MOST_WHOLE_WORD_BYTES;
    session.mapped(target.pe).filter(|_| is_allowed).map(|heap| heap + target.offset)
}

/// Runs a batch on `pe`'s heap, and returns its reply.
///
/// # Safety
/// Each `Source::At` must be an address of host or GPU memory that is valid for its put.
unsafe fn deliver(routine: Routine, session: &Session, pe: usize, batch: &Batch) -> Vec<u8> {
    let channel = network::channel("GPU replies", &[process::thread_id() as u64]);
    let mut encoded = vec![0; batch.bytes()];
    let mut sources = Vec::new();
    let reply =
        batch.encode(channel, &mut encoded, |source, data| sources.push((source, data))).reply();
    for (source, data) in sources {
        // SAFETY: the source is valid for the put, and the batch has room for it.
        unsafe {
            session.stream.copy_now(encoded[data.clone()].as_mut_ptr() as usize, source, data.len())
        };
    }
    let request = &encoded[..reply.start];
    let Some(heap) = session.mapped(pe) else {
        let network = network::required();
        network.send(pe, proxy::batch_channel(), request);
        let answer = network.receive(pe, channel).map(|(_, reply)| reply);
        return answer.unwrap_or_else(|_| {
            fail!(routine, "PE {pe} has exited; call rocshmem_finalize on every PE")
        });
    };
    let (staging, _turn) = (session.staging(), lock(&session.host_area));
    let (place, own) = (staging.host_area(), session.own());
    staging.store(place, request);
    if session.is_offloading && pe != session.me.pe {
        let number = session.post_to_link(Origin::HostThreads, pe, place);
        let to = session.part_of(pe).expect("its heap is mapped");
        let link = staging.link(Origin::HostThreads, staging.parts.own, to);
        wait::until(|| (Some(link.done.load(Acquire)) == number).then_some(()));
    } else {
        let checked = batch::check(staging, place, own.symmetric_bytes + size_of::<Control>());
        let (job, _) = checked.expect("the arguments were checked");
        // SAFETY: the operations have just been checked. Under reverse offload the heap is this PE's
        // own, and otherwise `atomic` has made sure of the kernels.
        unsafe { session.run(&Job { heap: heap.wrapping_sub(own.start), ..job }) };
    }
    // SAFETY: the batch is answered, and this thread holds the area's lock.
    unsafe { staging.bytes(place + reply.start..place + reply.end) }.to_vec()
}

/// # Safety
/// `source` must be host or GPU memory that is valid for `bytes`.
pub unsafe fn put(
    routine: Routine,
    session: &Session,
    target: Target,
    source: usize,
    bytes: usize,
) {
    if let Some(dest) = for_driver(session, target, bytes) {
        // SAFETY: the target has been checked, and the source is valid.
        return unsafe { session.stream.copy_now(dest, source, bytes) };
    }
    for (done, len) in pieces(bytes) {
        let mut batch = Batch::default();
        batch
            .put(target.offset + done, len, Source::At(source + done))
            .expect("it is the only one");
        // SAFETY: the piece is part of the source.
        unsafe { deliver(routine, session, target.pe, &batch) };
    }
}

/// # Safety
/// `dest` must be host or GPU memory that is valid for `bytes`.
pub unsafe fn get(routine: Routine, session: &Session, dest: usize, target: Target, bytes: usize) {
    if let Some(source) = for_driver(session, target, bytes) {
        // SAFETY: the target has been checked, and `dest` is valid.
        return unsafe { session.stream.copy_now(dest, source, bytes) };
    }
    for (done, len) in pieces(bytes) {
        let mut batch = Batch::default();
        let position = batch.get(target.offset + done, len);
        // SAFETY: the batch has no source, and the piece is part of `dest`.
        unsafe {
            let reply = deliver(routine, session, target.pe, &batch);
            session.stream.copy_now(dest + done, reply[position..][..len].as_ptr() as usize, len);
        }
    }
}

/// Returns what the word held, except after `Amo::Set`.
pub fn atomic(
    routine: Routine,
    session: &Session,
    target: Target,
    operation: Amo<u64>,
    bytes: usize,
) -> u64 {
    let (kind, operands) = operation.split();
    let code = kind as u8;
    // Kernels' atomics pass no gate then, so only a kernel is atomic with them.
    if code > AMO_SET && !session.is_offloading {
        session.kernels(routine);
    }
    let mut batch = Batch::default();
    match code {
        AMO_SET => batch.update(target.offset, bytes, code, operands).expect("it is the only one"),
        _ => _ = batch.fetch(target.offset, bytes, code, operands),
    }
    // SAFETY: the batch has no source.
    let mut reply = unsafe { deliver(routine, session, target.pe, &batch) };
    reply.truncate(bytes);
    reply.resize(size_of::<u64>(), 0);
    u64::from_le_bytes(reply.as_chunks().0[0])
}

/// Completes what this PE's kernels have posted so far.
pub fn quiet(session: &Session) {
    if session.is_offloading {
        let offset = session.own().symmetric_bytes + offset_of!(Control, tail);
        let tail =
            atomic(Routine(&"quiet"), session, Target { pe: session.me.pe, offset }, Amo::Fetch, 8);
        wait::until(|| (proxy::queue(session).completed.load(Acquire) >= tail).then_some(()));
    }
}
