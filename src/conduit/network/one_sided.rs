//! Puts, gets and atomics on PEs of other nodes, and their ordering.

use super::Network;
use super::streams::ReplyBuffer;
use super::wire::{self, CHUNK, Record};
use crate::conduit::{Amo, Completion, Strides};
use crate::segment::address::SymAddr;
use std::ptr;

impl Network {
    /// # Safety
    /// `source` must be valid for `bytes`; with `Completion::Nbi`, until the next quiet.
    #[inline]
    pub unsafe fn put(
        &self,
        pe: usize,
        sym_addr: SymAddr,
        source: *const u8,
        bytes: usize,
        completion: Completion,
    ) {
        // SAFETY: passed on to the caller.
        unsafe {
            if self.has_rdma
                && self.try_rdma((pe, sym_addr), (source as usize, bytes), true, completion)
            {
                return;
            }
            self.await_rdma_writes(pe);
            for done in (0..bytes).step_by(CHUNK) {
                let (record, len) =
                    (Record::Put(sym_addr.plus(done as isize)), CHUNK.min(bytes - done));
                self.post(|engine| engine.streams.write(pe, record, source.add(done), len));
            }
        }
    }

    /// # Safety
    /// `dest` must be valid for `bytes`; with `Completion::Nbi`, until the next quiet.
    pub unsafe fn get(
        &self,
        pe: usize,
        sym_addr: SymAddr,
        dest: *mut u8,
        bytes: usize,
        completion: Completion,
    ) {
        let local = (dest as usize, bytes);
        // SAFETY: passed on to the caller.
        if self.has_rdma && unsafe { self.try_rdma((pe, sym_addr), local, false, completion) } {
            return;
        }
        self.await_rdma_writes(pe);
        let mut replies = 0;
        for done in (0..bytes).step_by(CHUNK) {
            let reply_buffer =
                ReplyBuffer { address: dest as usize + done, bytes: CHUNK.min(bytes - done) };
            let record = Record::Get(sym_addr.plus(done as isize), reply_buffer.bytes as u16);
            // SAFETY: passed on to the caller.
            replies = self
                .post(|engine| unsafe { engine.streams.request(pe, record, &[], reply_buffer) });
        }
        if completion == Completion::Blocking {
            self.await_replies(pe, replies);
        }
    }

    /// # Safety
    /// `source` must be valid for every block.
    pub unsafe fn put_strided(
        &self,
        pe: usize,
        sym_addr: SymAddr,
        source: *const u8,
        strides: Strides,
    ) {
        for (to, from, bytes) in strides.runs() {
            // SAFETY: passed on to the caller.
            unsafe {
                self.put(pe, sym_addr.plus(to), source.offset(from), bytes, Completion::Blocking)
            };
        }
    }

    /// # Safety
    /// `dest` must be valid for every block.
    pub unsafe fn get_strided(
        &self,
        pe: usize,
        sym_addr: SymAddr,
        dest: *mut u8,
        strides: Strides,
    ) {
        for (to, from, bytes) in strides.runs() {
            // SAFETY: the caller vouches for `dest`, and the quiet follows.
            unsafe { self.get(pe, sym_addr.plus(from), dest.offset(to), bytes, Completion::Nbi) };
        }
        self.quiet_pes(&[pe]);
    }

    /// An atomic operation on a word of `bytes`, whose earlier value goes to `result` if given.
    ///
    /// # Safety
    /// `result` must be valid for `bytes`; with `Completion::Nbi`, until the next quiet.
    #[inline(never)]
    pub unsafe fn atomic(
        &self,
        pe: usize,
        sym_addr: SymAddr,
        operation: Amo<u64>,
        bytes: usize,
        result: Option<*mut u8>,
        completion: Completion,
    ) {
        let (operation, operands) = wire::encode_atomic(operation);
        let record =
            Record::Atomic { sym_addr, operation, is_wide: bytes == 8, fetches: result.is_some() };
        self.await_rdma_writes(pe);
        let Some(result) = result else {
            // SAFETY: the operands are a local array.
            return self.post(|it| unsafe {
                it.streams.write(pe, record, operands.as_ptr(), operands.len())
            });
        };
        let reply_buffer = ReplyBuffer { address: result as usize, bytes };
        // SAFETY: passed on to the caller.
        let replies = self
            .post(|engine| unsafe { engine.streams.request(pe, record, &operands, reply_buffer) });
        if completion == Completion::Blocking {
            self.await_replies(pe, replies);
        }
    }

    /// Sends `pe`'s batch now.
    #[inline(never)]
    pub fn flush_batch(&self, pe: usize) {
        self.post(|engine| engine.streams.seal(pe));
    }

    /// Adds one to `pe`'s performance counter.
    pub fn count(&self, pe: usize) {
        // SAFETY: no bytes are read.
        self.post(|engine| unsafe { engine.streams.write(pe, Record::Count, ptr::dangling(), 0) });
    }

    /// The streams are in order anyway.
    #[inline(never)]
    pub fn fence(&self) {
        if self.has_rdma {
            self.with(|engine| engine.rdma.fences += 1);
        }
    }

    #[inline(never)]
    pub fn quiet(&self) {
        let pes: Vec<_> = self.with(|engine| {
            let transferring = engine.rdma.unfinished(&*engine.fabric);
            engine.streams.unsettled.iter().copied().chain(transferring).collect()
        });
        if !pes.is_empty() {
            self.quiet_pes(&pes);
        }
    }

    /// Completes what has been posted to these PEs, which must be on other nodes.
    pub fn quiet_pes(&self, pes: &[usize]) {
        let mut awaited: Vec<_> = self.post(|engine| {
            let marks =
                |&pe| (pe, engine.streams.confirm(pe), engine.rdma.finish(&mut *engine.fabric, pe));
            pes.iter().map(marks).collect()
        });
        self.wait(|engine| {
            let mut is_done = |&mut (pe, replies, ticket): &mut _| {
                engine.streams.peer(pe).replies >= replies && engine.fabric.is_done(pe, ticket)
            };
            while awaited.pop_if(&mut is_done).is_some() {}
            awaited.is_empty().then_some(())
        });
    }
}
