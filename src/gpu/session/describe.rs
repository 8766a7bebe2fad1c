//! What kernels are told of the job.

use super::{Reach, Session, arena_count};
use crate::base::settings::HeapKind;
use crate::gpu::layout::*;
use std::mem::offset_of;
use std::ptr;
use zerocopy::IntoBytes;

/// The size of the control block and of what follows it.
pub fn bytes(n_pes: usize) -> usize {
    let for_each_pe = size_of::<Mirror>() + size_of::<usize>() + size_of::<i32>();
    size_of::<Control>()
        + size_of::<State>().next_multiple_of(align_of::<Mirror>())
        + n_pes * for_each_pe
}

impl Session {
    /// Whose heaps kernels make their own atomics on, under reverse offload.
    pub(super) fn native_atomics(&self) -> u32 {
        match self.reach {
            // A processor's store to a gate would not be atomic with a GPU's update of it.
            _ if self.settings.heap_kind == Some(HeapKind::Host) => ON_NO_HEAP,
            Reach::LoadsAndStores => ON_OWN_HEAP,
            Reach::Nothing | Reach::Everything => ON_MAPPED_HEAPS,
        }
    }

    /// Fills in the control block and what follows it.
    pub(super) fn describe_job(&self) {
        let (me, control, n_pes) = (self.me, self.own.control(), self.me.n_pes());
        let answered_at =
            (self.state_address() + size_of::<State>()).next_multiple_of(align_of::<Mirror>());
        let heaps_at = answered_at + n_pes * size_of::<Mirror>();
        let node_pes_at = heaps_at + n_pes * size_of::<usize>();
        let oldest = self.mailbox().wrapping_add(1).cast::<u64>();
        let mut near = [ptr::null_mut(); _];
        let is_near = |pe: &usize| self.direct(*pe).is_some();
        let lowest = me.pe.saturating_sub(near.len() - 1);
        let first = (lowest..=me.pe).rev().take_while(is_near).last().unwrap_or(me.pe);
        let near_pes = (first..n_pes).take_while(is_near).take(near.len()).count();
        for (entry, pe) in near.iter_mut().zip(first..first + near_pes) {
            *entry = self.allocations[&pe].start as *mut u8;
        }
        let state = State {
            heap: self.own().start as *mut u8,
            heap_bytes: self.settings.heap_bytes,
            first_near: first as u32,
            near_pes: near_pes as u32,
            atomic_pes: if self.is_offloading { 0 } else { near_pes as u32 },
            is_offloading: self.is_offloading.into(),
            near,
            my_pe: me.pe as i32,
            n_pes: n_pes as i32,
            arena_count: arena_count(&self.settings) as u32,
            most_contexts: self.settings.most_contexts as u32,
            heaps: heaps_at as *const _,
            node_pes: node_pes_at as *const _,
            arenas: self.arena_address(0) as *mut _,
            control: control as *mut _,
            mailbox: self.mailbox(),
            oldest: oldest.cast(),
            gated_pes: if self.native_atomics() == ON_MAPPED_HEAPS { near_pes as u32 } else { 0 },
            native_atomics: self.native_atomics(),
        };
        let heaps: Vec<_> = (0..n_pes).map(|pe| self.direct(pe).unwrap_or(0)).collect();
        let node_pes: Vec<_> = self.allocations.keys().map(|&pe| pe as i32).collect();
        let mut image = vec![0u8; bytes(n_pes)];
        for (address, table) in [(heaps_at, heaps.as_bytes()), (node_pes_at, node_pes.as_bytes())] {
            image[address - control..][..table.len()].copy_from_slice(table);
        }
        let start = image.as_mut_ptr();
        // SAFETY: the image has the layout of the allocation's end, which is as long. The mailbox is
        // followed by a word for each PE, and nothing uses either yet.
        unsafe {
            start
                .add(offset_of!(Control, server))
                .cast::<Server>()
                .write_unaligned(self.own.server(&self.staging));
            start.add(offset_of!(Control, answered)).cast::<usize>().write_unaligned(answered_at);
            start.add(size_of::<Control>()).cast::<State>().write_unaligned(state);
            self.stream.copy_now(control, start as usize, image.len());
            oldest.write_bytes(u8::MAX, n_pes);
        }
    }
}
