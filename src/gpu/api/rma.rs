//! One-sided operations that the host starts on GPU heaps. Each is complete when it returns.

use crate::base::fatal::{Routine, fail};
use crate::base::wait;
use crate::conduit::Amo;
use crate::conduit::network::{self, gpu_records as wire};
use crate::gpu::kernel;
use crate::gpu::layout::{Command, Control, RUN_ATOMIC};
use crate::gpu::offload::batch::Batch;
use crate::gpu::offload::proxy::{PIECE_BYTES, batch_channel};
use crate::gpu::session::Session;
use crate::sys::process;
use std::mem::offset_of;
use std::sync::atomic::Ordering::Acquire;

/// A place in a PE's GPU heap, checked for the bytes that an operation touches.
#[derive(Clone, Copy)]
pub struct Target {
    pub pe: usize,
    pub offset: usize,
}

/// Copies between any host or GPU addresses of this process.
///
/// # Safety
/// Both must be valid for `bytes`.
pub unsafe fn copy(session: &Session, dest: usize, source: usize, bytes: usize) {
    if bytes != 0 {
        let gpu = session.driver.bind();
        // SAFETY: passed on to the caller; the stream lives as long as the session.
        unsafe {
            gpu.copy(dest, source, bytes, session.stream);
            gpu.await_stream(session.stream);
        }
    }
}

/// Where the driver's copies may split a word, only a longer transfer uses them.
const MOST_WHOLE_WORD_BYTES: usize = 64 << 10;

/// The address of a target that one of the driver's copies may serve.
fn for_driver(session: &Session, target: Target, bytes: usize) -> Option<usize> {
    let is_allowed = !session.copies_split_words || bytes > MOST_WHOLE_WORD_BYTES;
    session.mapped(target.pe).filter(|_| is_allowed).map(|heap| heap.start + target.offset)
}

/// Carries out a batch, here or on `pe`'s node, and returns its reply.
fn deliver(
    routine: Routine,
    session: &Session,
    pe: usize,
    pack: impl FnOnce(&mut Batch),
) -> Vec<u8> {
    let channel = network::channel("GPU replies", &[process::thread_id() as u64]);
    let mut batch = Batch::new(channel);
    pack(&mut batch);
    if let Some(heap) = session.mapped(pe) {
        return session.execute(heap, &batch.bytes).expect("the arguments were checked");
    }
    let network = network::required();
    network.send(pe, batch_channel(), &batch.bytes);
    let reply = network.receive(pe, channel).map(|(_, reply)| reply);
    reply.unwrap_or_else(|_| {
        fail!(routine, "PE {pe} has exited; call rocshmem_finalize on every PE")
    })
}

/// The offset and length of each piece of a long transfer.
pub fn pieces(bytes: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..bytes).step_by(PIECE_BYTES).map(move |done| (done, PIECE_BYTES.min(bytes - done)))
}

/// # Safety
/// `source` must be host or GPU memory that is valid for `bytes`.
pub unsafe fn put(
    routine: Routine,
    session: &Session,
    Target { pe, offset }: Target,
    source: usize,
    bytes: usize,
) {
    // SAFETY: passed on to the caller; the batch has made room.
    unsafe {
        if let Some(dest) = for_driver(session, Target { pe, offset }, bytes) {
            return copy(session, dest, source, bytes);
        }
        for (done, len) in pieces(bytes) {
            deliver(routine, session, pe, |batch| {
                let room = batch.put(offset + done, len);
                copy(session, batch.bytes[room].as_mut_ptr() as usize, source + done, len);
            });
        }
    }
}

/// # Safety
/// `dest` must be host or GPU memory that is valid for `bytes`.
pub unsafe fn get(
    routine: Routine,
    session: &Session,
    dest: usize,
    Target { pe, offset }: Target,
    bytes: usize,
) {
    // SAFETY: passed on to the caller; a reply is used only up to its own length.
    unsafe {
        if let Some(source) = for_driver(session, Target { pe, offset }, bytes) {
            return copy(session, dest, source, bytes);
        }
        for (done, len) in pieces(bytes) {
            let reply = deliver(routine, session, pe, |batch| batch.get(offset + done, len));
            copy(session, dest + done, reply.as_ptr() as usize, len.min(reply.len()));
        }
    }
}

/// Returns what the word held.
pub fn atomic(
    routine: Routine,
    session: &Session,
    Target { pe, offset }: Target,
    operation: Amo<u64>,
    bytes: usize,
) -> u64 {
    // One load or store is atomic with anything.
    if session.is_offloading || matches!(operation, Amo::Fetch | Amo::Set(_)) {
        let mut reply =
            deliver(routine, session, pe, |it| it.atomic(offset..offset + bytes, operation, true));
        reply.resize(8, 0);
        return u64::from_le_bytes(reply.as_chunks().0[0]);
    }
    let command = atomic_command(RUN_ATOMIC, pe, session.own().start + offset, operation, bytes);
    kernel::run_atomic(routine, session, command)
}

pub fn atomic_command(
    kind: u8,
    pe: usize,
    word: usize,
    operation: Amo<u64>,
    bytes: usize,
) -> Command {
    let (operation, operands) = wire::encode_atomic(operation);
    let operands = [0, 1].map(|index| u64::from_le_bytes(operands.as_chunks().0[index]));
    Command {
        kind,
        operation,
        element_bytes: bytes as u8,
        pe: pe as i32,
        word,
        operands,
        ..Command::default()
    }
}

/// Completes what this PE's kernels have posted so far.
pub fn quiet(session: &Session) {
    if session.is_offloading {
        let source = session.control_address() + offset_of!(Control, tail);
        let span = source..source + size_of::<u64>();
        // SAFETY: the word is in this PE's allocation.
        let mut snapshot = session.with_copier(|copier| unsafe { copier.read(vec![span.clone()]) });
        let tail = u64::from_le_bytes(snapshot.at(span).as_chunks().0[0]);
        wait::until(|| (session.queue().completed.load(Acquire) >= tail).then_some(()));
    }
}
